import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import { connectDb } from '@trawl/db/client';
import { createDatabases } from '@trawl/testkit/databases';
import { startDedicatedPostgres, startDedicatedRedis } from '@trawl/testkit/dedicated-servers';
import { startStack } from '@trawl/testkit/stack';
import { createClient, endJob, JOB, readEventFrames, sendRequest, waitForStatus } from './harness.ts';

// The tests run concurrently, because they mostly wait for timeouts. Each has its own servers.
const cleanupCallbacks = [];
afterAll(async () => {
  for (const close of cleanupCallbacks.splice(0)) await close();
});

async function trackResource(resourcePromise, close = (resource) => resource.close()) {
  const resource = await resourcePromise;
  cleanupCallbacks.unshift(() => close(resource));
  return resource;
}

async function startApiProcess(databases, env = {}) {
  const stack = await trackResource(startStack({ databases, env, services: ['api'] }), (started) => started.stop());
  return { stack, client: createClient(stack.url, stack) };
}

/** Starts a TCP proxy to `socketPath`. While `frozen` is true, it keeps connections open and discards their data. */
async function startTcpProxy(socketPath) {
  const sockets = new Set();
  const proxy = {
    frozen: false,
    port: 0,
    close: () => (server.close(), sockets.forEach((socket) => socket.destroy())),
  };
  const server = createServer((downstream) => {
    const upstream = connect(socketPath);
    for (const [source, destination] of [
      [downstream, upstream],
      [upstream, downstream],
    ]) {
      sockets.add(source);
      source.on('data', (bytes) => proxy.frozen || destination.write(bytes));
      source.on('error', () => {}).on('close', () => destination.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.port = server.address().port;
  return proxy;
}

async function expectUnavailable(stack, client) {
  const responses = await Promise.all([client.post('/jobs', JOB), client.get('/jobs'), client.get('/webhooks')]);
  for (const { status, body, headers } of responses) {
    expect([status, body.code, headers['retry-after']]).toEqual([503, 'UNAVAILABLE', '1']);
  }
  await sendRequest(stack.url, 'get', '/readyz').expect(503);
  await sendRequest(stack.url, 'get', '/healthz').expect(200);
}

test.concurrent('without Redis, job creation, long polling, cancellation and rate limiting still work', async () => {
  const { databaseUrl } = await trackResource(createDatabases());
  const redis = await trackResource(startDedicatedRedis());
  const db = await trackResource(connectDb(databaseUrl), (dbClient) => dbClient.$disconnect());
  const { stack, client } = await startApiProcess(
    { databaseUrl, redisUrl: redis.url },
    { TRAWL_RATE_LIMIT_PER_MIN: '8' },
  );
  await redis.stop('SIGKILL');

  const [first, second] = [await client.createJob(), await client.createJob()];
  const statusPromise = client.get(`/jobs/${first.id}?wait=60`).then(({ body }) => body.status);
  await client.post(`/jobs/${second.id}/cancel`).expect(200);
  await endJob(db, first.id);
  expect(await statusPromise).toBe('succeeded');
  await sendRequest(stack.url, 'get', '/readyz').expect(200);
  await sendRequest(stack.url, 'get', '/admin/queues')
    .auth('admin', stack.adminToken)
    .expect(503, /Redis/)
    .expect('retry-after', '1');
  await waitForStatus(429, () => client.get('/jobs'));

  const apiWithoutRedis = await stack.spawnService('api');
  await createClient(apiWithoutRedis.url, stack).createJob();
});

test.concurrent('requests bypass an unresponsive Redis after a timeout', async () => {
  const { databaseUrl, redisUrl } = await trackResource(createDatabases());
  const proxy = await trackResource(startTcpProxy(new URL(redisUrl).searchParams.get('path')));
  const { stack, client } = await startApiProcess({ databaseUrl, redisUrl: `redis://127.0.0.1:${proxy.port}` });
  await client.createJob();
  proxy.frozen = true;
  // If each request waited for the Redis timeout, this loop would exceed the test timeout.
  for (let i = 0; i < 100; i++) await client.createJob();
  await sendRequest(stack.url, 'get', '/readyz').expect(200);
  proxy.close();
});

test.concurrent('requests return 503 until Postgres restarts', async () => {
  const { redisUrl } = await trackResource(createDatabases());
  const postgres = await trackResource(startDedicatedPostgres());
  const { stack, client } = await startApiProcess({ databaseUrl: postgres.url, redisUrl });
  const job = await client.createJob();
  await postgres.stop();
  await expectUnavailable(stack, client);
  await expectUnavailable(stack, createClient(stack.url, { ...stack, apiKey: 'pcft_live_never_seen' }));
  await postgres.start();
  expect((await waitForStatus(200, () => client.get(`/jobs/${job.id}`))).body).toEqual(job);
});

test.concurrent('an unresponsive Postgres results in 503', async () => {
  const { databaseUrl, redisUrl } = await trackResource(createDatabases());
  const url = new URL(databaseUrl);
  const proxy = await trackResource(startTcpProxy(`${url.searchParams.get('host')}/.s.PGSQL.${url.port}`));
  const proxiedUrl = `postgresql://${url.username}@127.0.0.1:${proxy.port}${url.pathname}`;
  const { stack, client } = await startApiProcess({ databaseUrl: proxiedUrl, redisUrl });
  await client.createJob();
  proxy.frozen = true;
  // If queued inserts timed out one batch at a time, this burst would exceed the test timeout.
  const burst = Promise.all(Array.from({ length: 300 }, () => client.post('/jobs', JOB).expect(503)));
  await Promise.all([burst, expectUnavailable(stack, client)]);
  proxy.frozen = false;
  await waitForStatus(201, () => client.post('/jobs', JOB));
});

test.concurrent('a burst of jobs succeeds when Postgres inserts are slow', async () => {
  const databases = await trackResource(createDatabases());
  const db = await trackResource(connectDb(databases.databaseUrl), (dbClient) => dbClient.$disconnect());
  await db.$executeRaw`CREATE FUNCTION delay_insert() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(0.3); RETURN NEW; END' LANGUAGE plpgsql`;
  await db.$executeRaw`CREATE TRIGGER slow BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION delay_insert()`;
  const { client } = await startApiProcess(databases);
  await Promise.all(Array.from({ length: 100 }, () => client.createJob()));
  expect(await db.job.count()).toBe(100);
});

test.concurrent('SIGTERM completes an upload, ends long polls and streams, and closes idle connections', async () => {
  const { stack, client } = await startApiProcess(await trackResource(createDatabases()));
  const { api } = stack.services;
  const job = await client.createJob();
  const sendRawRequest = async (text) => {
    const socket = connect(api.port, '127.0.0.1').setEncoding('utf8');
    await new Promise((resolve) => socket.write(text, resolve));
    return { socket, response: socket.toArray().then((parts) => parts.join('')) };
  };
  const buildRequestHead = (line) => `${line} HTTP/1.1\r\nHost: trawl\r\nAuthorization: Bearer ${client.apiKey}\r\n`;
  const jobsPath = `/v1/workspaces/${client.workspaceId}/jobs`;
  const body = JSON.stringify(JOB);

  const idle = await sendRawRequest('');
  const longPoll = await sendRawRequest(`${buildRequestHead(`GET ${jobsPath}/${job.id}?wait=60`)}\r\n`);
  const upload = await sendRawRequest(
    `${buildRequestHead(`POST ${jobsPath}`)}Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  const stream = readEventFrames(await client.fetch(`/jobs/${job.id}/events`));

  const stopped = api.stop('SIGTERM');
  expect(await longPoll.response).toMatch(/^HTTP\/1.1 200 [^]*Connection: close[^]*"status":"queued"/);
  expect(new Set(await Array.fromAsync(stream))).toEqual(new Set([': keep-alive']));
  upload.socket.write(body);
  expect(await upload.response).toMatch(/^HTTP\/1.1 201 /);
  expect(await idle.response).toBe('');
  await stopped;
  expect(api.process.exitCode).toBe(0);
});

test.concurrent('a port in use fails startup with an error that names TRAWL_PORT', async () => {
  const { stack } = await startApiProcess(await trackResource(createDatabases()));
  await expect(stack.spawnService('api', { TRAWL_PORT: String(stack.services.api.port) })).rejects.toThrow(
    /EADDRINUSE.*TRAWL_PORT/,
  );
});
