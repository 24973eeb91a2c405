import type { PlanEvent, PlanStore, PlanUpdate, StoredPlan } from '@trawl/runner/plans/plan-store';

/** One plan in memory, shared by the jobs that `withStore` runs. */
export interface MemoryPlan {
  /** The last save. Tests may replace it. */
  saved: (PlanUpdate & { revision: number }) | undefined;
  events: PlanEvent[];
  /** Runs one job, and releases its lease when it ends. */
  withStore<Result>(runJob: (store: PlanStore) => Promise<Result>): Promise<Result>;
}

export function createMemoryPlan(): MemoryPlan {
  let leaseHolder: PlanStore | undefined;
  const countEvents = (prefix: string): number => plan.events.filter(({ kind }) => kind.startsWith(prefix)).length;
  const getStoredPlan = (): StoredPlan | null =>
    plan.saved ? { ...plan.saved, replayCount: countEvents('replay'), auditCount: countEvents('audit') } : null;

  const plan: MemoryPlan = {
    saved: undefined,
    events: [],
    async withStore(runJob) {
      const store: PlanStore = {
        loadPlan: async () => getStoredPlan(),
        async savePlan(update) {
          if (update.baseRevision !== (plan.saved?.revision ?? null)) return false;
          plan.saved = { ...update, revision: (update.baseRevision ?? 0) + 1 };
          return true;
        },
        tryAcquireLease: async () => (leaseHolder ??= store) === store,
        recordEvent: async (event) => void plan.events.push(event),
      };
      try {
        return await runJob(store);
      } finally {
        if (leaseHolder === store) leaseHolder = undefined;
      }
    },
  };
  return plan;
}
