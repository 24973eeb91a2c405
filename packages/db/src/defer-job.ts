import type { Db } from './client.ts';
import type { Job } from './generated/client.ts';

type DeferrableJob = Pick<Job, 'workspaceId' | 'modelTier' | 'suggestedUrls' | 'timeoutS'>;

/** Returns null unless job `id` is queued. */
export async function findQueuedJob(db: Db, id: string): Promise<DeferrableJob | null> {
  const [job] = await db.$queryRaw<DeferrableJob[]>`
    SELECT workspace_id AS "workspaceId", model_tier AS "modelTier", timeout_s AS "timeoutS",
      coalesce(suggested_urls, '{}') AS "suggestedUrls"
    FROM jobs WHERE id = ${id}::uuid AND status = 'queued'`;
  return job ?? null;
}

/** Records that a worker left job `id` queued for its model or its seed's host. Returns false if that was already recorded. */
export async function markJobDeferred(db: Db, id: string): Promise<boolean> {
  const rowCount = await db.$executeRaw`
    UPDATE jobs SET deferred_at = now() WHERE id = ${id}::uuid AND status = 'queued' AND deferred_at IS NULL`;
  return rowCount > 0;
}
