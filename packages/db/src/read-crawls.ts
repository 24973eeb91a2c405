import type { JobStatus } from '@trawl/contract/jobs';
import type { Db } from './client.ts';
import type { Crawl } from './generated/client.ts';

const omit = { origins: true, trapState: true } as const;

/** A crawl row without its large internal columns. */
export type CrawlSummary = Omit<Crawl, keyof typeof omit>;

/** Includes `workspaceId`, so that every crawl query is scoped to one workspace. */
export type CrawlRef = Pick<Crawl, 'id' | 'workspaceId'>;

export function findCrawl(db: Db, { id, workspaceId }: CrawlRef): Promise<CrawlSummary | null> {
  return db.crawl.findFirst({ where: { id, workspaceId, deletedAt: null }, omit });
}

/** Returns up to `limit` crawls, newest first. Ids are UUIDv7, so they sort by creation time. */
export function listCrawls(
  db: Db,
  { workspaceId, status, beforeId }: { workspaceId: string; status?: JobStatus; beforeId?: string },
  limit: number,
): Promise<CrawlSummary[]> {
  return db.crawl.findMany({
    where: { workspaceId, status, id: { lt: beforeId }, deletedAt: null },
    omit,
    orderBy: { id: 'desc' },
    take: limit,
  });
}

export function countActiveCrawls(db: Db, workspaceId: string): Promise<number> {
  return db.crawl.count({ where: { workspaceId, status: { in: ['queued', 'running'] } } });
}
