import type { StoredPlan } from './plan-store.ts';

/** The replay counts at which a new plan is audited. */
const EARLY_AUDIT_REPLAY_COUNTS = [3, 40, 80];
const REPLAYS_PER_AUDIT = 100;

export function isAuditDue({ replayCount, auditCount }: Pick<StoredPlan, 'replayCount' | 'auditCount'>): boolean {
  const earlyAuditCount = EARLY_AUDIT_REPLAY_COUNTS.filter((count) => replayCount >= count).length;
  return auditCount < earlyAuditCount + Math.floor(replayCount / REPLAYS_PER_AUDIT);
}
