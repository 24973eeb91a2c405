import { createEmptyPlan, parsePlan, type Plan } from '@trawl/extract/plans/plan';
import { isAuditDue } from '../plans/audit-schedule.ts';
import type { PlanStore, StoredPlan } from '../plans/plan-store.ts';
import type { CrawlPlanStore } from './types.ts';

/** Bounds the time for which a worker replays a plan that another has suspended. */
const MAX_AGE_MS = 2000;

/** One origin's plan, with replay counts that are stored in batches. */
export interface PlanCache {
  /** For learning. It is not cached, and a write through it expires the cached plan. */
  store: PlanStore;
  /** Returns the same object while the stored revision is the same. */
  getPlan(): Promise<Plan>;
  expirePlan(): void;
  countReplay(): void;
  /** Returns a release function if an audit is due and no other page has claimed it. */
  claimAudit(): (() => void) | undefined;
  flush(): Promise<void>;
}

export function createPlanCache(crawlStore: CrawlPlanStore): PlanCache {
  let stored: Omit<StoredPlan, 'dataJson'> | undefined;
  let plan = createEmptyPlan();
  let pendingPlan = Promise.resolve(plan);
  let expiresAt = 0;
  let pendingReplayCount = 0;
  let isAuditing = false;

  async function flush(): Promise<void> {
    const count = pendingReplayCount;
    if (count === 0) return;
    pendingReplayCount = 0;
    if (stored) stored.replayCount += count;
    await crawlStore.recordReplays(count);
  }

  async function reloadPlan(): Promise<Plan> {
    await flush();
    const loaded = await crawlStore.loadPlan();
    if (loaded?.revision !== stored?.revision)
      plan = loaded ? parsePlan(loaded.formatVersion, loaded.dataJson) : createEmptyPlan();
    stored = loaded ? { ...loaded } : undefined;
    return plan;
  }

  const expirePlan = (): void => void (expiresAt = 0);

  return {
    store: {
      loadPlan: () => crawlStore.loadPlan(),
      savePlan: (update) => crawlStore.savePlan(update).finally(expirePlan),
      tryAcquireLease: async () => true,
      async recordEvent(event) {
        if (stored && event.kind !== 'fallback') stored.auditCount++;
        await crawlStore.recordEvent(event);
        if (event.kind !== 'fallback') expirePlan();
      },
    },
    getPlan() {
      if (Date.now() < expiresAt) return pendingPlan;
      expiresAt = Date.now() + MAX_AGE_MS;
      // Chained, so that an earlier read cannot overwrite a later one.
      return (pendingPlan = pendingPlan.then(reloadPlan, reloadPlan));
    },
    expirePlan,
    countReplay: () => void (pendingReplayCount += 1),
    claimAudit() {
      if (isAuditing || !stored || !isAuditDue({ ...stored, replayCount: stored.replayCount + pendingReplayCount }))
        return undefined;
      isAuditing = true;
      return () => void (isAuditing = false);
    },
    flush,
  };
}
