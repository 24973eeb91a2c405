import { expect, test } from '@jest/globals';
import { parseRetryAfterMs } from '../src/retry-after.ts';

const NOW = Date.parse('2025-03-01T12:00:00Z');

test.each([
  ['120', 120_000],
  [' 1.5 ', 1500],
  ['0', 0],
  ['Sat, 01 Mar 2025 12:00:30 GMT', 30_000],
  ['Sat, 01 Mar 2025 11:00:00 GMT', 0],
  ['soon', undefined],
  ['1.2.3', undefined],
  ['', undefined],
  [null, undefined],
])('parses %j as %s ms', (header, expectedMs) => {
  expect(parseRetryAfterMs(header, NOW)).toBe(expectedMs);
});
