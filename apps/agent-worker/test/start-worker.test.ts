import { once } from 'node:events';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import { cancelJob } from '@trawl/db/cancel-job';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { promoteDeferredJobs } from '@trawl/queue/deferral';
import type { Runner, Outcome } from '@trawl/runner/runner';
import { Registry } from '@trawl/service/metrics';
import { startDedicatedPostgres } from '@trawl/testkit/dedicated-servers';
import { openStore, type Store, USAGE } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { createJobSlots } from '../src/job-slots.ts';
import { runExtraction } from '../src/run-extraction.ts';
import { startWorker } from '../src/start-worker.ts';

// The runner is stubbed to produce outcomes that the real one should not. The end-to-end suite covers the real runner.
const buildSuccess = (result = {}): Outcome => ({
  status: 'succeeded',
  result,
  evidence: [],
  sources: [],
  usage: USAGE,
});
const buildStep = (summary: string) => ({ action: 'open', summary, input: null, url: null, view: 'text' });
const runUntilAborted: Runner['runJob'] = async (_, { signal }) => {
  if (!signal.aborted) await once(signal, 'abort');
  return { status: 'failed', error: 'stopped', usage: USAGE };
};

let store: Store;
const cleanups: (() => Promise<unknown>)[] = [];
beforeEach(async () => void (store = await openStore()));
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  await store.close();
});

function startTestWorker(
  runJob: Runner['runJob'],
  { isValid = true, waitUntilReady = async () => {}, concurrency = 4 } = {},
) {
  const registry = new Registry();
  const runner = { runJob, isValidResult: async () => isValid };
  const executeJob = (job, hooks, log) => runExtraction(runner, job, hooks, log);
  const settings = {
    DATABASE_URL: store.databaseUrl,
    REDIS_URL: store.redisUrl,
    TRAWL_WORKER_CONCURRENCY: concurrency,
  };
  const limits = { jobSlots: createJobSlots(concurrency), rateLimiter: createHostRateLimiter() };
  const worker = startWorker({ ...store, ...limits, executeJob, waitUntilReady, registry, settings });
  cleanups.push(() => worker.stop(AbortSignal.abort()));
  return { ...worker, ...limits, registry };
}

async function submitJob(fields = {}) {
  const job = await store.addJob(fields);
  store.queues.enqueueJob(job);
  return job.id;
}
const waitForStatus = (status: string, id: string) =>
  waitUntil(() => store.getJob(id).then((job) => job.status === status && job));
const getStepSummaries = async (jobId) =>
  (await store.db.step.findMany({ where: { jobId }, orderBy: { seq: 'asc' } })).map(({ summary }) => summary);
const waitForEndLog = (id) =>
  waitUntil(() => store.logEntries.find((line) => line.job_id === id && line.msg === 'job ended'));

test("a paused host's backlog stays queued and later has its full timeout, while other jobs run", async () => {
  const { rateLimiter } = startTestWorker(async ({ timeoutS }) => buildSuccess({ timeoutS }), { concurrency: 1 });
  const { workspaceId } = store;
  rateLimiter.pauseHost('http://paused.test/', { workspaceId }, { status: 429, delayMs: 600_000 });
  const pausedFields = { suggestedUrls: ['http://paused.test/'], timeoutS: 900 };
  const pausedIds = await Promise.all([1, 2, 3].map(() => submitJob(pausedFields)));
  await waitForStatus('succeeded', await submitJob({ suggestedUrls: ['http://other.test/'] }));
  await waitForStatus('succeeded', await submitJob({ ...pausedFields, timeoutS: 120 }));
  for (const id of pausedIds) {
    expect(await store.getJob(id)).toMatchObject({ status: 'queued', deferredAt: expect.any(Date) });
  }

  rateLimiter.getPauseMs = async () => 0;
  await promoteDeferredJobs(store.queues);
  for (const id of pausedIds) expect((await waitForStatus('succeeded', id)).result).toBe('{"timeoutS":900}');
});

test('runs a job as submitted, stores, logs and counts its outcome, and enqueues its webhook event', async () => {
  const { registry } = startTestWorker(async (task) => buildSuccess({ task }));
  const webhook = await store.addWebhook();
  const id = await submitJob({
    suggestedUrls: ['https://a.example/'],
    modelTier: 'fast',
    timeoutS: 9,
    webhookId: webhook.id,
  });
  const job = await waitForStatus('succeeded', id);
  const task = {
    description: job.description,
    schema: { type: 'object' },
    seeds: job.suggestedUrls,
    tier: 'fast',
    timeoutS: 9,
  };
  expect(JSON.parse(job.result!)).toEqual({ task: { ...task, jobId: id, workspaceId: store.workspaceId } });
  expect(await waitForEndLog(id)).toMatchObject({
    outcome: 'succeeded',
    workspace_id: store.workspaceId,
    usage: USAGE,
  });
  expect(await waitUntil(async () => (await store.queues.bull.events.getWaiting())[0]?.data)).toEqual({
    webhookId: webhook.id,
  });
  const metrics = await registry.metrics();
  expect(metrics).toContain('trawl_jobs_total{outcome="succeeded"} 1');
  expect(metrics).toContain('trawl_model_tokens_total{model="stand-in",direction="input"} 100');
});

test('writes steps while the job runs, and all steps by the time it is terminal', async () => {
  const proceed = Promise.withResolvers<void>();
  const laterSummaries = Array.from({ length: 50 }, (_, i) => `step ${i}`);
  startTestWorker(async (_, hooks) => {
    hooks.onStep(buildStep('first'));
    await proceed.promise;
    for (const summary of laterSummaries) hooks.onStep(buildStep(summary));
    return buildSuccess();
  });
  const id = await submitJob();
  await waitUntil(async () => (await getStepSummaries(id)).length === 1);
  proceed.resolve();
  await waitForStatus('succeeded', id);
  expect(await getStepSummaries(id)).toEqual(['first', ...laterSummaries]);
});

test('runs a duplicated job id once, and ignores cancelled and unknown ids', async () => {
  const descriptions: string[] = [];
  const proceed = Promise.withResolvers<void>();
  const cancelled = await submitJob({ description: 'cancelled' });
  await cancelJob(store.db, store.workspaceId, cancelled);
  const runJob = async ({ description }) => (
    descriptions.push(description),
    proceed.promise.then(() => buildSuccess())
  );
  startTestWorker(runJob);
  startTestWorker(runJob);
  const id = await submitJob({ description: 'once' });
  await waitForStatus('running', id);

  const { jobs } = store.queues.bull;
  await store.queues.redis.flushall();
  for (const jobId of [id, id.toUpperCase(), cancelled, crypto.randomUUID(), 'nonsense'])
    await jobs.add('job', {}, { jobId });
  await waitUntil(async () => (await jobs.getJobCountByTypes('waiting', 'active')) === 0);
  proceed.resolve();
  expect(await waitForStatus('succeeded', id)).toMatchObject({ attempts: 1 });
  expect(descriptions).toEqual(['once']);
});

describe('result validation before storage', () => {
  const buildSuccessOfSize = (bytes) => buildSuccess({ a: 'x'.repeat(bytes - '{"a":""}'.length) });

  test('fails a result that violates its schema', async () => {
    startTestWorker(async () => buildSuccess({ wrong: 1 }), { isValid: false });
    expect(await waitForStatus('failed', await submitJob())).toMatchObject({
      error: 'result failed schema validation',
      result: null,
      usage: USAGE,
    });
  });

  test('stores a result at the size limit, and fails one a byte over', async () => {
    startTestWorker(async ({ timeoutS }) => buildSuccessOfSize(LIMITS.resultBytes + timeoutS - 1));
    const [atLimitId, overLimitId] = [await submitJob({ timeoutS: 1 }), await submitJob({ timeoutS: 2 })];
    expect((await waitForStatus('failed', overLimitId)).error).toMatch(/larger than the limit of 25 MiB/);
    expect(await waitForEndLog(atLimitId)).toMatchObject({ outcome: 'succeeded' });
  });
});

test.each([
  ['the runner throws', () => Promise.reject(new Error('secret detail'))],
  ['the outcome cannot be stored', async () => ({ ...buildSuccess(), sources: [7] })],
])('when %s, the job fails with a generic error and the cause is logged', async (_, runJob) => {
  startTestWorker(runJob as Runner['runJob']);
  const id = await submitJob();
  expect((await waitForStatus('failed', id)).error).toBe(
    'the job met an internal error; the worker has logged its cause',
  );
  expect(store.logEntries).toContainEqual(
    expect.objectContaining({ level: 'error', job_id: id, err: expect.anything() }),
  );
});

test.each(['arrives', 'is lost'])('cancellation aborts a running job when its notification %s', async (delivery) => {
  startTestWorker(runUntilAborted);
  const id = await submitJob();
  await waitForStatus('running', id);
  await cancelJob(store.db, store.workspaceId, id);
  if (delivery === 'arrives') store.queues.publishJobEnded({ id });
  expect(await waitForEndLog(id)).toMatchObject({ outcome: 'discarded' });
  expect(await store.getJob(id)).toMatchObject({ status: 'cancelled', error: null, attempts: 1, usage: USAGE });
});

test('stores the outcome and steps of a job that ends during a Postgres outage after recovery', async () => {
  const postgres = await startDedicatedPostgres();
  cleanups.push(() => postgres.close());
  await store.close();
  store = await openStore({ databaseUrl: postgres.url });
  const stopped = Promise.withResolvers<void>();
  startTestWorker(async (_, hooks) => {
    await stopped.promise;
    hooks.onStep(buildStep('during outage'));
    return buildSuccess({ kept: true });
  });
  const id = await submitJob();
  const queuedJob = await store.addJob();
  await waitForStatus('running', id);

  await postgres.stop('SIGQUIT');
  store.queues.enqueueJob(queuedJob);
  stopped.resolve();
  await waitUntil(() => store.logEntries.some(({ msg }) => String(msg).startsWith('the heartbeat failed')));
  await postgres.start();
  expect(await waitForStatus('succeeded', id)).toMatchObject({ result: '{"kept":true}', attempts: 1 });
  expect(await getStepSummaries(id)).toEqual(['during outage']);
  await waitForStatus('succeeded', queuedJob.id);
});

describe('shutdown', () => {
  test('completes running jobs with heartbeats, and claims no new jobs', async () => {
    const proceed = Promise.withResolvers<void>();
    const worker = startTestWorker(() => proceed.promise.then(() => buildSuccess()), { concurrency: 1 });
    const [runningId, queuedId] = [await submitJob(), await submitJob()];
    const { startedAt } = await waitForStatus('running', runningId);
    const stopped = worker.stop(new AbortController().signal);
    await waitUntil(async () => (await store.getJob(runningId)).heartbeatAt! > startedAt!);
    proceed.resolve();
    await stopped;
    expect([(await store.getJob(runningId)).status, (await store.getJob(queuedId)).status]).toEqual([
      'succeeded',
      'queued',
    ]);
  });

  test('fails running jobs with the shutdown error when forced', async () => {
    const worker = startTestWorker(runUntilAborted);
    const id = await submitJob();
    await waitForStatus('running', id);
    await worker.stop(AbortSignal.abort());
    expect(await store.getJob(id)).toMatchObject({
      status: 'failed',
      error: 'the worker shut down before the job finished',
    });
  });
});

test('a worker whose browser is unavailable leaves queued jobs to another worker', async () => {
  const ids = [await submitJob(), await submitJob(), await submitJob()];
  startTestWorker(runUntilAborted, { waitUntilReady: () => Promise.reject(new Error('Chromium was not found')) });
  await waitUntil(async () => (await store.queues.bull.jobs.getJob(ids[0]))?.attemptsStarted);
  startTestWorker(async () => buildSuccess());
  for (const id of ids) await waitForStatus('succeeded', id);
  expect(JSON.stringify(store.logEntries.filter(({ level }) => level === 'warn'))).toContain('Chromium was not found');
});
