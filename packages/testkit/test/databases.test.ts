import { expect, test } from '@jest/globals';
import { listPendingMigrations, runQuery } from '@trawl/servers/migrate';
import { Redis } from 'ioredis';
import { createDatabases } from '../src/databases.ts';

test('two sets of databases are migrated and share nothing', async () => {
  const [a, b] = await Promise.all([createDatabases(), createDatabases()]);
  const [redisA, redisB] = [new Redis(a.redisUrl), new Redis(b.redisUrl)];
  try {
    await runQuery(a.databaseUrl, `INSERT INTO settings VALUES ('name', 'value')`);
    await redisA.set('name', 'value');

    expect(await listPendingMigrations(b.databaseUrl)).toEqual([]);
    expect(await runQuery(b.databaseUrl, 'SELECT * FROM settings')).toEqual([]);
    expect([await redisA.get('name'), await redisB.get('name')]).toEqual(['value', null]);
  } finally {
    await Promise.all([redisA.quit(), redisB.quit()]);
    await Promise.all([a.close(), b.close()]);
  }
});
