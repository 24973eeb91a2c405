import type { Db } from './client.ts';

export interface ClaimedJob {
  id: string;
  workspaceId: string;
  description: string;
  jsonSchema: string;
  suggestedUrls: string[];
  timeoutS: number;
  modelTier: string;
  locale: string | null;
  timezone: string | null;
  tokenBudget: number | null;
  reusePlans: boolean;
  monitorId: string | null;
  /** Seconds between creation and the claim. */
  waitedS: number;
}

/**
 * Transitions job `id` from queued to running, or returns null if it is not queued. Idempotent for the same `claimId`.
 */
export async function claimJob(db: Db, id: string, claimId: string): Promise<ClaimedJob | null> {
  const [job] = await db.$queryRaw<ClaimedJob[]>`
    UPDATE jobs
    SET status = 'running', claim_id = ${claimId}::uuid, started_at = greatest(now(), created_at), heartbeat_at = now()
    WHERE id = ${id}::uuid AND (status = 'queued' OR status = 'running' AND claim_id = ${claimId}::uuid)
    RETURNING id, workspace_id AS "workspaceId", description, json_schema AS "jsonSchema",
      coalesce(suggested_urls, '{}') AS "suggestedUrls", timeout_s AS "timeoutS", model_tier AS "modelTier",
      locale, timezone, token_budget AS "tokenBudget", reuse_plans AS "reusePlans", monitor_id AS "monitorId",
      extract(epoch FROM started_at - created_at)::float8 AS "waitedS"`;
  return job ?? null;
}

/** Updates `heartbeat_at` of the running jobs in `jobIds`, and returns their ids. */
export async function recordHeartbeats(db: Db, jobIds: string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    UPDATE jobs SET heartbeat_at = now() WHERE id = ANY(${jobIds}::uuid[]) AND status = 'running' RETURNING id`;
  return new Set(rows.map((row) => row.id));
}
