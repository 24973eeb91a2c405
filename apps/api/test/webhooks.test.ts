import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { waitUntil } from '@trawl/testkit/wait-until';
import { addDelivery, expectInvalid, TIMESTAMP, useApi, UUID, WEBHOOK } from './harness.ts';

const { api, client } = useApi();

const SECRET = expect.stringMatching(/^[0-9a-f]{64}$/);
const PAST_TIMESTAMP = '2026-03-01T10:00:00.000Z';
const buildUrlOfLength = (length) => 'https://receiver.example/'.padEnd(length, 'x');
const getWebhook = async (id) => (await client.get(`/webhooks/${id}`).expect(200)).body;
const getStoredSecret = async (id) => (await api.db.webhook.findUnique({ where: { id } })).sealedSecret;

async function createAutoDisabledWebhook() {
  const { id } = await client.createWebhook();
  const failureState = {
    failureCount: 20,
    lastStatusCode: 500,
    lastAttemptAt: PAST_TIMESTAMP,
    firstFailureAt: PAST_TIMESTAMP,
  };
  await api.db.webhook.update({
    where: { id },
    data: { ...failureState, active: false, autoDisabledAt: PAST_TIMESTAMP },
  });
  return getWebhook(id);
}

describe('create', () => {
  test('returns the secret once and stores it encrypted', async () => {
    const { signing_secret, ...fields } = await client.createWebhook({ secret: 'mine', failure_count: 3 });
    expect(signing_secret).toEqual(SECRET);
    expect(fields).toEqual({
      id: UUID,
      workspace_id: client.workspaceId,
      url: WEBHOOK.url,
      active: true,
      failure_count: 0,
      last_status_code: null,
      last_attempt_at: null,
      auto_disabled_at: null,
      first_failure_at: null,
      created_at: TIMESTAMP,
    });
    expect(await getWebhook(fields.id)).toEqual({ ...fields, secret_set: true });
    expect(await getStoredSecret(fields.id)).not.toContain(signing_secret);
    expect(api.sealer.unseal(await getStoredSecret(fields.id))).toBe(signing_secret);
    expect((await client.createWebhook()).signing_secret).not.toBe(signing_secret);
  });

  test('defers the HTTPS and public address checks to delivery', async () => {
    for (const url of ['http://receiver.example/', api.url, buildUrlOfLength(2048)]) {
      expect((await client.createWebhook({ url })).url).toBe(url);
    }
  });

  test('defaults active to true', async () => {
    expect((await getWebhook((await client.createWebhook({ active: false })).id)).active).toBe(false);
    expect((await client.createWebhook({ active: null })).active).toBe(true);
  });

  test('requires a url', async () => {
    expectInvalid(await client.post('/webhooks', {}), 'url', /required/);
  });
});

test.each([
  ['url', ['', 'receiver.example', 'ftp://receiver.example', 7, buildUrlOfLength(2049), 'https://receiver.example\0']],
  ['active', ['true', 1]],
])('create and patch reject an invalid %s', async (field, values) => {
  const { id } = await client.createWebhook();
  for (const value of values) {
    expectInvalid(await client.post('/webhooks', { ...WEBHOOK, [field]: value }), field);
    expectInvalid(await client.patch(`/webhooks/${id}`, { [field]: value }), field);
  }
});

test('the list is complete, newest first, and contains no secret', async () => {
  const data = [];
  while (data.length < 25) data.unshift(await getWebhook((await client.createWebhook()).id));
  await client.get('/webhooks').expect(200, { data });
});

test('an unknown id returns 404 and a non-UUID returns 400', async () => {
  await client.get(`/webhooks/${randomUUID()}`).expect(404, { code: 'NOT_FOUND', message: 'Webhook not found' });
  expectInvalid(await client.get('/webhooks/42'), 'id');
});

describe('patch', () => {
  test('updates only the given fields', async () => {
    const webhook = await createAutoDisabledWebhook();
    const path = `/webhooks/${webhook.id}`;
    for (const noOpPatch of [{}, { url: null, active: null }, { failure_count: 0 }, { active: false }]) {
      await client.patch(path, noOpPatch).expect(200, webhook);
    }
    await client.patch(path, { url: `${WEBHOOK.url}/2` }).expect(200, { ...webhook, url: `${WEBHOOK.url}/2` });
  });

  test('deactivates a webhook', async () => {
    const webhook = await getWebhook((await client.createWebhook()).id);
    await client.patch(`/webhooks/${webhook.id}`, { active: false }).expect(200, { ...webhook, active: false });
  });

  test('resets the failure count and auto_disabled_at on activation', async () => {
    const webhook = await createAutoDisabledWebhook();
    expect(webhook).toMatchObject({ failure_count: 20, last_status_code: 500, auto_disabled_at: PAST_TIMESTAMP });
    const cleared = { active: true, failure_count: 0, first_failure_at: null, auto_disabled_at: null };
    await client.patch(`/webhooks/${webhook.id}`, { active: true }).expect(200, { ...webhook, ...cleared });
  });
});

test('rotation replaces the secret and resets the failure count without activating the webhook', async () => {
  const webhook = await createAutoDisabledWebhook();
  const oldSecret = api.sealer.unseal(await getStoredSecret(webhook.id));
  const { body } = await client.post(`/webhooks/${webhook.id}/rotate-secret`).expect(201);
  expect(body).toEqual({ id: webhook.id, secret: SECRET });
  expect(body.secret).not.toBe(oldSecret);
  expect(api.sealer.unseal(await getStoredSecret(webhook.id))).toBe(body.secret);
  expect(await getWebhook(webhook.id)).toEqual({ ...webhook, failure_count: 0, first_failure_at: null });
});

test('deletion removes the deliveries and preserves the jobs', async () => {
  const { id } = await client.createWebhook();
  const job = await client.createJob({ webhook_id: id });
  await addDelivery(api.db, id);
  await client.delete(`/webhooks/${id}`).expect(204, '');
  await client.delete(`/webhooks/${id}`).expect(404);
  await client.get(`/webhooks/${id}/deliveries`).expect(404);
  expect(await api.db.delivery.count({ where: { webhookId: id } })).toBe(0);
  await client.get(`/jobs/${job.id}`).expect(200, job);
});

describe('deliveries', () => {
  test('list each attempt, newest first', async () => {
    const { id } = await client.createWebhook();
    const errorMessage = 'request timed out after 10000ms';
    const successfulDelivery = await addDelivery(api.db, id, { statusCode: 200, responseBody: '', latencyMs: 184 });
    await addDelivery(api.db, id, { errorMessage, attemptedAt: PAST_TIMESTAMP });
    await addDelivery(api.db, (await client.createWebhook()).id);
    expect((await client.get(`/webhooks/${id}/deliveries`).expect(200)).body).toEqual({
      data: [
        {
          id: successfulDelivery.id,
          webhook_id: id,
          job_id: successfulDelivery.event.jobId,
          event_id: successfulDelivery.eventId,
          event_type: 'job.succeeded',
          test: false,
          attempt_number: 1,
          status_code: 200,
          response_body_truncated: '',
          error_message: null,
          latency_ms: 184,
          attempted_at: TIMESTAMP,
        },
        expect.objectContaining({
          status_code: null,
          latency_ms: null,
          error_message: errorMessage,
          attempted_at: PAST_TIMESTAMP,
        }),
      ],
    });
  });

  test('have a default limit of 50 and a maximum of 200', async () => {
    const { id } = await client.createWebhook();
    const { eventId } = await addDelivery(api.db, id);
    const data = Array.from({ length: 200 }, (_, i) => ({ webhookId: id, eventId, attemptNumber: i + 2 }));
    await api.db.delivery.createMany({ data });
    const path = `/webhooks/${id}/deliveries`;
    expect((await client.get(path)).body.data).toHaveLength(50);
    for (const limit of [1, 200]) expect((await client.get(`${path}?limit=${limit}`)).body.data).toHaveLength(limit);
    for (const limit of [0, 201, 'all']) expectInvalid(await client.get(`${path}?limit=${limit}`), 'limit');
  });
});

describe('sending', () => {
  const expectQueued = (id) => expect(waitUntil(() => api.queues.bull.events.getJob(id))).resolves.toBeDefined();

  test('a test event is enqueued as job.succeeded with a random job id', async () => {
    const { id } = await client.createWebhook();
    await client.post(`/webhooks/${id}/test`).expect(202, { accepted: true });
    const events = await api.db.event.findMany({ where: { webhookId: id } });
    expect(events).toEqual([expect.objectContaining({ type: 'job.succeeded', test: true, jobId: UUID })]);
    await expectQueued(events[0].id);
  });

  test('a redelivery requests one more attempt for the same event', async () => {
    const { id } = await client.createWebhook();
    const delivery = await addDelivery(api.db, id);
    await client.post(`/webhooks/${id}/deliveries/${delivery.id}/redeliver`).expect(202, { accepted: true });
    const events = await api.db.event.findMany({ where: { webhookId: id } });
    expect(events).toEqual([expect.objectContaining({ id: delivery.eventId, attemptsRequested: 2 })]);
    await expectQueued(delivery.eventId);
  });

  test("a redelivery of another webhook's delivery returns 404", async () => {
    const { id } = await client.createWebhook();
    const foreignDelivery = await addDelivery(api.db, (await (await api.createWorkspaceClient()).createWebhook()).id);
    const { body } = await client.post(`/webhooks/${id}/deliveries/${foreignDelivery.id}/redeliver`).expect(404);
    expect(body.message).toBe('Delivery not found');
    expectInvalid(await client.post(`/webhooks/${id}/deliveries/42/redeliver`), 'delivery_id');
  });

  test('an inactive webhook returns 409 and gets no event', async () => {
    const { id } = await client.createWebhook({ active: false });
    const delivery = await addDelivery(api.db, id);
    for (const action of ['test', `deliveries/${delivery.id}/redeliver`]) {
      expect((await client.post(`/webhooks/${id}/${action}`).expect(409)).body.code).toBe('WEBHOOK_INACTIVE');
    }
    expect(await api.db.event.findMany({ where: { webhookId: id } })).toEqual([delivery.event]);
  });
});
