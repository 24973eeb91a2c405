import { expect, test } from '@jest/globals';
import { reapExpiredDeferredJobs, reapUnclaimedJobs } from '@trawl/db/reap-jobs';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { areJobsEnqueued, restoreJobs } from '@trawl/queue/restore';
import { createRunner } from '@trawl/runner/create-runner';
import { createModels } from '@trawl/runner/models';
import { RunnerSettings } from '@trawl/runner/settings';
import { Registry } from '@trawl/service/metrics';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { openStore } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { createJobSlots } from '../src/job-slots.ts';
import { runExtraction } from '../src/run-extraction.ts';
import { startWorker } from '../src/start-worker.ts';

/** Starts a worker with one slot. Its jobs have no seeds, so they need no browser. */
async function startFixture() {
  const [store, model] = await Promise.all([openStore(), startMockModel()]);
  const registry = new Registry();
  const runnerSettings = RunnerSettings.parse(model.env);
  const runner = createRunner(runnerSettings);
  const worker = startWorker({
    ...store,
    registry,
    models: createModels(runnerSettings),
    executeJob: (job, hooks, log) => runExtraction(runner, job, hooks, log),
    jobSlots: createJobSlots(1),
    rateLimiter: createHostRateLimiter(),
    waitUntilReady: async () => {},
    settings: { DATABASE_URL: store.databaseUrl, REDIS_URL: store.redisUrl, TRAWL_WORKER_CONCURRENCY: 1 },
  });
  return {
    store,
    model,
    registry,
    submitJob: async (modelTier) => {
      const job = await store.addJob({ modelTier, suggestedUrls: [], timeoutS: 120 });
      // `enqueueJob` drops the entry if Redis times out, and this test runs no reconciler.
      await waitUntil(() => restoreJobs(store.queues, [job]).catch(() => false));
      return job;
    },
    listModelWarnings: () => store.logEntries.filter((entry) => entry.level === 'warn' && entry.model),
    waitForStatus: (status, { id }) => waitUntil(() => store.getJob(id).then((job) => job.status === status && job)),
    async [Symbol.asyncDispose]() {
      await worker.stop(AbortSignal.abort());
      await Promise.all([runner.close(), model.close(), store.close()]);
    },
  };
}

test.concurrent("during an outage the model's jobs wait, other jobs run, and all succeed afterwards", async () => {
  await using fixture = await startFixture();
  const { store, model, registry, submitJob, listModelWarnings, waitForStatus } = fixture;
  let isDown = true;
  model.setScript(({ body }) =>
    isDown && body.model === 'claude-sonnet-5-6' ? { status: 529 } : createFinishCall({}),
  );
  const retryingJob = await submitJob('default');
  await waitUntil(() => listModelWarnings().length > 0);
  const deferredJob = await submitJob('unknown');
  await waitUntil(async () => (await store.getJob(deferredJob.id)).deferredAt);
  await waitForStatus('succeeded', await submitJob('fast'));
  expect((await waitForStatus('failed', await submitJob('none'))).error).toContain('suggested_urls');

  expect(await reapUnclaimedJobs(store.db, 0)).toEqual([]);
  expect(await areJobsEnqueued(store.queues, [deferredJob])).toBe(true);
  expect(await store.getJob(retryingJob.id)).toMatchObject({ status: 'running' });
  const metrics = await registry.metrics();
  expect(metrics).toContain('trawl_model_available{model="claude-sonnet-5-6"} 0');
  expect(metrics).toContain('trawl_model_available{model="claude-haiku-5-5"} 1');
  expect(metrics).toContain('trawl_jobs_deferred_total{model="claude-sonnet-5-6"} 1');

  isDown = false;
  for (const job of [retryingJob, deferredJob]) await waitForStatus('succeeded', job);
  expect(listModelWarnings()).toMatchObject([
    { model: 'claude-sonnet-5-6', msg: expect.stringContaining('unavailable'), cause: expect.stringContaining('529') },
    { model: 'claude-sonnet-5-6', msg: 'the model is available again' },
  ]);
});

test.concurrent('a probe detects the end of an outage that has no running job', async () => {
  await using fixture = await startFixture();
  const { store, model, submitJob, listModelWarnings, waitForStatus } = fixture;
  const isProbe = ({ body }) => body.max_tokens === 16;
  model.setScript(() => (model.requests.some(isProbe) ? createFinishCall({}) : { status: 503 }));
  const cancelledJob = await submitJob('default');
  await waitUntil(() => listModelWarnings().length > 0);
  store.queues.publishJobEnded(cancelledJob);
  await waitForStatus('succeeded', await submitJob('default'));
  expect(model.requests.filter(isProbe)).toHaveLength(1);
});

test('a deferred job fails after 24 hours, with an error that names the outage', async () => {
  const store = await openStore();
  await using _ = { [Symbol.asyncDispose]: () => store.close() };
  const addDeferredJob = (ageHours) => {
    const createdAt = new Date(Date.now() - ageHours * 3_600_000);
    return store.addJob({ createdAt, deferredAt: createdAt });
  };
  const [, expiredJob] = [await addDeferredJob(23), await addDeferredJob(25)];
  expect(await reapExpiredDeferredJobs(store.db, 1800)).toMatchObject([{ id: expiredJob.id }]);
  expect((await store.getJob(expiredJob.id)).error).toContain('model was unavailable');
});
