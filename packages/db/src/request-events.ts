import type { Db } from './client.ts';

export type EventRequestResult =
  | { kind: 'accepted'; event: { id: string; webhookId: string } }
  | { kind: 'webhook_not_found' | 'webhook_inactive' | 'delivery_not_found' };

interface EventRequestRow {
  webhookId: string;
  active: boolean;
  id: string | null;
}

/** Inserts a test `job.succeeded` event with a random job id for `webhookId`. */
export async function requestTestEvent(db: Db, workspaceId: string, webhookId: string): Promise<EventRequestResult> {
  const [row] = await db.$queryRaw<EventRequestRow[]>`
    WITH webhook AS (
      SELECT id, active FROM webhooks WHERE id = ${webhookId}::uuid AND workspace_id = ${workspaceId}::uuid FOR KEY SHARE
    ), event AS (
      INSERT INTO events (id, webhook_id, job_id, type, test)
      SELECT gen_random_uuid(), id, gen_random_uuid(), 'job.succeeded', true FROM webhook WHERE active
      RETURNING id
    )
    SELECT webhook.id AS "webhookId", webhook.active, event.id FROM webhook LEFT JOIN event ON true`;
  return toRequestResult(row);
}

/** Requests one more delivery attempt for the event of `deliveryId`. */
export async function requestRedelivery(
  db: Db,
  workspaceId: string,
  webhookId: string,
  deliveryId: string,
): Promise<EventRequestResult> {
  const [row] = await db.$queryRaw<EventRequestRow[]>`
    WITH webhook AS (
      SELECT id, active FROM webhooks WHERE id = ${webhookId}::uuid AND workspace_id = ${workspaceId}::uuid
    ), event AS (
      UPDATE events SET attempts_wanted = attempts_wanted + 1, pending_since = coalesce(pending_since, now())
      FROM webhook JOIN deliveries ON deliveries.webhook_id = webhook.id
      WHERE webhook.active AND deliveries.id = ${deliveryId}::uuid AND events.id = deliveries.event_id
      RETURNING events.id
    )
    SELECT webhook.id AS "webhookId", webhook.active, event.id FROM webhook LEFT JOIN event ON true`;
  return toRequestResult(row);
}

function toRequestResult(row: EventRequestRow | undefined): EventRequestResult {
  if (!row) return { kind: 'webhook_not_found' };
  if (!row.active) return { kind: 'webhook_inactive' };
  if (row.id === null) return { kind: 'delivery_not_found' };
  return { kind: 'accepted', event: { id: row.id, webhookId: row.webhookId } };
}
