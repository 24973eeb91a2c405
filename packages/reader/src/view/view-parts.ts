import type { PageView, RecordSet } from '../page-view.ts';
import { estimateTokens } from '../tokens.ts';
import { formatSetHeader } from './record-set-view.ts';

/** Most pages fit in one part of this size, so that most jobs take one model call. */
export const PART_TOKENS = 20_000;

export interface PartOptions {
  /** The id of a fold or record set. Defaults to the view's main text. */
  id?: string;
  maxTokens?: number;
}

/**
 * Splits the main text, a fold or a record set into one or more parts of at most `maxTokens` tokens.
 * Returns undefined if `id` is not in `view`.
 */
export function splitIntoParts(
  view: PageView,
  { id, maxTokens = PART_TOKENS }: PartOptions = {},
): string[] | undefined {
  const set = view.recordSets.find((candidate) => candidate.id === id);
  if (set) return splitRecordSet(set, maxTokens);
  const text = id === undefined ? view.text : view.folds.find((fold) => fold.id === id)?.text;
  return text === undefined ? undefined : packLines(text.split('\n'), maxTokens);
}

function splitRecordSet(set: RecordSet, maxTokens: number): string[] {
  const header = formatSetHeader(
    set,
    set.fields.map(({ name }) => name),
  );
  const lines = set.records.map((record, index) => `${index + 1}. ${record.text.trimEnd().replaceAll('\n', ' | ')}`);
  const tokenBudget = Math.max(maxTokens - estimateTokens(header), maxTokens / 2);
  return packLines(lines, tokenBudget).map((part) => `${header}\n${part}`);
}

function packLines(lines: string[], maxTokens: number): string[] {
  const parts: string[] = [];
  let part: string[] = [];
  let usedTokens = 0;
  for (const line of lines.flatMap((fullLine) => splitLongLine(fullLine, maxTokens))) {
    const cost = estimateTokens(line) + 1;
    if (usedTokens + cost > maxTokens && part.length > 0) {
      parts.push(part.join('\n'));
      part = [];
      usedTokens = 0;
    }
    part.push(line);
    usedTokens += cost;
  }
  return [...parts, part.join('\n')];
}

/** Splits a line longer than `maxTokens` at spaces, or between characters if it has none. */
function splitLongLine(line: string, maxTokens: number): string[] {
  if (line.length < maxTokens || estimateTokens(line) < maxTokens) return [line];
  const width = Math.ceil(maxTokens / 4);
  return line.match(new RegExp(`.{1,${width}}(?:\\s|$)|.{1,${width}}`, 'gsu')) ?? [];
}
