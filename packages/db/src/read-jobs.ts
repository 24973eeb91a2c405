import type { JobStatus } from '@trawl/contract/jobs';
import type { Db } from './client.ts';
import type { Job } from './generated/client.ts';

export const SUMMARY_OMITTED_COLUMNS = {
  result: true,
  sources: true,
  metadataTags: true,
  deferredAt: true,
  heartbeatAt: true,
  claimId: true,
  monitorId: true,
  pageState: true,
} as const;

/** A job row without internal columns and without the unbounded `result` and `sources` columns. */
export type JobSummary = Omit<Job, keyof typeof SUMMARY_OMITTED_COLUMNS>;

export function findJob(db: Db, workspaceId: string, id: string): Promise<JobSummary | null> {
  return db.job.findUnique({ where: { id, workspaceId }, omit: SUMMARY_OMITTED_COLUMNS });
}

export async function findJobStatus(db: Db, workspaceId: string, id: string): Promise<JobStatus | null> {
  return (await db.job.findUnique({ where: { id, workspaceId }, select: { status: true } }))?.status ?? null;
}

/** Maps each queued or running job, crawl or monitor run in `ids` to the `seq` of its last step, or to -1 if it has none. */
export async function findActiveJobSeqs(db: Db, ids: string[]): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ id: string; lastSeq: number }[]>`
    SELECT id, coalesce((SELECT max(seq) FROM steps WHERE job_id = jobs.id), -1) AS "lastSeq"
    FROM jobs WHERE id = ANY(${ids}::uuid[]) AND status IN ('queued', 'running')
    UNION ALL SELECT id, -1 FROM crawls WHERE id = ANY(${ids}::uuid[]) AND status IN ('queued', 'running')
    UNION ALL SELECT id, -1 FROM monitor_runs WHERE id = ANY(${ids}::uuid[]) AND status = 'running'`;
  return new Map(rows.map(({ id, lastSeq }) => [id, lastSeq]));
}

export function countQueuedJobs(db: Db, workspaceId: string): Promise<number> {
  return db.job.count({ where: { workspaceId, status: 'queued' } });
}
