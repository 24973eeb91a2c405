import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type DedicatedServer, startDedicatedPostgres } from '@trawl/testkit/dedicated-servers';
import { waitUntil } from '@trawl/testkit/wait-until';
import * as fc from 'fast-check';
import { connectDb, pingDb } from '../src/client.ts';
import { openDb } from '../src/open.ts';
import { createSealer } from '../src/sealing.ts';
import { isDbUnavailable, retryWhileUnavailable } from '../src/unavailable.ts';

const KEY = 'a'.repeat(64);
let postgres: DedicatedServer;
beforeAll(async () => void (postgres = await startDedicatedPostgres()));
afterAll(() => postgres.close());

const captureError = (query: PromiseLike<unknown>) => query.then(undefined, (error: unknown) => error);
const openAndDisconnect = (urlOverrides = {}, key = KEY) =>
  openDb({ DATABASE_URL: Object.assign(new URL(postgres.url), urlOverrides).href, TRAWL_SECRET_KEY: key }).then(
    ({ db }) => db.$disconnect(),
  );

test('unseal succeeds only with the same key and unmodified ciphertext', async () => {
  const [sealer, other] = [createSealer(KEY), createSealer('b'.repeat(64))];
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (text, at) => {
      const sealed = sealer.seal(text);
      expect(sealer.unseal(sealed)).toBe(text);
      expect(sealer.seal(text)).not.toBe(sealed);
      expect(() => other.unseal(sealed)).toThrow();
      const alteredBytes = Buffer.from(sealed, 'base64');
      alteredBytes[at % alteredBytes.length] ^= 1;
      expect(() => sealer.unseal(alteredBytes.toString('base64'))).toThrow();
    }),
    { seed: 1 },
  );
});

test('the first services to start pin the secret key, and a different key is rejected', async () => {
  await Promise.all([openAndDisconnect(), openAndDisconnect(), openAndDisconnect()]);
  await expect(openAndDisconnect({}, 'b'.repeat(64))).rejects.toThrow(/^TRAWL_SECRET_KEY is not the key/);
});

test('a misconfigured database fails with an actionable error', async () => {
  await expect(openAndDisconnect({ pathname: 'template1' })).rejects.toThrow(/Run `trawl migrate`/);
  await expect(openAndDisconnect({ pathname: 'absent' })).rejects.toThrow(/DATABASE_URL names does not exist/);
  await expect(openAndDisconnect({ username: 'nobody' })).rejects.toThrow(/user .*in DATABASE_URL/);
});

test("timestamps are correct regardless of the server's time zone", async () => {
  const [setupDb, db] = [connectDb(postgres.url), connectDb(postgres.url)];
  await setupDb.$executeRaw`ALTER ROLE CURRENT_USER SET TimeZone = 'Asia/Tokyo'`;
  const [{ at }] = await db.$queryRaw<{ at: Date }[]>`SELECT to_timestamp(0) AS at`;
  expect(at.getTime()).toBe(0);
  await Promise.all([setupDb.$disconnect(), db.$disconnect()]);
});

test('isDbUnavailable is false for a query error and true for a query timeout', async () => {
  const db = connectDb(postgres.url, 500);
  const runInvalidQuery = () => db.$executeRaw`SELECT 1 / 0`;
  await expect(retryWhileUnavailable(runInvalidQuery)).rejects.toThrow(/division by zero/);
  expect(isDbUnavailable(await captureError(db.$executeRaw`SELECT pg_sleep(2)`))).toBe(true);
  await db.$disconnect();
});

test.each(['SIGINT', 'SIGQUIT'] as const)(
  'a server stopped by %s counts as unavailable, and retryWhileUnavailable succeeds after its restart',
  async (signal) => {
    const db = connectDb(postgres.url);
    const inFlight = [
      captureError(db.$executeRaw`SELECT pg_sleep(60)`),
      captureError(db.$transaction((tx) => tx.$executeRaw`SELECT pg_sleep(60)`, { timeout: 60_000, maxWait: 60_000 })),
    ];
    const listSleepingQueries = () =>
      db.$queryRaw<object[]>`SELECT pid FROM pg_stat_activity WHERE query = 'SELECT pg_sleep(60)'`;
    await waitUntil(async () => (await listSleepingQueries()).length === 2);
    await postgres.stop(signal);

    const failures = await Promise.all([...inFlight, captureError(pingDb(db)), captureError(db.job.count())]);
    expect(failures.filter((failure) => !isDbUnavailable(failure))).toEqual([]);
    const retriedCount = retryWhileUnavailable(() => db.job.count());
    await postgres.start();
    expect(await retriedCount).toBe(0);
    await db.$disconnect();
  },
);
