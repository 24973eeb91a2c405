import type { Db } from './client.ts';
import { buildExpiredCondition, DELETE_DEPENDENT_ROWS, IS_TERMINAL } from './delete-jobs.ts';
import { Prisma } from './generated/client.ts';
import { runWithIndexScans } from './index-scans.ts';
import { BATCH_SIZE, buildBatchCondition } from './prune.ts';
import type { CrawlRef } from './read-crawls.ts';
import { buildDeletedUsageInsert } from './usage.ts';

// A crawl may have a million pages, which one statement cannot delete within the query timeout. Deletion therefore
// sets `deleted_at`, which hides the crawl, and `purgeDeletedCrawl` removes its rows in batches.

/** Returns false unless the crawl has a terminal status. */
export async function deleteCrawl(db: Db, { id, workspaceId }: CrawlRef): Promise<boolean> {
  return (await markCrawlsDeleted(db, Prisma.sql`id = ${id}::uuid AND workspace_id = ${workspaceId}::uuid`)) === 1;
}

/** Deletes one batch of crawls that ended more than `retentionDays` ago, and returns their count. */
export function deleteExpiredCrawls(db: Db, retentionDays: number): Promise<number> {
  return deleteCrawlBatch(db, buildExpiredCondition(retentionDays));
}

/** Deletes one batch of the terminal crawls that match `condition`, and returns their count. */
export function deleteCrawlBatch(db: Db, condition: Prisma.Sql): Promise<number> {
  const crawls = Prisma.sql`crawls WHERE ${condition} AND ${IS_TERMINAL} AND deleted_at IS NULL`;
  return markCrawlsDeleted(db, buildBatchCondition(crawls));
}

async function markCrawlsDeleted(db: Db, condition: Prisma.Sql): Promise<number> {
  const [row] = await db.$queryRaw<{ count: number }[]>`
    WITH deleted AS (
      UPDATE crawls SET deleted_at = now() WHERE ${condition} AND ${IS_TERMINAL} AND deleted_at IS NULL
      RETURNING id, workspace_id
    ), ${DELETE_DEPENDENT_ROWS}
    SELECT count(*)::int FROM deleted`;
  return row?.count ?? 0;
}

/**
 * Removes one batch of the pages of a deleted crawl that matches `filter`, and the crawl's row with its last batch.
 * Returns false if there is no such crawl.
 */
export async function purgeDeletedCrawl(db: Db, filter: Partial<CrawlRef> = {}): Promise<boolean> {
  const crawl = await db.crawl.findFirst({ where: { ...filter, deletedAt: { not: null } }, select: { id: true } });
  if (!crawl) return false;
  // The order selects the index. A sequential scan would read the already deleted rows again for each batch.
  const pages = Prisma.sql`crawl_pages WHERE crawl_id = ${crawl.id}::uuid ORDER BY kind, status, seq`;
  const deletion = db.$executeRaw`DELETE FROM crawl_pages WHERE ${buildBatchCondition(pages)}`;
  if ((await runWithIndexScans(db, deletion)) === BATCH_SIZE) return true;
  await db.$executeRaw`
    WITH deleted AS (DELETE FROM crawls WHERE id = ${crawl.id}::uuid RETURNING *)
    ${buildDeletedUsageInsert('crawls', Prisma.sql`deleted`)}`;
  return true;
}
