import { addAbortListener } from 'node:events';
import { connectDb, type Db } from '@trawl/db/client';
import type { HostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { startQueueConsumer } from '@trawl/queue/consumer';
import { MAX_DEFERRAL_MS } from '@trawl/queue/deferral';
import { connectJobSubscriber } from '@trawl/queue/job-subscriber';
import type { Queues } from '@trawl/queue/queues';
import type { Models } from '@trawl/runner/models';
import type { Log } from '@trawl/service/log';
import type { Registry } from '@trawl/service/metrics';
import { startPeriodicTask } from '@trawl/service/periodic-task';
import type { StopHandler } from '@trawl/service/shutdown';
import pTimeout from 'p-timeout';
import { startCrawlConsumer, type CrawlConsumerOptions } from './crawl/crawl-consumer.ts';
import { createCrawlMetrics } from './crawl/crawl-metrics.ts';
import { deferForSeedHost } from './defer-for-seed-host.ts';
import { createHeartbeats } from './heartbeats.ts';
import { createJobMetrics } from './job-metrics.ts';
import type { JobSlots } from './job-slots.ts';
import { startModelOutages } from './model-outages.ts';
import { processJob } from './process-job.ts';
import type { ExecuteJob } from './run-extraction.ts';

/** If the browser is not ready within this timeout, the job is requeued for another worker. */
const READY_TIMEOUT_MS = 30_000;
const HEARTBEAT_INTERVAL_MS = 2000;
const HEARTBEAT_TIMEOUT_MS = 5000;

interface WorkerOptions {
  db: Db;
  queues: Queues;
  executeJob: ExecuteJob;
  /** Without it, the worker runs no crawls. */
  crawls?: Pick<CrawlConsumerOptions, 'executeBatch' | 'concurrency' | 'maxPageTokens'>;
  /** Undefined if no model is configured. */
  models: Models | undefined;
  jobSlots: JobSlots;
  rateLimiter: HostRateLimiter;
  /** No job is claimed while this rejects. */
  waitUntilReady: () => Promise<void>;
  log: Log;
  registry: Registry;
  settings: { DATABASE_URL: string; REDIS_URL: string; TRAWL_WORKER_CONCURRENCY: number };
}

export function startWorker(options: WorkerOptions): { stop: StopHandler } {
  const { db, queues, executeJob, jobSlots, rateLimiter, waitUntilReady, log, registry, settings } = options;
  // A dedicated connection, so that large result writes never delay heartbeats.
  const heartbeatDb = connectDb(settings.DATABASE_URL, HEARTBEAT_TIMEOUT_MS);
  const heartbeats = createHeartbeats(heartbeatDb);
  const heartbeatTask = startPeriodicTask('the heartbeat', HEARTBEAT_INTERVAL_MS, log, () =>
    heartbeats.sendHeartbeats(),
  );
  const subscriber = connectJobSubscriber(settings.REDIS_URL);
  const modelOutages = startModelOutages(options);
  const dependencies = {
    db,
    queues,
    subscriber,
    executeJob: modelOutages.monitorJobs(executeJob),
    heartbeats,
    metrics: createJobMetrics(registry),
    log,
  };
  const abortController = new AbortController();
  const checkReady = (): Promise<void> =>
    pTimeout(waitUntilReady(), {
      milliseconds: READY_TIMEOUT_MS,
      message: 'timed out waiting for the browser to start',
    });

  const crawlConsumer =
    options.crawls &&
    startCrawlConsumer({
      ...dependencies,
      ...options.crawls,
      heartbeatDb,
      crawlMetrics: createCrawlMetrics(registry),
      redisUrl: settings.REDIS_URL,
      checkReady,
      watchModel: modelOutages.watchModel,
      abortSignal: abortController.signal,
    });

  const consumer = startQueueConsumer('jobs', {
    redisUrl: settings.REDIS_URL,
    log,
    concurrency: settings.TRAWL_WORKER_CONCURRENCY,
    checkReady,
    async getDeferralMs(id) {
      if (await modelOutages.deferJob(id)) return MAX_DEFERRAL_MS;
      // During a Postgres outage, the claim waits for it to end.
      return deferForSeedHost(db, rateLimiter, id).catch(() => 0);
    },
    // The entry completes when its job is suspended, which lets BullMQ fetch another.
    handleEntry: (id) =>
      jobSlots.runInSlot(id, () =>
        processJob(dependencies, id, abortController.signal).catch((err: unknown) =>
          log.error({ err, job_id: id }, 'could not process a job'),
        ),
      ),
  });

  return {
    async stop(forceStopSignal) {
      addAbortListener(forceStopSignal, () => abortController.abort());
      await Promise.all([consumer.stop(), crawlConsumer?.stop(), jobSlots.drain(), modelOutages.stop()]);
      await heartbeatTask.stop();
      subscriber.close();
      await heartbeatDb.$disconnect();
    },
  };
}
