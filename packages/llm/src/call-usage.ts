/** The token counts of one model call. */
export interface CallUsage {
  /** Includes `cacheReadTokens` and `cacheWriteTokens`. 0 if the server has not reported it. */
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
}
