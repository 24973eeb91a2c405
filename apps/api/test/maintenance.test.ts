import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { pruneBatch } from '@trawl/db/prune';
import { Registry } from '@trawl/service/metrics';
import { openStore, getDateSecondsAgo, type Store } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { Worker } from 'bullmq';
import { registerBacklogMetrics } from '../src/maintenance/backlog-metrics.ts';
import { createReaper } from '../src/maintenance/reaper.ts';
import { createReconciler } from '../src/maintenance/reconciler.ts';
import { startMaintenance } from '../src/maintenance/start-maintenance.ts';

const REAPED = { status: 'failed', error: 'job exceeded its time budget (reaped)', result: null, attempts: 1 };
const DAY_S = 86_400;

let store: Store;
const cleanupCallbacks: (() => Promise<unknown>)[] = [];
beforeEach(async () => void (store = await openStore()));
afterEach(async () => {
  for (const cleanup of cleanupCallbacks.splice(0)) await cleanup();
  await store.close();
});

const getStatuses = (jobs) => Promise.all(jobs.map(async ({ id }) => (await store.getJob(id)).status));

describe('the reaper', () => {
  function createReaperWithClock() {
    let now = 0;
    const reaper = createReaper({ ...store, registry: new Registry(), queuedTimeoutS: 1800, now: () => now });
    async function runPassesAfter(...delaysS: number[]) {
      for (const delayS of delaysS) {
        now += delayS * 1000;
        await reaper.reapRunningJobs();
      }
    }
    return { ...reaper, runPassesAfter };
  }
  const addRunningJob = (runtimeS, heartbeatAgeS, fields = {}) =>
    store.addJob({
      status: 'running',
      startedAt: getDateSecondsAgo(runtimeS),
      heartbeatAt: getDateSecondsAgo(heartbeatAgeS),
      ...fields,
    });

  test('fails a queued job after 30 minutes and creates a job.failed event', async () => {
    const webhook = await store.addWebhook();
    const expiredJob = await store.addJob({ createdAt: getDateSecondsAgo(1801), webhookId: webhook.id });
    const unaffectedJobs = [
      await store.addJob({ createdAt: getDateSecondsAgo(1770) }),
      await addRunningJob(1, 1, { createdAt: getDateSecondsAgo(DAY_S) }),
    ];
    await createReaperWithClock().reapQueuedJobs();
    expect(await store.getJob(expiredJob.id)).toMatchObject({
      ...REAPED,
      startedAt: null,
      completedAt: expect.anything(),
    });
    expect(await getStatuses(unaffectedJobs)).toEqual(['queued', 'running']);
    const [event] = await store.db.event.findMany();
    expect(event).toMatchObject({ jobId: expiredJob.id, type: 'job.failed' });
    await waitUntil(() => store.queues.bull.events.getJob(event.id));
  });

  test('processes multiple batches in one run', async () => {
    await store.addJobs(1100, { createdAt: getDateSecondsAgo(DAY_S) });
    await createReaperWithClock().reapQueuedJobs();
    expect(await store.db.job.count({ where: REAPED })).toBe(1100);
  });

  test('fails a running job 60 s after its timeout or 30 s after its last heartbeat', async () => {
    const stuckJobs = [
      await addRunningJob(181, 0),
      await addRunningJob(71, 0, { timeoutS: 10 }),
      await addRunningJob(40, 31),
    ];
    const healthyJobs = [await addRunningJob(160, 0), await addRunningJob(3000, 10, { timeoutS: 3600 })];
    await createReaperWithClock().runPassesAfter(0, 5, 5);
    for (const { id } of stuckJobs) expect(await store.getJob(id)).toMatchObject(REAPED);
    expect(await getStatuses(healthyJobs)).toEqual(['running', 'running']);
  });

  async function expectGracePeriod(runPassesAfter, firstDelayS) {
    const job = await addRunningJob(100, 100);
    await runPassesAfter(firstDelayS, 4, 4);
    expect(await getStatuses([job])).toEqual(['running']);
    await runPassesAfter(4);
    expect(await getStatuses([job])).toEqual(['failed']);
  }

  test('applies a 10 s grace period after a Postgres outage', async () => {
    const { runPassesAfter } = createReaperWithClock();
    await runPassesAfter(0, 5, 5, 5);
    const querySpy = jest.spyOn(store.db, '$queryRaw').mockRejectedValueOnce(new Error('down'));
    await expect(runPassesAfter(2)).rejects.toThrow('down');
    querySpy.mockRestore();
    await expectGracePeriod(runPassesAfter, 2);
  });

  test('applies a 10 s grace period after a system suspend', async () => {
    const { runPassesAfter } = createReaperWithClock();
    await runPassesAfter(0, 5, 5, 5);
    await expectGracePeriod(runPassesAfter, 90);
  });

  test('runs as a repeatable job that is restored after Redis is flushed', async () => {
    const settings = { REDIS_URL: store.redisUrl, TRAWL_REAPER_INTERVAL_S: 1, TRAWL_QUEUED_TIMEOUT_S: 60 };
    const maintenance = startMaintenance({ ...store, registry: new Registry(), settings });
    cleanupCallbacks.push(() => maintenance.stop());
    for (let iteration = 0; iteration < 2; iteration++) {
      const { id } = await store.addJob({ createdAt: getDateSecondsAgo(61) });
      await waitUntil(async () => (await store.getJob(id)).status === 'failed');
      expect(await store.queues.bull.reaper.getJobSchedulers()).toMatchObject([{ every: 1000 }]);
      await store.queues.redis.flushall();
    }
  });
});

describe('the reconciler', () => {
  const createTestReconciler = () => createReconciler({ ...store, reaperIntervalS: 300 });
  const addQueuedJobs = (count, fields = {}) => store.addJobs(count, { createdAt: getDateSecondsAgo(5), ...fields });
  const listEnqueuedJobIds = () => store.queues.bull.jobs.getRanges(['prioritized', 'waiting'], 0, -1, true);

  async function dequeueEntry(options = {}) {
    const worker = new Worker('jobs', null, {
      connection: store.queues.redis.duplicate(BLOCKING_CONNECTION_OPTIONS),
      ...options,
    });
    cleanupCallbacks.push(async () => {
      await worker.close(true);
      (worker.opts.connection as Store['queues']['redis']).disconnect();
    });
    return worker.getNextJob('token', { block: false });
  }
  const BLOCKING_CONNECTION_OPTIONS = {
    maxRetriesPerRequest: null,
    enableOfflineQueue: true,
    socketTimeout: undefined,
  };

  test('enqueues only queued jobs, round-robin by workspace', async () => {
    const { id: workspaceId } = await store.db.workspace.create({ data: { name: 'other' } });
    const first = await store.addJob({ createdAt: getDateSecondsAgo(9) });
    const second = await store.addJob({ createdAt: getDateSecondsAgo(8) });
    const [other] = await addQueuedJobs(1, { workspaceId });
    for (const status of ['running', 'succeeded', 'failed', 'cancelled']) await addQueuedJobs(1, { status });
    await createTestReconciler()();
    expect(await listEnqueuedJobIds()).toEqual([first.id, other.id, second.id]);
  });

  test('restores the full backlog in one pass after a flush, and one missing entry within a full page cycle', async () => {
    const jobs = await addQueuedJobs(2500);
    const reconcileQueues = createTestReconciler();
    await reconcileQueues();
    await reconcileQueues();
    await store.queues.redis.flushall();
    await reconcileQueues();
    expect(await listEnqueuedJobIds()).toEqual(jobs.map(({ id }) => id).sort());

    await store.queues.bull.jobs.remove(jobs[2400].id);
    for (let page = 0; page < 3; page++) await reconcileQueues();
    expect(await listEnqueuedJobIds()).toHaveLength(2500);
  });

  const retentionOptions = { removeOnComplete: false, removeOnFail: false };
  test.each<[string, (queue, id) => Promise<unknown>]>([
    ['removed', (queue, id) => queue.remove(id)],
    ['drained', (queue) => queue.drain(true)],
    ['obliterated', (queue) => queue.obliterate({ force: true })],
    ['delayed', (queue, jobId) => queue.remove(jobId).then(() => queue.add('job', {}, { jobId, delay: 1e9 }))],
    [
      'retained as completed',
      (queue, id) => replaceEntry(queue, id).then((entry) => entry.moveToCompleted(0, 'token', false)),
    ],
    [
      'retained as failed',
      (queue, id) => replaceEntry(queue, id).then((entry) => entry.moveToFailed(new Error(), 'token')),
    ],
    [
      'active with an expired lock',
      (queue, id) => dequeueEntry().then(() => store.queues.redis.del(queue.toKey(`${id}:lock`))),
    ],
  ])('restores an entry that was %s', async (_, corruptQueue) => {
    const [{ id }] = await addQueuedJobs(1);
    const reconcileQueues = createTestReconciler();
    await reconcileQueues();
    await corruptQueue(store.queues.bull.jobs, id);
    expect(await listEnqueuedJobIds()).toEqual([]);
    await reconcileQueues();
    expect(await listEnqueuedJobIds()).toEqual([id]);
  });

  async function replaceEntry(queue, jobId) {
    await queue.remove(jobId);
    await queue.add('job', {}, { jobId, ...retentionOptions });
    return dequeueEntry();
  }

  test('does not modify an entry locked by a live worker, or resume a paused queue', async () => {
    const [activeJob, waitingJob] = await addQueuedJobs(2);
    const reconcileQueues = createTestReconciler();
    await reconcileQueues();
    expect((await dequeueEntry()).id).toBe(activeJob.id);
    await store.queues.bull.jobs.pause();
    store.logEntries.length = 0;
    await reconcileQueues();
    expect([await listEnqueuedJobIds(), await store.queues.bull.jobs.isPaused(), store.logEntries]).toEqual([
      [waitingJob.id],
      true,
      [],
    ]);
  });

  test('enqueues the oldest due event of each webhook', async () => {
    const [webhook, other] = [await store.addWebhook(), await store.addWebhook()];
    const addOutboxEvent = ({ id: webhookId }, fields) =>
      store.db.event.create({ data: { webhookId, jobId: crypto.randomUUID(), type: 'job.failed', ...fields } });
    await addOutboxEvent(webhook, { pendingSince: null });
    await addOutboxEvent(webhook, { pendingSince: getDateSecondsAgo(90), leasedUntil: getDateSecondsAgo(-60) });
    const dueEvents = [
      await addOutboxEvent(webhook, { pendingSince: getDateSecondsAgo(60), leasedUntil: getDateSecondsAgo(1) }),
      await addOutboxEvent(other, { pendingSince: getDateSecondsAgo(5) }),
    ];
    await addOutboxEvent(webhook, { pendingSince: getDateSecondsAgo(5) });
    await createTestReconciler()();
    const ids = await waitUntil(() =>
      store.queues.bull.events.getRanges(['waiting']).then((ids) => ids.length > 1 && ids),
    );
    expect(ids.sort()).toEqual(dueEvents.map(({ id }) => id).sort());
  });

  test.each<[string, (queue) => Promise<unknown>]>([
    ['removed', (queue) => queue.removeJobScheduler('reap')],
    ['obliterated', (queue) => queue.obliterate({ force: true })],
    ['changed', (queue) => queue.upsertJobScheduler('reap', { every: 1e9 })],
  ])("restores the reaper's schedule after it was %s", async (_, corruptQueue) => {
    const { reaper } = store.queues.bull;
    const reconcileQueues = createTestReconciler();
    await reconcileQueues();
    await corruptQueue(reaper);
    await reconcileQueues();
    expect(await reaper.getJobSchedulers()).toMatchObject([{ every: 300_000 }]);
    expect(await reaper.count()).toBeGreaterThan(0);
  });
});

test('pruning deletes expired keys, sessions and 7-day-old views in batches, and preserves jobs and steps', async () => {
  const { db, workspaceId } = store;
  const key = (key, ageS) => ({
    workspaceId,
    route: 'r',
    key,
    bodyHash: '',
    sealedResponse: '',
    createdAt: getDateSecondsAgo(ageS),
  });
  const expired = Array.from({ length: 1500 }, (_, i) => key(`old${i}`, DAY_S + 1));
  await db.idempotencyKey.createMany({ data: [...expired, key('fresh', DAY_S - 300)] });
  const sessions = [
    { hash: 'old', expiresAt: getDateSecondsAgo(1) },
    { hash: 'fresh', expiresAt: getDateSecondsAgo(-300) },
  ];
  await db.apiKey.create({ data: { workspaceId, hash: '', hint: '', sessions: { create: sessions } } });
  const job = await store.addJob({ status: 'succeeded', result: '{}', createdAt: getDateSecondsAgo(900 * DAY_S) });
  const buildStep = (seq, ageS) => ({
    jobId: job.id,
    seq,
    at: getDateSecondsAgo(ageS),
    action: 'open',
    summary: 's',
    view: 'page',
  });
  await db.step.createMany({ data: [buildStep(1, 7 * DAY_S + 1), buildStep(2, 7 * DAY_S - 300)] });

  expect([await pruneBatch(db), await pruneBatch(db)]).toEqual([true, false]);
  expect(await db.idempotencyKey.findMany()).toMatchObject([{ key: 'fresh' }]);
  expect(await db.session.findMany()).toMatchObject([{ hash: 'fresh' }]);
  expect(await db.step.findMany({ orderBy: { seq: 'asc' } })).toMatchObject([
    { view: null, summary: 's' },
    { view: 'page' },
  ]);
  expect(await store.getJob(job.id)).toMatchObject({ result: '{}' });
});

test('metrics report the depth and age of each queue', async () => {
  await store.addJobs(3, { createdAt: getDateSecondsAgo(700) });
  await store.addJob({ status: 'succeeded', createdAt: getDateSecondsAgo(DAY_S) });
  const registry = new Registry();
  registerBacklogMetrics(store.db, registry);
  const text = await registry.metrics();
  expect(text).toContain('trawl_queue_depth{state="queued"} 3\ntrawl_queue_depth{state="running"} 0');
  expect(text).toMatch(/trawl_queue_oldest_seconds\{state="queued"\} 7\d\d\b/);
});
