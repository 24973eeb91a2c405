import { Prisma } from './generated/client.ts';

export interface EndedJob {
  id: string;
  /** The outbox event that this transition inserted, if any. */
  event: { id: string; webhookId: string } | null;
}

/** Column assignments common to all terminal transitions. */
export const SET_TERMINAL_COLUMNS = Prisma.sql`attempts = attempts + 1, completed_at = greatest(now(), started_at, created_at)`;

/**
 * Completes a statement whose `ended` CTE returns `id, status, webhook_id, completed_at`, so that the terminal status
 * and its event commit atomically. `FOR KEY SHARE` prevents a foreign key violation if the webhook is deleted
 * concurrently.
 */
export const buildOutboxInsert = (resource: 'job' | 'crawl'): Prisma.Sql => Prisma.sql`
  outbox AS (
    INSERT INTO events (id, webhook_id, job_id, type, occurred_at)
    SELECT gen_random_uuid(), webhooks.id, ended.id, ${resource} || '.' || ended.status, ended.completed_at
    FROM ended JOIN webhooks ON webhooks.id = ended.webhook_id AND webhooks.active
    FOR KEY SHARE OF webhooks
    RETURNING job_id, json_build_object('id', id, 'webhookId', webhook_id) AS event
  )
  SELECT ended.id, outbox.event FROM ended LEFT JOIN outbox ON outbox.job_id = ended.id`;

export const INSERT_OUTBOX_EVENTS = buildOutboxInsert('job');
