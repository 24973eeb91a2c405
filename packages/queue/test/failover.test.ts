import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { expect, test } from '@jest/globals';
import { createLog } from '@trawl/service/log';
import { startDedicatedRedis } from '@trawl/testkit/dedicated-servers';
import { waitUntil } from '@trawl/testkit/wait-until';
import { startQueueConsumer } from '../src/consumer.ts';
import { connectQueues } from '../src/queues.ts';
import { assertRedisWritable, connectRedis, ignoreOutage } from '../src/redis.ts';

const log = createLog('test', { TRAWL_LOG_LEVEL: 'silent' });

async function listenOnLoopback(server, disposables) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  disposables.defer(() => void server.close());
  return server.address().port;
}

test('after a failover that leaves connections open, producers and consumers move to the new primary', async () => {
  await using disposables = new AsyncDisposableStack();
  const startRedis = async () => disposables.adopt(await startDedicatedRedis(), (server) => server.close());
  const [oldPrimary, newPrimary] = await Promise.all([startRedis(), startRedis()]);
  let primary = oldPrimary;
  const proxy = createServer((downstream) => {
    const upstream = connect(new URL(primary.url).searchParams.get('path')).on('error', () => {});
    downstream
      .on('error', () => {})
      .pipe(upstream)
      .pipe(downstream);
  });
  const redisUrl = `redis://127.0.0.1:${await listenOnLoopback(proxy, disposables)}`;
  const queues = disposables.adopt(await connectQueues(redisUrl, log), (opened) => opened.close());
  const handledIds = new Set();
  const handleEntry = async (id) => void handledIds.add(id);
  disposables.adopt(startQueueConsumer('jobs', { redisUrl, log, concurrency: 1, handleEntry }), (consumer) =>
    consumer.stop(),
  );
  // Enqueues repeatedly, as the reconciler does.
  const waitUntilHandled = (id) => waitUntil(() => (queues.enqueueJob({ id, workspaceId: 'w' }), handledIds.has(id)));
  await waitUntilHandled('before');

  // A replica is read-only even while its primary does not answer.
  const silentPort = await listenOnLoopback(
    createServer((socket) => socket.on('error', () => {}).resume()),
    disposables,
  );
  await queues.redis.replicaof('127.0.0.1', silentPort);
  // An enqueue that is still in flight can receive the error first, and the client is then reconnecting.
  await waitUntil(() =>
    assertRedisWritable(queues.redis).then(
      () => false,
      ({ message }) => message.includes('READONLY'),
    ),
  );
  await once(queues.redis, 'ready');
  primary = newPrimary;

  await waitUntilHandled('after');
  await expect(assertRedisWritable(queues.redis)).resolves.toBeUndefined();
});

test('a lost connection logs nothing, and an outage logs one line without a stack trace', async () => {
  await using disposables = new AsyncDisposableStack();
  const server = disposables.adopt(await startDedicatedRedis(), (started) => started.close());
  const lines = [];
  const outageLog = createLog('test', { TRAWL_LOG_LEVEL: 'warn' }, { write: (line) => lines.push(JSON.parse(line)) });
  const { redis } = disposables.adopt(await connectQueues(server.url, outageLog), (opened) => opened.close());
  const waitForEvent = (name) => new Promise((resolve) => redis.once(name, resolve));

  await expect(ignoreOutage(redis, redis.call('UNKNOWN'))).rejects.toThrow('unknown command');
  const pendingWrite = ignoreOutage(redis, assertRedisWritable(redis));
  redis.stream.destroy(new Error('Socket timeout'));
  await Promise.all([pendingWrite, ignoreOutage(redis, assertRedisWritable(redis)), waitForEvent('ready')]);
  expect(lines).toEqual([]);

  await server.close();
  for (let errorCount = 0; errorCount < 3; errorCount++) await waitForEvent('error');
  expect(lines).toMatchObject([
    { msg: expect.stringContaining('unreachable'), cause: expect.stringMatching(/^E\w+$/) },
  ]);
  expect(lines[0].err).toBeUndefined();
});

test('a rediss:// URL sends its host name as SNI', async () => {
  await using disposables = new AsyncDisposableStack();
  const serverName = Promise.withResolvers();
  const server = createTlsServer({
    SNICallback(name, callback) {
      serverName.resolve(name);
      callback(new Error('no certificate'));
    },
  });
  const port = await listenOnLoopback(server, disposables);
  disposables.adopt(connectRedis(`rediss://localhost:${port}?family=4`, {}), (redis) => redis.disconnect());
  expect(await serverName.promise).toBe('localhost');
});
