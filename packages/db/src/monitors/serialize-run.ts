import type { MonitorRun as RunResource } from '@trawl/contract/monitors';
import type { MonitorRun } from '../generated/client.ts';

export function serializeRun(run: MonitorRun): RunResource {
  const { addedCount: added, removedCount: removed, changedCount: changed } = run;
  return {
    id: run.id,
    monitor_id: run.monitorId,
    status: run.status,
    job_id: run.jobId,
    crawl_id: run.crawlId,
    is_baseline: run.isBaseline,
    change_count: added + removed + changed,
    counts: { added, removed, changed },
    error: run.error,
    scheduled_at: run.scheduledAt?.toISOString() ?? null,
    created_at: run.createdAt.toISOString(),
    completed_at: run.completedAt?.toISOString() ?? null,
  };
}
