import { availableParallelism } from 'node:os';
import { isUuid } from '@trawl/contract/fields';
import { type CrawlDefinition, findCrawlDefinition } from '@trawl/db/frontier/active-crawls';
import { advanceCrawl } from '@trawl/db/frontier/advance-crawl';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import { type Consumer, startQueueConsumer } from '@trawl/queue/consumer';
import { hasOtherWaitingCrawl } from '@trawl/queue/crawl-entries';
import { startPeriodicTask } from '@trawl/service/periodic-task';
import { LRUCache } from 'lru-cache';
import type { ModelHealth } from '../model-health.ts';
import { type BatchDependencies, processBatch } from './process-batch.ts';

/** After this long, a batch gives up its slot if another crawl is waiting for one. */
const TIME_SLICE_MS = 5000;
const CONTENTION_CHECK_INTERVAL_MS = 500;
/** Bounds the effect of a pause that ends early, for example because Redis was flushed. */
const MAX_PAUSE_MS = 60_000;
const MAX_PAUSED_CRAWLS = 10_000;

export interface CrawlConsumerOptions extends BatchDependencies {
  redisUrl: string;
  /** The number of batches that lease pages. As many again may be finishing their last pages. */
  concurrency: number;
  checkReady: () => Promise<void>;
  watchModel: (tier: string) => ModelHealth | undefined;
  abortSignal: AbortSignal;
}

interface RunningBatch {
  crawlId: string;
  startedAt: number;
  isDraining: boolean;
}

/** Turns each queue entry into a batch, if its crawl has due pages. Crawls use none of the slots of jobs. */
export function startCrawlConsumer(options: CrawlConsumerOptions): Consumer {
  const { db, queues, crawlMetrics, log, redisUrl, concurrency, checkReady, watchModel, abortSignal } = options;
  /** More threads than cores gain nothing, and the other slots stay free for other crawls. */
  const maxBatchesPerCrawl = Math.min(availableParallelism(), Math.ceil(concurrency / 2));
  const batches = new Map<RunningBatch, Promise<void>>();
  const pausedCrawls = new LRUCache<string, true>({ max: MAX_PAUSED_CRAWLS });
  let isStopping = false;

  const countBatches = (crawlId: string): number =>
    [...batches.keys()].filter((batch) => batch.crawlId === crawlId && !batch.isDraining).length;

  /** Returns true if the crawl has due pages. */
  async function updateCrawlState(id: string): Promise<boolean> {
    let progress;
    do progress = await retryWhileUnavailable(() => advanceCrawl(db, id), abortSignal);
    while (progress.kind === 'partial' && !isStopping);
    if (progress.kind === 'ended') {
      queues.publishJobEnded(progress.crawl);
      crawlMetrics.recordEnd(progress.status);
      log.info({ crawl_id: id, outcome: progress.status }, 'crawl ended');
    }
    return progress.kind === 'due';
  }

  /** Resolves when the batch ends, or when it is draining and its slot can be reused. */
  async function runBatch(crawl: CrawlDefinition, modelHealth: ModelHealth | undefined): Promise<void> {
    const batch: RunningBatch = { crawlId: crawl.id, startedAt: Date.now(), isDraining: false };
    const slotRelease = Promise.withResolvers<void>();
    const ended = processBatch(options, crawl, {
      abortSignal,
      modelHealth,
      shouldDrain: () => isStopping || batch.isDraining || Boolean(modelHealth?.isDown),
      onDraining() {
        batch.isDraining = true;
        if ([...batches.keys()].filter(({ isDraining }) => isDraining).length <= concurrency) slotRelease.resolve();
      },
    })
      .then(async ({ pauseMs }) => {
        batch.isDraining = true;
        if (pauseMs > 0) pausedCrawls.set(crawl.id, true, { ttl: Math.ceil(Math.min(pauseMs, MAX_PAUSE_MS)) });
        if (await updateCrawlState(crawl.id)) queues.enqueueCrawl(crawl);
      })
      .catch((err: unknown) => log.error({ err, crawl_id: crawl.id }, 'could not process a batch'))
      .finally(() => batches.delete(batch));
    batches.set(batch, ended);
    await Promise.race([ended, slotRelease.promise]);
  }

  /** A dropped entry is replaced by a running batch or by the reconciler. */
  async function handleEntry(id: string): Promise<void> {
    // A queue entry added manually by an operator can have any payload.
    if (!isUuid(id) || !(await updateCrawlState(id))) return;
    const canStart = (): boolean => !isStopping && !pausedCrawls.has(id) && countBatches(id) < maxBatchesPerCrawl;
    const crawl = canStart() && (await retryWhileUnavailable(() => findCrawlDefinition(db, id), abortSignal));
    if (!crawl || !canStart()) return;
    const modelHealth = watchModel(crawl.modelTier);
    if (!modelHealth?.isDown) await runBatch(crawl, modelHealth);
  }

  const consumer = startQueueConsumer('crawls', {
    redisUrl,
    log,
    concurrency,
    checkReady,
    handleEntry: (_entryId, { id }) => handleEntry(id),
  });

  const contentionTask = startPeriodicTask('crawl scheduling', CONTENTION_CHECK_INTERVAL_MS, log, async () => {
    const leasingBatches = [...batches.keys()].filter(({ isDraining }) => !isDraining);
    const expiredBatches = leasingBatches.filter(({ startedAt }) => Date.now() - startedAt >= TIME_SLICE_MS);
    if (leasingBatches.length < concurrency || expiredBatches.length === 0) return;
    const runningIds = leasingBatches.map(({ crawlId }) => crawlId);
    if (!(await hasOtherWaitingCrawl(queues.bull.crawls, runningIds).catch(() => false))) return;
    const batch = expiredBatches.reduce((a, b) => (countBatches(b.crawlId) > countBatches(a.crawlId) ? b : a));
    batch.isDraining = true;
  });

  return {
    async stop() {
      isStopping = true;
      await Promise.all([consumer.stop(), contentionTask.stop(), ...batches.values()]);
    },
  };
}
