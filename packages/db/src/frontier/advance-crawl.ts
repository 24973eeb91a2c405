import { CRAWL_ERRORS, type DiscoverOptions } from '@trawl/contract/crawls';
import type { Db } from '../client.ts';
import { buildOutboxInsert, type EndedJob } from '../end-jobs.ts';
import { createSitemapPage } from './batch-write.ts';
import { buildDuePagesQuery, releaseExpiredBatches } from './batches.ts';
import { requeueUnverifiedTail } from './checkpoints.ts';
import { closePendingPages } from './close-pages.ts';
import { insertPages } from './insert-pages.ts';
import { continueInvalidation } from './invalidations.ts';
import { type LockedCrawl, type Transaction, withCrawlLock } from './lock-crawl.ts';
import { resumeDiscovery } from './page-limit.ts';

export type CrawlProgress =
  /** `due`: a batch can lease pages. `partial`: `advanceCrawl` must be called again. */
  { kind: 'due' | 'partial' | 'idle' } | { kind: 'ended'; status: 'succeeded' | 'failed'; crawl: EndedJob };

/** Performs the transitions that crawl `id` is ready for: its start, the release of crashed batches, and its end. */
export async function advanceCrawl(db: Db, id: string): Promise<CrawlProgress> {
  const progress = await withCrawlLock(db, id, async (tx, crawl): Promise<CrawlProgress> => {
    // Also after a cancellation or a failure, which leave the results readable.
    if (await continueInvalidation(tx, crawl)) return { kind: 'partial' };
    if (crawl.status === 'cancelled')
      return { kind: (await closePendingPages(tx, crawl, 'cancelled')) ? 'partial' : 'idle' };
    if (!crawl.isEnabled || (crawl.status !== 'queued' && crawl.status !== 'running')) return { kind: 'idle' };
    if (crawl.status === 'queued') await startCrawl(tx, crawl);
    await releaseExpiredBatches(tx, id);

    const [state] = await tx.$queryRaw<[Record<'hasDuePages' | 'hasPendingPages' | 'hasBatches', boolean>]>`
      SELECT cardinality(ARRAY(${buildDuePagesQuery(id, 1)})) > 0 AS "hasDuePages",
        (SELECT seq FROM crawl_pages WHERE crawl_id = ${id}::uuid AND status = 'pending' ORDER BY available_at, seq LIMIT 1)
          IS NOT NULL AS "hasPendingPages",
        EXISTS (SELECT FROM crawl_batches WHERE crawl_id = ${id}::uuid) AS "hasBatches"`;
    if (crawl.error !== null) {
      if (state.hasBatches) return { kind: 'idle' };
      const reason = crawl.stopReason === 'token_budget' ? 'token_budget' : 'crawl_failed';
      return (await closePendingPages(tx, crawl, reason)) ? { kind: 'partial' } : endCrawl(tx, crawl, crawl.error);
    }
    if (state.hasPendingPages) return { kind: state.hasDuePages ? 'due' : 'idle' };
    if ((await resumeDiscovery(tx, crawl)) || (await requeueUnverifiedTail(tx, crawl)) > 0) return { kind: 'due' };
    return endCrawl(tx, crawl, (await hasReadPage(tx, crawl)) ? null : CRAWL_ERRORS.noPageRead);
  });
  return progress ?? { kind: 'idle' };
}

async function startCrawl(tx: Transaction, crawl: LockedCrawl): Promise<void> {
  const [{ origins, discover }] = await tx.$queryRaw<[{ origins: string[]; discover: string | null }]>`
    UPDATE crawls SET status = 'running', started_at = greatest(now(), created_at) WHERE id = ${crawl.id}::uuid
    RETURNING origins, discover`;
  if (discover === null || !(JSON.parse(discover) as DiscoverOptions).sitemaps) return;
  const robotsFiles = origins.map((origin) => createSitemapPage(crawl.id, `${origin}/robots.txt`, 0));
  await insertPages(tx, crawl, robotsFiles);
}

/** A page that was only scanned counts if no page failed, since the crawl has then found that none matches `include`. */
async function hasReadPage(tx: Transaction, { id, counts }: LockedCrawl): Promise<boolean> {
  if (counts.succeeded > 0) return true;
  const page = await tx.crawlPage.findFirst({
    where: {
      crawlId: id,
      kind: { in: counts.failed > 0 ? ['extract'] : ['extract', 'scan'] },
      status: { in: ['succeeded', 'skipped'] },
      httpStatus: { lt: 400 },
    },
    select: { id: true },
  });
  return page !== null;
}

async function endCrawl(
  tx: Transaction,
  { id, counts, stopReason }: LockedCrawl,
  error: string | null,
): Promise<CrawlProgress> {
  const status = error === null ? 'succeeded' : 'failed';
  const hasReachedLimit = counts.overflow > 0 && stopReason !== 'token_budget';
  const [crawl] = await tx.$queryRaw<[EndedJob]>`
    WITH ended AS (
      UPDATE crawls SET status = ${status}::job_status, error = ${error}, trap_state = NULL,
        stop_reason = ${hasReachedLimit ? 'max_pages' : stopReason},
        completed_at = greatest(now(), started_at, created_at)
      WHERE id = ${id}::uuid
      RETURNING id, status, webhook_id, completed_at
    ), ${buildOutboxInsert('crawl')}`;
  return { kind: 'ended', status, crawl };
}
