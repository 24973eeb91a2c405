import type { DiscoverOptions } from '@trawl/contract/crawls';
import type { Db } from '../client.ts';
import type { Crawl } from '../generated/client.ts';

/** A crawl as its batches read it. */
export interface CrawlDefinition extends Omit<Crawl, 'discover' | 'metadata' | 'warnings'> {
  discover: DiscoverOptions | null;
}

export async function findCrawlDefinition(db: Db, id: string): Promise<CrawlDefinition | null> {
  const crawl = await db.crawl.findUnique({ where: { id }, omit: { metadata: true, warnings: true } });
  return crawl && { ...crawl, discover: JSON.parse(crawl.discover ?? 'null') as DiscoverOptions | null };
}

/** Returns the crawls that need a worker: those of enabled workspaces that have not ended, and those being closed. */
export function listActiveCrawls(db: Db): Promise<{ id: string; workspaceId: string }[]> {
  return db.$queryRaw`
    SELECT id, workspace_id AS "workspaceId" FROM (
      SELECT crawls.id, workspace_id FROM crawls JOIN workspaces ON workspaces.id = workspace_id
      WHERE status IN ('queued', 'running') AND enabled
      UNION SELECT id, workspace_id FROM crawls WHERE is_closing AND deleted_at IS NULL
    ) AS active ORDER BY id`;
}

export async function measureCrawlBacklog(db: Db): Promise<Record<'crawls' | 'pages', number>> {
  const { _count: crawlCount, _sum: sums } = await db.crawl.aggregate({
    where: { status: { in: ['queued', 'running'] } },
    _count: true,
    _sum: { pendingCount: true },
  });
  return { crawls: crawlCount, pages: sums.pendingCount ?? 0 };
}
