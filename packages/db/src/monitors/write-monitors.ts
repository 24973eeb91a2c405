import { cancelCrawls } from '../cancel-crawl.ts';
import type { Db } from '../client.ts';
import { SET_TERMINAL_COLUMNS } from '../end-jobs.ts';
import { type Monitor, Prisma } from '../generated/client.ts';
import { buildKeyInsert, type IdempotencyRecord } from '../idempotency.ts';

/** The columns that a request sets. */
export type MonitorDefinition = Pick<
  Monitor,
  | 'kind'
  | 'request'
  | 'jsonSchema'
  | 'cron'
  | 'timezone'
  | 'key'
  | 'dailyTokenBudget'
  | 'webhookId'
  | 'active'
  | 'nextRunAt'
>;

/** Inserts `record` for `resourceId`. Returns false if an unexpired record has its key. */
export async function reserveIdempotencyKey(
  tx: Prisma.TransactionClient,
  resourceId: string,
  record: IdempotencyRecord | null,
): Promise<boolean> {
  return record === null || (await tx.$executeRaw(buildKeyInsert(resourceId, record))) > 0;
}

/** Returns false and writes nothing if the key of `record` already exists. */
export function createMonitor(db: Db, monitor: Monitor, record: IdempotencyRecord | null): Promise<boolean> {
  return db.$transaction(async (tx) => {
    if (!(await reserveIdempotencyKey(tx, monitor.id, record))) return false;
    await tx.monitor.createMany({ data: monitor });
    return true;
  });
}

/**
 * Stores `data`, or returns false if the monitor has another revision by now. With `hasBaseline: false`, also cancels
 * the current run, whose results answer another question.
 */
export async function updateMonitor(
  db: Db,
  { id, revision }: Pick<Monitor, 'id' | 'revision'>,
  data: Partial<Monitor>,
): Promise<boolean> {
  const cancelledRuns = await db.$transaction(async (tx) => {
    const { count } = await tx.monitor.updateMany({
      where: { id, revision },
      data: { ...data, revision: revision + 1 },
    });
    if (count === 0) return undefined;
    if (data.hasBaseline !== false) return [];
    return tx.monitorRun.updateManyAndReturn({
      where: { monitorId: id, status: 'running' },
      data: { status: 'cancelled', completedAt: new Date() },
    });
  });
  for (const { jobId, crawlId } of cancelledRuns ?? []) {
    if (crawlId) await cancelCrawls(db, Prisma.sql`id = ${crawlId}::uuid`);
    else
      await db.$executeRaw`
        UPDATE jobs SET status = 'cancelled', ${SET_TERMINAL_COLUMNS} WHERE id = ${jobId}::uuid AND status IN ('queued', 'running')`;
  }
  return cancelledRuns !== undefined;
}
