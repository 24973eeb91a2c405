import type { Db } from '../client.ts';
import { type CrawlPage, type MonitorRun, Prisma } from '../generated/client.ts';
import { buildRecentRunsQuery, MAX_OUTAGE } from './link-sources.ts';

/** Matches the pages that keep their last known values, or whose result may lack rows. */
const IS_INCOMPLETE = Prisma.sql`(
  status = 'failed' OR kind = 'extract' AND (
    status = 'skipped' AND (reason = 'robots' OR reason = 'no_record' AND method <> 'agent')
    OR status = 'succeeded' AND (warnings IS NOT NULL OR strpos(page_state, '"isPartial":true') > 0)))`;

export interface IncompletePage extends Pick<CrawlPage, 'url' | 'kind' | 'status' | 'warnings' | 'pageState'> {
  /** True if the previous run did not read the page in full either. */
  wasIncomplete: boolean;
}

/**
 * Returns up to `limit` pages that the crawl of `run` may not have read in full, failed ones first. Omits a page whose
 * outage has lasted for `MAX_OUTAGE`, judged by the latest runs and the oldest run of that period.
 */
export function listIncompletePages(db: Db, run: MonitorRun, limit: number): Promise<IncompletePage[]> {
  return db.$queryRaw`
    WITH recent AS (
      SELECT * FROM (${buildRecentRunsQuery(run.monitorId)}) AS run
      WHERE EXISTS (SELECT FROM crawls WHERE id = run.crawl_id AND deleted_at IS NULL)
    ), sampled AS (
      SELECT * FROM recent WHERE position <= ${MAX_OUTAGE.runCount} OR position = (SELECT max(position) FROM recent)
    ), pages AS (
      SELECT id, url, kind, position FROM crawl_pages
      JOIN (SELECT crawl_id, position FROM sampled UNION ALL SELECT ${run.crawlId}::uuid, 0) AS run USING (crawl_id)
      WHERE ${IS_INCOMPLETE}
    ), outages AS (
      SELECT (array_agg(id ORDER BY position))[1] AS id, bool_or(position = 1) AS "wasIncomplete"
      FROM pages GROUP BY url, kind
      HAVING min(position) = 0 AND (
        count(*) <= greatest((SELECT count(*) FROM sampled), 1)
        OR EXISTS (SELECT FROM sampled WHERE is_baseline AND position < ${MAX_OUTAGE.runCount}))
    )
    SELECT url, kind::text, status::text, warnings, page_state AS "pageState", "wasIncomplete"
    FROM outages JOIN crawl_pages USING (id) ORDER BY crawl_pages.status = 'succeeded', seq LIMIT ${limit}`;
}
