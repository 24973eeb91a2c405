import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { runQuery } from '@trawl/servers/migrate';
import { startDedicatedPostgres, startDedicatedRedis } from './dedicated-servers.ts';

export interface TestDatabases {
  databaseUrl: string;
  redisUrl: string;
  close(): Promise<void>;
}

/** Creates an empty, migrated database and a dedicated Redis server. */
export async function createDatabases(): Promise<TestDatabases> {
  const brokerSocketPath = process.env.TRAWL_TEST_POSTGRES_BROKER;
  // Outside Jest, as in a benchmark, there is no shared Postgres.
  const [postgres, redis] = await Promise.all([
    brokerSocketPath ? copyTemplate(brokerSocketPath) : startDedicatedPostgres(),
    startDedicatedRedis(),
  ]);
  return {
    databaseUrl: postgres.url,
    redisUrl: redis.url,
    async close() {
      await Promise.all([postgres.close(), redis.close()]);
    },
  };
}

async function copyTemplate(brokerSocketPath: string): Promise<{ url: string; close(): Promise<unknown> }> {
  const brokerResponse = await text(connect(brokerSocketPath));
  if (!brokerResponse.startsWith('postgresql:'))
    throw new Error(`The shared Postgres did not start: ${brokerResponse}`);
  const buildDatabaseUrl = (database: string): string =>
    Object.assign(new URL(brokerResponse), { pathname: database }).href;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runQuery(buildDatabaseUrl('template1'), `CREATE DATABASE ${name} TEMPLATE postgres`);
  return {
    url: buildDatabaseUrl(name),
    close: () => runQuery(buildDatabaseUrl('template1'), `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`),
  };
}
