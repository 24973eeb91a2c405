import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { createBudgetError } from './job-error.ts';

const MAX_REPEATED_STEPS = 4;
/** Excluded from digests, because reloading a page assigns new ids to the same elements. */
const ELEMENT_ID_PATTERN = /\b[PBTSCFR]\d+\b/g;

/** Tools whose view is excluded from digests, because timestamps, counters or ads change it on every call. */
const FETCH_TOOLS = new Set(['open', 'search']);

export interface ToolCallRecord {
  tool: string;
  input: unknown;
  summary: string;
  view: string | null;
}

/**
 * Detects steps in which every tool call repeats an earlier call with the same result. The returned function returns
 * a warning for such a step, and throws `JobError` after `MAX_REPEATED_STEPS` consecutive ones.
 */
export function createLoopDetector(): (records: ToolCallRecord[]) => string | undefined {
  const digests = new Set<string>();
  let repeatedStepCount = 0;
  /** Included in fetch digests, because an action such as selecting a region can change the content of a URL. */
  let actionCount = 0;
  return (records) => {
    const previousDigestCount = digests.size;
    // A reply without tool calls is recorded as the empty digest.
    if (records.length === 0) digests.add('');
    for (const { tool, input, summary, view } of records) {
      const outcome = `${summary}\n${FETCH_TOOLS.has(tool) ? actionCount : view}`.replaceAll(ELEMENT_ID_PATTERN, '');
      // Re-rendering assigns a new id to the same button.
      const serializedInput = tool === 'act' ? stringify(input)?.replaceAll(ELEMENT_ID_PATTERN, '') : stringify(input);
      const digest = hash('sha1', `${tool}${serializedInput}${outcome}`);
      if (tool === 'act' && !digests.has(digest)) actionCount += 1;
      digests.add(digest);
    }
    repeatedStepCount = digests.size > previousDigestCount ? 0 : repeatedStepCount + 1;
    if (repeatedStepCount === MAX_REPEATED_STEPS)
      throw createBudgetError('The model kept repeating itself, and was stopped.');
    if (repeatedStepCount === 0) return undefined;
    return 'You repeated an earlier step and got the same outcome. Do something else or finish: more repeats end the job.';
  };
}
