import type { EventType } from '@trawl/contract/webhooks';
import type { Db } from './client.ts';
import { PAYLOAD_LOADERS, type SubjectEventType } from './event-payloads.ts';
import { Prisma } from './generated/client.ts';

/** Twice the delivery timeout. If no attempt is recorded before the lease expires, the event becomes due again. */
const LEASE_DURATION_S = 20;

/** SQL condition: the event is pending and has no unexpired lease. */
export const IS_DUE = Prisma.sql`pending_since IS NOT NULL AND (leased_until IS NULL OR leased_until < now())`;

export interface LeasedEvent {
  id: string;
  webhookId: string;
  workspaceId: string;
  /** The id of the event's subject. */
  jobId: string;
  type: EventType;
  test: boolean;
  occurredAt: Date;
  attempt: number;
  url: string;
  sealedSecret: string;
  /** A Buffer, because a string can use twice the memory and would stay on the V8 heap during the attempt. */
  resultJson: Buffer | null;
  error: string | null;
  /** Null if the job has no metadata pairs. */
  metadataJson: string | null;
  /** The body's members that describe a subject other than a job. */
  payload?: object;
}

/**
 * Returns the oldest due event of `webhookId`, with `resultBytes` so that capacity can be acquired before loading the
 * result.
 */
export async function findNextDueEvent(db: Db, webhookId: string): Promise<{ id: string; resultBytes: number } | null> {
  const [event] = await db.$queryRaw<{ id: string; resultBytes: number }[]>`
    SELECT id, coalesce((SELECT result_bytes FROM jobs WHERE id = job_id), 0) AS "resultBytes" FROM events
    WHERE webhook_id = ${webhookId}::uuid AND ${IS_DUE} ORDER BY pending_since LIMIT 1`;
  return event ?? null;
}

/**
 * Leases event `id` for one attempt. Returns null if it is not due, and discards it if its webhook is inactive
 * or its subject no longer exists.
 */
export async function leaseEvent(db: Db, id: string): Promise<LeasedEvent | null> {
  const [event] = await db.$queryRaw<(Omit<LeasedEvent, 'resultJson'> & { resultJson: string | null })[]>`
    WITH leased AS (
      UPDATE events SET
        leased_until = CASE WHEN active THEN now() + make_interval(secs => ${LEASE_DURATION_S}) END,
        pending_since = CASE WHEN active THEN pending_since END,
        attempts_wanted = CASE WHEN active THEN attempts_wanted ELSE attempts_done END
      FROM webhooks WHERE events.id = ${id}::uuid AND webhooks.id = webhook_id AND ${IS_DUE}
      RETURNING events.*, workspace_id, url, sealed_secret, active
    )
    SELECT leased.id, leased.webhook_id AS "webhookId", leased.workspace_id AS "workspaceId", job_id AS "jobId", type, test,
      occurred_at AS "occurredAt", attempts_done + 1 AS attempt, url, sealed_secret AS "sealedSecret",
      jobs.result AS "resultJson", jobs.error, nullif(jobs.metadata, '{}') AS "metadataJson"
    FROM leased LEFT JOIN jobs ON jobs.id = job_id WHERE active`;
  if (!event) return null;
  const resultJson = event.resultJson === null ? null : Buffer.from(event.resultJson);
  if (event.type.startsWith('job.')) return { ...event, resultJson };
  const payload = await PAYLOAD_LOADERS[event.type as SubjectEventType](db, event.jobId);
  if (payload) return { ...event, resultJson, payload };
  await db.event.deleteMany({ where: { id } });
  return null;
}
