import { randomUUID } from 'node:crypto';
import type { Db } from '@trawl/db/client';
import type { CrawlDefinition } from '@trawl/db/frontier/active-crawls';
import { createBatchWrite } from '@trawl/db/frontier/batch-write';
import { createBatch, releaseBatch, renewBatch } from '@trawl/db/frontier/batches';
import { listRefutations } from '@trawl/db/frontier/refutations';
import { reserveTokens } from '@trawl/db/frontier/reserve-tokens';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import type { JobSubscriber } from '@trawl/queue/job-subscriber';
import type { Queues } from '@trawl/queue/queues';
import type { Log } from '@trawl/service/log';
import { startPeriodicTask } from '@trawl/service/periodic-task';
import type { BatchApi, BatchResult, SyncReply } from '../crawl-thread/protocol.ts';
import type { ExecuteBatch } from '../crawl-thread/thread-pool.ts';
import type { JobMetrics } from '../job-metrics.ts';
import type { ModelHealth } from '../model-health.ts';
import { addPageBaselines } from '../monitor-baseline.ts';
import { createOriginPlanStore } from '../postgres-plan-store.ts';
import { createBatchStore } from './batch-store.ts';
import type { CrawlMetrics } from './crawl-metrics.ts';

const RENEWAL_INTERVAL_MS = 2000;
/** The shortest interval at which a batch offers its crawl to other batches. */
const OFFER_INTERVAL_MS = 200;

export interface BatchDependencies {
  db: Db;
  /** A connection that large writes do not delay. */
  heartbeatDb: Db;
  queues: Queues;
  subscriber: JobSubscriber;
  executeBatch: ExecuteBatch;
  metrics: JobMetrics;
  crawlMetrics: CrawlMetrics;
  log: Log;
  maxPageTokens: number;
}

export interface BatchControls {
  /** Stops the pages in flight, which stay pending. */
  abortSignal: AbortSignal;
  modelHealth: ModelHealth | undefined;
  /** Once this returns true, the batch starts no more pages. */
  shouldDrain: () => boolean;
  onDraining: () => void;
}

/** Leases pages of `crawl` to a thread and stores its outcomes. Releases the remaining pages, also if it crashes. */
export async function processBatch(
  dependencies: BatchDependencies,
  crawl: CrawlDefinition,
  controls: BatchControls,
): Promise<BatchResult> {
  const { db, heartbeatDb, subscriber, executeBatch, crawlMetrics } = dependencies;
  const log = dependencies.log.child({ crawl_id: crawl.id, workspace_id: crawl.workspaceId });
  const batch = { id: randomUUID(), crawlId: crawl.id };
  await retryWhileUnavailable(() => createBatch(db, batch), controls.abortSignal);

  // The Redis notification reports a cancellation quickly but can be lost; the renewal is the fallback.
  const endedController = new AbortController();
  const signal = AbortSignal.any([endedController.signal, controls.abortSignal]);
  const unsubscribe = subscriber.subscribe(crawl.id, () => endedController.abort());
  const renewalTask = startPeriodicTask('the renewal of a batch', RENEWAL_INTERVAL_MS, log, async () => {
    if (!(await renewBatch(heartbeatDb, batch))) endedController.abort();
  });

  let hasCrashed = false;
  crawlMetrics.batchesInFlight.inc();
  try {
    const task = { crawl, hasModelResponded: controls.modelHealth?.hasResponded ?? false };
    return await executeBatch(task, createBatchApi({ ...dependencies, log }, crawl, batch.id, controls), {
      signal,
      log,
    });
  } catch (err) {
    hasCrashed = !signal.aborted;
    if (hasCrashed) log.error({ err }, "a crawl's thread failed; its pages will be retried");
    return { pauseMs: 0 };
  } finally {
    crawlMetrics.batchesInFlight.dec();
    unsubscribe();
    await renewalTask.stop();
    await retryWhileUnavailable(() => releaseBatch(db, batch, { hasCrashed }));
  }
}

function createBatchApi(
  dependencies: BatchDependencies,
  crawl: CrawlDefinition,
  batchId: string,
  { modelHealth, shouldDrain, onDraining }: BatchControls,
): BatchApi {
  const { db, queues, metrics, crawlMetrics, log, maxPageTokens } = dependencies;
  const batch = { id: batchId, crawlId: crawl.id };
  const getPlanStore = (origin: string): ReturnType<typeof createOriginPlanStore> =>
    createOriginPlanStore({ ...crawl, isCrawl: true }, origin, dependencies);
  const storeWrite = createBatchStore(db, batch, log);
  let canContinue = true;
  let offeredAt = 0;
  let lastRefutationSeq = 0;

  return {
    async syncBatch(write, requestedCount) {
      canContinue &&= !shouldDrain();
      const leaseCount = canContinue ? requestedCount : 0;
      const reply: Omit<SyncReply, 'refutations'> =
        write || leaseCount > 0
          ? await storeWrite(write ?? createBatchWrite(), leaseCount)
          : { canContinue, mayHaveRefutations: true, insertedIds: [], pages: [] };
      canContinue &&= reply.canContinue;
      if (!canContinue) onDraining();
      if (write) {
        crawlMetrics.recordPages(write.records);
        metrics.recordUsage(write.usage);
      }
      if (leaseCount > 0 && reply.pages.length === leaseCount && Date.now() - offeredAt >= OFFER_INTERVAL_MS) {
        offeredAt = Date.now();
        queues.enqueueCrawl(crawl);
      }
      const refutations = reply.mayHaveRefutations
        ? await retryWhileUnavailable(() => listRefutations(db, crawl.id, lastRefutationSeq))
        : [];
      lastRefutationSeq = refutations.at(-1)?.seq ?? lastRefutationSeq;
      return { ...reply, canContinue, refutations, pages: await addPageBaselines(db, crawl, reply.pages) };
    },
    reserveTokens: () => retryWhileUnavailable(() => reserveTokens(db, batch, maxPageTokens)),
    onModelAttempt: (failure) => modelHealth?.recordAttempt(failure),
    isModelDown: () => modelHealth?.isDown ?? false,
    loadPlan: (origin) => getPlanStore(origin).loadPlan(),
    savePlan: (origin, update) => getPlanStore(origin).savePlan(update),
    recordPlanEvent: (origin, event, count) => getPlanStore(origin).recordEvent(event, count),
  };
}
