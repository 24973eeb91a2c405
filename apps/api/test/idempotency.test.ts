import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startStack } from '@trawl/testkit/stack';
import { createClient, expectInvalid, JOB, SECRET_KEY, useApi, WEBHOOK } from './harness.ts';

const { api, client } = useApi();

const HOUR_MS = 3_600_000;

let otherProcess;
beforeAll(async () => {
  otherProcess = await startStack({
    databases: api.databases,
    services: ['api'],
    env: { TRAWL_SECRET_KEY: SECRET_KEY },
  });
});
afterAll(() => otherProcess.stop());

describe.each([
  ['/jobs', JOB, { timeout_s: 5 }],
  ['/webhooks', WEBHOOK, { active: false }],
])('POST %s', (path, body, changedFields) => {
  const postWithKey = (key, requestBody = body, sender = client) =>
    sender.post(path, requestBody).set('Idempotency-Key', key);
  const countRows = async () => (await client.get(path)).body.data.length;
  const backdateKeys = (ageMs) =>
    api.db.idempotencyKey.updateMany({
      where: { workspaceId: client.workspaceId },
      data: { createdAt: new Date(Date.now() - ageMs) },
    });

  test('creates a second row without a key', async () => {
    await client.post(path, body).expect(201);
    await client.post(path, body).expect(201);
    expect(await countRows()).toBe(2);
  });

  test('replays the first response byte for byte, and sets Idempotent-Replay only on the replay', async () => {
    const first = await postWithKey('a').expect(201);
    const second = await postWithKey('a').expect(201).expect('Idempotent-Replay', 'true');
    expect(first.headers).not.toHaveProperty('idempotent-replay');
    expect(second.text).toBe(first.text);
    expect(await countRows()).toBe(1);
  });

  test('compares bodies by value, ignoring key order and whitespace', async () => {
    const first = await postWithKey('a', { ...body, ...changedFields, extra: { x: 1, y: 2 } });
    const text = JSON.stringify({ extra: { y: 2, x: 1 }, ...changedFields, ...body }, null, 4).replace(
      '"x": 1',
      '"\\u0078": 1.0',
    );
    await client.postText(path, text).set('Idempotency-Key', 'a').expect(201, first.body);
  });

  test('rejects the same key with a different body', async () => {
    await postWithKey('a').expect(201);
    expect((await postWithKey('a', { ...body, ...changedFields }).expect(409)).body.code).toBe('IDEMPOTENCY_KEY_REUSE');
    expect(await countRows()).toBe(1);
  });

  test('creates one row and 19 replays for 20 concurrent requests across two processes', async () => {
    const clients = [client, createClient(otherProcess.url, client)];
    const responses = await Promise.all(
      Array.from({ length: 20 }, (_, i) => postWithKey('a', body, clients[i % 2]).expect(201)),
    );
    expect(new Set(responses.map(({ text }) => text)).size).toBe(1);
    expect(responses.filter(({ headers }) => headers['idempotent-replay'] === 'true')).toHaveLength(19);
    expect(await countRows()).toBe(1);
  });

  test('expires a key after 24 hours and allows its reuse', async () => {
    const first = await postWithKey('a');
    await backdateKeys(23.9 * HOUR_MS);
    await postWithKey('a').expect(201, first.body);
    await backdateKeys(24.1 * HOUR_MS);
    const second = await postWithKey('a', { ...body, ...changedFields }).expect(201);
    await postWithKey('a', { ...body, ...changedFields }).expect(201, second.body);
    expect(await countRows()).toBe(2);
  });

  test('scopes keys to the workspace', async () => {
    const other = await api.createWorkspaceClient();
    await postWithKey('a').expect(201);
    expect((await postWithKey('a', body, other).expect(201)).body.workspace_id).toBe(other.workspaceId);
  });

  test('does not store the key of a failed request', async () => {
    await postWithKey('a', {}).expect(400);
    expect((await postWithKey('a').expect(201)).headers).not.toHaveProperty('idempotent-replay');
  });

  test('accepts keys of 1 to 256 letters, digits, and _ - :', async () => {
    for (const key of ['Az09_-:', 'k'.repeat(256)]) await postWithKey(key).expect(201);
    for (const key of ['', 'k'.repeat(257), 'a b', 'a.b', 'é'])
      expectInvalid(await postWithKey(key), 'Idempotency-Key');
  });
});

test('scopes keys to the route', async () => {
  await client.post('/jobs', JOB).set('Idempotency-Key', 'a').expect(201);
  expect((await client.post('/webhooks', WEBHOOK).set('Idempotency-Key', 'a').expect(201)).body.url).toBe(WEBHOOK.url);
});

test('a replay returns the original response after the job is cancelled and its webhook is deleted', async () => {
  const body = { ...JOB, webhook_id: (await client.createWebhook()).id };
  const first = await client.post('/jobs', body).set('Idempotency-Key', 'a');
  await client.post(`/jobs/${first.body.id}/cancel`).expect(200);
  await client.delete(`/webhooks/${body.webhook_id}`).expect(204);
  await client.post('/jobs', body).set('Idempotency-Key', 'a').expect(201, first.body);
  await client.post('/jobs', body).set('Idempotency-Key', 'b').expect(404);
  await client.post('/jobs', JOB).set('Idempotency-Key', 'b').expect(201);
});

test('a stored response does not contain the plaintext signing secret', async () => {
  const { body } = await client.post('/webhooks', WEBHOOK).set('Idempotency-Key', 'a');
  const { sealedResponse } = await api.db.idempotencyKey.findFirst({ where: { workspaceId: client.workspaceId } });
  expect(sealedResponse + atob(sealedResponse)).not.toContain(body.signing_secret);
});
