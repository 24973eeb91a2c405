import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Permission, ROLES } from '@trawl/contract/permissions';
import { ROUTES } from '@trawl/contract/routes';
import { createKey, listKeys, revokeKey } from '@trawl/db/keys';
import { findJob, findJobStatus } from '@trawl/db/read-jobs';
import { findWebhook } from '@trawl/db/webhooks';
import { listWorkspaces, setWorkspaceEnabled } from '@trawl/db/workspaces';
import {
  addDelivery,
  addPlan,
  CRAWL,
  createClient,
  endJob,
  sendRequest,
  startTestApi,
  useApi,
  waitForStatus,
  WEBHOOK,
} from './harness.ts';

const { api, client } = useApi();

const MONITOR = { crawl: CRAWL, schedule: { cron: '@daily' } };

const PUBLIC_PATHS = [
  '/openapi.json',
  '/docs',
  '/docs/start.js',
  '/docs/swagger-ui.css',
  '/docs/swagger-ui-bundle.js',
  '/',
];

// Duplicated from `ROUTES` on purpose, so that an incorrect permission there fails this test.
const REQUIRED_PERMISSIONS = {
  'get /v1/me': null,
  'post /v1/session': null,
  'delete /v1/session': null,
  'post /jobs': 'trawl.create',
  'get /jobs': 'trawl.list',
  'get /jobs/:id': 'trawl.read',
  'post /jobs/:id/cancel': 'trawl.cancel',
  'delete /jobs/:id': 'trawl.delete',
  'get /jobs/:id/steps': 'trawl.read',
  'get /jobs/:id/events': 'trawl.read',
  'get /jobs/:id/evidence': 'trawl.read',
  'post /crawls': 'trawl.create',
  'get /crawls': 'trawl.list',
  'get /crawls/:id': 'trawl.read',
  'get /crawls/:id/pages': 'trawl.read',
  'get /crawls/:id/pages/:page_id': 'trawl.read',
  'get /crawls/:id/pages/:page_id/evidence': 'trawl.read',
  'get /crawls/:id/export': 'trawl.read',
  'post /crawls/:id/cancel': 'trawl.cancel',
  'delete /crawls/:id': 'trawl.delete',
  'post /monitors': 'trawl.create',
  'get /monitors': 'trawl.list',
  'get /monitors/:id': 'trawl.read',
  'patch /monitors/:id': 'trawl.create',
  'delete /monitors/:id': 'trawl.delete',
  'get /monitors/:id/changes': 'trawl.read',
  'post /monitors/:id/runs': 'trawl.create',
  'get /monitors/:id/runs': 'trawl.read',
  'get /monitors/:id/runs/:run_id': 'trawl.read',
  'get /monitors/:id/runs/:run_id/changes': 'trawl.read',
  'get /plans': 'trawl.list',
  'get /plans/:id': 'trawl.read',
  'delete /plans/:id': 'trawl.delete',
  'post /webhooks': 'trawl.webhook.manage',
  'get /webhooks': 'trawl.webhook.read',
  'get /webhooks/:id': 'trawl.webhook.read',
  'patch /webhooks/:id': 'trawl.webhook.manage',
  'delete /webhooks/:id': 'trawl.webhook.manage',
  'post /webhooks/:id/test': 'trawl.webhook.manage',
  'post /webhooks/:id/rotate-secret': 'trawl.webhook.manage',
  'get /webhooks/:id/deliveries': 'trawl.webhook.read',
  'post /webhooks/:id/deliveries/:delivery_id/redeliver': 'trawl.webhook.manage',
};

function listRegisteredRoutes(router = api.app.router) {
  return router.stack.flatMap(({ route, handle }) => {
    if (route) return Object.keys(route.methods).map((method) => ({ method, path: route.path }));
    return handle.stack ? listRegisteredRoutes(handle) : [];
  });
}

const getRouteLabel = ({ method, path }) => `${method} ${path.replace('/v1/workspaces/:workspace_id', '')}`;

test('REQUIRED_PERMISSIONS lists every registered route except the public pages', () => {
  const protectedRoutes = listRegisteredRoutes().filter(
    ({ method, path }) => !(method === 'get' && PUBLIC_PATHS.includes(path)),
  );
  expect(protectedRoutes.map(getRouteLabel).sort()).toEqual(Object.keys(REQUIRED_PERMISSIONS).sort());
});

describe.each(Object.entries(REQUIRED_PERMISSIONS))('%s', (label, permission) => {
  const route = Object.values(ROUTES).find((candidate) => getRouteLabel(candidate) === label);

  async function createResourceIds(owner) {
    if (label.includes('/jobs/')) {
      const { id } = await owner.createJob();
      if (route.method !== 'post') await endJob(api.db, id);
      return { workspace_id: owner.workspaceId, id };
    }
    if (label.includes('/crawls/')) {
      const { id } = await owner.createCrawl();
      if (route.method === 'delete') await owner.post(`/crawls/${id}/cancel`);
      const page = await api.db.crawlPage.findFirst({ where: { crawlId: id } });
      return { workspace_id: owner.workspaceId, id, page_id: page.id };
    }
    if (label.includes('/monitors/')) {
      const { id } = (await owner.post('/monitors', MONITOR)).body;
      const run = label.includes(':run_id') ? (await owner.post(`/monitors/${id}/runs`)).body : {};
      return { workspace_id: owner.workspaceId, id, run_id: run.id };
    }
    if (label.includes('/plans'))
      return { workspace_id: owner.workspaceId, id: await addPlan(api.db, owner.workspaceId) };
    const { id } = await owner.createWebhook();
    return { workspace_id: owner.workspaceId, id, delivery_id: (await addDelivery(api.db, id)).id };
  }

  function sendRouteRequest(ids, apiKey, body = { ...CRAWL, ...WEBHOOK, ...MONITOR }) {
    const path = route.path.replaceAll(/:(\w+)/g, (_, name) => ids[name]);
    const request = sendRequest(api.url, route.method, path).send(route.body && body);
    return apiKey ? request.auth(apiKey, { type: 'bearer' }) : request;
  }

  const createKeyWithPermissions = async (permissions) =>
    (await createKey(api.db, client.workspaceId, permissions)).apiKey;
  const readAllRows = () =>
    Promise.all(
      [api.db.job, api.db.webhook, api.db.event, api.db.plan, api.db.crawl, api.db.monitor].map((table) =>
        table.findMany({ orderBy: { id: 'asc' } }),
      ),
    );

  test('rejects a missing, invalid or revoked key with 401', async () => {
    const ids = await createResourceIds(client);
    const revoked = await createKey(api.db, client.workspaceId, ROLES.owner);
    await revokeKey(api.db, revoked.id);
    for (const key of [undefined, 'pcft_live_wrong', `${client.apiKey}0`, revoked.apiKey]) {
      const { body } = await sendRouteRequest(ids, key).expect(401).expect('www-authenticate', 'Bearer');
      expect(body.code).toBe('UNAUTHENTICATED');
    }
  });

  test('rejects a disabled workspace before checking permissions', async () => {
    const ids = await createResourceIds(client);
    await setWorkspaceEnabled(api.db, client.workspaceId, false);
    for (const key of [await createKeyWithPermissions(ROLES.owner), await createKeyWithPermissions([])]) {
      expect((await sendRouteRequest(ids, key).expect(403)).body.code).toBe('SERVICE_NOT_ENABLED');
    }
  });

  test(`needs no permission but ${permission}`, async () => {
    await sendRouteRequest(
      await createResourceIds(client),
      await createKeyWithPermissions(permission ? [permission] : []),
    ).expect(route.status);
  });

  if (!permission) return;

  test('reports the missing permission before validating the input', async () => {
    const key = await createKeyWithPermissions(Permission.options.filter((other) => other !== permission));
    for (const ids of [
      await createResourceIds(client),
      { workspace_id: client.workspaceId, id: 'bad', delivery_id: 'bad' },
    ]) {
      const { body } = await sendRouteRequest(ids, key, { url: 1 }).expect(403);
      expect(body).toEqual({ code: 'PERMISSION_DENIED', message: expect.stringContaining(permission) });
    }
  });

  test("returns the same 404 for another workspace's ids as for unknown ids, and modifies no rows", async () => {
    const foreignIds = await createResourceIds(await api.createWorkspaceClient());
    const unknownIds = {
      workspace_id: randomUUID(),
      id: randomUUID(),
      delivery_id: randomUUID(),
      page_id: randomUUID(),
      run_id: randomUUID(),
    };
    const rowsBefore = await readAllRows();
    for (const idOverrides of route.path.includes(':id') ? [{}, { workspace_id: client.workspaceId }] : [{}]) {
      const { body } = await sendRouteRequest({ ...foreignIds, ...idOverrides }, client.apiKey).expect(404);
      await sendRouteRequest({ ...unknownIds, ...idOverrides }, client.apiKey).expect(404, body);
    }
    expect(await readAllRows()).toEqual(rowsBefore);
  });
});

test("another workspace's path returns 404 even for a disabled workspace and a key without permissions", async () => {
  const { apiKey } = await createKey(api.db, client.workspaceId, []);
  await setWorkspaceEnabled(api.db, client.workspaceId, false);
  for (const workspaceId of [(await api.createWorkspaceClient()).workspaceId, 'not-a-uuid']) {
    await createClient(api.url, { workspaceId, apiKey }).get('/jobs').expect(404);
  }
});

test('lists exclude the rows of other workspaces', async () => {
  const other = await api.createWorkspaceClient();
  await other.createJob({ metadata: { batch: 'a' } });
  await other.createCrawl();
  await other.createWebhook();
  await addPlan(api.db, other.workspaceId);
  for (const path of ['/jobs', '/jobs?metadata[batch]=a', '/crawls', '/plans', '/webhooks']) {
    expect((await client.get(path).expect(200)).body.data).toEqual([]);
  }
});

test('lookups of one id by two workspaces stay isolated when Prisma batches them into one query', async () => {
  const { id } = await client.createJob();
  const webhook = await client.createWebhook();
  const workspaceIds = [(await api.createWorkspaceClient()).workspaceId, client.workspaceId];
  const checkVisibility = (findRow) =>
    Promise.all(workspaceIds.map(async (workspaceId) => (await findRow(workspaceId)) !== null));
  expect(await checkVisibility((workspaceId) => findJob(api.db, workspaceId, id))).toEqual([false, true]);
  expect(await checkVisibility((workspaceId) => findJobStatus(api.db, workspaceId, id))).toEqual([false, true]);
  expect(await checkVisibility((workspaceId) => findWebhook(api.db, { workspaceId, id: webhook.id }))).toEqual([
    false,
    true,
  ]);
});

test('the owner role has all six permissions and the member role has the three read permissions', async () => {
  const { body } = await sendRequest(api.url, 'get', '/v1/me').set('authorization', `bearer  ${client.apiKey}`);
  expect(new Set(body.permissions)).toEqual(new Set(Object.values(REQUIRED_PERMISSIONS).filter(Boolean)));
  expect(ROLES.member).toEqual(['trawl.read', 'trawl.list', 'trawl.webhook.read']);
});

test('a key has the pcft_live_ prefix, and its plaintext is neither stored nor listed', async () => {
  expect(client.apiKey).toMatch(/^pcft_live_[0-9a-f]{48}$/);
  expect(JSON.stringify(await api.db.apiKey.findMany())).not.toContain(client.apiKey.slice(10, 30));
  expect(await listKeys(api.db, client.workspaceId)).toEqual([
    expect.objectContaining({ hint: client.apiKey.slice(-4) }),
  ]);
  expect(await listWorkspaces(api.db)).toContainEqual(
    expect.objectContaining({ id: client.workspaceId, enabled: true }),
  );
});

test.each([randomUUID(), 'nonsense'])('admin operations report not found for the id %s', async (id) => {
  expect(await createKey(api.db, id, ROLES.owner)).toBeNull();
  expect(await revokeKey(api.db, id)).toBe(false);
  expect(await setWorkspaceEnabled(api.db, id, true)).toBe(false);
  expect(await listKeys(api.db, id)).toEqual([]);
});

describe('on all API instances under continuous requests', () => {
  let secondApi;
  beforeAll(async () => void (secondApi = await startTestApi(api.databases)));
  afterAll(() => secondApi.close());

  const waitForStatusOnAllApis = (status) =>
    Promise.all([api, secondApi].map(({ url }) => waitForStatus(status, () => createClient(url, client).get('/jobs'))));

  test('a revoked key returns 401', async () => {
    await waitForStatusOnAllApis(200);
    await revokeKey(api.db, (await listKeys(api.db, client.workspaceId))[0].id);
    await expect(waitForStatusOnAllApis(401)).resolves.toHaveLength(2);
  });

  test('a workspace returns 403 while disabled and 200 after it is enabled', async () => {
    await waitForStatusOnAllApis(200);
    await setWorkspaceEnabled(api.db, client.workspaceId, false);
    await waitForStatusOnAllApis(403);
    await setWorkspaceEnabled(api.db, client.workspaceId, true);
    await expect(waitForStatusOnAllApis(200)).resolves.toHaveLength(2);
  });
});
