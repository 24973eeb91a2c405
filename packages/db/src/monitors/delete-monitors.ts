import type { Db } from '../client.ts';
import { buildExpiredCondition } from '../delete-jobs.ts';
import { Prisma } from '../generated/client.ts';
import { BATCH_SIZE, buildBatchCondition } from '../prune.ts';
import type { MonitorRef } from './read-monitors.ts';

/** The update that hides a monitor and stops it. `purgeDeletedMonitor` then removes its rows in batches. */
export function buildDeletionUpdate(): { deletedAt: Date; nextRunAt: null; hasBaseline: false } {
  return { deletedAt: new Date(), nextRunAt: null, hasBaseline: false };
}

/** Deletes one batch of a monitor's baseline. Returns true if more may remain. */
export async function deleteBaselineBatch(db: Pick<Db, '$executeRaw'>, monitorId: string): Promise<boolean> {
  const pages = Prisma.sql`monitor_pages WHERE monitor_id = ${monitorId}::uuid ORDER BY id`;
  return (await db.$executeRaw`DELETE FROM monitor_pages WHERE ${buildBatchCondition(pages)}`) === BATCH_SIZE;
}

/** Removes one batch of the rows of a deleted monitor that matches `filter`. Returns false if there is no such monitor. */
export async function purgeDeletedMonitor(db: Db, filter: Partial<MonitorRef> = {}): Promise<boolean> {
  const monitor = await db.monitor.findFirst({
    where: { ...filter, deletedAt: { not: null } },
    select: { id: true, workspaceId: true },
  });
  if (!monitor) return false;
  const { id, workspaceId } = monitor;
  if ((await deleteBaselineBatch(db, id)) || (await deleteRunBatch(db, Prisma.sql`monitor_id = ${id}::uuid`)))
    return true;
  await db.idempotencyKey.updateMany({ where: { workspaceId, resourceId: id }, data: { sealedResponse: null } });
  await db.monitor.deleteMany({ where: { id } });
  return true;
}

/** Deletes one batch of the runs that ended more than `retentionDays` ago. Returns true if more may remain. */
export function deleteExpiredRuns(db: Db, retentionDays: number): Promise<boolean> {
  return deleteRunBatch(db, buildExpiredCondition(retentionDays));
}

/** Deletes the changes first, because a run may have millions. Returns true if more may remain. */
async function deleteRunBatch(db: Db, condition: Prisma.Sql): Promise<boolean> {
  const runs = await db.$queryRaw<{ id: string }[]>`SELECT id FROM monitor_runs WHERE ${condition} LIMIT ${BATCH_SIZE}`;
  if (runs.length === 0) return false;
  const ids = Prisma.sql`ANY(${runs.map(({ id }) => id)}::uuid[])`;
  await db.$executeRaw`DELETE FROM events WHERE job_id = ${ids}`;
  const changes = buildBatchCondition(Prisma.sql`monitor_changes WHERE run_id = ${ids} ORDER BY run_id, seq`);
  if ((await db.$executeRaw`DELETE FROM monitor_changes WHERE ${changes}`) === BATCH_SIZE) return true;
  await db.$executeRaw`DELETE FROM monitor_runs WHERE id = ${ids}`;
  return runs.length === BATCH_SIZE;
}
