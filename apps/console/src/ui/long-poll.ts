import type { JobStatus } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';

const LONG_POLL_S = 1;
const POLL_DELAY_MS = 100;
const RETRY_DELAY_MS = 2000;

type Resource = { status: JobStatus } | null | undefined;

/** Returns the `wait` parameter for refetching `cached`, so that its end shows at once and its progress every second. */
export function getWaitSeconds(cached: Resource): number | undefined {
  return cached && !isTerminal(cached.status) ? LONG_POLL_S : undefined;
}

/** Returns the refetch interval of a query that uses `getWaitSeconds`, or false unless `cached` is in progress. */
export function getPollDelayMs(cached: Resource, error: Error | null): number | false {
  return getWaitSeconds(cached) !== undefined && (error ? RETRY_DELAY_MS : POLL_DELAY_MS);
}
