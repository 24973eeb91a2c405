import { JOB_ERRORS } from '@trawl/contract/errors';
import { isJsonObject, type Json } from '@trawl/contract/json';
import { truncateText } from '@trawl/contract/text';
import { findOmissions } from '@trawl/extract/coverage/find-omissions';
import { findEvidence } from '@trawl/extract/evidence/find-evidence';
import { reviewCollections } from '@trawl/extract/mapping/review-collections';
import { resolveRows } from '@trawl/extract/mapping/stored-rows';
import { listPropertyNames } from '@trawl/schema/subschemas';
import { describeViolations } from '@trawl/schema/violations';
import { z } from 'zod';
import { createOmissionWarning, describeOmission, isAvoidable } from '../finish/omissions.ts';
import { resolveTextReferences } from '../finish/text-references.ts';
import { JobError } from '../job-error.ts';
import { findPathsWithLinkIds, resolveLinks } from '../result-links.ts';
import { tryParseJson } from './parse-arguments.ts';
import { ToolError } from './tool-error.ts';
import { defineTool, type ToolResult } from './tool.ts';

/** Number of times that the model may retry after a schema violation. */
const MAX_REJECTIONS = 2;
const MAX_FEEDBACK_LINES = 20;
const MAX_TRUNCATED_NOTES_CHARS = 200_000;
const MAX_ECHOED_RESULT_CHARS = 20_000;

interface RevisionReason {
  summary: string;
  instruction: string;
}

const REVISION_REASONS = {
  truncatedNotes: {
    summary: 'earlier notes were out of sight',
    instruction: 'These earlier notes of yours were not on screen. Add what the result lacks from them:',
  },
  linkIds: {
    summary: 'link ids in the result',
    instruction: 'These values hold the id of a link. Write {"$url":"L12"} for its URL, and leave ids out of text:',
  },
  unusedSets: {
    summary: 'unused record sets',
    instruction:
      'The result omits these sets. If one is part of the list, collect it if necessary and add its {"$rows":…} to the array:',
  },
  omissions: {
    summary: 'shorter than the source',
    instruction:
      'The result lacks part of its source. Complete it, or repeat it only if the task asks for just that part:',
  },
  unverifiedValues: {
    summary: 'values that no page holds',
    instruction:
      'These values are on no page that you read. Correct each or make it null; keep it only if you are sure:',
  },
} satisfies Record<string, RevisionReason>;

export const finishTool = defineTool({
  name: 'finish',
  description: 'Ends the job with a result, or with satisfied false and a reason.',
  input: z.object({
    satisfied: z.boolean(),
    // Accepts any type, so that a non-object result counts as a schema violation instead of an invalid argument.
    result: z.unknown().meta({ type: 'object' }).optional(),
    reason: z.string().optional(),
    derived: z
      .unknown()
      .meta({ type: 'array', items: {} })
      .describe('Properties computed, judged or date-dependent')
      .optional(),
  }),
  createHandler({ job: { task, budget, addWarning }, browsing: { loader, pageStore }, memory, results }) {
    let rejectionCount = 0;
    const reportedReasons = new Set<RevisionReason>();

    const getUrl = (id: string): string | undefined =>
      loader.ids.resolveUrl(id) ?? pageStore.pages.find((page) => page.id === id)?.view.url;

    function rejectInvalidResult(errors: string, rawResult: Json): ToolResult {
      rejectionCount += 1;
      if (rejectionCount > MAX_REJECTIONS) throw new JobError(JOB_ERRORS.invalidResult, errors);
      const instruction = `The result does not fit the schema (try ${rejectionCount} of ${MAX_REJECTIONS + 1}). Fix it without inventing values:`;
      const summary = errors.split('\n')[0] ?? '';
      return { ...requestRevision({ summary, instruction }, [errors], rawResult), violatesSchema: true };
    }

    async function checkResult(rawResult: Json): Promise<ToolResult> {
      const resolvedResult = resolveLinks(rawResult, getUrl);
      if (!isJsonObject(resolvedResult)) return rejectInvalidResult('result must be an object', rawResult);
      const rows = resolveRows(resolvedResult, results.collections);
      if (rows.kind === 'refused') throw new ToolError(rows.message);
      const copiedResult = await resolveTextReferences(rows.result, pageStore, rows.cited);

      const { result, violations } = await results.validateResult(copiedResult);
      if (violations.length > 0) return rejectInvalidResult(describeViolations(violations), rawResult);

      // Uses the result before percent-encoding, so that URLs match their form on the page.
      const { evidence, sources, unverifiedContacts } = findEvidence(
        copiedResult,
        pageStore.getTextsNewestFirst(),
        rows.cited,
      );
      const taskText = task.description + JSON.stringify(task.schema);
      const linkIdPaths = findPathsWithLinkIds(resolvedResult, loader.ids, taskText);
      const linkIdLines = evidence
        .filter(({ path, found }) => !found && linkIdPaths.has(path))
        .map(({ path }) => `result${path}`);
      if (linkIdLines.length > 0) return requestRevision(REVISION_REASONS.linkIds, linkIdLines, rawResult);

      const unverifiedLines = unverifiedContacts
        .filter(({ value }) => !taskText.includes(value) && !task.seeds.includes(value))
        .map(({ path, value }) => `result${path}: ${truncateText(value, 200)}`);
      const { unusedSetLines, warnings } = reviewCollections(rows.arrays, results.collections);
      const omissions = findOmissions({
        result: copiedResult,
        citations: rows.cited,
        evidence,
        pageStore,
        shownText: memory.contextWindow.getRenderedText(),
        request: { description: task.description, propertyNames: listPropertyNames(task.schema) },
      }).filter((omission) => isAvoidable(omission, task.schema));

      // Each of these reasons requests at most one revision. The resubmitted result is accepted.
      const revisions: [RevisionReason, string[]][] = [
        [REVISION_REASONS.unverifiedValues, unverifiedLines],
        [REVISION_REASONS.unusedSets, unusedSetLines],
        [REVISION_REASONS.omissions, omissions.map(describeOmission)],
      ];
      const revision = revisions.find(([reason, lines]) => lines.length > 0 && !reportedReasons.has(reason));
      if (revision && !budget.isNearlyExhausted()) {
        reportedReasons.add(revision[0]);
        return requestRevision(...revision, rawResult);
      }
      for (const warning of [...warnings, ...omissions.map(createOmissionWarning)]) addWarning(warning);
      results.provenance.arrays = rows.arrays;
      return { summary: 'finish → accepted', answer: { result, evidence, sources } };
    }

    return ({ satisfied, result, reason, derived }) => {
      results.provenance.derivedPaths.push(...[derived || []].flat().map(String));
      if (!satisfied) throw new JobError(JOB_ERRORS.unsatisfied, reason);
      const rawResult = ((typeof result === 'string' && tryParseJson(result)) || (result ?? null)) as Json;
      const truncatedNotes = memory.truncatedNotesShown ? [] : memory.logs.NOTES.getTruncatedEntries();
      if (truncatedNotes.length === 0) return checkResult(rawResult);
      memory.truncatedNotesShown = true;
      const notesText = truncateText(truncatedNotes.join('\n'), MAX_TRUNCATED_NOTES_CHARS);
      return requestRevision(REVISION_REASONS.truncatedNotes, [notesText], rawResult);
    };
  },
});

function requestRevision({ summary, instruction }: RevisionReason, lines: string[], rawResult: Json): ToolResult {
  const feedbackLines = [
    instruction,
    ...lines.slice(0, MAX_FEEDBACK_LINES),
    `You sent: ${truncateText(JSON.stringify(rawResult), MAX_ECHOED_RESULT_CHARS)}`,
    'Call finish again with the whole result.',
  ];
  return { summary: `finish → sent back: ${summary}`, feedback: feedbackLines.join('\n'), skipRemainingCalls: true };
}
