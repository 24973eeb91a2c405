import { LIMITS } from '@trawl/contract/limits';
import type { Db } from '@trawl/db/client';
import type { NewJob } from '@trawl/db/create-job';
import { countQueuedJobs } from '@trawl/db/read-jobs';
import type { Queues } from '@trawl/queue/queues';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../http/api-error.ts';
import { assertWebhookExists } from '../http/extraction-fields.ts';
import { createQueryLimiter } from './query-limiter.ts';

const QUEUE_COUNT_TTL_S = 3;
/** Below the connection pool size, so that reads can proceed during a burst of inserts. */
const MAX_CONCURRENT_INSERTS = 8;

/** Checks the webhook and the queue's length, calls `insertJob`, and enqueues `job` unless that returns false. */
export type JobCreator = (job: NewJob, insertJob: () => Promise<boolean>) => Promise<boolean>;

export function createJobCreator({ db, queues }: { db: Db; queues: Queues }): JobCreator {
  const limitInsert = createQueryLimiter(MAX_CONCURRENT_INSERTS);
  // The count query is linear in the queue length, so its result is cached and incremented locally until it expires.
  const backlogCache = new LRUCache<string, { queuedCount: number }>({
    max: 10_000,
    ttl: QUEUE_COUNT_TTL_S * 1000,
    fetchMethod: async (workspaceId) => ({ queuedCount: await countQueuedJobs(db, workspaceId) }),
  });

  return async (job, insertJob) => {
    await assertWebhookExists(db, job);
    const backlog = await backlogCache.forceFetch(job.workspaceId);
    if (backlog.queuedCount >= LIMITS.queuedJobsPerWorkspace) throw createQueueFullError();
    if (!(await limitInsert(insertJob))) return false;
    backlog.queuedCount++;
    queues.enqueueJob(job);
    return true;
  };
}

function createQueueFullError(): ApiError {
  const message = `This workspace already has ${LIMITS.queuedJobsPerWorkspace} queued jobs. Wait for some to start`;
  return new ApiError('QUEUE_FULL', message, { headers: { 'Retry-After': String(QUEUE_COUNT_TTL_S) } });
}
