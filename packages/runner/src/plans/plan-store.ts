import type { PlanLocator, PlanStatus } from '@trawl/contract/plans';

export interface StoredPlan {
  /** Increases with each save. */
  revision: number;
  formatVersion: number;
  /** The serialized plan. It may be of another `formatVersion`, or unreadable. */
  dataJson: string;
  replayCount: number;
  auditCount: number;
}

export interface PlanUpdate {
  /** The revision that the update was derived from, or null if there was no plan. */
  baseRevision: number | null;
  formatVersion: number;
  dataJson: string;
  /** `learning` until the plan can replay a page, and `suspended` from a failed audit until it is relearned. */
  status: PlanStatus;
  /** The plan in readable form, for the API. */
  locators: PlanLocator[];
}

export type PlanEvent =
  | { kind: 'replay' | 'audit_passed' }
  /** `reason` is logged and shown to API callers, so it names fields and not page text. */
  | { kind: 'fallback' | 'audit_failed'; reason: string };

/**
 * The stored plan for one job's workspace, origin, description, schema and locale. It can be in another thread, so
 * arguments and results are plain data. No method rejects: without a database, a job runs as if there were no plan.
 */
export interface PlanStore {
  loadPlan(): Promise<StoredPlan | null>;
  /** Returns false if another job has saved since `baseRevision`. The caller then reloads and applies its change again. */
  savePlan(update: PlanUpdate): Promise<boolean>;
  /**
   * Acquires the learning lease, which lets one job at a time refine a plan that is not replayable yet. Returns false
   * if another job holds it. The lease is released when the job ends, or expires if its worker crashes.
   */
  tryAcquireLease(): Promise<boolean>;
  /** Counts `event` on the plan, in metrics and in the log. */
  recordEvent(event: PlanEvent): Promise<void>;
}
