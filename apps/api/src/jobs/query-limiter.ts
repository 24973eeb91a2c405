import { isDbUnavailable } from '@trawl/db/unavailable';
import pLimit from 'p-limit';

/**
 * Runs at most `concurrency` queries at a time, so that a burst does not reach the pool's connection timeout. If a
 * query fails with an error that matches `isDbUnavailable`, all queued queries reject with that error.
 */
export function createQueryLimiter(concurrency: number): <T>(runQuery: () => Promise<T>) => Promise<T> {
  const limitConcurrency = pLimit(concurrency);
  let lastOutageError: unknown;
  return (runQuery) => {
    const outageErrorAtEnqueue = lastOutageError;
    return limitConcurrency(async () => {
      if (lastOutageError !== outageErrorAtEnqueue) throw lastOutageError;
      return runQuery().catch((error: unknown) => {
        if (isDbUnavailable(error)) lastOutageError = error;
        throw error;
      });
    });
  };
}
