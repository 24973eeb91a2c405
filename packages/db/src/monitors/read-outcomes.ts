import type { JobStatus, Usage } from '@trawl/contract/jobs';
import type { Db } from '../client.ts';
import type { Monitor, MonitorRun } from '../generated/client.ts';
import { runWithIndexScans } from '../index-scans.ts';
import type { StoredOutcome } from './baseline.ts';

const MIN_SITE_WIDE_PAGES = 5;
const MAX_BATCH_PAGES = 500;
/** A batch ends with the page that reaches this total size. */
const MAX_BATCH_BYTES = 2 * 1024 * 1024;

export type ComparedRun = MonitorRun & { monitor: Pick<Monitor, 'key' | 'hasCompleteDiscovery'> };

/** The ended job or crawl of a run. */
export interface RunSubject {
  status: JobStatus;
  error: string | null;
  tokenCount: number;
  /** True if the crawl has seen every URL that its sitemaps and scanned pages lead to, and has found a record. */
  isDiscoveryComplete: boolean;
  hasDiscovery: boolean;
  followsLinks: boolean;
  /** True if none of many pages has a record, which is likelier an outage with status 200 than their removal. */
  isSiteWideAbsence: boolean;
}

export interface PageOutcome {
  url: string;
  depth: number;
  outcome: StoredOutcome;
}

export function findComparedRun(db: Db, id: string): Promise<ComparedRun | null> {
  const monitor = { select: { key: true, hasCompleteDiscovery: true } };
  return db.monitorRun.findFirst({ where: { id, status: 'running' }, include: { monitor } });
}

/** Returns null if the job or crawl was deleted. */
export async function findRunSubject(db: Db, { jobId, crawlId }: MonitorRun): Promise<RunSubject | null> {
  if (jobId) {
    const job = await db.job.findUnique({ where: { id: jobId }, select: { status: true, error: true, usage: true } });
    const { input_tokens = 0, output_tokens = 0 } = (job?.usage ?? {}) as Partial<Usage>;
    return (
      job && {
        ...job,
        tokenCount: input_tokens + output_tokens,
        isDiscoveryComplete: true,
        hasDiscovery: false,
        followsLinks: false,
        isSiteWideAbsence: false,
      }
    );
  }
  const [crawl = null] = await db.$queryRaw<RunSubject[]>`
    SELECT status::text, error, input_tokens::float8 + output_tokens AS "tokenCount",
      is_discovery_complete AND stop_reason IS NULL AND (succeeded_count > 0 OR discover IS NULL) AS "isDiscoveryComplete",
      discover IS NOT NULL AS "hasDiscovery", coalesce((discover::json->>'links')::boolean, false) AS "followsLinks",
      succeeded_count = 0 AND skipped_count >= ${MIN_SITE_WIDE_PAGES} AS "isSiteWideAbsence"
    FROM crawls WHERE id = ${crawlId}::uuid AND deleted_at IS NULL`;
  return crawl;
}

/** Returns the outcome of the succeeded job `id`, with its first seed as `url`. It is empty if the job was deleted. */
export async function readJobOutcome(db: Db, id: string): Promise<PageOutcome[]> {
  const rows = await db.$queryRaw<(StoredOutcome & { url: string })[]>`
    SELECT coalesce(suggested_urls[1], sources[1], '') AS url, status::text, NULL AS reason, error, usage->>'method' AS method,
      result, warnings, page_state AS "pageState", sources,
      (SELECT '[' || string_agg(substr(entries, 2, length(entries) - 2), ',' ORDER BY first) || ']'
       FROM evidence_chunks WHERE job_id = jobs.id) AS evidence
    FROM jobs WHERE id = ${id}::uuid`;
  return rows.map(({ url, ...outcome }) => ({ url, depth: 0, outcome }));
}

/** Reads the next batch of the crawl's pages with `status`. `lastSeq` is undefined if it is empty. */
export async function readCrawlOutcomes(
  db: Db,
  crawlId: string,
  status: StoredOutcome['status'],
  afterSeq = '0',
): Promise<{ pages: PageOutcome[]; lastSeq: string | undefined }> {
  const query = db.$queryRaw<(StoredOutcome & { url: string; depth: number; position: string })[]>`
    SELECT seq::text AS position, url, depth, status::text, reason, error, method, result, evidence, warnings,
      page_state AS "pageState", content_key AS "contentKey", is_canonical AS "isCanonical"
    FROM (
      SELECT *, sum(octet_length(result) + octet_length(evidence))
        OVER (ORDER BY seq ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS earlier_bytes
      FROM crawl_pages
      WHERE crawl_id = ${crawlId}::uuid AND kind = 'extract' AND status = ${status}::text::crawl_page_status
        AND seq > ${afterSeq}::text::bigint
      ORDER BY seq LIMIT ${MAX_BATCH_PAGES}
    ) AS measured
    WHERE coalesce(earlier_bytes, 0) < ${MAX_BATCH_BYTES} ORDER BY seq`;
  const rows = await runWithIndexScans(db, query);
  const pages = rows.map(({ position: _position, url, depth, ...outcome }) => ({ url, depth, outcome }));
  return { pages, lastSeq: rows.at(-1)?.position };
}

/** Returns those of the crawl page ids `ids` that exist, in any kind and status. */
export async function selectExistingPageIds(db: Db, ids: string[]): Promise<Set<string>> {
  const pages = await db.crawlPage.findMany({ where: { id: { in: ids } }, select: { id: true } });
  return new Set(pages.map(({ id }) => id));
}
