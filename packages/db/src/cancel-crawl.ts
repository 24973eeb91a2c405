import type { Db } from './client.ts';
import { closePendingPages } from './frontier/close-pages.ts';
import { type Transaction, withCrawlLock } from './frontier/lock-crawl.ts';
import { Prisma } from './generated/client.ts';
import type { CrawlRef } from './read-crawls.ts';

/** Cancels the crawl without creating a webhook event. Returns false unless it is queued or running. */
export async function cancelCrawl(db: Db, { id, workspaceId }: CrawlRef): Promise<boolean> {
  const isCancelled = await withCrawlLock(db, id, async (tx, crawl) => {
    if ((await cancelCrawls(tx, Prisma.sql`id = ${id}::uuid AND workspace_id = ${workspaceId}::uuid`)) === 0)
      return false;
    await closePendingPages(tx, crawl, 'cancelled');
    return true;
  });
  return isCancelled ?? false;
}

/** Cancels the active crawls that match `condition`, and returns their count. A worker then fails their pending pages. */
export function cancelCrawls(db: Transaction, condition: Prisma.Sql): Promise<number> {
  return db.$executeRaw`
    UPDATE crawls SET status = 'cancelled', is_closing = true, completed_at = greatest(now(), started_at, created_at)
    WHERE ${condition} AND status IN ('queued', 'running')`;
}
