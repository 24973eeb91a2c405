import type { InputSize } from './input-size.ts';

/** No server has a smaller window. A lower count is a placeholder, or omits cached tokens. */
const MIN_WINDOW_TOKENS = 2048;
/** No tokenizer averages more characters per token than this. */
const MAX_CHARS_PER_TOKEN = 9;
/** A count that equals a usual window size is suspect up to this multiple of the estimate. */
const MAX_ESTIMATE_ERROR = 1.5;

/**
 * Detects a server that silently discarded part of the input, and returns the size of its context window.
 * Ollama does so, and then reports either its window or half of it plus 2 as `reportedTokens`.
 */
export function detectInputTruncation(size: InputSize, reportedTokens: number): number | undefined {
  if (reportedTokens < MIN_WINDOW_TOKENS) return undefined;
  const isPowerOfTwo = (value: number): boolean => Number.isInteger(Math.log2(value));
  const shareOfEstimate = reportedTokens / size.estimatedTokens;
  if (isPowerOfTwo(reportedTokens - 2) && shareOfEstimate < MAX_ESTIMATE_ERROR / 2) return 2 * (reportedTokens - 2);
  const isWindowSize = isPowerOfTwo(reportedTokens) && reportedTokens > MIN_WINDOW_TOKENS;
  if (isWindowSize && shareOfEstimate < MAX_ESTIMATE_ERROR) return reportedTokens;
  return size.countChars() / reportedTokens > MAX_CHARS_PER_TOKEN ? reportedTokens : undefined;
}
