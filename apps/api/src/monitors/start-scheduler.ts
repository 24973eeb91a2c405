import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '@trawl/db/client';
import type { EndedJob } from '@trawl/db/end-jobs';
import { leaseEndedRuns } from '@trawl/db/monitors/comparisons';
import { createGuard } from '@trawl/egress/guard';
import type { Queues } from '@trawl/queue/queues';
import type { Log } from '@trawl/service/log';
import { type PeriodicTask, startPeriodicTask } from '@trawl/service/periodic-task';
import { Piscina } from 'piscina';
import type { ApiSettings } from '../settings.ts';
import type { ComparisonTask } from './comparison/comparison-worker.ts';
import { fireTicks } from './fire-ticks.ts';
import { createRunStarter } from './run-starter.ts';

const TICK_INTERVAL_MS = 1000;
const LEASE_INTERVAL_MS = 500;
/** The comparisons share one thread and alternate between batches, so that a large crawl does not delay the others. */
const MAX_CONCURRENT_COMPARISONS = 4;
const THREAD_IDLE_TIMEOUT_MS = 60_000;

interface SchedulerDependencies {
  db: Db;
  queues: Queues;
  log: Log;
  settings: Pick<ApiSettings, 'DATABASE_URL' | 'TRAWL_ALLOW_PRIVATE'>;
}

/** Starts the monitors' due runs, and compares their results in a thread. Safe to run in several API instances. */
export function startScheduler({ db, queues, log, settings }: SchedulerDependencies): PeriodicTask {
  const starter = createRunStarter({ db, queues, guard: createGuard({ allow: settings.TRAWL_ALLOW_PRIVATE }) });
  const threadPool = new Piscina<ComparisonTask, EndedJob | null>({
    filename: new URL('./comparison/comparison-worker.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    concurrentTasksPerWorker: MAX_CONCURRENT_COMPARISONS,
    idleTimeout: THREAD_IDLE_TIMEOUT_MS,
    atomics: 'disabled',
  }).on('error', (err) => log.error({ err }, 'the comparison thread failed'));
  const comparedRunIds = new Set<string>();
  let isStopping = false;

  async function compareInThread(runId: string): Promise<void> {
    comparedRunIds.add(runId);
    try {
      const endedRun = await threadPool.run({ databaseUrl: settings.DATABASE_URL, runId });
      if (endedRun) queues.publishJobEnded(endedRun);
    } catch (err) {
      if (!isStopping) log.error({ err, run_id: runId }, 'a comparison failed and will be retried');
    }
    comparedRunIds.delete(runId);
  }

  async function leaseComparisons(): Promise<void> {
    const runIds = await leaseEndedRuns(db, MAX_CONCURRENT_COMPARISONS - comparedRunIds.size, [...comparedRunIds]);
    const comparisons = runIds.map(compareInThread);
    if (comparedRunIds.size < MAX_CONCURRENT_COMPARISONS || comparisons.length === 0) return;
    // A backlog is not limited to one lease per interval.
    await Promise.race([...comparisons, sleep(LEASE_INTERVAL_MS)]);
    if (!isStopping) await leaseComparisons();
  }

  const tasks = [
    startPeriodicTask('starting scheduled runs', TICK_INTERVAL_MS, log, () => fireTicks({ db, starter, log })),
    startPeriodicTask('leasing comparisons', LEASE_INTERVAL_MS, log, leaseComparisons),
  ];
  return {
    async stop() {
      isStopping = true;
      await Promise.all(tasks.map((task) => task.stop()));
      // An interrupted comparison resumes at its cursor once its lease has expired.
      await threadPool.destroy();
    },
  };
}
