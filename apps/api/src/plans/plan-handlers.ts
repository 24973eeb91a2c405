import type { JsonObject } from '@trawl/contract/json';
import type { Plan } from '@trawl/contract/plans';
import type { Db } from '@trawl/db/client';
import { deletePlan, findPlan, listPlans, type PlanSummary } from '@trawl/db/read-plans';
import { throwNotFound } from '../http/api-error.ts';
import type { CursorCodec } from '../http/cursor-codec.ts';
import type { Handlers } from '../http/routes.ts';

export function createPlanHandlers(db: Db, cursorCodec: CursorCodec): Handlers<'listPlans' | 'getPlan' | 'deletePlan'> {
  return {
    async listPlans({ workspaceId, query: { origin, limit, cursor } }) {
      const listKey = `plans ${workspaceId}`;
      const beforeId = cursorCodec.decodeCursor(listKey, cursor);
      const plans = await listPlans(db, { workspaceId, origin: origin && new URL(origin).origin, beforeId }, limit + 1);
      const lastId = plans.length > limit ? plans[limit - 1]?.id : undefined;
      return {
        data: plans.slice(0, limit).map(serializePlan),
        pagination: cursorCodec.buildPagination(listKey, lastId),
      };
    },

    async getPlan({ workspaceId, ids }) {
      return serializePlan((await findPlan(db, { workspaceId, id: ids.id })) ?? throwNotFound('Plan'));
    },

    async deletePlan({ workspaceId, ids }) {
      if (!(await deletePlan(db, { workspaceId, id: ids.id }))) throwNotFound('Plan');
    },
  };
}

function serializePlan(plan: PlanSummary): Plan {
  return {
    id: plan.id,
    workspace_id: plan.workspaceId,
    status: plan.status,
    origin: plan.origin,
    description: plan.description,
    json_schema: JSON.parse(plan.jsonSchema) as JsonObject,
    locale: plan.locale,
    locators: JSON.parse(plan.locators) as Plan['locators'],
    counts: {
      replays: plan.replayCount,
      fallbacks: plan.fallbackCount,
      audits: plan.auditCount,
      failed_audits: plan.failedAuditCount,
    },
    last_failed_audit: JSON.parse(plan.lastFailedAudit ?? 'null') as Plan['last_failed_audit'],
    created_at: plan.createdAt.toISOString(),
    updated_at: plan.updatedAt.toISOString(),
  };
}
