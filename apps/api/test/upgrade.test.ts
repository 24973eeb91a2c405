// The fixtures were written by commit 280825f: `database.sql` is a `pg_dump --inserts` of its database, and
// `recording.json` has its test credentials and its API's responses at that moment.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { JobStatus } from '@trawl/contract/jobs';
import { Permission } from '@trawl/contract/permissions';
import { applyMigrations, runQuery } from '@trawl/servers/migrate';
import { createDatabases } from '@trawl/testkit/databases';
import { createClient, sendRequest, startTestApi } from './harness.ts';

const readFixture = (name) => readFileSync(new URL(`fixtures/first-release/${name}`, import.meta.url), 'utf8');
const { secretKey, workspaceId, keys, replays, responses } = JSON.parse(readFixture('recording.json'));

let databases, api, client;
beforeAll(async () => {
  databases = await createDatabases();
  await runQuery(
    databases.databaseUrl,
    `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${readFixture('database.sql')}`,
  );
  await applyMigrations(databases.databaseUrl);
  // Only validation uses the allowed host: no worker runs, so nothing connects to it.
  const seedHost = new URL(responses['/jobs'].data[0].suggested_urls[0]).host;
  api = await startTestApi(databases, { TRAWL_SECRET_KEY: secretKey, TRAWL_ALLOW_PRIVATE: seedHost });
  await api.db.idempotencyKey.updateMany({ data: { createdAt: new Date() } });
  client = createClient(api.url, { workspaceId, apiKey: keys.owner });
}, 120_000);
afterAll(async () => {
  await api.close();
  await databases.close();
});

const getIdentity = (apiKey) => sendRequest(api.url, 'get', '/v1/me').auth(apiKey, { type: 'bearer' });

test('jobs in every status are unchanged, except for the added fields', async () => {
  const recordedJobs = responses['/jobs'].data;
  expect(new Set(recordedJobs.map(({ status }) => status))).toEqual(new Set(JobStatus.options));
  const expectedJobs = recordedJobs.map((job) => ({
    ...job,
    locale: null,
    timezone: null,
    token_budget: null,
    reuse_plans: false,
    warnings: [],
    usage: job.usage && {
      ...job.usage,
      method: job.model_tier === 'none' ? 'structured_data' : 'agent',
      cached_input_tokens: 0,
      search_count: 0,
      cost_usd: job.usage.model_calls > 0 ? null : 0,
    },
  }));
  expect((await client.get('/jobs').expect(200)).body.data).toMatchObject(expectedJobs);
  expect((await client.get('/jobs').query({ 'metadata[order]': '№ 7' })).body.data).toHaveLength(1);
});

test('steps, evidence, webhooks and deliveries are unchanged', async () => {
  for (const path of Object.keys(responses).filter((candidate) => candidate !== '/jobs')) {
    expect((await client.get(path).expect(200)).body).toMatchObject(responses[path]);
  }
  const { response: webhook } = replays.find(({ path }) => path === '/webhooks');
  const { sealedSecret } = await api.db.webhook.findUnique({ where: { id: webhook.id } });
  expect(api.sealer.unseal(sealedSecret)).toBe(webhook.signing_secret);
});

test('only a key that had all six permissions gains trawl.delete', async () => {
  expect(new Set((await getIdentity(keys.owner)).body.permissions)).toEqual(new Set(Permission.options));
  expect((await getIdentity(keys.limited)).body.permissions).toHaveLength(5);
  await getIdentity(keys.revoked).expect(401);
});

test('idempotency keys replay their response until the job is deleted', async () => {
  // `fetch` skips the OpenAPI check, because a stored response lacks the added fields.
  const replayRequest = ({ path, key, body }) =>
    fetch(`${api.url}/v1/workspaces/${workspaceId}${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${keys.owner}`, 'content-type': 'application/json', 'idempotency-key': key },
      body: JSON.stringify(body),
    });
  for (const replay of replays) expect(await (await replayRequest(replay)).json()).toEqual(replay.response);
  await client.delete(`/jobs/${replays.find(({ key }) => key === 'job-1').response.id}`).expect(204);
  const statuses = await Promise.all(replays.map(async (replay) => [replay.key, (await replayRequest(replay)).status]));
  expect(Object.fromEntries(statuses)).toEqual({ 'webhook-1': 201, 'job-1': 410, 'job-2': 201 });
});
