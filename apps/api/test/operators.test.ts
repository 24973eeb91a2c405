import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { ROLES } from '@trawl/contract/permissions';
import { createKey } from '@trawl/db/keys';
import { waitUntil } from '@trawl/testkit/wait-until';
import { ADMIN_TOKEN, createClient, JOB, sendRequest, startTestApi, useApi, UUID } from './harness.ts';

const { api, client } = useApi();

const sendAsAdmin = (method, path) => sendRequest(api.url, method, path).auth('admin', ADMIN_TOKEN);
const waitForLogLine = (requestId) => waitUntil(() => api.logLines.find((line) => line.request_id === requestId));

test('the probes require no credential', async () => {
  await sendRequest(api.url, 'get', '/healthz').expect(200, { status: 'ok' });
  await sendRequest(api.url, 'get', '/readyz').expect(200, { status: 'ok', checks: { postgres: 'ok' } });
});

describe.each(['/metrics', '/admin/queues', '/admin/queues/api/queues', '/admin/queues/static/images/logo.svg'])(
  '%s',
  (path) => {
    test('accepts only the admin token', async () => {
      const requestPath = () => sendRequest(api.url, 'get', path);
      for (const request of [
        requestPath(),
        requestPath().auth('admin', 'wrong'),
        requestPath().auth('root', ADMIN_TOKEN),
        requestPath().auth('admin', client.apiKey),
        requestPath().auth(client.apiKey, { type: 'bearer' }),
      ]) {
        await request.expect(401).expect('www-authenticate', /^Basic /);
      }
      await sendAsAdmin('get', path).expect(200);
    });

    test('returns 401 if TRAWL_ADMIN_TOKEN is unset', async () => {
      const apiWithoutToken = await startTestApi(api.databases, { TRAWL_ADMIN_TOKEN: '' });
      const { status } = await sendRequest(apiWithoutToken.url, 'get', path).auth('admin', '');
      await apiWithoutToken.close();
      expect(status).toBe(401);
    });
  },
);

test('the admin token is not accepted as an API key', async () => {
  await sendAsAdmin('get', '/v1/me').expect(401);
});

test('the queue board lists the queues and is read-only', async () => {
  const { id } = await client.createJob();
  const getBoardQueues = () => sendAsAdmin('get', '/admin/queues/api/queues?activeQueue=jobs&status=prioritized');
  await waitUntil(async () => (await getBoardQueues().expect(200)).text.includes(id));
  expect((await getBoardQueues()).body.queues.map(({ name, readOnlyMode }) => [name, readOnlyMode])).toEqual(
    ['jobs', 'events', 'crawls', 'reaper'].map((name) => [name, true]),
  );

  for (const action of ['pause', 'jobs/pause', 'jobs/empty', 'jobs/obliterate', `jobs/${id}/clean`, 'jobs/add']) {
    for (const method of ['put', 'post'])
      await sendAsAdmin(method, `/admin/queues/api/queues/${action}`).expect(403, /read-only/);
  }
  expect(await api.queues.bull.jobs.isPaused()).toBe(false);
  await getBoardQueues().expect(200, new RegExp(id));
});

test('metrics count requests by route and status, never by path', async () => {
  await client.get('/jobs/42');
  await sendRequest(api.url, 'get', '/some/path');
  const { text } = await sendAsAdmin('get', '/metrics');
  expect(text).toContain('trawl_http_request_duration_seconds_count{route="getJob",status="400"} 1');
  expect(text).not.toContain('/some/path');
});

describe('the log', () => {
  test('includes the job id of a request', async () => {
    const { headers, body } = await client.post('/jobs', JOB);
    expect(await waitForLogLine(headers['x-request-id'])).toMatchObject({
      request_id: UUID,
      method: 'POST',
      status: 201,
      workspace_id: client.workspaceId,
      job_id: body.id,
    });
  });

  test("uses the client's X-Request-Id if it is well-formed", async () => {
    const { id } = await client.createJob();
    await client.get(`/jobs/${id}`).set('x-request-id', 'mine-1').expect('x-request-id', 'mine-1');
    expect((await waitForLogLine('mine-1')).job_id).toBe(id);
    expect((await client.get('/jobs').set('x-request-id', '"}{ x')).headers['x-request-id']).toEqual(UUID);
  });

  test('contains no key, cookie or signing secret', async () => {
    const { signing_secret } = await client.createWebhook();
    const session = await sendRequest(api.url, 'post', '/v1/session').auth(client.apiKey, { type: 'bearer' });
    const token = /=(\w+)/.exec(session.headers['set-cookie'][0])[1];
    const { headers } = await client
      .get(`/jobs/${client.apiKey}?token=${token}`)
      .set('cookie', `trawl_session=${token}`);
    await waitForLogLine(headers['x-request-id']);
    for (const secret of [client.apiKey, token, signing_secret])
      expect(JSON.stringify(api.logLines)).not.toContain(secret);
  });

  test('contains the cause of an internal error, while the response contains only the request id', async () => {
    jest.spyOn(api.queues, 'enqueueEvent').mockImplementationOnce(() => {
      throw new Error('an inner detail');
    });
    const { body, headers } = await client.post(`/webhooks/${(await client.createWebhook()).id}/test`).expect(500);
    expect(body).toEqual({ code: 'INTERNAL', message: expect.stringContaining(headers['x-request-id']) });
    expect(body.message).not.toContain('inner');
    expect(await waitForLogLine(headers['x-request-id'])).toMatchObject({
      level: 'error',
      err: { message: 'an inner detail' },
    });
  });
});

describe('the rate limit', () => {
  let apis;
  beforeAll(async () => {
    apis = await Promise.all([1, 2].map(() => startTestApi(api.databases, { TRAWL_RATE_LIMIT_PER_MIN: '6' })));
  });
  afterAll(() => Promise.all(apis.map((instance) => instance.close())));

  test('is shared across API instances, sets Retry-After and applies per key', async () => {
    const responses = await Promise.all(
      Array.from({ length: 10 }, (_, i) => createClient(apis[i % 2].url, client).post('/jobs', JOB)),
    );
    const rateLimitedResponses = responses.filter(({ status }) => status === 429);
    expect(rateLimitedResponses).toHaveLength(4);
    for (const { body, headers } of rateLimitedResponses) {
      expect(body.code).toBe('RATE_LIMITED');
      expect(headers['retry-after']).toMatch(/^([1-5]?[1-9]|[1-6]0)$/);
    }

    const { apiKey } = await createKey(api.db, client.workspaceId, ROLES.member);
    expect(
      (
        await createClient(apis[0].url, { ...client, apiKey })
          .get('/jobs')
          .expect(200)
      ).body.data,
    ).toHaveLength(6);
  });
});
