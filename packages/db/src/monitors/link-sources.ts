import type { Db } from '../client.ts';
import { type MonitorPage, type MonitorRun, Prisma } from '../generated/client.ts';

/** The `reason` of a sitemap or scanned page that gave no URLs, or did not load in full. */
export const NO_LINKS_REASON = 'no_links';

/** A source that has given no URLs for both this many runs and this many days counts as withdrawn. */
export const MAX_OUTAGE = { runCount: 3, days: 7 };
const MAX_UNREAD_PAGES = 1000;

/** Selects the monitor's succeeded runs within `MAX_OUTAGE`. The latest has `position` 1. */
export function buildRecentRunsQuery(monitorId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT * FROM (
      SELECT crawl_id, is_baseline, created_at, row_number() OVER (ORDER BY id DESC) AS position FROM monitor_runs
      WHERE monitor_id = ${monitorId}::uuid AND status = 'succeeded'
    ) AS run
    WHERE position <= ${MAX_OUTAGE.runCount} OR created_at > now() - make_interval(days => ${MAX_OUTAGE.days})`;
}

/** Selects the id of the monitor's last crawl with a complete discovery, unless that is older than `MAX_OUTAGE`. */
function buildReferenceQuery(monitorId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT crawl_id FROM (${buildRecentRunsQuery(monitorId)}) AS run
    WHERE (SELECT is_discovery_complete FROM crawls WHERE id = run.crawl_id)
    ORDER BY position LIMIT 1`;
}

/** Returns true if a sitemap to which the last complete discovery was denied access gives URLs in the run's crawl. */
export async function hasRecoveredSitemap(db: Db, { monitorId, crawlId }: MonitorRun): Promise<boolean> {
  const urls = await db.$queryRaw<unknown[]>`
    SELECT url FROM crawl_pages
    WHERE crawl_id = ${crawlId}::uuid AND kind = 'sitemap' AND status = 'succeeded' AND reason IS NULL
    INTERSECT
    SELECT url FROM crawl_pages WHERE crawl_id = (${buildReferenceQuery(monitorId)}) AND kind = 'sitemap' AND http_status >= 400
    LIMIT 1`;
  return urls.length > 0;
}

/**
 * Marks the discovery of the run's crawl as incomplete if a sitemap or scanned page gave URLs in the last complete
 * discovery, and now gives none. A crawl alone cannot tell such a 403, 404 or maintenance page from a dead link.
 */
export async function checkLinkSources(db: Db, { monitorId, crawlId }: MonitorRun): Promise<void> {
  await db.$executeRaw`
    UPDATE crawls SET is_discovery_complete = false WHERE id = ${crawlId}::uuid AND is_discovery_complete AND EXISTS (
      SELECT kind, url FROM crawl_pages
      WHERE crawl_id = ${crawlId}::uuid AND kind IN ('sitemap', 'scan') AND reason <> 'alias'
      INTERSECT
      SELECT kind, url FROM crawl_pages
      WHERE crawl_id = (${buildReferenceQuery(monitorId)}) AND kind IN ('sitemap', 'scan') AND reason IS NULL)`;
}

/** Returns the shallowest pages that the monitor has discovered and never read. */
export function listUnreadPages(db: Db, monitorId: string): Promise<Pick<MonitorPage, 'url' | 'depth'>[]> {
  return db.monitorPage.findMany({
    where: { monitorId, outcome: null },
    select: { url: true, depth: true },
    orderBy: { depth: 'asc' },
    take: MAX_UNREAD_PAGES,
  });
}

/** Returns those of the crawl page ids `ids` whose page has loaded, with or without a record. */
export async function selectLoadedPageIds(db: Db, ids: string[]): Promise<Set<string>> {
  const pages = await db.crawlPage.findMany({
    where: { id: { in: ids }, OR: [{ status: 'succeeded' }, { reason: 'no_record' }] },
    select: { id: true },
  });
  return new Set(pages.map(({ id }) => id));
}
