import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import { waitUntil } from '@trawl/testkit/wait-until';
import {
  createClient,
  expectInvalid,
  insertMinimalJobs,
  JOB,
  startTestApi,
  TIMESTAMP,
  useApi,
  UUID,
  waitForStatus,
} from './harness.ts';

const { api, client } = useApi();

const buildSeedUrls = (count) => Array.from({ length: count }, (_, i) => `https://site.example/${i}`);
const buildMetadata = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`key${i}`, 'value']));
const buildNestedSchema = (depth) =>
  depth === 1 ? { type: 'object' } : { type: 'object', not: buildNestedSchema(depth - 1) };
const buildJobJson = (schema) => `{"description": "x", "json_schema": ${schema}}`;

test('a new job is queued with default values, and GET returns the same job', async () => {
  const job = await client.createJob();
  expect(job).toEqual({
    ...JOB,
    id: UUID,
    workspace_id: client.workspaceId,
    status: 'queued',
    suggested_urls: [],
    max_steps: 10,
    timeout_s: 120,
    model_tier: 'default',
    locale: null,
    timezone: null,
    token_budget: null,
    reuse_plans: false,
    warnings: [],
    webhook_id: null,
    metadata: null,
    result: null,
    error: null,
    usage: null,
    sources: null,
    unfound: null,
    attempts: 0,
    enqueued_at: job.created_at,
    started_at: null,
    completed_at: null,
    created_at: TIMESTAMP,
  });
  await client.get(`/jobs/${job.id}`).expect(200, job);
});

test('the queue entry contains only the job id', async () => {
  const { id } = await client.createJob();
  const entry = await waitUntil(() => api.queues.bull.jobs.getJob(id));
  expect(entry.data).toEqual({});
});

test.each([
  ['description', 'x'.repeat(2000)],
  ['description', '🐟'.repeat(2000)],
  ['description', ` '); DROP TABLE jobs; --\n<b>$1</b> `],
  ['suggested_urls', buildSeedUrls(50)],
  ['suggested_urls', ['http://site.example', 'HTTPS://Bücher.example/a b?q={"x",\\}#top']],
  ['suggested_urls', []],
  ['timeout_s', 1],
  ['timeout_s', 3600],
  ['max_steps', 1],
  ['max_steps', 1000],
  ['model_tier', 'none'],
  ['model_tier', '🐟'.repeat(32)],
  ['metadata', buildMetadata(16)],
  ['metadata', { ['k'.repeat(64)]: 'v'.repeat(512), empty: '' }],
  ['json_schema', buildNestedSchema(100)],
  ['json_schema', { type: 'object', properties: 7, $ref: 'https://site.example/schema' }],
])('%s is stored unchanged (%#)', async (field, value) => {
  const job = await client.createJob({ [field]: value });
  expect(job[field]).toEqual(value);
  await client.get(`/jobs/${job.id}`).expect(200, job);
});

test.each([
  ['description', [undefined, null, '', ' \n', 7, 'x'.repeat(2001), '🐟'.repeat(2001)]],
  [
    'json_schema',
    [undefined, null, {}, [], [{ type: 'object' }], 'object', true, { type: 'array' }, { properties: {} }],
  ],
  ['json_schema', [{ type: ['object', 'null'] }, buildNestedSchema(101)]],
  ['suggested_urls', ['https://site.example', buildSeedUrls(51)]],
  ['webhook_id', [7, 'x'.repeat(65)]],
  ['timeout_s', [0, -1, 3601, 1.5, '60']],
  ['max_steps', [0, 1001, 1.5, '10']],
  ['model_tier', [7, 'x'.repeat(33)]],
  [
    'metadata',
    [[], 'a', { a: 1 }, { a: null }, { '': 'a' }, { ['k'.repeat(65)]: '' }, { a: 'v'.repeat(513) }, buildMetadata(17)],
  ],
])('an invalid %s is rejected by field name and creates no job', async (field, values) => {
  for (const value of values) expectInvalid(await client.post('/jobs', { ...JOB, [field]: value }), field);
  expect((await client.get('/jobs')).body.data).toEqual([]);
});

test.each([
  'ftp://site.example',
  'data:text/html,x',
  'site.example',
  '',
  7,
  `https://site.example/${'x'.repeat(8192)}`,
])('a seed that is not an HTTP URL is rejected with its index (%#)', async (seed) => {
  expectInvalid(
    await client.post('/jobs', { ...JOB, suggested_urls: [...buildSeedUrls(1), seed] }),
    'suggested_urls[1]',
  );
});

test('a seed with a password is rejected, and the error omits the password', async () => {
  const response = await client.post('/jobs', { ...JOB, suggested_urls: ['https://ann:hunter2@site.example/'] });
  expectInvalid(response, 'suggested_urls[0]');
  expect(response.text).not.toContain('hunter2');
});

test('multiple validation errors are reported together, up to 10', async () => {
  const { body } = await client.post('/jobs', { timeout_s: 0 });
  expect(body.details.map(({ field }) => field)).toEqual(['description', 'json_schema', 'timeout_s']);
  expect(body.message).toContain('description: is required');
  const manyErrorsResponse = await client.post('/jobs', { ...JOB, suggested_urls: Array(300_000).fill(0) });
  expectInvalid(manyErrorsResponse, 'suggested_urls', /50/);
  expect(manyErrorsResponse.body.details.length).toBeLessThanOrEqual(10);
});

test('null fields use their defaults, and unknown fields are ignored', async () => {
  const nullFields = { suggested_urls: null, webhook_id: null, timeout_s: null, max_steps: null, model_tier: null };
  const job = await client.createJob({
    ...nullFields,
    metadata: null,
    timeout_seconds: 5,
    timeoutS: 5,
    status: 'succeeded',
  });
  expect(job).toMatchObject({ suggested_urls: [], timeout_s: 120, max_steps: 10, model_tier: 'default' });
  expect(job.status).toBe('queued');
  expect(job).not.toHaveProperty('timeout_seconds');
});

test('webhook_id must refer to a webhook in the same workspace', async () => {
  const { id } = await client.createWebhook();
  const foreignWebhook = await (await api.createWorkspaceClient()).createWebhook();
  for (const webhook_id of [foreignWebhook.id, randomUUID(), 'x'.repeat(64), '', '\0']) {
    await client.post('/jobs', { ...JOB, webhook_id }).expect(404, { code: 'NOT_FOUND', message: 'Webhook not found' });
  }
  expect((await client.get('/jobs')).body.data).toEqual([]);
  expect((await client.createJob({ webhook_id: id.toUpperCase() })).webhook_id).toBe(id);
});

test('json_schema preserves key order and number precision', async () => {
  const schema = '{"type":"object","properties":{"z":{},"2024":{},"2023":{},"__proto__":{"maximum":9007199254740993}}}';
  const created = await client.postText('/jobs', buildJobJson(schema.replaceAll(',', ' ,\r\n\t'))).expect(201);
  for (const { text } of [created, await client.get(`/jobs/${created.body.id}`), await client.get('/jobs')]) {
    expect(text).toContain(`"json_schema":${schema}`);
  }
});

test('metadata accepts __proto__ as a key', async () => {
  const { text } = await client.postText('/jobs', buildJobJson('{"type":"object"}, "metadata": {"__proto__": "a"}'));
  expect(text).toContain('"metadata":{"__proto__":"a"}');
  expect((await client.get('/jobs?metadata[__proto__]=a')).body.data).toHaveLength(1);
  expect((await client.get('/jobs?metadata[__proto__]=b')).body.data).toHaveLength(0);
});

test('json_schema is accepted at the size limit and rejected above it', async () => {
  const buildSchemaOfSize = (bytes) => ({
    type: 'object',
    title: 'x'.repeat(bytes - '{"type":"object","title":""}'.length),
  });
  await client.createJob({ json_schema: buildSchemaOfSize(LIMITS.schemaBytes) });
  const { body } = await client
    .post('/jobs', { ...JOB, json_schema: buildSchemaOfSize(LIMITS.schemaBytes + 1) })
    .expect(413);
  expect(body).toEqual({ code: 'TOO_LARGE', message: 'json_schema is larger than 262144 bytes' });
});

test('a full queue rejects new jobs until it has capacity, without affecting replays or other workspaces', async () => {
  await insertMinimalJobs(api.db, client.workspaceId, LIMITS.queuedJobsPerWorkspace - 1);
  const lastResponse = await client.post('/jobs', JOB).set('idempotency-key', 'last').expect(201);
  const { body } = await client.post('/jobs', JOB).expect(429).expect('retry-after', /^\d+$/);
  expect(body).toEqual({ code: 'QUEUE_FULL', message: expect.stringContaining('50000 queued jobs') });
  await client.post('/jobs', JOB).set('idempotency-key', 'last').expect(201, lastResponse.body);
  await (await api.createWorkspaceClient()).createJob();

  await client.post(`/jobs/${lastResponse.body.id}/cancel`).expect(200);
  await waitForStatus(201, () => client.post('/jobs', JOB));
});

describe('a loopback seed', () => {
  const onConnection = jest.fn();
  const listener = createServer(onConnection);
  let port;
  beforeAll(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    port = listener.address().port;
  });
  afterAll(() => void listener.close());

  test.each(['127.0.0.1', 'localhost', 'LOCALHOST.', '2130706433', '0x7f.1', 'site.example@127.0.0.1'])(
    'is rejected when written as %s',
    async (host) => {
      const response = await client.post('/jobs', {
        ...JOB,
        suggested_urls: [...buildSeedUrls(1), `http://${host}:${port}/`],
      });
      expectInvalid(response, 'suggested_urls[1]', /private or reserved/);
      expect(onConnection).not.toHaveBeenCalled();
    },
  );

  test('is accepted if TRAWL_ALLOW_PRIVATE lists its host and port', async () => {
    const allowlistedApi = await startTestApi(api.databases, { TRAWL_ALLOW_PRIVATE: `127.0.0.1:${port}` });
    const seed = { ...JOB, suggested_urls: [`http://127.0.0.1:${port}/`] };
    const { status } = await createClient(allowlistedApi.url, client).post('/jobs', seed);
    await allowlistedApi.close();
    expect(status).toBe(201);
  });
});
