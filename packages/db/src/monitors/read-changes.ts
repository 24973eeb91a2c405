import type { Change } from '@trawl/contract/monitors';
import type { MonitorWebhookEvent } from '@trawl/contract/webhooks';
import type { Db } from '../client.ts';
import { Prisma } from '../generated/client.ts';
import { serializeRun } from './serialize-run.ts';

/** A batch ends with the change that reaches this total size. */
const MAX_BATCH_BYTES = 2 * 1024 * 1024;
const MAX_EVENT_CHANGES = 20;
const MAX_EVENT_CHANGE_BYTES = 64 * 1024;

export interface ChangeFilter {
  monitorId: string;
  /** The changes of one run are read oldest first, and those of all runs newest first. */
  runId?: string;
  type?: Change['type'];
  valueId?: string;
  /** The `lastSeq` of the previous batch. */
  afterSeq?: string;
}

/** Reads up to `limit` serialized changes. `lastSeq` is undefined if there are no more. */
export async function readChanges(
  db: Db,
  { monitorId, runId, type, valueId, afterSeq }: ChangeFilter,
  limit: number,
): Promise<{ changes: string[]; lastSeq: string | undefined }> {
  const [order, operator] = (runId ? ['seq', '>'] : ['seq DESC', '<']).map((text) => Prisma.raw(text));
  const conditions = [
    runId ? Prisma.sql`run_id = ${runId}::uuid` : Prisma.sql`monitor_id = ${monitorId}::uuid`,
    type && Prisma.sql`type = ${type}`,
    valueId && Prisma.sql`value_id = ${valueId}`,
    afterSeq && Prisma.sql`seq ${operator} ${afterSeq}::text::bigint`,
  ].filter((condition) => typeof condition === 'object');
  const rows = await db.$queryRaw<{ body: string; position: string; hasNext: boolean }[]>`
    SELECT body, seq::text AS position, has_next AS "hasNext" FROM (
      SELECT *, lead(seq) OVER earlier IS NOT NULL AS has_next, sum(octet_length(body)) OVER earlier AS earlier_bytes
      FROM (
        SELECT seq, body FROM monitor_changes WHERE ${Prisma.join(conditions, ' AND ')} ORDER BY ${order} LIMIT ${limit + 1}
      ) AS candidates
      WINDOW earlier AS (ORDER BY ${order} ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    ) AS measured
    WHERE coalesce(earlier_bytes, 0) < ${MAX_BATCH_BYTES} ORDER BY ${order} LIMIT ${limit}`;
  const lastRow = rows.at(-1);
  return { changes: rows.map(({ body }) => body), lastSeq: lastRow?.hasNext ? lastRow.position : undefined };
}

/** Returns the members of the event body of run `id`, or null if the run no longer exists. */
export async function loadRunPayload(
  db: Db,
  id: string,
): Promise<Pick<MonitorWebhookEvent, 'monitor' | 'run' | 'changes'> | null> {
  const run = await db.monitorRun.findFirst({ where: { id, monitor: { deletedAt: null } } });
  if (!run) return null;
  const { changes } = await readChanges(db, { monitorId: run.monitorId, runId: id }, MAX_EVENT_CHANGES);
  let byteCount = 0;
  return {
    monitor: { id: run.monitorId, auto_paused: run.hasPausedMonitor },
    run: serializeRun(run),
    changes: changes
      .filter((body) => (byteCount += Buffer.byteLength(body)) <= MAX_EVENT_CHANGE_BYTES)
      .map((body) => JSON.parse(body) as Change),
  };
}
