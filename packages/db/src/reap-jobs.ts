import { JOB_ERRORS } from '@trawl/contract/errors';
import type { Db } from './client.ts';
import { type EndedJob, INSERT_OUTBOX_EVENTS, SET_TERMINAL_COLUMNS } from './end-jobs.ts';
import { Prisma } from './generated/client.ts';

const GRACE_S = 60;
const HEARTBEAT_TIMEOUT_S = 30;
const BATCH_SIZE = 1000;
const DEFERRED_TIMEOUT_S = 86_400;
const DEFERRED_TIMEOUT_ERROR =
  'the job did not start within 24 hours, because the model was unavailable or the site asked for a pause';

const isQueuedLongerThan = (timeoutS: number): Prisma.Sql =>
  Prisma.sql`status = 'queued' AND created_at < now() - make_interval(secs => ${timeoutS})`;

/** Fails up to `BATCH_SIZE` jobs that have been queued for longer than `queuedTimeoutS`, except deferred ones. */
export function reapUnclaimedJobs(db: Db, queuedTimeoutS: number): Promise<EndedJob[]> {
  return reapJobs(db, Prisma.sql`${isQueuedLongerThan(queuedTimeoutS)} AND deferred_at IS NULL`);
}

/** Fails up to `BATCH_SIZE` jobs that a worker deferred, once they exceed both timeouts. */
export function reapExpiredDeferredJobs(db: Db, queuedTimeoutS: number): Promise<EndedJob[]> {
  const isExpired = isQueuedLongerThan(Math.max(queuedTimeoutS, DEFERRED_TIMEOUT_S));
  return reapJobs(db, Prisma.sql`${isExpired} AND deferred_at IS NOT NULL`, DEFERRED_TIMEOUT_ERROR);
}

/**
 * Fails up to `BATCH_SIZE` running jobs that exceeded `timeout_s` + `GRACE_S` or have no heartbeat within
 * `HEARTBEAT_TIMEOUT_S`.
 */
export function reapAbandonedJobs(db: Db): Promise<EndedJob[]> {
  return reapJobs(
    db,
    Prisma.sql`status = 'running' AND (
      started_at < now() - make_interval(secs => timeout_s + ${GRACE_S})
      OR heartbeat_at < now() - make_interval(secs => ${HEARTBEAT_TIMEOUT_S}))`,
  );
}

// SKIP LOCKED: a locked row has a claim, finish or heartbeat in progress, so the job is not stuck.
function reapJobs(db: Db, stuckCondition: Prisma.Sql, error: string = JOB_ERRORS.reaped): Promise<EndedJob[]> {
  return db.$queryRaw<EndedJob[]>`
    WITH ended AS (
      UPDATE jobs SET status = 'failed', error = ${error}, ${SET_TERMINAL_COLUMNS}
      WHERE id = ANY(ARRAY(SELECT id FROM jobs WHERE ${stuckCondition} ORDER BY created_at LIMIT ${BATCH_SIZE} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING id, status, webhook_id, completed_at
    ), ${INSERT_OUTBOX_EVENTS}`;
}
