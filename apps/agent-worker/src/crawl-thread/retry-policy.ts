import type { PageRetry } from '@trawl/db/frontier/batch-write';
import type { PageVerdict } from '@trawl/runner/crawl/types';
import type { BatchPage } from './protocol.ts';

export type PageFailure = Extract<PageVerdict, { status: 'failed' }>;

/** The delays before the second and third attempt. */
const RETRY_DELAYS_MS = [1000, 5000];
/** Applies if the site or the model has asked for a wait. Bounded, since one page can cause that on every attempt. */
const MAX_WAITED_ATTEMPTS = 10;
const MIN_DELAY_MS = 1000;
const MAX_DELAY_MS = 3_600_000;

/** A 503 without `Retry-After` often concerns one URL, so only this many in a row pause the host. */
const OUTAGE_PAGE_COUNT = 3;
export const OUTAGE_PAUSE = { status: 503, delayMs: 1000 };

/** Returns a function that records the HTTP status of `page`, and returns true while its origin seems to be down. */
export function createOutageDetector(): (page: Pick<BatchPage, 'url' | 'attempts'>, status: number | null) => boolean {
  const unavailableCounts = new Map<string, number>();
  return ({ url, attempts }, status) => {
    if (status !== OUTAGE_PAUSE.status) {
      if (status !== null && unavailableCounts.size > 0) unavailableCounts.delete(new URL(url).origin);
      return false;
    }
    // Retries are leased together, so their failures are consecutive even if the site is up.
    if (attempts > 0) return false;
    const { origin } = new URL(url);
    const count = (unavailableCounts.get(origin) ?? 0) + 1;
    unavailableCounts.set(origin, count);
    return count >= OUTAGE_PAGE_COUNT;
  };
}

/** Returns when to try `page` again after `failure`, or undefined if the failure is its outcome. */
export function planRetry(
  { id, attempts }: Pick<BatchPage, 'id' | 'attempts'>,
  { reason, isTransient, retryAfterMs = 0 }: PageFailure,
  isModelDown: boolean,
): PageRetry | undefined {
  const waitMs = Math.min(Math.max(retryAfterMs, MIN_DELAY_MS), MAX_DELAY_MS);
  if (reason === 'stopped') return { id, delayMs: 0, isAttempt: false };
  if (reason === 'deferred') return { id, delayMs: waitMs, isAttempt: false };
  if (!isTransient) return undefined;
  if (retryAfterMs > 0 || (isModelDown && (reason === 'model' || reason === 'timeout')))
    return attempts + 1 < MAX_WAITED_ATTEMPTS ? { id, delayMs: waitMs, isAttempt: true } : undefined;
  const delayMs = RETRY_DELAYS_MS[attempts];
  return delayMs === undefined ? undefined : { id, delayMs, isAttempt: true };
}
