import { expect, test } from '@jest/globals';
import { ROLES } from '@trawl/contract/permissions';
import { createKey, revokeKey } from '@trawl/db/keys';
import { JOB, sendRequest, useApi, waitForStatus } from './harness.ts';

const { api, client } = useApi();

const signIn = (apiKey = client.apiKey) => sendRequest(api.url, 'post', '/v1/session').auth(apiKey, { type: 'bearer' });
const createSessionCookie = async (apiKey?) =>
  (await signIn(apiKey).expect(201)).headers['set-cookie'][0].split(';')[0];
const getIdentity = (cookie) => sendRequest(api.url, 'get', '/v1/me').set({ cookie });
const createJob = (headers) =>
  sendRequest(api.url, 'post', `/v1/workspaces/${client.workspaceId}/jobs`).set(headers).send(JOB);

test('a key is exchanged for an HttpOnly cookie that does not contain the key', async () => {
  const { body, headers } = await signIn().expect(201);
  expect(body).toEqual({ workspace_id: client.workspaceId, workspace_name: 'Test', permissions: ROLES.owner });
  const [cookie, ...attributes] = headers['set-cookie'][0].split('; ');
  expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/v1', 'Max-Age=604800']));
  expect(attributes).not.toContain('Secure');

  const token = cookie.split('=')[1];
  expect(client.apiKey).not.toContain(token);
  expect(JSON.stringify(await api.db.session.findMany())).not.toContain(token);
  await getIdentity(`other=1; ${cookie}`).expect(200, body);
});

test('the cookie is Secure if the origin is HTTPS', async () => {
  await signIn()
    .set('origin', 'https://trawl.example')
    .expect('set-cookie', /; Secure/);
});

test("a session has its key's permissions, and is invalid after the key is revoked", async () => {
  const key = await createKey(api.db, client.workspaceId, ROLES.member);
  const cookie = await createSessionCookie(key.apiKey);
  await createJob({ cookie }).expect(403, /trawl\.create/);
  await revokeKey(api.db, key.id);
  await waitForStatus(401, () => getIdentity(cookie));
});

test('a session expires, and cannot renew itself', async () => {
  const [cookie, unused] = [await createSessionCookie(), await createSessionCookie()];
  await sendRequest(api.url, 'post', '/v1/session').set({ cookie }).expect(401);
  await api.db.session.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } });
  await getIdentity(unused).expect(401);
});

test('signing out immediately invalidates only that session', async () => {
  const [cookie, other] = [await createSessionCookie(), await createSessionCookie()];
  await sendRequest(api.url, 'delete', '/v1/session')
    .set({ cookie })
    .expect(204)
    .expect('set-cookie', /^trawl_session=;/);
  await getIdentity(cookie).expect(401);
  await getIdentity(other).expect(200);
});

test('session tokens and keys are not interchangeable, and an invalid key overrides a valid session', async () => {
  const cookie = await createSessionCookie();
  await getIdentity(cookie).expect(200);
  await getIdentity(cookie).auth(cookie.split('=')[1], { type: 'bearer' }).expect(401);
  await getIdentity(`trawl_session=${client.apiKey}`).expect(401);
});

test('a session accepts only same-origin write requests', async () => {
  const cookie = await createSessionCookie();
  for (const headers of [
    { 'sec-fetch-site': 'cross-site', origin: 'https://other.example' },
    { 'sec-fetch-site': 'same-site', origin: 'http://127.0.0.1:1' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ]) {
    await createJob({ cookie, ...headers }).expect(403, /same-origin/);
    await sendRequest(api.url, 'delete', '/v1/session')
      .set({ cookie, ...headers })
      .expect(403);
  }
  expect((await client.get('/jobs')).body.data).toEqual([]);

  await createJob({ cookie, origin: api.url }).expect(201);
  // Simulates a proxy that rewrites the `Host` header.
  await createJob({ cookie, 'sec-fetch-site': 'same-origin', origin: 'https://trawl.example' }).expect(201);
});

test('responses have no Access-Control-Allow-Origin header', async () => {
  const origin = 'https://other.example';
  const preflight = await sendRequest(api.url, 'options', '/v1/me').set({
    origin,
    'access-control-request-method': 'GET',
  });
  for (const { headers } of [preflight, await getIdentity(await createSessionCookie()).set({ origin })]) {
    expect(headers).not.toHaveProperty('access-control-allow-origin');
  }
});
