import type { Db } from './client.ts';
import { SET_TERMINAL_COLUMNS } from './end-jobs.ts';

/** Cancels job `id` without creating a webhook event. Returns false unless it is queued or running in `workspaceId`. */
export async function cancelJob(db: Db, workspaceId: string, id: string): Promise<boolean> {
  const updatedCount = await db.$executeRaw`
    UPDATE jobs SET status = 'cancelled', ${SET_TERMINAL_COLUMNS}
    WHERE id = ${id}::uuid AND workspace_id = ${workspaceId}::uuid AND status IN ('queued', 'running')`;
  return updatedCount === 1;
}
