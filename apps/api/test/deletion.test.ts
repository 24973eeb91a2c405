import { expect, test } from '@jest/globals';
import { deleteWorkspace } from '@trawl/db/delete-workspace';
import { finishJob } from '@trawl/db/finish-job';
import { recordDelivery } from '@trawl/db/record-delivery';
import { listDailyUsage } from '@trawl/db/usage';
import { writeSteps } from '@trawl/db/write-steps';
import { createLog } from '@trawl/service/log';
import { Registry } from '@trawl/service/metrics';
import { getDateSecondsAgo, USAGE } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { startMaintenance } from '../src/maintenance/start-maintenance.ts';
import { endJob, insertMinimalJobs, JOB, startJob, useApi } from './harness.ts';

const { api, client } = useApi();

const DAY_S = 86_400;
const STEP = { seq: 1, at: new Date().toISOString(), action: 'open', summary: 'x', input: null, url: null, view: 'x' };

async function createDeliveredJob(owner, key) {
  const webhookId = (await owner.createWebhook()).id;
  const request = { ...JOB, webhook_id: webhookId };
  const { id } = (await owner.post('/jobs', request).set('Idempotency-Key', key).expect(201)).body;
  const evidence = [{ path: '/a', found: false, url: null, quote: null }];
  const { event } = await endJob(api.db, id, { steps: [STEP], evidence });
  const delivery = await api.db.delivery.create({ data: { webhookId, eventId: event.id, attemptNumber: 1 } });
  return { id, request, delivery };
}

function countRelatedRows({ id: jobId, delivery }) {
  const { step, evidenceChunk, event, idempotencyKey } = api.db;
  return Promise.all([
    ...[step, evidenceChunk, event].map((table) => table.count({ where: { jobId } })),
    api.db.delivery.count({ where: { id: delivery.id } }),
    idempotencyKey.count({ where: { resourceId: jobId, sealedResponse: { not: null } } }),
  ]);
}

test('DELETE removes one job with its related rows, and a replay of its key returns 410', async () => {
  const [job, otherJob] = [await createDeliveredJob(client, 'a'), await createDeliveredJob(client, 'b')];
  await client.delete(`/jobs/${job.id}`).expect(204);
  expect(await countRelatedRows(job)).toEqual([0, 0, 0, 0, 0]);
  expect(await countRelatedRows(otherJob)).toEqual([1, 1, 1, 1, 1]);
  await client.get(`/jobs/${job.id}`).expect(404);
  await client.delete(`/jobs/${job.id}`).expect(404);
  await client
    .post('/jobs', job.request)
    .set('Idempotency-Key', 'a')
    .expect(410, /JOB_DELETED/);
  await client
    .post('/jobs', JOB)
    .set('Idempotency-Key', 'a')
    .expect(409, /IDEMPOTENCY_KEY_REUSE/);
});

test('DELETE returns 409 until the job is terminal, and later writes by its worker are discarded', async () => {
  const { id } = await client.createJob();
  await client.delete(`/jobs/${id}`).expect(409, /JOB_NOT_TERMINAL/);
  await startJob(api.db, id);
  await client.delete(`/jobs/${id}`).expect(409, /JOB_NOT_TERMINAL/);
  await client.post(`/jobs/${id}/cancel`).expect(200);
  await client.delete(`/jobs/${id}`).expect(204);
  await writeSteps(api.db, id, [STEP]);
  expect(await finishJob(api.db, id, { status: 'failed', error: 'x', usage: USAGE }, [STEP])).toBeNull();
});

test('a delivery in flight while its job is deleted is not logged', async () => {
  const job = await createDeliveredJob(client, 'a');
  await client.delete(`/jobs/${job.id}`).expect(204);
  expect(await recordDelivery(api.db, job.delivery, true)).toBe(true);
  expect(await countRelatedRows(job)).toEqual([0, 0, 0, 0, 0]);
});

test('daily usage is summed by UTC day and is unchanged by deletion', async () => {
  const ids = [];
  for (const [completedAt, cost] of [
    ['2027-01-01T23:59:59Z', 0.1],
    ['2027-01-01T00:00:00Z', 0.2],
    ['2027-01-01T12:00:00Z', null],
    ['2027-01-02T00:00:00Z', 1],
  ]) {
    const { id } = await client.createJob();
    await api.db.job.update({
      where: { id },
      data: { status: 'failed', completedAt, usage: { ...USAGE, cost_usd: cost } },
    });
    ids.push(id);
  }
  await client.createJob();
  const listUsage = (since) => listDailyUsage(api.db, { workspaceId: client.workspaceId, since });
  const usage = await listUsage();
  expect(usage).toMatchObject([
    { day: '2027-01-01', jobs: 3, unpriced_jobs: 1, input_tokens: 300, output_tokens: 30, cost_usd: 0.3 },
    { day: '2027-01-02', jobs: 1, unpriced_jobs: 0, cost_usd: 1 },
  ]);
  for (const id of ids.slice(1)) await client.delete(`/jobs/${id}`).expect(204);
  expect(await listUsage()).toEqual(usage);
  expect(await listUsage('2027-01-02')).toEqual(usage.slice(1));
});

test('deleteWorkspace removes every row of one workspace, across several batches', async () => {
  const otherJob = await createDeliveredJob(await api.createWorkspaceClient(), 'a');
  const job = await createDeliveredJob(client, 'a');
  await insertMinimalJobs(api.db, client.workspaceId, 1100);
  expect(await deleteWorkspace(api.db, client.workspaceId)).toBe(1101);
  expect(await countRelatedRows(job)).toEqual([0, 0, 0, 0, 0]);
  expect(await countRelatedRows(otherJob)).toEqual([1, 1, 1, 1, 1]);
  expect(await deleteWorkspace(api.db, client.workspaceId)).toBeNull();
});

test('TRAWL_RETENTION_DAYS deletes the jobs that ended before the cutoff', async () => {
  const where = { workspaceId: client.workspaceId };
  await insertMinimalJobs(api.db, client.workspaceId, 251, getDateSecondsAgo(40 * DAY_S));
  await api.db.job.updateMany({ where, data: { status: 'failed', completedAt: getDateSecondsAgo(30.1 * DAY_S) } });
  const { id } = await api.db.job.findFirst({ where });
  await api.db.job.update({ where: { id }, data: { completedAt: getDateSecondsAgo(29.9 * DAY_S) } });

  const maintenance = startMaintenance({
    ...api,
    log: createLog('test', { TRAWL_LOG_LEVEL: 'silent' }),
    registry: new Registry(),
    settings: {
      REDIS_URL: api.databases.redisUrl,
      TRAWL_REAPER_INTERVAL_S: 300,
      TRAWL_QUEUED_TIMEOUT_S: 1800,
      TRAWL_RETENTION_DAYS: 30,
    },
  });
  await waitUntil(async () => (await api.db.job.count({ where })) <= 1).finally(() => maintenance.stop());
  expect(await api.db.job.findMany({ where })).toMatchObject([{ id }]);
});
