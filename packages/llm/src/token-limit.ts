import { TokenLimitError } from './errors.ts';
import type { InputSize } from './input-size.ts';
import type { UsageMeter } from './usage.ts';

/** A prompt is truncated to leave this many tokens for the reply. */
const RESERVED_OUTPUT_TOKENS = 1000;
const MIN_OUTPUT_TOKENS = 250;

export interface TokenReservation {
  maxOutputTokens: number;
  /** Call once the request's usage is recorded. */
  release: () => void;
}

/** Enforces one job's token limit, by reserving the upper bound of each request before it is sent. */
export interface TokenLimit {
  /** Returns the estimated tokens by which `size` exceeds the remaining tokens, or a negative number if it fits. */
  getExcessTokens(size: InputSize): number;
  /** Waits for concurrent requests to release reservations if needed. Throws `TokenLimitError` if none are pending. */
  reserveTokens(maxInputTokens: number, requestedOutputTokens: number): Promise<TokenReservation>;
  /** Scales later bounds if the server counted more than the bound of `size`. */
  calibrateBound(size: InputSize, reportedInputTokens: number): void;
}

export function createTokenLimit(maxTokens: number, usageMeter: UsageMeter): TokenLimit {
  const pendingReleases = new Set<Promise<void>>();
  let reservedTokens = 0;
  let boundScale = 1;

  const getRemainingTokens = (): number => maxTokens - usageMeter.spentTokens;

  return {
    getExcessTokens: (size) =>
      (size.maxTokens - (getRemainingTokens() - RESERVED_OUTPUT_TOKENS) / boundScale) * size.estimatePerMaxToken,
    async reserveTokens(maxInputTokens, requestedOutputTokens) {
      const getAvailableOutputTokens = (): number =>
        Math.floor(getRemainingTokens() - reservedTokens - maxInputTokens * boundScale);
      while (pendingReleases.size > 0 && getAvailableOutputTokens() < requestedOutputTokens) {
        await Promise.race(pendingReleases);
      }
      if (getAvailableOutputTokens() < MIN_OUTPUT_TOKENS) {
        throw new TokenLimitError(`The job reached its ceiling of ${maxTokens} tokens.`);
      }
      const maxOutputTokens = Math.min(requestedOutputTokens, getAvailableOutputTokens());
      const tokenCount = Math.ceil(maxInputTokens * boundScale) + maxOutputTokens;
      const { promise, resolve } = Promise.withResolvers<void>();
      reservedTokens += tokenCount;
      pendingReleases.add(promise);
      return {
        maxOutputTokens,
        release() {
          reservedTokens -= tokenCount;
          pendingReleases.delete(promise);
          resolve();
        },
      };
    },
    calibrateBound(size, reportedInputTokens) {
      boundScale = Math.max(boundScale, reportedInputTokens / size.maxTokens);
    },
  };
}
