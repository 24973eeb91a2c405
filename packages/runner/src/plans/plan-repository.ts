import { setTimeout as sleep } from 'node:timers/promises';
import { describePlan } from '@trawl/extract/plans/describe-plan';
import { canReplay, createEmptyPlan, parsePlan, type Plan, PLAN_FORMAT_VERSION } from '@trawl/extract/plans/plan';
import type { StrategyContext } from '../strategies/strategy.ts';
import type { PlanStore, StoredPlan } from './plan-store.ts';

export interface LoadedPlan {
  plan: Plan;
  stored: StoredPlan | null;
}

const MAX_WAIT_MS = 15_000;
const POLL_INTERVAL_MS = 200;
/** If a plan is not replayable after this many answers, jobs stop waiting for its learning lease. */
export const MAX_AWAITED_ANSWERS = 6;
const MAX_SAVE_ATTEMPTS = 4;

async function loadPlan(store: PlanStore): Promise<LoadedPlan> {
  const stored = await store.loadPlan();
  return { stored, plan: stored ? parsePlan(stored.formatVersion, stored.dataJson) : createEmptyPlan() };
}

/** Loads the plan. If another job holds its lease, waits up to `MAX_WAIT_MS` or a quarter of the remaining time. */
export async function waitForPlan(store: PlanStore, { signal, deadline }: StrategyContext): Promise<LoadedPlan> {
  const waitDeadline = Date.now() + Math.min(MAX_WAIT_MS, (deadline - Date.now()) / 4);
  for (;;) {
    const loaded = await loadPlan(store);
    const { plan } = loaded;
    if (canReplay(plan) || plan.suspension || plan.answerCount >= MAX_AWAITED_ANSWERS || Date.now() >= waitDeadline)
      return loaded;
    // The previous holder may have saved since `loaded` was read.
    if (await store.tryAcquireLease()) return loadPlan(store);
    await sleep(POLL_INTERVAL_MS, undefined, { signal });
  }
}

/** Applies `update` to the current plan and saves the result. Retries on a revision conflict. */
export async function updatePlan(store: PlanStore, update: (plan: Plan) => Plan): Promise<void> {
  for (let attempt = 0; attempt < MAX_SAVE_ATTEMPTS; attempt++) {
    const { plan: basePlan, stored } = await loadPlan(store);
    const plan = update(basePlan);
    if (plan === basePlan) return;
    const isSaved = await store.savePlan({
      baseRevision: stored?.revision ?? null,
      formatVersion: PLAN_FORMAT_VERSION,
      dataJson: JSON.stringify(plan),
      status: plan.suspension?.cause === 'failed_audit' ? 'suspended' : canReplay(plan) ? 'active' : 'learning',
      locators: describePlan(plan),
    });
    if (isSaved) return;
  }
}
