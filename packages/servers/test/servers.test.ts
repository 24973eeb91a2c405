import { chmodSync, mkdirSync, mkdtempSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { applyMigrations, listPendingMigrations, runQuery } from '../src/migrate.ts';
import { createPrivatePostgres } from '../src/postgres.ts';
import { createPrivateRedis } from '../src/redis.ts';
import type { PrivateServer } from '../src/server.ts';

// The temporary directory has mode 0700, like root's home directory. The path exceeds the socket path limit.
const tempDirectory = mkdtempSync(join(tmpdir(), 'trawl-servers-'));
const directory = join(tempDirectory, `Zoë's "data", ${'long '.repeat(30)}`);
const startedServers: PrivateServer[] = [];

async function startServer(createServer = createPrivatePostgres, name = 'postgres') {
  const server = await createServer(join(directory, name));
  startedServers.unshift(server);
  return { ...server, child: await server.start() };
}

afterEach(async () => {
  for (const server of startedServers.splice(0)) await server.close();
});
afterAll(() => rmSync(tempDirectory, { recursive: true }));

test('Postgres is durable, and listens only on a socket in a private directory', async () => {
  const { url } = await startServer();
  const [settings] = await runQuery(
    url,
    `SELECT current_setting('fsync') fsync, current_setting('synchronous_commit') sync,
            current_setting('listen_addresses') tcp, current_setting('server_encoding') encoding`,
  );
  expect(settings).toEqual({ fsync: 'on', sync: 'on', tcp: '', encoding: 'UTF8' });
  expect(statSync(new URL(url).searchParams.get('host')!).mode & 0o777).toBe(0o700);
});

test('migrations are applied once, even by two concurrent processes', async () => {
  const { url } = await startServer();
  const pendingNames = await listPendingMigrations(url);
  const appliedNames = await Promise.all([applyMigrations(url), applyMigrations(url)]);
  expect(pendingNames[0]).toBe('0001_init');
  expect(appliedNames.flat().sort()).toEqual(pendingNames);
  expect(await applyMigrations(url)).toEqual([]);
});

test('a migration that fails is rolled back, and is applied once its cause is removed', async () => {
  const { url } = await startServer(createPrivatePostgres, 'conflicting');
  await runQuery(url, 'CREATE TABLE plans (id int)');
  await expect(applyMigrations(url)).rejects.toThrow('Migration 0004_plans failed');
  expect((await listPendingMigrations(url))[0]).toBe('0004_plans');
  await runQuery(url, 'DROP TABLE plans');
  expect(await applyMigrations(url)).toContain('0004_plans');
});

test('Postgres restarts with its data after SIGKILL, even if its pid was reused', async () => {
  const first = await startServer();
  await runQuery(first.url, 'CREATE TABLE kept AS SELECT 7 AS n');
  await first.child.stop('SIGKILL');
  writeFileSync(join(directory, 'postgres/data/postmaster.pid'), `${process.pid}\n`);

  const second = await startServer();
  expect(second.url).toBe(first.url);
  expect(await runQuery(second.url, 'SELECT n FROM kept')).toEqual([{ n: 7 }]);
});

test.each([
  ['postgres', createPrivatePostgres],
  ['redis', createPrivateRedis],
])('an orphaned %s process is stopped gracefully and replaced', async (name, createServer) => {
  const orphan = await startServer(createServer, name);
  const replacement = await startServer(createServer, name);
  expect(await orphan.child.exited).toBe('exit code 0');
  expect(replacement.child.process.exitCode).toBeNull();
});

test('a socket directory that is accessible to other users is not reused', async () => {
  const first = await startServer(createPrivateRedis, 'redis');
  await first.child.stop();
  chmodSync(readlinkSync(join(directory, 'redis/sockets')), 0o777);
  expect((await startServer(createPrivateRedis, 'redis')).url).not.toBe(first.url);
});

test('data from a Postgres version that is not installed is rejected with the required version', async () => {
  mkdirSync(join(directory, 'old/data'), { recursive: true });
  writeFileSync(join(directory, 'old/data/PG_VERSION'), '10\n');
  await expect(createPrivatePostgres(join(directory, 'old'))).rejects.toThrow('needs PostgreSQL 10');
});
