import { toSingleLine } from '@trawl/contract/text';
import type { Collection, Collections } from '@trawl/extract/mapping/stored-rows';
import { describeStatusForModel } from '@trawl/extract/pagination/describe-status';
import type { PaginationStatus } from '@trawl/extract/pagination/status';
import type { ToolResult } from '../tools/tool.ts';
import { getJobWarnings } from './job-warnings.ts';
import type { CollectOutcome } from './outcome.ts';
import { getCollectWarnings, MAX_EXAMPLES, quoteTexts } from './warnings.ts';

const MAX_FAILURE_GROUPS = 6;
const STATUS_LABELS: Record<PaginationStatus['kind'], string> = {
  complete: 'complete',
  possibly_incomplete: 'POSSIBLY INCOMPLETE',
  truncated: 'TRUNCATED',
};

export function createCollection(outcome: CollectOutcome): Collection {
  const { setId, mapping, validRows, paginator, status } = outcome;
  const siblingSets = status.reason.code === 'limit_reached' ? [] : (paginator.siblingSets ?? []);
  return {
    set: setId,
    into: mapping.into,
    rows: validRows,
    error: getCollectionError(outcome),
    warnings: getJobWarnings(outcome),
    siblingSets: siblingSets.map(({ id, records }) => ({ id, rowCount: records.length })),
  };
}

function getCollectionError({ status, failures, dropsFailedRows }: CollectOutcome): Collection['error'] {
  if (status.kind === 'truncated') {
    const retryHint = status.retryable ? 'Call collect again to resume from there, use' : 'Use';
    return {
      kind: 'truncated',
      message: `The list was truncated. ${retryHint} another source, or finish with satisfied false.`,
    };
  }
  if (failures.size === 0 || dropsFailedRows) return undefined;
  const suggestedFixes =
    'correct fields, or exclude rows that are not items with where. Otherwise add "failed":"null" (values that cannot be read become null) or "failed":"drop"';
  return { kind: 'failed_rows', message: `${failures.size} rows failed. Call collect again and ${suggestedFixes}.` };
}

/**
 * Skips a `finish` call in the same reply unless the list is complete and has no errors or warnings.
 * `inputJson` is echoed, because the next request does not contain the model's previous call.
 */
export function formatCollectResult(outcome: CollectOutcome, inputJson: string, collections: Collections): ToolResult {
  const { setId, mapping, paginator, validRows, failures, status, dropsFailedRows } = outcome;
  const error = getCollectionError(outcome);
  const warnings = getCollectWarnings(outcome);
  const failureText = failures.size > 0 ? `, ${failures.size} ${dropsFailedRows ? 'dropped' : 'FAILED'}` : '';
  const sampleLines = [...new Set([0, 1, validRows.length - 1])].flatMap((index) => {
    const row = validRows[index];
    return row ? `Row ${index + 1}: ${toSingleLine(JSON.stringify(row.value), 600)}` : [];
  });
  const feedbackLines = [
    error?.message ?? getFinishHint(mapping.into, collections),
    status.kind === 'possibly_incomplete' &&
      `${getContinuationHint(status)} If you finish with these rows, the caller is warned.`,
    `Your collect call was: ${toSingleLine(inputJson, 4000)}`,
  ];
  return {
    summary:
      `collect ${setId} → ${validRows.length} rows for ${mapping.into}${failureText} ` +
      `(${paginator.records.length} records, ${paginator.pageCount} pages); ` +
      `${STATUS_LABELS[status.kind]}: ${describeStatusForModel(status)}`,
    untrustedText: [...sampleLines, ...describeFailures(outcome), ...warnings].join('\n') || 'No rows.',
    reportSubject: `${setId} for ${mapping.into}`,
    feedback: feedbackLines.filter(Boolean).join('\n'),
    skipRemainingCalls: Boolean(error) || status.kind !== 'complete' || warnings.length > 0,
  };
}

/** Names every usable set that was collected for the array `into`. */
function getFinishHint(into: string, collections: Collections): string {
  const references = [...collections.values()]
    .filter((collection) => collection.into === into && !collection.error)
    .map(({ set }) => JSON.stringify({ $rows: set }));
  return references.length === 1
    ? `If these rows are right, finish with ${references.join()} for ${into}.`
    : `${references.length} sets are collected for ${into}. If all are right, finish with [${references.join()}].`;
}

function getContinuationHint({ reason, moreRowsIndicator }: PaginationStatus): string {
  if (reason.code === 'single_page_requested') return 'If the task covers all pages, collect again without next.';
  return moreRowsIndicator && ['other_years', 'other_tabs', 'letter_index'].includes(moreRowsIndicator.code)
    ? 'If the task covers the other parts, collect them too.'
    : 'If the list continues, collect again with next: the id of its control, or a URL with {n} for the page number.';
}

function describeFailures({ failures, convertedRows }: CollectOutcome): string[] {
  const failureGroups = [...Map.groupBy(failures, ([, { reason }]) => reason)].slice(0, MAX_FAILURE_GROUPS);
  return failureGroups.map(([reason, failedRows]) => {
    const examples = failedRows
      .slice(0, MAX_EXAMPLES)
      .map(
        ([index, { text }]) => text ?? convertedRows[index]?.record.cells.map((cell) => cell?.text).join(' | ') ?? '',
      );
    return `${failedRows.length} rows failed: ${reason}, such as ${quoteTexts(examples)}`;
  });
}
