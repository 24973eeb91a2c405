import { computeMetadataTags } from '@trawl/db/create-job';
import type { Store } from '@trawl/testkit/store';

export const RARE_METADATA = { batch: 'first' };

/**
 * Inserts finished jobs numbered `from` to `to` in descending `created_at` order, each with a step, an event and an
 * idempotency key. Every 100th job is `failed`, and only jobs 1 to 30 have `RARE_METADATA`.
 */
export async function addHistory(
  { db, workspaceId }: Store,
  webhookId: string,
  from: number,
  to: number,
): Promise<void> {
  await db.$executeRaw`
    WITH job AS (
      INSERT INTO jobs (id, workspace_id, status, description, json_schema, suggested_urls, max_steps, timeout_s,
                        model_tier, metadata_tags, result, created_at)
      SELECT gen_random_uuid(), ${workspaceId}::uuid, (CASE WHEN n % 100 = 0 THEN 'failed' ELSE 'succeeded' END)::job_status,
        'Find the name and the price of item ' || n, '{"type":"object"}', ARRAY['https://shop.example/' || n], 10, 120,
        'default', CASE WHEN n <= 30 THEN ${computeMetadataTags(workspaceId, RARE_METADATA)}::text[] ELSE ARRAY[md5(n::text)] END,
        '{"name":"Item ' || n || '","price":12.5}', now() - interval '1 hour' - n * interval '10 ms'
      FROM generate_series(${from}::int, ${to}::int) AS n
      RETURNING id, workspace_id, created_at
    ), step AS (
      INSERT INTO steps (job_id, seq, at, action, summary, view) SELECT id, 1, created_at, 'open', 'Opened', 'A page' FROM job
    ), event AS (
      INSERT INTO events (id, webhook_id, job_id, type, attempts_done, pending_since)
      SELECT id, ${webhookId}::uuid, id, 'job.succeeded', 1, NULL FROM job
    )
    INSERT INTO idempotency_keys (workspace_id, route, key, body_hash, sealed_response, created_at)
    SELECT workspace_id, 'createJob', id, '', '', created_at FROM job`;
}

/** Updates the planner statistics and the visibility map without waiting for autovacuum. */
export async function vacuumAndAnalyze({ db }: Store): Promise<void> {
  await db.$executeRaw`VACUUM ANALYZE`;
}
