import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { createLog } from '@trawl/service/log';
import { type DedicatedServer, startDedicatedRedis } from '@trawl/testkit/dedicated-servers';
import { waitUntil } from '@trawl/testkit/wait-until';
import { PRIORITY_LIMIT } from 'bullmq';
import { startQueueConsumer } from '../src/consumer.ts';
import { connectJobSubscriber } from '../src/job-subscriber.ts';
import { NOTIFICATION_CHANNEL } from '../src/messages.ts';
import { connectQueues, type Queues } from '../src/queues.ts';
import { restoreJobs } from '../src/restore.ts';

const log = createLog('test', { TRAWL_LOG_LEVEL: 'silent' });
const cleanupCallbacks: (() => unknown)[] = [];
let redis: DedicatedServer;
let queues: Queues;

beforeEach(async () => {
  redis = await startDedicatedRedis();
  queues = await connectQueues(redis.url, log);
});
afterEach(async () => {
  for (const cleanupCallback of cleanupCallbacks.splice(0)) await cleanupCallback();
  await queues.close();
  await redis.close();
});

const createJobRefs = (workspaceId, count, from = 1) =>
  Array.from({ length: count }, (_, i) => ({ id: `${workspaceId}${from + i}`, workspaceId }));

async function enqueueJobs(jobs) {
  for (const job of jobs) queues.enqueueJob(job);
  await waitUntil(() => queues.bull.jobs.getJob(jobs.at(-1).id));
}

function startConsumer(options) {
  const consumer = startQueueConsumer('jobs', { redisUrl: redis.url, log, concurrency: 1, ...options });
  cleanupCallbacks.push(() => consumer.stop());
  return consumer;
}

/** Starts a consumer with concurrency 1. The returned callback lets it take `count` more jobs and returns their ids. */
function startSteppedConsumer() {
  const handledIds: string[] = [];
  let expectedCount = 0;
  let barrier = Promise.withResolvers<void>();
  cleanupCallbacks.push(() => barrier.resolve());
  startConsumer({
    async handleEntry(id) {
      if (handledIds.push(id) >= expectedCount) await barrier.promise;
    },
  });
  return async (count: number) => {
    expectedCount += count;
    barrier.resolve();
    barrier = Promise.withResolvers();
    await waitUntil(() => handledIds.length === expectedCount);
    return handledIds.slice(-count).join(' ');
  };
}

describe('fairness', () => {
  test("with 10,000 jobs queued by one workspace, another's takes the next free slot", async () => {
    await enqueueJobs(createJobRefs('a', 10_000));
    await enqueueJobs(createJobRefs('b', 1));
    const takeJobs = startSteppedConsumer();
    expect(await takeJobs(4)).toBe('b1 a1 a2 a3');
    await enqueueJobs(createJobRefs('b', 1, 2));
    expect(await takeJobs(2)).toBe('b2 a4');
  });

  test('workspaces alternate regardless of enqueue time, each in FIFO order', async () => {
    await enqueueJobs(createJobRefs('a', 24));
    const takeJobs = startSteppedConsumer();
    await takeJobs(20);
    await enqueueJobs([...createJobRefs('b', 6), ...createJobRefs('a', 1, 25)]);
    expect(await takeJobs(11)).toBe('b1 a21 b2 a22 b3 a23 b4 a24 b5 b6 a25');
  });

  test('workspaces without a backlog are served in arrival order', async () => {
    await enqueueJobs(createJobRefs('a', 3));
    for (const workspace of 'bcd') await enqueueJobs(createJobRefs(workspace, 1));
    expect(await startSteppedConsumer()(4)).toBe('b1 c1 d1 a1');
  });

  test('when PRIORITY_LIMIT is exceeded, the queue is drained and priorities are reassigned', async () => {
    await enqueueJobs(createJobRefs('a', 2));
    await queues.redis.hset('trawl:rounds', 'a', PRIORITY_LIMIT);
    queues.enqueueJob(createJobRefs('a', 3)[2]);
    await waitUntil(async () => (await queues.bull.jobs.count()) === 0);
    expect(await restoreJobs(queues, [...createJobRefs('a', 3), ...createJobRefs('b', 1)])).toBe(4);
    expect(await startSteppedConsumer()(4)).toBe('a1 b1 a2 a3');
  });
});

describe('while Redis is down', () => {
  test('producers neither block nor throw, and recover when Redis restarts', async () => {
    const handledIds: string[] = [];
    await redis.stop('SIGKILL');
    await queues.close();
    queues = await connectQueues(redis.url, log);
    startConsumer({ handleEntry: async (id) => handledIds.push(id) });
    queues.enqueueJob({ id: 'lost', workspaceId: 'a' });
    queues.publishJobEnded({ id: 'lost', event: { id: 'e', webhookId: 'w' } });
    await expect(queues.redis.ping()).rejects.toThrow();

    await redis.start();
    await waitUntil(() => queues.redis.status === 'ready');
    queues.enqueueJob({ id: 'later', workspaceId: 'a' });
    await waitUntil(() => handledIds.includes('later'));
  });

  test('a consumer still drains', async () => {
    const handlerResult = Promise.withResolvers<void>();
    const events: string[] = [];
    const consumer = startConsumer({ handleEntry: async (id) => events.push(id) && handlerResult.promise });
    await enqueueJobs(createJobRefs('a', 2));
    await waitUntil(() => events.length);
    await redis.stop('SIGKILL');
    const stopped = consumer.stop().then(() => events.push('stopped'));
    events.push('done');
    handlerResult.resolve();
    await stopped;
    expect(events).toEqual(['a1', 'done', 'stopped']);
  });
});

test('an unready consumer returns its entry to the queue and resumes when ready', async () => {
  const handledIds: string[] = [];
  let isHealthy = false;
  await enqueueJobs(createJobRefs('a', 3));
  startConsumer({
    checkReady: () => (isHealthy ? Promise.resolve() : Promise.reject(new Error('no browser'))),
    handleEntry: async (id) => handledIds.push(id),
  });
  await waitUntil(async () => (await queues.bull.jobs.getJob('a1'))?.attemptsStarted);
  await waitUntil(async () => (await queues.bull.jobs.count()) === 3);
  expect(handledIds).toEqual([]);
  isHealthy = true;
  await waitUntil(() => handledIds.length === 3);
  expect(handledIds).toEqual(['a1', 'a2', 'a3']);
});

test("a subscriber receives only its job's notifications, over a unix:// URL and after a Redis restart", async () => {
  const subscriber = connectJobSubscriber(`unix://${new URL(redis.url).searchParams.get('path')}`);
  cleanupCallbacks.push(() => subscriber.close());
  const notifications: string[] = [];
  subscriber.subscribe('one', (notification) => notifications.push(notification));
  subscriber.subscribe('two', () => notifications.push('unwatched'))();
  await redis.stop('SIGKILL');
  await redis.start();
  await waitUntil(() => queues.redis.publish(NOTIFICATION_CHANNEL, 'step nobody').catch(() => 0));

  queues.publishJobStep('two');
  queues.publishJobStep('one');
  queues.publishJobEnded({ id: 'one' });
  await waitUntil(() => notifications.includes('ended'));
  expect(notifications).toEqual(['step', 'ended']);
});
