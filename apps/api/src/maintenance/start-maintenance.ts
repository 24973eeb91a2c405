import type { Db } from '@trawl/db/client';
import { deleteExpiredCrawls, purgeDeletedCrawl } from '@trawl/db/delete-crawls';
import { deleteExpiredJobs } from '@trawl/db/delete-jobs';
import { deleteExpiredRuns, purgeDeletedMonitor } from '@trawl/db/monitors/delete-monitors';
import { pruneBatch } from '@trawl/db/prune';
import { startQueueConsumer } from '@trawl/queue/consumer';
import type { Queues } from '@trawl/queue/queues';
import { ignoreOutage } from '@trawl/queue/redis';
import type { Log } from '@trawl/service/log';
import type { Registry } from '@trawl/service/metrics';
import { startPeriodicTask } from '@trawl/service/periodic-task';
import { createIntegerSchema, createIntegerSetting } from '@trawl/service/settings';
import { registerBacklogMetrics } from './backlog-metrics.ts';
import { createReaper } from './reaper.ts';
import { createReconciler } from './reconciler.ts';

const CHECK_INTERVAL_MS = 2000;
const PRUNE_INTERVAL_MS = 60_000;

export const MAINTENANCE_SETTINGS = {
  TRAWL_REAPER_INTERVAL_S: createIntegerSetting(1, 86_400, 300),
  TRAWL_QUEUED_TIMEOUT_S: createIntegerSetting(1, 2_592_000, 1800),
  TRAWL_RETENTION_DAYS: createIntegerSchema(1, 36_500).optional(),
};

interface MaintenanceDependencies {
  db: Db;
  queues: Queues;
  log: Log;
  registry: Registry;
  settings: {
    REDIS_URL: string;
    TRAWL_REAPER_INTERVAL_S: number;
    TRAWL_QUEUED_TIMEOUT_S: number;
    TRAWL_RETENTION_DAYS?: number;
  };
}

/** Starts the reaper, the reconciler, pruning and retention. Safe to run in several API instances concurrently. */
export function startMaintenance({ db, queues, log, registry, settings }: MaintenanceDependencies): {
  stop(): Promise<void>;
} {
  const reaper = createReaper({ db, queues, log, registry, queuedTimeoutS: settings.TRAWL_QUEUED_TIMEOUT_S });
  const reconcileQueues = createReconciler({ db, queues, log, reaperIntervalS: settings.TRAWL_REAPER_INTERVAL_S });
  registerBacklogMetrics(db, registry);
  let isStopping = false;

  const backgroundTasks = [
    startQueueConsumer('reaper', {
      redisUrl: settings.REDIS_URL,
      log,
      concurrency: 1,
      handleEntry: () => reaper.reapQueuedJobs().then(() => reaper.reapRunningJobs()),
    }),
    // Also runs on a local timer, so that detecting a dead worker depends on neither the reaper schedule nor Redis.
    startPeriodicTask('reaping abandoned jobs', CHECK_INTERVAL_MS, log, () => reaper.reapRunningJobs()),
    startPeriodicTask('queue reconciliation', CHECK_INTERVAL_MS, log, () =>
      ignoreOutage(queues.redis, reconcileQueues()),
    ),
    startPeriodicTask('pruning', PRUNE_INTERVAL_MS, log, async () => {
      for (let hasMore = true; hasMore && !isStopping;) hasMore = await pruneBatch(db);
    }),
    startPeriodicTask('retention', PRUNE_INTERVAL_MS, log, async () => {
      const retentionDays = settings.TRAWL_RETENTION_DAYS;
      if (retentionDays === undefined) return;
      for (let hasMore = true; hasMore && !isStopping;) hasMore = (await deleteExpiredJobs(db, retentionDays)) > 0;
      for (let hasMore = true; hasMore && !isStopping;) hasMore = (await deleteExpiredCrawls(db, retentionDays)) > 0;
      for (let hasMore = true; hasMore && !isStopping;) hasMore = await deleteExpiredRuns(db, retentionDays);
    }),
    startPeriodicTask('purging deleted crawls and monitors', CHECK_INTERVAL_MS, log, async () => {
      for (let hasMore = true; hasMore && !isStopping;) hasMore = await purgeDeletedCrawl(db);
      for (let hasMore = true; hasMore && !isStopping;) hasMore = await purgeDeletedMonitor(db);
    }),
  ];

  return {
    async stop() {
      isStopping = true;
      await Promise.all(backgroundTasks.map((task) => task.stop()));
    },
  };
}
