import { launchBrowser } from '@trawl/browser/launch-browser';
import { assertDbWritable } from '@trawl/db/client';
import { openDb } from '@trawl/db/open';
import { createGuard } from '@trawl/egress/guard';
import { EGRESS_SETTINGS, getGuardOptions } from '@trawl/egress/settings';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { FETCH_SETTINGS } from '@trawl/fetch/settings';
import { connectQueues } from '@trawl/queue/queues';
import { assertRedisWritable } from '@trawl/queue/redis';
import { createModels } from '@trawl/runner/models';
import { getMissingModelSetting, hasModel, RunnerSettings } from '@trawl/runner/settings';
import { createLog } from '@trawl/service/log';
import { createRegistry } from '@trawl/service/metrics';
import { PROBE_SETTINGS, serveProbes } from '@trawl/service/probes';
import { type Env, readSettings, SERVICE_SETTINGS, createIntegerSetting } from '@trawl/service/settings';
import { registerShutdownHandlers } from '@trawl/service/shutdown';
import { z } from 'zod';
import { createCrawlThreadPool } from './crawl-thread/thread-pool.ts';
import { createJobSlots } from './job-slots.ts';
import { createJobThreadPool } from './job-thread/thread-pool.ts';
import { createRedisHostLimitStore } from './redis-host-limit-store.ts';
import { startWorker } from './start-worker.ts';

/** Long enough to write a result of the maximum size on a loaded server. */
const QUERY_TIMEOUT_MS = 30_000;

const SETTINGS = {
  ...SERVICE_SETTINGS,
  ...PROBE_SETTINGS,
  ...EGRESS_SETTINGS,
  ...FETCH_SETTINGS,
  ...RunnerSettings.shape,
  TRAWL_CHROMIUM: z.string().optional(),
  TRAWL_CRAWL_CONCURRENCY: createIntegerSetting(1, 100, 4),
  TRAWL_JOB_MEMORY_MB: createIntegerSetting(64, 65_536, 1024),
  TRAWL_WORKER_CONCURRENCY: createIntegerSetting(1, 1000, 8),
};

/** Starts the worker and resolves with the port of its probe server. */
export async function main(env: Env): Promise<{ port: number }> {
  const settings = readSettings(SETTINGS, env);
  const log = createLog('worker', settings);
  const registry = createRegistry();
  const { db } = await openDb(settings, QUERY_TIMEOUT_MS);
  const queues = await connectQueues(settings.REDIS_URL, log);

  // Binds the port before launching Chromium, so that a bind error leaves no orphaned browser process.
  const waitForBrowser = (): Promise<void> => browser.waitUntilReady();
  const checks = {
    postgres: () => assertDbWritable(db),
    redis: () => assertRedisWritable(queues.redis),
    chromium: waitForBrowser,
  };
  const probes = await serveProbes({ checks, registry, adminToken: settings.TRAWL_ADMIN_TOKEN }, settings);

  const guardOptions = getGuardOptions(settings);
  const guard = createGuard(guardOptions);
  const jobSlots = createJobSlots(settings.TRAWL_WORKER_CONCURRENCY);
  const hostLimits = {
    requestsPerS: settings.TRAWL_HOST_REQUESTS_PER_S,
    hostLimitStore: createRedisHostLimitStore(queues.redis),
  };
  const rateLimiter = createHostRateLimiter({ ...hostLimits, suspendJob: jobSlots.suspendJob });
  const browser = launchBrowser({ guard, rateLimiter, chromium: settings.TRAWL_CHROMIUM, log });
  const threadOptions = { browser, settings, memoryLimitMb: settings.TRAWL_JOB_MEMORY_MB };
  const threadPool = createJobThreadPool({ ...threadOptions, guard });
  const crawlThreadPool = createCrawlThreadPool({
    ...threadOptions,
    ...hostLimits,
    guardOptions,
    validateText: threadPool.validateText,
  });
  const worker = startWorker({
    db,
    queues,
    executeJob: threadPool.executeJob,
    crawls: {
      executeBatch: crawlThreadPool.executeBatch,
      concurrency: settings.TRAWL_CRAWL_CONCURRENCY,
      maxPageTokens: settings.TRAWL_JOB_MAX_TOKENS,
    },
    models: createModels(settings),
    jobSlots,
    rateLimiter,
    waitUntilReady: waitForBrowser,
    log,
    registry,
    settings,
  });

  registerShutdownHandlers(
    async (forceStopSignal) => {
      await worker.stop(forceStopSignal);
      await Promise.allSettled([
        threadPool.close(),
        crawlThreadPool.close(),
        browser.close(),
        queues.close(),
        db.$disconnect(),
      ]);
    },
    { log, drainS: settings.TRAWL_DRAIN_TIMEOUT_S },
  );
  log.info({ port: probes.port, concurrency: settings.TRAWL_WORKER_CONCURRENCY }, 'started');
  if (!hasModel(settings))
    log.info(`no model is configured: until ${getMissingModelSetting(settings)} is set, only model_tier "none" works`);
  return probes;
}
