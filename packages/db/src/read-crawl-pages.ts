import { CrawlPageStatus } from '@trawl/contract/crawls';
import type { Evidence } from '@trawl/contract/trace';
import type { Db } from './client.ts';
import { type CrawlPage, Prisma } from './generated/client.ts';
import { runWithIndexScans } from './index-scans.ts';

/** A batch ends with the page whose result reaches this total size. */
const MAX_BATCH_BYTES = 2 * 1024 * 1024;

export type CrawlPageRow = Pick<
  CrawlPage,
  | 'id'
  | 'url'
  | 'finalUrl'
  | 'status'
  | 'httpStatus'
  | 'method'
  | 'result'
  | 'reason'
  | 'error'
  | 'warnings'
  | 'fetchedAt'
>;

export interface CrawlPageBatch {
  pages: CrawlPageRow[];
  /** The `afterSeq` of the next batch, or undefined if there is none. */
  lastSeq: string | undefined;
}

// A page that is extracted again keeps its previous result, which is in doubt, until it has a new outcome.
const PAGE_COLUMNS = Prisma.sql`id, url, final_url AS "finalUrl", status, http_status AS "httpStatus", method,
  CASE WHEN status = 'succeeded' THEN result END AS result, reason, error, warnings, fetched_at AS "fetchedAt"`;

/**
 * Reads up to `limit` pages after `afterSeq`, in the order of their insertion. Merges one index range per status, so
 * that the cost does not depend on the size of the crawl.
 */
export async function readCrawlPages(
  db: Db,
  crawlId: string,
  { status, afterSeq = '0' }: { status?: CrawlPageStatus; afterSeq?: string },
  limit: number,
): Promise<CrawlPageBatch> {
  const query = db.$queryRaw<(CrawlPageRow & { position: string; hasNext: boolean })[]>`
    SELECT ${PAGE_COLUMNS}, seq::text AS position, has_next AS "hasNext" FROM (
      SELECT *, lead(seq) OVER preceding_pages IS NOT NULL AS has_next,
        sum(octet_length(result)) OVER preceding_pages AS preceding_bytes
      FROM unnest(${status ? [status] : CrawlPageStatus.options}::text[]::crawl_page_status[]) AS requested (page_status),
      LATERAL (
        SELECT id, seq, url, final_url, status, http_status, method, result, reason, error, warnings, fetched_at
        FROM crawl_pages
        WHERE crawl_id = ${crawlId}::uuid AND kind = 'extract' AND status = page_status AND seq > ${afterSeq}::text::bigint
        ORDER BY seq LIMIT ${limit + 1}
      ) AS candidates
      WINDOW preceding_pages AS (ORDER BY seq ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    ) AS merged
    WHERE coalesce(preceding_bytes, 0) < ${MAX_BATCH_BYTES} ORDER BY seq LIMIT ${limit}`;
  const rows = await runWithIndexScans(db, query);
  const lastRow = rows.at(-1);
  return { pages: rows, lastSeq: lastRow?.hasNext ? lastRow.position : undefined };
}

export async function findCrawlPage(db: Db, crawlId: string, id: string): Promise<CrawlPageRow | null> {
  const [page] = await db.$queryRaw<CrawlPageRow[]>`
    SELECT ${PAGE_COLUMNS} FROM crawl_pages WHERE id = ${id}::uuid AND crawl_id = ${crawlId}::uuid AND kind = 'extract'`;
  return page ?? null;
}

/** Returns null if there is no such page, and an empty array unless it has succeeded. */
export async function findCrawlPageEvidence(db: Db, crawlId: string, id: string): Promise<Evidence[] | null> {
  const page = await db.crawlPage.findFirst({
    where: { id, crawlId, kind: 'extract' },
    select: { status: true, evidence: true },
  });
  return page && (page.status === 'succeeded' ? (JSON.parse(page.evidence ?? '[]') as Evidence[]) : []);
}
