import type { Db } from './client.ts';
import type { Plan } from './generated/client.ts';

export type PlanSummary = Omit<Plan, 'data'>;

interface PlanIds {
  workspaceId: string;
  id: string;
}

/** Returns up to `limit` plans, newest first. Ids are UUIDv7, so they sort by creation time. */
export function listPlans(
  db: Db,
  { workspaceId, origin, beforeId }: { workspaceId: string; origin?: string; beforeId?: string },
  limit: number,
): Promise<PlanSummary[]> {
  return db.plan.findMany({
    where: { workspaceId, origin, id: { lt: beforeId } },
    omit: { data: true },
    orderBy: { id: 'desc' },
    take: limit,
  });
}

export function findPlan(db: Db, where: PlanIds): Promise<PlanSummary | null> {
  return db.plan.findFirst({ where, omit: { data: true } });
}

/** Returns false if there is no such plan. */
export async function deletePlan(db: Db, where: PlanIds): Promise<boolean> {
  return (await db.plan.deleteMany({ where })).count > 0;
}
