import { PAGE_LIMIT_REASON } from './batch-write.ts';
import type { LockedCrawl, Transaction } from './lock-crawl.ts';

// Whether a page counts toward `max_pages` is known only from its outcome. A URL past the limit is therefore stored with
// the kind `overflow`, and replaces an exempt page. While there is such a URL, batches postpone sitemaps and scans.

/** Bounds the exempt pages, since a site can have endless duplicates. */
const EXEMPT_LIMIT = { perPage: 10, min: 1000 };
const MAX_RESUMED_PAGES = 1000;

/** Returns how many more pages `max_pages` allows. */
export function getRemainingPageCount({ maxPages, counts }: LockedCrawl): number {
  const exemptCount = Math.min(counts.exempt, Math.max(maxPages * EXEMPT_LIMIT.perPage, EXEMPT_LIMIT.min));
  return maxPages + exemptCount - counts.pending - counts.succeeded - counts.skipped - counts.failed;
}

/** Makes as many of the oldest overflow URLs pending as `max_pages` allows. */
export async function promoteOverflowPages(tx: Transaction, crawl: LockedCrawl): Promise<void> {
  const limit = Math.min(getRemainingPageCount(crawl), crawl.counts.overflow);
  if (limit <= 0) return;
  const count = await tx.$executeRaw`
    UPDATE crawl_pages SET kind = 'extract', status = 'pending', reason = NULL WHERE id = ANY(ARRAY(
      SELECT id FROM crawl_pages WHERE crawl_id = ${crawl.id}::uuid AND kind = 'overflow' AND status = 'skipped'
      ORDER BY seq LIMIT ${limit}))`;
  crawl.counts.overflow -= count;
  crawl.counts.pending += count;
}

/** Makes postponed sitemaps and scans pending once no overflow URL is left. Returns true if there were any. */
export async function resumeDiscovery(tx: Transaction, { id, counts }: LockedCrawl): Promise<boolean> {
  if (counts.overflow > 0 || counts.scan === 0) return false;
  const count = await tx.$executeRaw`
    UPDATE crawl_pages SET status = 'pending', reason = NULL, attempts = 0 WHERE id = ANY(ARRAY(
      SELECT id FROM crawl_pages
      WHERE crawl_id = ${id}::uuid AND kind IN ('scan', 'sitemap') AND status = 'skipped' AND reason = ${PAGE_LIMIT_REASON}
      ORDER BY kind, status, seq LIMIT ${MAX_RESUMED_PAGES}))`;
  return count > 0;
}
