import { type Db, pingDb } from '@trawl/db/client';
import type { EndedJob } from '@trawl/db/end-jobs';
import { reapAbandonedJobs, reapExpiredDeferredJobs, reapUnclaimedJobs } from '@trawl/db/reap-jobs';
import type { Queues } from '@trawl/queue/queues';
import type { Log } from '@trawl/service/log';
import { Counter, type Registry } from '@trawl/service/metrics';

/** Time for live workers to write a heartbeat or a pending result after Postgres becomes reachable. */
const RECOVERY_GRACE_MS = 10_000;

interface ReaperDependencies {
  db: Db;
  queues: Queues;
  log: Log;
  registry: Registry;
  queuedTimeoutS: number;
  now?: () => number;
}

export interface Reaper {
  reapQueuedJobs(): Promise<void>;
  /** Call more often than `RECOVERY_GRACE_MS`: a longer interval counts as an outage and restarts the grace period. */
  reapRunningJobs(): Promise<void>;
}

export function createReaper({
  db,
  queues,
  log,
  registry,
  queuedTimeoutS,
  now = Date.now,
}: ReaperDependencies): Reaper {
  const reapedCounter = new Counter({
    name: 'trawl_jobs_reaped_total',
    help: 'Jobs failed by the reaper, by the status that they were stuck in',
    labelNames: ['was'],
    registers: [registry],
  });
  let lastPingAt = -Infinity;
  let reachableSince = Infinity;

  // Workers cannot write heartbeats during a Postgres outage or a system suspend, so stale ones are expected
  // afterwards.
  async function hasGracePeriodElapsed(): Promise<boolean> {
    await pingDb(db).catch((error: unknown) => {
      lastPingAt = -Infinity;
      throw error;
    });
    if (now() - lastPingAt > RECOVERY_GRACE_MS) reachableSince = now();
    lastPingAt = now();
    return lastPingAt - reachableSince >= RECOVERY_GRACE_MS;
  }

  async function reapAllBatches(
    previousStatus: 'queued' | 'running',
    reapBatch: () => Promise<EndedJob[]>,
  ): Promise<void> {
    for (let jobs = await reapBatch(); jobs.length > 0; jobs = await reapBatch()) {
      reapedCounter.inc({ was: previousStatus }, jobs.length);
      for (const job of jobs) {
        log.warn({ job_id: job.id, was: previousStatus }, 'job reaped');
        queues.publishJobEnded(job);
      }
    }
  }

  return {
    async reapQueuedJobs() {
      await reapAllBatches('queued', () => reapUnclaimedJobs(db, queuedTimeoutS));
      await reapAllBatches('queued', () => reapExpiredDeferredJobs(db, queuedTimeoutS));
    },
    async reapRunningJobs() {
      if (await hasGracePeriodElapsed()) await reapAllBatches('running', () => reapAbandonedJobs(db));
    },
  };
}
