import type { Db } from './client.ts';
import { type Delivery, Prisma } from './generated/client.ts';
import { sanitizeForPostgres } from './sanitize.ts';

const MAX_CONSECUTIVE_FAILURES = 20;

/**
 * Inserts `delivery`, updates the webhook's failure count and releases the event's lease in one statement. Idempotent
 * for the same `delivery.id`. Returns the webhook's `active` value, or null if it was deleted or `delivery` already
 * exists.
 */
export async function recordDelivery(db: Db, delivery: Delivery, isDelivered: boolean): Promise<boolean | null> {
  const { id, webhookId, eventId, attemptNumber, statusCode, responseBody, errorMessage, latencyMs } = delivery;
  const attemptedAt = Prisma.sql`${delivery.attemptedAt}::timestamptz`;
  const shouldDisable = Prisma.sql`(failure_count + 1 >= ${MAX_CONSECUTIVE_FAILURES} OR first_failure_at <= now() - interval '24 hours') IS TRUE`;
  const failureAssignments = isDelivered
    ? Prisma.sql`failure_count = 0, first_failure_at = NULL`
    : Prisma.sql`failure_count = failure_count + 1, first_failure_at = coalesce(first_failure_at, ${attemptedAt}),
        active = active AND NOT (${shouldDisable}),
        auto_disabled_at = CASE WHEN active AND ${shouldDisable} THEN now() ELSE auto_disabled_at END`;

  // Locks the webhook before the event, in the same order as `deleteWebhook`, to avoid a deadlock.
  const [webhook] = await db.$queryRaw<{ active: boolean }[]>`
    WITH webhook AS (
      UPDATE webhooks SET ${failureAssignments}, last_attempt_at = greatest(last_attempt_at, ${attemptedAt}),
        last_status_code = CASE WHEN last_attempt_at > ${attemptedAt} THEN last_status_code ELSE ${statusCode}::int END
      WHERE id = ${webhookId}::uuid AND NOT EXISTS (SELECT FROM deliveries WHERE id = ${id}::uuid)
      RETURNING id, active
    ), released AS (
      UPDATE events SET attempts_done = ${attemptNumber}, leased_until = NULL,
        pending_since = CASE WHEN attempts_wanted > ${attemptNumber} THEN pending_since END
      FROM webhook WHERE events.id = ${eventId}::uuid AND attempts_done < ${attemptNumber}
    ), logged AS (
      INSERT INTO deliveries
        (id, webhook_id, event_id, attempt_number, status_code, response_body, error_message, latency_ms, attempted_at)
      SELECT ${id}::uuid, id, ${eventId}::uuid, ${attemptNumber}, ${statusCode}, ${responseBody},
        ${errorMessage && sanitizeForPostgres(errorMessage)}, ${latencyMs}, ${attemptedAt}
      FROM webhook WHERE EXISTS (SELECT FROM events WHERE id = ${eventId}::uuid)
    )
    SELECT active FROM webhook`;
  return webhook?.active ?? null;
}
