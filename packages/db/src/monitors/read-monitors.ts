import type { Db } from '../client.ts';
import type { Monitor, MonitorRun } from '../generated/client.ts';

export type MonitorRow = Monitor & { lastRun: MonitorRun | null };

/** Includes `workspaceId`, so that every monitor query is scoped to one workspace. */
export type MonitorRef = Pick<Monitor, 'id' | 'workspaceId'>;

export async function findMonitor(db: Db, { id, workspaceId }: MonitorRef): Promise<MonitorRow | null> {
  const monitor = await db.monitor.findFirst({ where: { id, workspaceId, deletedAt: null } });
  return monitor && { ...monitor, lastRun: (await listRuns(db, id, undefined, 1))[0] ?? null };
}

export async function hasMonitor(db: Db, { id, workspaceId }: MonitorRef): Promise<boolean> {
  return (await db.monitor.count({ where: { id, workspaceId, deletedAt: null } })) > 0;
}

/** Lists newest first. The monitors are loaded one at a time, because each may contain megabytes of URLs. */
export function listMonitorRefs(
  db: Db,
  workspaceId: string,
  beforeId: string | undefined,
  limit: number,
): Promise<MonitorRef[]> {
  return db.monitor.findMany({
    where: { workspaceId, id: { lt: beforeId }, deletedAt: null },
    select: { id: true, workspaceId: true },
    orderBy: { id: 'desc' },
    take: limit,
  });
}

/** Returns the monitors of enabled workspaces that have a tick up to `now` and no current run, longest due first. */
export function listDueMonitors(db: Db, now: Date, limit: number): Promise<MonitorRef[]> {
  return db.$queryRaw`
    SELECT monitors.id, workspace_id AS "workspaceId" FROM monitors JOIN workspaces ON workspaces.id = workspace_id
    WHERE next_run_at <= ${now} AND enabled
      AND NOT EXISTS (SELECT FROM monitor_runs WHERE monitor_id = monitors.id AND status = 'running')
    ORDER BY next_run_at LIMIT ${limit}`;
}

export function findRun(db: Db, monitorId: string, id: string): Promise<MonitorRun | null> {
  return db.monitorRun.findFirst({ where: { id, monitorId } });
}

/** Returns up to `limit` runs, newest first. Ids are UUIDv7, so they sort by creation time. */
export function listRuns(
  db: Db,
  monitorId: string,
  beforeId: string | undefined,
  limit: number,
): Promise<MonitorRun[]> {
  return db.monitorRun.findMany({ where: { monitorId, id: { lt: beforeId } }, orderBy: { id: 'desc' }, take: limit });
}
