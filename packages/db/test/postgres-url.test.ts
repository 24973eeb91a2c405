import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rootCertificates, TLSSocket } from 'node:tls';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createDatabases } from '@trawl/testkit/databases';
import { getCertificates } from '@trawl/testkit/receiver';
import { assertDbWritable, connectDb } from '../src/client.ts';
import { parsePostgresUrl, splitPostgresUrl } from '../src/postgres-url.ts';
import { MAX_PARAMETER_CHARS, stageText } from '../src/stage-text.ts';
import { isDbUnavailable } from '../src/unavailable.ts';

const SSL_REQUEST_BYTES = 8;

let databases, directory;
beforeAll(async () => {
  databases = await createDatabases();
  directory = await mkdtemp(join(tmpdir(), 'trawl-tls-'));
  await writeFile(join(directory, 'ca.pem'), (await getCertificates()).ca);
  await writeFile(join(directory, 'other.pem'), rootCertificates[0]);
});
afterAll(() => Promise.all([databases.close(), rm(directory, { recursive: true })]));

function withDb(url, callback) {
  const db = connectDb(url);
  return callback(db).finally(() => db.$disconnect());
}

/** Queries through a TCP proxy that terminates TLS if `offersTls`. Returns `tls`, `plaintext` or `rejected`. */
async function getConnectionType(query, { offersTls = true, host = '127.0.0.1' }) {
  const url = new URL(databases.databaseUrl);
  const { key, cert } = await getCertificates();
  let usedTls = false;
  await using proxy = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (firstMessage) => {
        const upstream = connect(`${url.searchParams.get('host')}/.s.PGSQL.${url.port}`).on('error', () => {});
        usedTls = offersTls && firstMessage.length === SSL_REQUEST_BYTES;
        if (usedTls) socket.write('S');
        else upstream.write(firstMessage);
        const downstream = usedTls ? new TLSSocket(socket, { isServer: true, key, cert }) : socket;
        downstream.on('error', () => {}).on('close', () => upstream.destroy());
        downstream.pipe(upstream).pipe(downstream);
      }),
  );
  await once(proxy.listen(0, host), 'listening');
  const proxyUrl = `postgres://${url.username}@${host}:${proxy.address().port}${url.pathname}?${query.replace('$dir', directory)}`;
  return await withDb(proxyUrl, (db) => db.$transaction((tx) => tx.job.count()).then(() => db.job.count())).then(
    () => (usedTls ? 'tls' : 'plaintext'),
    (error) => (/TLS|SSL|certificate/i.test(error.message) ? 'rejected' : error.message),
  );
}

// The certificate is from a private CA and does not cover 127.0.0.2.
test.each([
  ['', {}, 'tls'],
  ['', { offersTls: false }, 'plaintext'],
  ['sslmode=prefer', { offersTls: false }, 'plaintext'],
  ['sslmode=disable', {}, 'plaintext'],
  ['sslmode=require', {}, 'tls'],
  ['sslmode=require&uselibpqcompat=true', {}, 'tls'],
  ['sslmode=no-verify', {}, 'tls'],
  ['sslmode=require', { offersTls: false }, 'rejected'],
  ['sslmode=require&sslrootcert=$dir/other.pem', {}, 'rejected'],
  ['sslmode=verify-ca&sslrootcert=$dir/ca.pem', { host: '127.0.0.2' }, 'tls'],
  ['sslmode=verify-full&sslrootcert=$dir/ca.pem', {}, 'tls'],
  ['sslmode=verify-full&sslrootcert=$dir/ca.pem', { host: '127.0.0.2' }, 'rejected'],
  ['sslmode=verify-full', {}, 'rejected'],
  ['sslrootcert=system', {}, 'rejected'],
  ['ssl=true', {}, 'rejected'],
])('?%s with server %j is %s', async (query, server, expectedType) => {
  expect(await getConnectionType(query, server)).toBe(expectedType);
});

test.each([
  ['u:p%40@a:1,b,[::1]:3/d?sslmode=require', ['a:1', 'b:undefined', '::1:3']],
  ['u:p%40@/d?host=a,::1,/run/pg&port=7&target_session_attrs=read-write', ['a:7', '::1:7', '/run/pg:7']],
  ['u:p%40@%2Frun%2Fpg:1,b:2/d', ['/run/pg:1', 'b:2']],
])('postgres://%s has the hosts %j', (url, expectedHosts) => {
  const configs = splitPostgresUrl(`postgres://${url}`).map((hostUrl) => parsePostgresUrl(hostUrl, {}).config);
  expect(configs.map(({ host, port }) => `${host}:${port}`)).toEqual(expectedHosts);
  for (const config of configs) expect(config).toMatchObject({ user: 'u', password: 'p@', database: 'd' });
});

test('of several hosts, one that is down is skipped, and a read-only one counts as an outage', async () => {
  const url = new URL(databases.databaseUrl);
  url.searchParams.set('host', `${directory},${url.searchParams.get('host')}`);
  const countJobs = (db) => Promise.all([db.job.count(), db.job.count(), db.job.count()]);
  expect(await withDb(url.href, countJobs)).toEqual([0, 0, 0]);
  const error = await withDb(`${url.href}&options=-c%20default_transaction_read_only%3Don`, countJobs).catch((e) => e);
  expect([error.message, isDbUnavailable(error)]).toEqual([expect.stringContaining('read-only'), true]);
});

test('stageText preserves a surrogate pair at the end of a part', async () => {
  const text = `${'"'.repeat(MAX_PARAMETER_CHARS - 1)}😀\\é`;
  const [row] = await withDb(databases.databaseUrl, (db) =>
    db.$transaction(async (tx) => tx.$queryRaw`SELECT ${await stageText(tx, text)} AS text`),
  );
  expect(row.text === text).toBe(true);
});

const addOptions = (options) => `${databases.databaseUrl}&options=${encodeURIComponent(options)}`;

test('options apply, and the time zone stays UTC', async () => {
  const rows = await withDb(
    addOptions('-c TimeZone=Asia/Tokyo -c lock_timeout=7s'),
    (db) => db.$queryRaw`SELECT to_timestamp(0) AS at, current_setting('lock_timeout') AS timeout`,
  );
  expect(JSON.stringify(rows)).toBe('[{"at":"1970-01-01T00:00:00.000Z","timeout":"7s"}]');
});

test('assertDbWritable rejects a read-only database and one that cannot allocate disk space', async () => {
  await withDb(databases.databaseUrl, assertDbWritable);
  await expect(withDb(addOptions('-c default_transaction_read_only=on'), assertDbWritable)).rejects.toThrow(
    /read-only/,
  );
  await expect(withDb(addOptions('-c temp_file_limit=0'), assertDbWritable)).rejects.toThrow(/temp_file_limit/);
});
