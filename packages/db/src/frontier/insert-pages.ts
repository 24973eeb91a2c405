import type { StopReason } from '@trawl/contract/crawls';
import { computeCrawlPageId } from '../crawl-page-id.ts';
import { type CrawlPage, Prisma } from '../generated/client.ts';
import { type NewPage, PAGE_LIMIT_REASON } from './batch-write.ts';
import type { LockedCrawl, Transaction } from './lock-crawl.ts';
import { getRemainingPageCount } from './page-limit.ts';

/** Bounds the sitemaps and the pages that are loaded only for their links. */
const SCAN_LIMIT = { perPage: 10, min: 10_000, max: 1_000_000 };
/** A crawl stores this many URLs past `max_pages`, or `max_pages` if that is more. */
const MIN_OVERFLOW_LIMIT = 10_000;

export interface Insertion {
  insertedPages: NewPage[];
  /** The limit that excluded a page, if any. */
  stopReason: StopReason | undefined;
}

/** Adds those of `pages` that are not in the frontier yet and fit within the limits of `crawl`, and counts them. */
export async function insertPages(tx: Transaction, crawl: LockedCrawl, pages: NewPage[]): Promise<Insertion> {
  if (pages.length === 0) return { insertedPages: [], stopReason: undefined };
  const pagesById = new Map<string, NewPage>();
  for (const page of pages) if (page.depth < (pagesById.get(page.id)?.depth ?? Infinity)) pagesById.set(page.id, page);
  const existingPages = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM crawl_pages WHERE id = ANY(${[...pagesById.keys()]}::uuid[])`;
  for (const { id } of existingPages) pagesById.delete(id);

  const scanLimit = Math.min(Math.max(crawl.maxPages * SCAN_LIMIT.perPage, SCAN_LIMIT.min), SCAN_LIMIT.max);
  const insertedPages: NewPage[] = [];
  let stopReason: StopReason | undefined;
  const { counts } = crawl;
  for (const page of pagesById.values()) {
    const counter = page.kind !== 'extract' ? 'scan' : getRemainingPageCount(crawl) > 0 ? 'pending' : 'overflow';
    if (counter === 'scan' && counts.scan >= scanLimit) stopReason ??= 'url_limit';
    else if (counter === 'overflow' && counts.overflow >= Math.max(crawl.maxPages, MIN_OVERFLOW_LIMIT))
      stopReason = 'max_pages';
    else {
      counts[counter]++;
      insertedPages.push(counter === 'overflow' ? { ...page, kind: 'overflow' } : page);
    }
  }
  if (insertedPages.length > 0) await tx.$executeRaw(buildPagesInsert(crawl.id, 'discovered', insertedPages));
  return { insertedPages, stopReason };
}

/** Inserts `pages` in their order. The statement ends with its `FROM` clause. */
export function buildPagesInsert(crawlId: string, source: CrawlPage['source'], pages: NewPage[]): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO crawl_pages (id, crawl_id, url, depth, source, kind, status, reason)
    SELECT id, ${crawlId}::uuid, url, depth, ${source}::crawl_page_source, kind,
      (CASE WHEN kind = 'overflow' THEN 'skipped' ELSE 'pending' END)::crawl_page_status,
      CASE WHEN kind = 'overflow' THEN ${PAGE_LIMIT_REASON} END
    FROM json_to_recordset(${JSON.stringify(pages)}::json) AS page (id uuid, url text, depth int, kind crawl_page_kind)`;
}

/**
 * Concurrent pages and retries can find a URL by a longer path first, and `max_depth` would then cut off its links.
 * Lowers the depth of such rows to that in `pages`, and returns a `scan` page for each that was already loaded.
 */
export async function lowerDepths(tx: Transaction, crawlId: string, pages: NewPage[]): Promise<NewPage[]> {
  if (pages.length === 0) return [];
  const loweredPages = await tx.$queryRaw<(NewPage & { wasLoaded: boolean })[]>`
    UPDATE crawl_pages AS page SET depth = found.depth
    FROM (
      SELECT id, min(depth) AS depth FROM json_to_recordset(${JSON.stringify(pages)}::json) AS link (id uuid, depth int)
      GROUP BY id) AS found
    WHERE page.id = ANY(${pages.map(({ id }) => id)}::uuid[]) AND page.id = found.id AND page.depth > found.depth
      AND kind <> 'sitemap'
    RETURNING page.id, url, page.depth,
      status <> 'pending' AND reason IS DISTINCT FROM ${PAGE_LIMIT_REASON} OR lease_id IS NOT NULL AS "wasLoaded"`;
  return loweredPages
    .filter(({ wasLoaded }) => wasLoaded)
    .map(({ id, url, depth }) => ({
      id: computeCrawlPageId(crawlId, `rescan ${depth} ${id}`),
      url,
      depth,
      kind: 'scan',
    }));
}
