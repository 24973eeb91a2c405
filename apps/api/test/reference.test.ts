import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Validator } from '@seriousme/openapi-schema-validator';
import { ROUTES } from '@trawl/contract/routes';
import { launchConsoleBrowser } from '@trawl/testkit/console';
import { ADMIN_TOKEN, sendRequest, useApi } from './harness.ts';
import { findSpecViolation } from './openapi-conformance.ts';

const { api, client } = useApi();

let browser;
beforeAll(async () => void (browser = await launchConsoleBrowser()));
afterAll(() => browser.close());

const readDocument = async () => (await sendRequest(api.url, 'get', '/openapi.json').expect(200)).body;

test('a standard validator accepts the document as OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(await readDocument())).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  expect(() => validator.resolveRefs()).not.toThrow();
});

test('the document contains every route with its limits and defaults', async () => {
  const { paths, components } = await readDocument();
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  expect(operations.map(({ operationId }) => operationId)).toEqual(expect.arrayContaining(Object.keys(ROUTES)));
  expect(components.schemas.CreateJob).toMatchObject({
    required: ['description', 'json_schema'],
    properties: { description: { maxLength: 2000 }, json_schema: { type: 'object' }, timeout_s: { default: 120 } },
  });
  expect(operations.find(({ operationId }) => operationId === 'listJobs').parameters).toContainEqual({
    name: 'limit',
    in: 'query',
    schema: { type: 'integer', minimum: 1, maximum: 100, default: 20 },
  });
});

test("the document's example is a job that the API accepts", async () => {
  const { requestBody } = (await readDocument()).paths['/v1/workspaces/{workspace_id}/jobs'].post;
  await client.post('/jobs', requestBody.content['application/json'].example).expect(201);
});

test('findSpecViolation detects undocumented fields, formats and statuses', async () => {
  const job = await client.createJob();
  const checkResponse = (status, body) =>
    findSpecViolation('GET', `${api.url}/v1/workspaces/a/jobs/b`, { status, body, type: 'application/json' });
  expect(checkResponse(200, job)).toBeNull();
  expect(checkResponse(200, { ...job, extra: 1 })).toMatch(/additional properties/);
  expect(checkResponse(200, { ...job, created_at: 'today' })).toMatch(/date-time/);
  expect(checkResponse(418, {})).toMatch(/not documented/);
});

test('/docs renders every route in Chromium without failed or cross-origin requests', async () => {
  const page = await browser.newPage();
  const [origins, errors] = [new Set(), []];
  page.on('request', (request) => request.url().startsWith('data:') || origins.add(new URL(request.url()).origin));
  // Without a session, the page's request for its workspace id gets a 401.
  const isExpected = (message) => message.location().url?.endsWith('/v1/me');
  page.on('console', (message) => message.type() === 'error' && !isExpected(message) && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${api.url}/docs`);
  await page.locator('#operations-jobs-createJob button').click();
  await page.waitForSelector('::-p-text(Idempotency-Key)');
  const text = await page.evaluate(() => document.body.innerText);
  for (const { summary } of Object.values(ROUTES)) expect(text).toContain(summary);
  expect([...origins]).toEqual([api.url]);
  expect(errors).toEqual([]);
});

test('/docs fills in the workspace id of the key entered under Authorize, and of a session', async () => {
  const page = await (await browser.createBrowserContext()).newPage();
  const expectWorkspaceId = async () => {
    const input = await page.waitForSelector(`[data-param-name=workspace_id] input[value="${client.workspaceId}"]`);
    expect(input).toBeTruthy();
  };
  await page.goto(`${api.url}/docs#/jobs/listJobs`);
  await page.waitForSelector('[data-param-name=workspace_id] input');
  await page.locator('.auth-wrapper .authorize').click();
  await page.locator('.modal-ux input').fill(client.apiKey);
  await page.keyboard.press('Enter');
  await expectWorkspaceId();

  const headers = { authorization: `Bearer ${client.apiKey}` };
  await page.evaluate((options) => fetch('/v1/session', options), { method: 'POST', headers });
  await page.reload();
  await expectWorkspaceId();
  await page.close();
});

test('the queue board renders without violating its content security policy', async () => {
  const page = await browser.newPage();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.authenticate({ username: 'admin', password: ADMIN_TOKEN });
  await page.goto(`${api.url}/admin/queues`);
  await expect(page.waitForSelector('::-p-text(reaper)')).resolves.toBeTruthy();
  expect(errors).toEqual([]);
});

test('the console is served with a strict CSP, and its hashed assets are immutable', async () => {
  const { text, headers } = await sendRequest(api.url, 'get', '/').expect(200).expect('cache-control', 'no-cache');
  expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'.*script-src 'self';/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|data:|\*/);
  const [script] = /\/assets\/[\w.-]+\.js/.exec(text);
  await sendRequest(api.url, 'get', script)
    .expect(200)
    .expect('cache-control', /immutable/);
});
