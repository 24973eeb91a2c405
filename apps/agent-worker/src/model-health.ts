import type { AttemptFailure } from '@trawl/llm/errors';
import type { Log } from '@trawl/service/log';

/** Consecutive transient errors, over all jobs, after which a model counts as down. */
const OUTAGE_FAILURE_COUNT = 3;
/** A single error with a `Retry-After` of at least this starts an outage. */
const OUTAGE_RETRY_AFTER_MS = 5000;
const MAX_PROBE_DELAY_MS = 60_000;
const PROBE_INTERVAL_MS = { withDeferredJobs: 3000, idle: 30_000 };

/** A circuit breaker for one model, shared by the jobs of a worker. */
export interface ModelHealth {
  readonly isDown: boolean;
  /** False until the server has responded once. Until then, a connection error suggests a wrong URL, not an outage. */
  readonly hasResponded: boolean;
  /** Records the outcome of a request. A permanent `failure` ends an outage, because waiting would not fix it. */
  recordAttempt(failure: AttemptFailure | undefined): void;
  /** Returns true if the model is down and a probe is due. The caller must then send one. */
  claimProbe(hasDeferredJobs: boolean): boolean;
}

export function createModelHealth(log: Log): ModelHealth {
  let failureCount = 0;
  let hasResponded = false;
  let downSince: number | undefined;
  let lastProbeAt = 0;
  let retryAfterAt = 0;

  return {
    get isDown() {
      return downSince !== undefined;
    },
    get hasResponded() {
      return hasResponded;
    },
    recordAttempt(failure) {
      hasResponded ||= !failure?.isUnreachable;
      if (!failure?.isRetryable || !hasResponded) {
        if (downSince !== undefined) log.warn({ outage_ms: Date.now() - downSince }, 'the model is available again');
        failureCount = 0;
        downSince = undefined;
        return;
      }
      failureCount += 1;
      retryAfterAt = Date.now() + Math.min(failure.retryAfterMs, MAX_PROBE_DELAY_MS);
      const isOutage = failureCount >= OUTAGE_FAILURE_COUNT || failure.retryAfterMs >= OUTAGE_RETRY_AFTER_MS;
      if (!isOutage || downSince !== undefined) return;
      downSince = lastProbeAt = Date.now();
      log.warn({ cause: failure.message }, 'the model is unavailable; its jobs stay queued until it answers');
    },
    claimProbe(hasDeferredJobs) {
      const intervalMs = hasDeferredJobs ? PROBE_INTERVAL_MS.withDeferredJobs : PROBE_INTERVAL_MS.idle;
      if (downSince === undefined || Date.now() < Math.max(lastProbeAt + intervalMs, retryAfterAt)) return false;
      lastProbeAt = Date.now();
      return true;
    },
  };
}
