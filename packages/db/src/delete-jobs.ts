import type { Db } from './client.ts';
import { Prisma } from './generated/client.ts';
import { buildDeletedUsageInsert } from './usage.ts';
import { buildSourcePlansDelete } from './write-plans.ts';

/** Small, because each job cascades to its steps and evidence and the API's query timeout is short. */
const BATCH_SIZE = 100;

export const IS_TERMINAL = Prisma.sql`status IN ('succeeded', 'failed', 'cancelled')`;

/** CTEs that follow a `deleted` CTE with `id` and `workspace_id`. Idempotency keys stay reserved, without a response. */
export const DELETE_DEPENDENT_ROWS = Prisma.sql`
  events_delete AS (DELETE FROM events WHERE job_id = ANY(ARRAY(SELECT id FROM deleted))),
  plans_delete AS (${buildSourcePlansDelete(Prisma.sql`deleted`)}),
  responses_delete AS (
    UPDATE idempotency_keys SET sealed_response = NULL FROM deleted
    WHERE idempotency_keys.workspace_id = deleted.workspace_id AND resource_id = deleted.id
  )`;

/** Matches the rows that ended more than `retentionDays` ago. */
export function buildExpiredCondition(retentionDays: number): Prisma.Sql {
  const cutoff = Prisma.sql`now() - make_interval(days => ${retentionDays})`;
  // The `created_at` condition is implied by the other one, and lets the query use an index.
  return Prisma.sql`${IS_TERMINAL} AND created_at < ${cutoff} AND completed_at < ${cutoff}`;
}

/** Returns false unless job `id` has a terminal status in `workspaceId`. */
export async function deleteJob(db: Db, workspaceId: string, id: string): Promise<boolean> {
  const condition = Prisma.sql`id = ${id}::uuid AND workspace_id = ${workspaceId}::uuid AND ${IS_TERMINAL}`;
  return (await deleteJobs(db, condition)) === 1;
}

/** Deletes one batch of jobs that ended more than `retentionDays` ago, and returns their count. */
export function deleteExpiredJobs(db: Db, retentionDays: number): Promise<number> {
  return deleteJobBatch(db, buildExpiredCondition(retentionDays));
}

/** Deletes one batch of the terminal jobs of `workspaceId` and returns their count. */
export function deleteWorkspaceJobs(db: Db, workspaceId: string): Promise<number> {
  return deleteJobBatch(db, Prisma.sql`workspace_id = ${workspaceId}::uuid AND ${IS_TERMINAL}`);
}

function deleteJobBatch(db: Db, condition: Prisma.Sql): Promise<number> {
  return deleteJobs(
    db,
    Prisma.sql`id = ANY(ARRAY(SELECT id FROM jobs WHERE ${condition} LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED))`,
  );
}

/** Foreign keys cascade to steps, evidence and deliveries. */
async function deleteJobs(db: Db, condition: Prisma.Sql): Promise<number> {
  const [row] = await db.$queryRaw<{ count: number }[]>`
    WITH deleted AS (DELETE FROM jobs WHERE ${condition} RETURNING id, workspace_id, completed_at, usage),
    ${DELETE_DEPENDENT_ROWS},
    usage_insert AS (${buildDeletedUsageInsert('jobs', Prisma.sql`deleted`)})
    SELECT count(*)::int FROM deleted`;
  return row?.count ?? 0;
}
