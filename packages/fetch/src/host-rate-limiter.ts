import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { LoadError } from './errors.ts';
import {
  createLocalHostLimitStore,
  type HostLimitStore,
  type HostLock,
  withLocalFallback,
} from './host-limit-store.ts';
import { getHost } from './hosts.ts';
import type { JobContext, SuspendJob } from './job-context.ts';
import { createKeyedSemaphore } from './keyed-semaphore.ts';
import { raceWithSignal } from './race-with-signal.ts';

const MAX_CONCURRENT_LOADS_PER_HOST = 4;
/** A longer pause applies only to the workspace whose request caused it. */
const MAX_SHARED_PAUSE_MS = 10_000;
const MAX_PAUSE_MS = 3_600_000;
/** The wait timeout for a load that has no deadline. */
const DEFAULT_MAX_WAIT_MS = 30_000;
/** The minimum time before the deadline that must remain after a wait for the load to be attempted. */
const MIN_LOAD_TIME_MS = 1000;
/** The time that a waiting job has to take a released lock before crawls may. */
const PRIORITY_MARGIN_MS = 150;
/** Without a rate limit, a crawl reads the host's pauses from the store at most this often. */
const PAUSE_CHECK_INTERVAL_MS = 250;
const MAX_CHECKED_HOSTS = 1000;
/** A shorter wait does not free the job's worker slot. */
export const MIN_SUSPENSION_MS = 1500;

/** The cause of any other lock is the HTTP status that paused the host. */
const CAUSES = { rate: 'rate', crawlDelay: 'crawl-delay' };

export interface HostRateLimiterOptions {
  /** Page loads per second and host. 0, the default, is unlimited. */
  requestsPerS?: number | undefined;
  /** Shares the limits between processes. Limits are per process without it, and while it rejects. */
  hostLimitStore?: HostLimitStore | undefined;
  suspendJob?: SuspendJob;
  /** Per host, and separately for jobs and crawls. */
  maxConcurrentLoads?: number | undefined;
}

export interface HostRequest {
  url: string;
  job: JobContext;
  signal: AbortSignal;
  crawlDelayMs?: number;
  /** The earliest start time in epoch milliseconds, if `Crawl-delay` applies since the job's own seed request. */
  notBefore?: number;
}

/** Limits the rate and concurrency of page loads per host. A wait past the deadline rejects with a `LoadError`. */
export interface HostRateLimiter {
  /** Waits until `request` may start, and holds one of the host's concurrency slots until `request.signal` aborts. */
  acquireSlot(request: HostRequest): Promise<void>;
  /** Waits until the host is not paused. Consumes none of its capacity. */
  waitForPause(request: HostRequest): Promise<void>;
  /** Returns the remaining pause of the host of `url`, or 0. */
  getPauseMs(url: string, job: JobContext): Promise<number>;
  /** Delays loads from the host of `url` by `delayMs`, because it responded with `status`. */
  pauseHost(url: string, job: JobContext, pause: { status: number; delayMs: number }): void;
}

export function canWait({ deadline }: JobContext, delayMs: number): boolean {
  return delayMs <= (deadline === undefined ? DEFAULT_MAX_WAIT_MS : deadline - Date.now() - MIN_LOAD_TIME_MS);
}

export function createHostRateLimiter(options: HostRateLimiterOptions = {}): HostRateLimiter {
  const { requestsPerS = 0, hostLimitStore, suspendJob, maxConcurrentLoads = MAX_CONCURRENT_LOADS_PER_HOST } = options;
  const store = hostLimitStore ? withLocalFallback(hostLimitStore) : createLocalHostLimitStore();
  const intervalMs = requestsPerS > 0 ? Math.ceil(1000 / requestsPerS) : 0;
  const acquireConcurrencySlot = createKeyedSemaphore(maxConcurrentLoads);
  // One request per host polls the store at a time, which keeps a process's requests in FIFO order.
  const acquirePollingMutex = createKeyedSemaphore(1);
  /** When a crawl last found a host not paused, by the key of its workspace's pause. */
  const pauseCheckTimes = new LRUCache<string, number>({ max: MAX_CHECKED_HOSTS });
  let lastPauseTime = -Infinity;

  async function tryAcquire(host: string, locks: HostLock[], job: JobContext): Promise<HostLock | null> {
    const priorityLock = { key: `priority ${host}`, durationMs: 0, cause: CAUSES.rate };
    if (!job.isBackground) {
      const heldLock = await store.tryAcquire(locks);
      if (heldLock && Object.values(CAUSES).includes(heldLock.cause) && canWait(job, heldLock.durationMs))
        await store.extendLock({ ...priorityLock, durationMs: heldLock.durationMs + PRIORITY_MARGIN_MS });
      return heldLock;
    }
    if (locks.some(({ durationMs }) => durationMs > 0)) return store.tryAcquire([...locks, priorityLock]);
    const [, key] = getPauseKeys(host, job);
    const now = performance.now();
    if ((pauseCheckTimes.get(key) ?? -Infinity) > Math.max(now - PAUSE_CHECK_INTERVAL_MS, lastPauseTime)) return null;
    const heldLock = await store.tryAcquire(locks);
    if (!heldLock) pauseCheckTimes.set(key, now);
    return heldLock;
  }

  /** Waits for the rate limit, then acquires `locks`. Returns the held lock if it has another cause. */
  async function pollStore(host: string, locks: HostLock[], { job, signal }: HostRequest): Promise<HostLock | null> {
    const releaseMutex = await acquirePollingMutex(getQueueKey(host, job), signal);
    try {
      for (;;) {
        const heldLock = await tryAcquire(host, locks, job);
        if (heldLock?.cause !== CAUSES.rate) return heldLock;
        await sleep(heldLock.durationMs, undefined, { signal });
      }
    } finally {
      releaseMutex();
    }
  }

  async function waitForLock({ durationMs, cause }: HostLock, request: HostRequest): Promise<void> {
    const { url, job, signal } = request;
    if (!canWait(job, durationMs)) {
      const message = `${getHost(url)} asked for no requests for another ${Math.ceil(durationMs / 1000)} s`;
      throw cause === CAUSES.crawlDelay
        ? new LoadError('robots', `${message} (Crawl-delay in robots.txt).`, { retryAfterMs: durationMs })
        : new LoadError('http', `${message} (HTTP ${cause}, Retry-After).`, {
            status: Number(cause),
            retryAfterMs: durationMs,
          });
    }
    const wait = sleep(durationMs, undefined, { signal });
    if (!suspendJob || job.jobId === undefined || durationMs < MIN_SUSPENSION_MS) return wait;
    await raceWithSignal(suspendJob(job.jobId, wait), signal);
  }

  return {
    async acquireSlot(request) {
      const { url, job, signal, crawlDelayMs = 0, notBefore = 0 } = request;
      const host = getHost(url);
      const locks = getPauseLocks(host, job);
      if (intervalMs > 0) locks.push({ key: `rate ${host}`, durationMs: intervalMs, cause: CAUSES.rate });
      const crawlDelayLock = { key: `crawl ${host}`, durationMs: crawlDelayMs, cause: CAUSES.crawlDelay };
      if (crawlDelayMs > 0) locks.push(crawlDelayLock);
      if (notBefore > Date.now()) await waitForLock({ ...crawlDelayLock, durationMs: notBefore - Date.now() }, request);
      for (;;) {
        const releaseSlot = await acquireConcurrencySlot(getQueueKey(host, job), signal);
        const heldLock = await pollStore(host, locks, request);
        if (!heldLock) return;
        // The lock may not apply to other workspaces or to seeds, which must not queue behind this request.
        releaseSlot();
        await waitForLock(heldLock, request);
      }
    },

    async waitForPause(request) {
      const locks = getPauseLocks(getHost(request.url), request.job);
      for (let heldLock; (heldLock = await store.tryAcquire(locks));) await waitForLock(heldLock, request);
    },

    async getPauseMs(url, job) {
      const host = getHost(url);
      return (await tryAcquire(host, getPauseLocks(host, job), job))?.durationMs ?? 0;
    },

    pauseHost(url, job, { status, delayMs }) {
      lastPauseTime = performance.now();
      const [sharedKey, workspaceKey] = getPauseKeys(getHost(url), job);
      const key = delayMs > MAX_SHARED_PAUSE_MS ? workspaceKey : sharedKey;
      void store.extendLock({ key, durationMs: Math.ceil(Math.min(delayMs, MAX_PAUSE_MS)), cause: String(status) });
    },
  };
}

/** Jobs do not queue behind a crawl's requests. */
function getQueueKey(host: string, { isBackground }: JobContext): string {
  return isBackground ? `${host} background` : host;
}

function getPauseKeys(host: string, { workspaceId = '' }: JobContext): [shared: string, workspace: string] {
  return [`pause ${host}`, `pause ${host} ${workspaceId}`];
}

/** The duration is 0 because a request checks these locks without acquiring them. */
function getPauseLocks(host: string, job: JobContext): HostLock[] {
  return getPauseKeys(host, job).map((key) => ({ key, durationMs: 0, cause: '' }));
}
