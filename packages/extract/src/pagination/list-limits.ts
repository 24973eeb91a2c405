import { LIMITS } from '@trawl/contract/limits';
import type { StopReason } from './status.ts';

/** Higher than the result limit, because a mapping usually selects only some fields of each record. */
const MAX_TEXT_CHARS = 2 * LIMITS.resultBytes;

/** `charCount` is the text length of all rows, and `deadline` is in milliseconds since the epoch. */
export function findExceededLimit(rowCount: number, charCount: number, deadline: number): StopReason | undefined {
  if (rowCount > LIMITS.rows) return { code: 'max_rows_exceeded', maxRows: LIMITS.rows };
  if (charCount > MAX_TEXT_CHARS) return { code: 'max_text_exceeded' };
  return Date.now() > deadline ? { code: 'deadline_exceeded' } : undefined;
}
