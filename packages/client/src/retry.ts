import pRetry from 'p-retry';
import { ApiError, TrawlError } from './errors.ts';

const MAX_RETRY_AFTER_S = 60;

/** Retries for about one minute, so that waiting for a job tolerates an API restart. */
export const JOB_WAIT_RETRY_COUNT = 16;

export interface RetryPolicy {
  retries: number;
  /** True if repeating the request has no additional effect. */
  isIdempotent: boolean;
  signal?: AbortSignal | undefined;
}

/** Retries any request after HTTP 429, and only idempotent ones after a connection failure or a status above 500. */
export function withRetries<T>(
  operation: () => Promise<T>,
  { retries, isIdempotent, signal }: RetryPolicy,
): Promise<T> {
  return pRetry(operation, {
    retries,
    signal,
    minTimeout: 150,
    maxTimeout: 5000,
    randomize: true,
    async shouldRetry({ error }) {
      if (!(error instanceof ApiError))
        return isIdempotent && error instanceof TrawlError && error.code === 'CONNECTION_FAILED';
      const isRetryable = error.status === 429 || (isIdempotent && error.status > 500);
      if (!isRetryable || error.retryAfterS > MAX_RETRY_AFTER_S) return false;
      await waitForDelay(error.retryAfterS * 1000, signal);
      return true;
    },
  });
}

function waitForDelay(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finishWait, ms);
    signal?.addEventListener('abort', finishWait);
    function finishWait(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finishWait);
      resolve();
    }
  });
}
