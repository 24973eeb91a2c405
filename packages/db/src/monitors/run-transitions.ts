import { MAX_FAILED_RUNS } from '@trawl/contract/monitors';
import type { Db } from '../client.ts';
import type { EndedJob } from '../end-jobs.ts';
import { type Monitor, type MonitorRun, Prisma } from '../generated/client.ts';
import type { IdempotencyRecord } from '../idempotency.ts';
import { reserveIdempotencyKey } from './write-monitors.ts';

const MAX_INT = 2 ** 31 - 1;

export interface RunStart {
  monitor: Pick<Monitor, 'id' | 'revision'>;
  /** A run that cannot start has the status `failed`. */
  run: MonitorRun;
  /** Set if the run consumes a tick. */
  nextRunAt?: Date | undefined;
  idempotencyRecord: IdempotencyRecord | null;
}

/** `running`: another run has not ended. `stale`: the monitor has changed since it was read. */
export type StartResult = { kind: 'started'; event: EndedJob['event'] } | { kind: 'running' | 'stale' | 'key_exists' };

export interface RunOutcome {
  status: 'succeeded' | 'failed' | 'cancelled';
  error?: string | null;
  tokenCount?: number;
  isDiscoveryComplete?: boolean;
}

/** Atomically consumes the tick, inserts the run and calls `insertSubject`, which inserts its job or crawl. */
export function startRun(
  db: Db,
  { monitor: { id, revision }, run, nextRunAt, idempotencyRecord }: RunStart,
  insertSubject?: (tx: Prisma.TransactionClient) => Promise<unknown>,
): Promise<StartResult> {
  return db.$transaction(async (tx) => {
    const [locked] = await tx.$queryRaw<
      { revision: number }[]
    >`SELECT revision FROM monitors WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    if ((await tx.monitorRun.count({ where: { monitorId: id, status: 'running' } })) > 0) return { kind: 'running' };
    if (locked?.revision !== revision) return { kind: 'stale' };
    if (!(await reserveIdempotencyKey(tx, id, idempotencyRecord))) return { kind: 'key_exists' };
    await tx.monitor.updateMany({ where: { id }, data: { revision: revision + 1, nextRunAt } });
    await tx.monitorRun.createMany({ data: { ...run, status: 'running' } });
    await insertSubject?.(tx);
    const endedRun =
      run.status === 'failed' ? await storeOutcome(tx, run, { status: 'failed', error: run.error }) : null;
    return { kind: 'started', event: endedRun?.event ?? null };
  });
}

/** Atomically ends `run`, updates its monitor and inserts its event. Returns null unless the run was running. */
export function finishRun(
  db: Db,
  run: Pick<MonitorRun, 'id' | 'monitorId'>,
  outcome: RunOutcome,
): Promise<EndedJob | null> {
  return db.$transaction((tx) => storeOutcome(tx, run, outcome));
}

async function storeOutcome(
  tx: Prisma.TransactionClient,
  { id, monitorId }: Pick<MonitorRun, 'id' | 'monitorId'>,
  { status, error = null, tokenCount = 0, isDiscoveryComplete = false }: RunOutcome,
): Promise<EndedJob | null> {
  // The monitor is locked before the run, as in `updateMonitor`.
  const [monitor] = await tx.$queryRaw<{ isLastFailure: boolean; webhookId: string | null }[]>`
    SELECT active AND failure_count + 1 >= ${MAX_FAILED_RUNS} AS "isLastFailure", webhook_id AS "webhookId"
    FROM monitors WHERE id = ${monitorId}::uuid FOR NO KEY UPDATE`;
  const hasPausedMonitor = status === 'failed' && monitor?.isLastFailure;
  const [run] = await tx.monitorRun.updateManyAndReturn({
    where: { id, status: 'running' },
    data: { status, error, hasPausedMonitor, completedAt: new Date() },
  });
  if (!monitor || !run) return null;

  const assignments = {
    succeeded: Prisma.sql`failure_count = 0, has_baseline = true,
      has_complete_discovery = ${isDiscoveryComplete} OR has_baseline AND has_complete_discovery,`,
    failed: Prisma.sql`failure_count = failure_count + 1,`,
    cancelled: Prisma.empty,
  }[status];
  const pause = hasPausedMonitor
    ? Prisma.sql`active = false, next_run_at = NULL, auto_paused_at = now(),`
    : Prisma.empty;
  const today = Prisma.sql`(now() AT TIME ZONE 'UTC')::date`;
  await tx.$executeRaw`
    UPDATE monitors SET ${assignments} ${pause} revision = revision + 1, spent_on = ${today},
      spent_tokens = least(${tokenCount}::bigint + CASE WHEN spent_on = ${today} THEN spent_tokens ELSE 0 END, ${MAX_INT})
    WHERE id = ${monitorId}::uuid`;

  // A run that ends half way through its comparison has moved the baseline, so its changes are reported too.
  const hasChanges = run.addedCount + run.removedCount + run.changedCount > 0;
  const types = [...(hasChanges ? ['monitor.changed'] : []), ...(status === 'failed' ? ['monitor.failed'] : [])];
  if (types.length === 0 || monitor.webhookId === null) return { id, event: null };
  const [event = null] = await tx.$queryRaw<NonNullable<EndedJob['event']>[]>`
    INSERT INTO events (id, webhook_id, job_id, type, occurred_at)
    SELECT gen_random_uuid(), webhooks.id, ${id}::uuid, type, ${run.completedAt}
    FROM webhooks, unnest(${types}::text[]) AS type WHERE webhooks.id = ${monitor.webhookId}::uuid AND active
    FOR KEY SHARE OF webhooks RETURNING id, webhook_id AS "webhookId"`;
  return { id, event };
}
