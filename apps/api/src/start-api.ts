import { assertDbWritable, type Db } from '@trawl/db/client';
import type { Sealer } from '@trawl/db/sealing';
import { createGuard } from '@trawl/egress/guard';
import type { JobSubscriber } from '@trawl/queue/job-subscriber';
import type { Queues } from '@trawl/queue/queues';
import type { Log } from '@trawl/service/log';
import type { Registry } from '@trawl/service/metrics';
import { createProbeHandler } from '@trawl/service/probes';
import type { StopHandler } from '@trawl/service/shutdown';
import express, { type Express } from 'express';
import { createAuthorizer } from './auth/authorizer.ts';
import { createRateLimiter } from './auth/rate-limit.ts';
import { createSessionHandlers } from './auth/session-handlers.ts';
import { createCrawlHandlers } from './crawls/crawl-handlers.ts';
import { createCrawlPageHandlers } from './crawls/page-handlers.ts';
import { createCursorCodec } from './http/cursor-codec.ts';
import { handleErrors, handleUnknownRoute } from './http/handle-errors.ts';
import { startHttpServer } from './http/http-server.ts';
import { createIdempotencyHandler } from './http/idempotency.ts';
import { observeRequests } from './http/observe-requests.ts';
import { registerRoutes } from './http/routes.ts';
import { createSchemaChecker } from './http/schema-checker.ts';
import { createJobCreationHandler } from './jobs/create-job-handler.ts';
import { createJobHandlers } from './jobs/job-handlers.ts';
import { createJobWatcher } from './jobs/job-watcher.ts';
import { createTraceHandlers } from './jobs/trace-handlers.ts';
import { createMonitorHandlers } from './monitors/monitor-handlers.ts';
import { createRunHandlers } from './monitors/run-handlers.ts';
import { createConsoleRouter } from './pages/console.ts';
import { QUEUE_BOARD_PATH, createQueueBoardRouter } from './pages/queue-board.ts';
import { createReferenceRouter } from './pages/reference.ts';
import { createPlanHandlers } from './plans/plan-handlers.ts';
import type { ApiSettings } from './settings.ts';
import { createWebhookHandlers } from './webhooks/webhook-handlers.ts';

interface Dependencies {
  settings: ApiSettings;
  db: Db;
  sealer: Sealer;
  queues: Queues;
  subscriber: JobSubscriber;
  log: Log;
  registry: Registry;
}

export interface Api {
  app: Express;
  port: number;
  stop: StopHandler;
}

/** Starts the HTTP server: API routes, probes, queue board, API reference and console. */
export async function startApi({
  settings,
  db,
  sealer,
  queues,
  subscriber,
  log,
  registry,
}: Dependencies): Promise<Api> {
  const watcher = createJobWatcher(db, subscriber);
  const authorizer = createAuthorizer(db);
  const guard = createGuard({ allow: settings.TRAWL_ALLOW_PRIVATE });
  const cursorCodec = createCursorCodec(settings.TRAWL_SECRET_KEY);
  const createIdempotently = createIdempotencyHandler(db, sealer);
  const schemaChecker = createSchemaChecker();
  const handlers = {
    ...createSessionHandlers(db, authorizer),
    ...createJobCreationHandler({ db, queues, guard, createIdempotently }),
    ...createJobHandlers({ db, sealer, queues, watcher, cursorCodec }),
    ...createTraceHandlers(db, watcher, cursorCodec),
    ...createCrawlHandlers({ db, queues, guard, watcher, cursorCodec, schemaChecker, createIdempotently }),
    ...createCrawlPageHandlers(db, cursorCodec),
    ...createMonitorHandlers({ db, guard, cursorCodec, schemaChecker, createIdempotently }),
    ...createRunHandlers({ db, queues, guard, watcher, cursorCodec, createIdempotently }),
    ...createPlanHandlers(db, cursorCodec),
    ...createWebhookHandlers({ db, sealer, queues, createIdempotently }),
  };

  const app = express().disable('x-powered-by');
  // Readiness excludes Redis, because job creation does not depend on it.
  app.use(
    createProbeHandler({
      checks: { postgres: () => assertDbWritable(db) },
      registry,
      adminToken: settings.TRAWL_ADMIN_TOKEN,
    }),
  );
  app.use(observeRequests(log, registry));
  registerRoutes(app, handlers, authorizer, createRateLimiter(queues.redis, settings.TRAWL_RATE_LIMIT_PER_MIN));
  app.use(QUEUE_BOARD_PATH, createQueueBoardRouter(queues, settings.TRAWL_ADMIN_TOKEN));
  app.use(createReferenceRouter(), createConsoleRouter(), handleUnknownRoute, handleErrors);

  const { port, drainRequests } = await startHttpServer(app, settings.TRAWL_HOST, settings.TRAWL_PORT);
  return {
    app,
    port,
    stop(forceStopSignal) {
      const drained = drainRequests(forceStopSignal);
      watcher.stop();
      return drained.then(() => schemaChecker.close());
    },
  };
}
