import { cancelCrawls } from './cancel-crawl.ts';
import type { Db } from './client.ts';
import { deleteCrawlBatch, purgeDeletedCrawl } from './delete-crawls.ts';
import { deleteWorkspaceJobs } from './delete-jobs.ts';
import { SET_TERMINAL_COLUMNS } from './end-jobs.ts';
import { Prisma } from './generated/client.ts';
import { buildDeletionUpdate, purgeDeletedMonitor } from './monitors/delete-monitors.ts';
import { buildBatchCondition } from './prune.ts';
import { setWorkspaceEnabled } from './workspaces.ts';

const TRANSACTION_TIMEOUT_MS = 60_000;

/**
 * Deletes workspace `id` and all its data in batches. Returns the number of deleted jobs, or null if it does not exist.
 * If interrupted, the workspace stays disabled and another call continues.
 */
export async function deleteWorkspace(db: Db, id: string): Promise<number | null> {
  if (!(await setWorkspaceEnabled(db, id, false))) return null;
  const inWorkspace = Prisma.sql`workspace_id = ${id}::uuid`;
  const activeJobs = Prisma.sql`jobs WHERE ${inWorkspace} AND status IN ('queued', 'running')`;
  const events = Prisma.sql`events WHERE webhook_id IN (SELECT id FROM webhooks WHERE ${inWorkspace})`;
  const idempotencyKeys = Prisma.sql`idempotency_keys WHERE ${inWorkspace}`;

  await db.monitor.updateMany({ where: { workspaceId: id }, data: buildDeletionUpdate() });
  // A worker aborts its cancelled job at the next heartbeat.
  await runBatches(
    () =>
      db.$executeRaw`UPDATE jobs SET status = 'cancelled', ${SET_TERMINAL_COLUMNS} WHERE ${buildBatchCondition(activeJobs)}`,
  );
  await cancelCrawls(db, inWorkspace);
  await runBatches(() => db.$executeRaw`DELETE FROM idempotency_keys WHERE ${buildBatchCondition(idempotencyKeys)}`);
  await runBatches(() => db.$executeRaw`DELETE FROM events WHERE ${buildBatchCondition(events)}`);
  await runBatches(async () => Number(await purgeDeletedMonitor(db, { workspaceId: id })));
  await runBatches(() => deleteCrawlBatch(db, inWorkspace));
  await runBatches(async () => Number(await purgeDeletedCrawl(db, { workspaceId: id })));
  const batchedJobCount = await runBatches(() => deleteWorkspaceJobs(db, id));

  // API processes cache grants, so rows may have been inserted meanwhile. The row lock blocks further inserts.
  async function deleteRemainingRows(tx: Prisma.TransactionClient): Promise<number> {
    const where = { workspaceId: id };
    await tx.$executeRaw`SELECT FROM workspaces WHERE id = ${id}::uuid FOR UPDATE`;
    const { count } = await tx.job.deleteMany({ where });
    await tx.idempotencyKey.deleteMany({ where });
    await tx.webhook.deleteMany({ where });
    await tx.apiKey.deleteMany({ where });
    await tx.workspace.deleteMany({ where: { id } });
    return count;
  }
  return batchedJobCount + (await db.$transaction(deleteRemainingRows, { timeout: TRANSACTION_TIMEOUT_MS }));
}

/** Repeats `runBatch` until it affects no row, and returns the total row count. */
async function runBatches(runBatch: () => Promise<number>): Promise<number> {
  let totalCount = 0;
  for (let rowCount = await runBatch(); rowCount > 0; rowCount = await runBatch()) totalCount += rowCount;
  return totalCount;
}
