import { expect, test } from '@jest/globals';
import { detectInputTruncation } from '../src/input-truncation.ts';

test.each([
  ['a full window, although the estimate is a fifth below it', 6600, 8192, 8192],
  ['half a window plus 2, although the estimate is below the window', 7000, 4098, 8192],
  ['nothing in an ordinary count', 6600, 8191, undefined],
  ['nothing in half a window plus 2 that matches the estimate', 4100, 4098, undefined],
])('detects %s', (_name, estimatedTokens, reportedTokens, expected) => {
  const size = { estimatedTokens, countChars: () => estimatedTokens * 4 };
  expect(detectInputTruncation(size, reportedTokens)).toBe(expected);
});
