import { hash } from 'node:crypto';
import type { Plan as PlanResource } from '@trawl/contract/plans';
import type { Db } from './client.ts';
import { type Plan, Prisma } from './generated/client.ts';

export type PlanKey = Pick<Plan, 'workspaceId' | 'origin' | 'description' | 'jsonSchema' | 'locale'>;
export type PlanContent = Pick<Plan, 'status' | 'formatVersion' | 'data' | 'locators'>;
export type PlanCounter = 'replayCount' | 'fallbackCount' | 'auditCount';
export type SavedPlan = Pick<Plan, 'revision' | 'formatVersion' | 'data' | 'replayCount' | 'auditCount'>;

function computeKeyHash({ workspaceId, origin, description, jsonSchema, locale }: PlanKey): string {
  return hash('sha256', JSON.stringify([workspaceId, origin, description, jsonSchema, locale]), 'base64url');
}

/** Returns true if the plan was inserted. */
async function insertPlanIfAbsent(db: Db, key: PlanKey): Promise<boolean> {
  const { count } = await db.plan.createMany({ data: { ...key, keyHash: computeKeyHash(key) }, skipDuplicates: true });
  return count > 0;
}

async function insertPlanSource(db: Db, key: PlanKey, sourceId: string): Promise<void> {
  await db.$executeRaw`
    INSERT INTO plan_sources (source_id, plan_id)
    SELECT ${sourceId}::uuid, id FROM plans WHERE key_hash = ${computeKeyHash(key)} ON CONFLICT DO NOTHING`;
}

/** Returns a statement that deletes the plans that the jobs or crawls in `sources`, a relation with `id`, refined. */
export function buildSourcePlansDelete(sources: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`DELETE FROM plans WHERE id = ANY(ARRAY(
    SELECT plan_id FROM plan_sources WHERE source_id = ANY(ARRAY(SELECT id FROM ${sources}))
  ))`;
}

/** Returns null until the plan's first save. */
export function findSavedPlan(db: Db, key: PlanKey): Promise<SavedPlan | null> {
  return db.plan.findFirst({
    where: { keyHash: computeKeyHash(key), revision: { gt: 0 } },
    select: { revision: true, formatVersion: true, data: true, replayCount: true, auditCount: true },
  });
}

/**
 * Stores `content` and returns true, unless the plan's revision is no longer `baseRevision` (0 for a new plan).
 * `sourceId` is the job or crawl that saves it.
 */
export async function savePlan(
  db: Db,
  key: PlanKey,
  baseRevision: number,
  { sourceId, ...content }: PlanContent & { sourceId: string },
): Promise<boolean> {
  if (baseRevision === 0) await insertPlanIfAbsent(db, key);
  await insertPlanSource(db, key, sourceId);
  const { count } = await db.plan.updateMany({
    where: { keyHash: computeKeyHash(key), revision: baseRevision },
    data: { ...content, revision: baseRevision + 1, updatedAt: new Date() },
  });
  return count > 0;
}

/** Gives job `jobId` the learning lease, unless another job that is still running holds it. */
export async function tryAcquirePlanLease(db: Db, key: PlanKey, jobId: string): Promise<boolean> {
  if (await insertPlanIfAbsent(db, key)) await insertPlanSource(db, key, jobId);
  const rowCount = await db.$executeRaw`
    UPDATE plans SET lease_job_id = ${jobId}::uuid
    WHERE key_hash = ${computeKeyHash(key)} AND (
      lease_job_id IS NULL OR lease_job_id = ${jobId}::uuid
      OR (SELECT status FROM jobs WHERE jobs.id = plans.lease_job_id) IS DISTINCT FROM 'running'
    )`;
  return rowCount > 0;
}

export async function incrementPlanCounter(db: Db, key: PlanKey, counter: PlanCounter, increment = 1): Promise<void> {
  await db.plan.updateMany({ where: { keyHash: computeKeyHash(key) }, data: { [counter]: { increment } } });
}

export async function recordFailedAudit(db: Db, key: PlanKey, audit: PlanResource['last_failed_audit']): Promise<void> {
  await db.plan.updateMany({
    where: { keyHash: computeKeyHash(key) },
    data: { auditCount: { increment: 1 }, failedAuditCount: { increment: 1 }, lastFailedAudit: JSON.stringify(audit) },
  });
}
