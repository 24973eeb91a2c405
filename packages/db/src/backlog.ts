import type { Db } from './client.ts';
import { Prisma } from './generated/client.ts';
import { IS_DUE } from './lease-event.ts';

export interface QueuedJob {
  id: string;
  workspaceId: string;
  createdAt: Date;
}

/** Rows newer than this are excluded, because their enqueue to Redis is probably still in flight. */
const ENQUEUE_CUTOFF = Prisma.sql`now() - interval '1 second'`;
const START_POSITION = { createdAt: new Date(0), id: '00000000-0000-0000-0000-000000000000' };

/** Returns up to `limit` queued jobs that follow the position `after`, oldest first. */
export function listQueuedJobs(
  db: Db,
  limit: number,
  after: Omit<QueuedJob, 'workspaceId'> = START_POSITION,
): Promise<QueuedJob[]> {
  return db.$queryRaw<QueuedJob[]>`
    SELECT id, workspace_id AS "workspaceId", created_at AS "createdAt" FROM jobs
    WHERE status = 'queued' AND (created_at, id) > (${after.createdAt}::timestamptz, ${after.id}::uuid)
      AND created_at < ${ENQUEUE_CUTOFF}
    ORDER BY created_at, id LIMIT ${limit}`;
}

/** Returns each webhook's oldest due event. One is sufficient, because the dispatcher then delivers all due events. */
export function listDueEvents(db: Db): Promise<{ id: string; webhookId: string }[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (webhook_id) id, webhook_id AS "webhookId" FROM events
    WHERE pending_since < ${ENQUEUE_CUTOFF} AND ${IS_DUE}
    ORDER BY webhook_id, pending_since`;
}

export interface Backlog {
  name: 'queued' | 'running' | 'events';
  count: number;
  oldestS: number;
}

export function measureBacklog(db: Db): Promise<Backlog[]> {
  return db.$queryRaw<Backlog[]>`
    SELECT name, count::int, coalesce(extract(epoch FROM now() - oldest), 0)::float8 AS "oldestS" FROM (
      SELECT 'queued', count(*), min(created_at) FROM jobs WHERE status = 'queued'
      UNION ALL SELECT 'running', count(*), min(started_at) FROM jobs WHERE status = 'running'
      UNION ALL SELECT 'events', count(*), min(pending_since) FROM events WHERE pending_since IS NOT NULL
    ) AS backlog (name, count, oldest)`;
}
