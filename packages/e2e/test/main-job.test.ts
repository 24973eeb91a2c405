import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { createFinishCall, type MockModel, neverReply, startMockModel } from '@trawl/testkit/mock-model';
import { type Receiver, startReceiver } from '@trawl/testkit/receiver';
import { createStaticRoute, type Site, startSite } from '@trawl/testkit/site';
import { startStack, type TestStack } from '@trawl/testkit/stack';
import { waitUntil } from '@trawl/testkit/wait-until';

let site: Site;
let model: MockModel;
let receiver: Receiver;
let stack: TestStack;
let trawl: Trawl;
let webhook;

beforeAll(async () => {
  site = await startSite({
    '/': `<main></main><script>
      fetch('/product').then((r) => r.json()).then(({ name, cents }) => {
        document.querySelector('main').innerHTML = '<h1>' + name + '</h1><p>Price: $' + cents / 100 + '</p>';
      });</script>`,
    '/product': createStaticRoute('{"name":"Copper kettle","cents":4925}', 'application/json'),
  });
  [model, receiver] = await Promise.all([startMockModel(), startReceiver()]);
  const env = {
    ...model.env,
    TRAWL_ALLOW_PRIVATE: `${site.host},${receiver.host}`,
    NODE_EXTRA_CA_CERTS: receiver.caFile,
  };
  stack = await startStack({ env: { ...env, TRAWL_LOG_LEVEL: 'debug' } });
  trawl = new Trawl(stack);
  webhook = await trawl.webhooks.create({ url: receiver.url });
}, 180_000);
afterAll(async () => {
  await stack.stop();
  await Promise.all([site.close(), model.close(), receiver.close()]);
});

const postJob = (fields = {}) =>
  trawl.jobs.create({
    description: 'The name and price of the product.',
    json_schema: {
      type: 'object',
      properties: { name: { type: 'string' }, price: { type: 'number' } },
      required: ['name', 'price'],
    },
    suggested_urls: [site.url()],
    webhook_id: webhook.id,
    ...fields,
  });
const extractProduct = ({ text }) =>
  createFinishCall({ name: /\w+ kettle/.exec(text)?.[0], price: Number(/Price: \$([\d.]+)/.exec(text)?.[1]) });
const findEvent = ({ id }) => receiver.received.find(({ event }) => event.job.id === id)?.event;
const fetchProbe = (name, path, headers = {}) => fetch(`${stack.services[name].url}${path}`, { headers });

test('a posted job succeeds on a script-rendered page, with its steps, evidence and webhook', async () => {
  model.setScript(extractProduct);
  const job = await trawl.jobs.wait((await postJob()).id);
  const result = { name: 'Copper kettle', price: 49.25 };
  expect(job).toMatchObject({
    status: 'succeeded',
    result,
    error: null,
    attempts: 1,
    sources: [site.url()],
    unfound: 0,
  });
  expect(job.usage).toMatchObject({ model_calls: 1, pages: 1 });
  expect([job.created_at, job.started_at!, job.completed_at!].toSorted()).toEqual([
    job.created_at,
    job.started_at,
    job.completed_at,
  ]);
  expect((await trawl.jobs.steps(job.id)).map(({ action }) => action)).toEqual(['open', 'finish']);
  expect(await Array.fromAsync(trawl.jobs.evidence(job.id), ({ path }) => path)).toEqual(['/name', '/price']);
  expect(await waitUntil(() => findEvent(job))).toMatchObject({ event: 'job.succeeded', job: { result } });
});

test('a cancel aborts the in-flight model call and sends no webhook', async () => {
  model.setScript(neverReply);
  const { id } = await postJob();
  const request = await waitUntil(() => model.requests[0]);
  expect(await trawl.jobs.cancel(id)).toMatchObject({ status: 'cancelled' });
  await waitUntil(() => request.closed.aborted);
  expect(await waitUntil(() => trawl.jobs.get(id).then((job) => job.usage && job))).toMatchObject({
    status: 'cancelled',
    result: null,
    error: null,
    attempts: 1,
  });

  model.setScript(extractProduct);
  const nextJob = await postJob();
  await waitUntil(() => findEvent(nextJob));
  expect(findEvent({ id })).toBeUndefined();
});

test('a job that exceeds timeout_s fails and sends a job.failed webhook', async () => {
  model.setScript(neverReply);
  const job = await trawl.jobs.wait((await postJob({ timeout_s: 2 })).id);
  const error = 'extraction did not complete within the step/time budget';
  expect(job).toMatchObject({ status: 'failed', error, result: null });
  expect(await waitUntil(() => findEvent(job))).toMatchObject({ event: 'job.failed', job: { error } });
  await waitUntil(() => model.requests.every(({ closed }) => closed.aborted));
});

describe('each service', () => {
  test.each([
    ['api', 'trawl_queue_depth{state="queued"}'],
    ['worker', 'trawl_job_duration_seconds_count'],
    ['dispatcher', 'trawl_delivery_duration_seconds_count'],
  ])('%s is live and ready, and serves metrics only to the admin', async (name, metric) => {
    const statuses = await Promise.all(
      ['/healthz', '/readyz', '/metrics'].map(async (path) => (await fetchProbe(name, path)).status),
    );
    expect(statuses).toEqual([200, 200, 401]);
    const authorization = `Basic ${btoa(`admin:${stack.adminToken}`)}`;
    expect(await (await fetchProbe(name, '/metrics', { authorization })).text()).toContain(metric);
  });

  test('logs JSON lines that contain the job id and no secret', async () => {
    model.setScript(extractProduct);
    const { id } = await postJob();
    const secrets = [stack.apiKey, stack.adminToken, stack.env.TRAWL_SECRET_KEY, webhook.signing_secret];
    for (const service of Object.values(stack.services)) {
      await waitUntil(() => service.getOutput().includes(`"job_id":"${id}"`));
      const lines = service.getOutput().split('\n').slice(0, -1);
      expect(lines.filter((line) => !JSON.parse(line).msg)).toEqual([]);
      expect(secrets.filter((secret) => service.getOutput().includes(secret))).toEqual([]);
    }
    expect(stack.services.api!.getOutput()).toContain('"request_id"');
  });

  test.each(['api', 'worker', 'dispatcher'] as const)('%s fails to start with a different secret key', async (name) => {
    await expect(stack.spawnService(name, { TRAWL_SECRET_KEY: 'f'.repeat(64) })).rejects.toThrow(
      /TRAWL_SECRET_KEY is not the key/,
    );
  });
});

describe('a misconfigured worker', () => {
  beforeAll(() => stack.services.worker!.stop());

  test('is unready and leaves jobs queued without Chromium, and fails jobs without a model API key', async () => {
    const brokenWorker = await stack.spawnService('worker', { TRAWL_CHROMIUM: '/nowhere/chromium' });
    const { id } = await postJob();
    const readinessResponse = await fetch(`${brokenWorker.url}/readyz`);
    expect([readinessResponse.status, (await readinessResponse.json()).checks.chromium]).toEqual([503, 'down']);
    expect((await trawl.jobs.get(id, { wait: 1 })).status).toBe('queued');

    model.setScript(() => ({ status: 401, type: 'authentication_error' }));
    await stack.spawnService('worker', { ANTHROPIC_API_KEY: '' });
    expect(await trawl.jobs.wait(id)).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('ANTHROPIC_API_KEY'),
    });
  }, 120_000);
});
