import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { claimJob } from '@trawl/db/claim-job';
import { finishJob } from '@trawl/db/finish-job';
import { openDb } from '@trawl/db/open';
import { createWorkspace } from '@trawl/db/workspaces';
import { connectJobSubscriber } from '@trawl/queue/job-subscriber';
import { connectQueues } from '@trawl/queue/queues';
import { createLog } from '@trawl/service/log';
import { createRegistry } from '@trawl/service/metrics';
import { readSettings } from '@trawl/service/settings';
import { createDatabases } from '@trawl/testkit/databases';
import { USAGE } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import supertest from 'supertest';
import { API_SETTINGS } from '../src/settings.ts';
import { startApi } from '../src/start-api.ts';
import { findSpecViolation } from './openapi-conformance.ts';

export const ADMIN_TOKEN = 'admin-token-for-tests';
export const SECRET_KEY = 'secret-key-for-tests';
export const JOB = { description: 'The title of the page', json_schema: { type: 'object' } };
export const CRAWL = { ...JOB, urls: ['https://shop.example/'] };
export const WEBHOOK = { url: 'https://receiver.example/hook' };
export const TIMESTAMP = expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
export const UUID = expect.stringMatching(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);

const specViolations = [];
afterEach(() => {
  if (specViolations.length > 0)
    throw new Error(`Responses violate the OpenAPI document:\n${specViolations.splice(0).join('\n')}`);
});

/** Creates a supertest request whose response is validated against the OpenAPI document. */
export function sendRequest(url, method, path) {
  const request = supertest(url)[method](path);
  return request.on('response', (response) => {
    const violation = findSpecViolation(request.method, request.url, response);
    if (violation) specViolations.push(violation);
  });
}

/** Returns a client that prefixes paths with `workspaceId` and authenticates with `apiKey`. */
export function createClient(url, { workspaceId, apiKey }) {
  const basePath = `/v1/workspaces/${workspaceId}`;
  const authorization = `Bearer ${apiKey}`;
  const bindMethod = (method) => (path, body?) =>
    sendRequest(url, method, basePath + path)
      .set({ authorization })
      .send(body);
  return {
    workspaceId,
    apiKey,
    get: bindMethod('get'),
    post: bindMethod('post'),
    patch: bindMethod('patch'),
    delete: bindMethod('delete'),
    postText: (path, text, type = 'application/json') =>
      bindMethod('post')(path)
        .set('content-type', type)
        .serialize((body) => body)
        .send(text),
    fetch: (path, headers = {}) => fetch(url + basePath + path, { headers: { authorization, ...headers } }),
    createJob: async (fields = {}) => (await bindMethod('post')('/jobs', { ...JOB, ...fields }).expect(201)).body,
    createCrawl: async (fields = {}) => (await bindMethod('post')('/crawls', { ...CRAWL, ...fields }).expect(201)).body,
    createWebhook: async (fields = {}) =>
      (await bindMethod('post')('/webhooks', { ...WEBHOOK, ...fields }).expect(201)).body,
  };
}

/** Starts the API in the test process, without maintenance tasks, so that no background task modifies rows. */
export async function startTestApi({ databaseUrl, redisUrl }, env = {}) {
  const settings = readSettings(API_SETTINGS, {
    DATABASE_URL: databaseUrl,
    REDIS_URL: redisUrl,
    TRAWL_SECRET_KEY: SECRET_KEY,
    TRAWL_ADMIN_TOKEN: ADMIN_TOKEN,
    TRAWL_PORT: '0',
    ...env,
  });
  const logLines = [];
  const log = createLog('api', settings, { write: (line) => void logLines.push(JSON.parse(line)) });
  const { db, sealer } = await openDb(settings);
  const subscriber = connectJobSubscriber(redisUrl);
  const queues = await connectQueues(redisUrl, log);
  const { app, port, stop } = await startApi({
    settings,
    db,
    sealer,
    queues,
    subscriber,
    log,
    registry: createRegistry(),
  });
  const url = `http://127.0.0.1:${port}`;
  return {
    app,
    url,
    db,
    sealer,
    queues,
    subscriber,
    logLines,
    createWorkspaceClient: async () => createClient(url, await createWorkspace(db, 'Test')),
    async close() {
      await stop(AbortSignal.abort());
      subscriber.close();
      await Promise.all([queues.close(), db.$disconnect()]);
    },
  };
}

/** Registers hooks that provide one `api` per test file and one `client` with a new workspace per test. */
export function useApi(env = {}) {
  const api = {};
  const client = {};
  beforeAll(async () => {
    const databases = await createDatabases();
    Object.assign(api, await startTestApi(databases, env), { databases });
  });
  beforeEach(async () => void Object.assign(client, await api.createWorkspaceClient()));
  afterAll(async () => {
    await api.close();
    await api.databases.close();
  });
  return { api, client };
}

export function insertMinimalJobs(db, workspaceId, count, createdAt = new Date()) {
  return db.$executeRaw`
    INSERT INTO jobs (id, workspace_id, description, json_schema, max_steps, timeout_s, model_tier, created_at)
    SELECT gen_random_uuid(), ${workspaceId}, '', '{}', 1, 1, '', ${createdAt} FROM generate_series(1, ${count})`;
}

export function startJob(db, id) {
  return claimJob(db, id, randomUUID());
}

/** Claims and finishes job `id` in Postgres, without publishing a Redis notification. */
export async function endJob(db, id, { error, result = {}, steps = [], ...overrides } = {}) {
  await startJob(db, id);
  const success = { status: 'succeeded', resultJson: JSON.stringify(result), evidence: [], sources: [], ...overrides };
  return finishJob(db, id, { ...(error ? { status: 'failed', error } : success), usage: USAGE }, steps);
}

export async function addDelivery(db, webhookId, fields = {}) {
  const event = await db.event.create({
    data: { webhookId, jobId: randomUUID(), type: 'job.succeeded', attemptsCompleted: 1, pendingSince: null },
  });
  return db.delivery.create({
    data: { webhookId, eventId: event.id, attemptNumber: 1, ...fields },
    include: { event: true },
  });
}

/** Repeats `sendNextRequest` until its response has `expectedStatus`, and returns that response. */
export function waitForStatus(expectedStatus, sendNextRequest) {
  return waitUntil(async () => {
    const response = await sendNextRequest();
    return response.status === expectedStatus && response;
  });
}

export function expectInvalid(response, field, messagePattern = /./) {
  expect(response.status).toBe(400);
  expect(response.body).toEqual({
    code: 'INVALID_REQUEST',
    message: expect.stringContaining(field),
    details: expect.arrayContaining([{ field, message: expect.stringMatching(messagePattern) }]),
  });
}

/** Yields the frames of the server-sent event stream in `response`. */
export async function* readEventFrames(response) {
  let bufferedText = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const frames = (bufferedText + text).split('\n\n');
    bufferedText = frames.pop();
    yield* frames;
  }
}

export async function addPlan(db, workspaceId: string, origin = 'https://shop.example'): Promise<string> {
  const data = { workspaceId, origin, keyHash: crypto.randomUUID(), description: 'The price', jsonSchema: '{}' };
  return (await db.plan.create({ data })).id;
}
