import { once } from 'node:events';
import type { Log } from '@trawl/service/log';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { addCrawlEntry } from './crawl-entries.ts';
import { type EventRef, type JobRef, NOTIFICATION_CHANNEL, type JobNotification, type QueueName } from './messages.ts';
import { connectRedis, logOutages } from './redis.ts';
import { enqueueRoundRobin } from './round-robin.ts';

/** If Redis does not respond within this time the socket is closed, so that subsequent commands fail immediately. */
const SOCKET_TIMEOUT_MS = 1000;
const ENQUEUE_BATCH_SIZE = 500;

/**
 * The producer API. The enqueue and publish methods neither block nor throw: Postgres is the source of truth, and the
 * reconciler re-enqueues entries that Redis did not receive.
 */
export interface Queues {
  enqueueJob(job: JobRef): void;
  /** Does nothing if an entry of `crawl` is waiting. */
  enqueueCrawl(crawl: JobRef): void;
  enqueueEvent(event: EventRef): void;
  publishJobStep(jobId: string): void;
  /** Notifies the job's waiters and its worker, which aborts the job if it is running, and enqueues `event`. */
  publishJobEnded(job: { id: string; event?: EventRef | null }): void;
  readonly bull: Record<QueueName, Queue>;
  /** Commands reject immediately while Redis is down. */
  readonly redis: Redis;
  close(): Promise<void>;
}

/** Resolves after the first connection attempt, whether it succeeds or fails. */
export async function connectQueues(url: string, log: Log): Promise<Queues> {
  const redis = connectRedis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    socketTimeout: SOCKET_TIMEOUT_MS,
  });
  logOutages(redis, log);
  await once(redis, 'ready').catch(() => {});

  const bull = {
    jobs: openQueue('jobs', redis),
    events: openQueue('events', redis),
    crawls: openQueue('crawls', redis),
    reaper: openQueue('reaper', redis),
  };
  const logSendError = (err: unknown): void => log.debug({ err }, 'could not send a message to Redis');
  const publishNotification = (notification: JobNotification, jobId: string): void => {
    redis.publish(NOTIFICATION_CHANNEL, `${notification} ${jobId}`).catch(logSendError);
  };
  const enqueueEvent = ({ id, webhookId }: EventRef): void => {
    bull.events.add('event', { webhookId }, { jobId: id }).catch(logSendError);
  };

  // The first job is sent immediately. Jobs enqueued during a send are batched, which preserves order and saves round
  // trips.
  const pendingJobs: JobRef[] = [];
  let flushPromise: Promise<void> | undefined;
  async function flushPendingJobs(): Promise<void> {
    while (pendingJobs.length > 0)
      await enqueueRoundRobin(redis, bull.jobs, pendingJobs.splice(0, ENQUEUE_BATCH_SIZE)).catch(logSendError);
    flushPromise = undefined;
  }

  return {
    bull,
    redis,
    enqueueEvent,
    enqueueJob({ id, workspaceId }) {
      pendingJobs.push({ id, workspaceId });
      flushPromise ??= flushPendingJobs();
    },
    enqueueCrawl: (crawl) => void addCrawlEntry(redis, bull.crawls, crawl).catch(logSendError),
    publishJobStep: (jobId) => publishNotification('step', jobId),
    publishJobEnded({ id, event }) {
      publishNotification('ended', id);
      if (event) enqueueEvent(event);
    },
    async close() {
      await flushPromise;
      await Promise.all(Object.values(bull).map((queue) => queue.close()));
      await redis.quit().catch(() => redis.disconnect());
    },
  };
}

function openQueue(name: QueueName, connection: Redis): Queue {
  const queue = new Queue(name, {
    connection,
    // During an outage, either check would block the queue or fail it permanently.
    skipWaitingForReady: true,
    skipVersionCheck: true,
    // BullMQ ignores a new entry if a finished entry with the same id still exists.
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 100 } },
  });
  return queue.on('error', () => {});
}
