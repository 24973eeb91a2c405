import { once } from 'node:events';
import { findChromium } from '@trawl/browser/find-chromium';
import { Trawl } from '@trawl/client/client';
import { assertDbWritable, connectDb } from '@trawl/db/client';
import { connectRedis } from '@trawl/queue/redis';
import { listPendingMigrations, runQuery } from '@trawl/servers/migrate';
import { resolvePostgresBinDirectory } from '@trawl/servers/postgres';
import { resolveRedisExecutable } from '@trawl/servers/redis';
import { readSettings, SERVICE_SETTINGS } from '@trawl/service/settings';
import { findLocalStack } from '../local/find-stack.ts';
import { getHomeDirectory, getPostgresDirectory, type Env } from '../local/home.ts';
import { withBrowser } from '../local/with-browser.ts';
import { describeError } from '../terminal.ts';
import { checkModels } from './check-models.ts';

const TIMEOUT_MS = 20_000;
const MIN_POSTGRES_VERSION = 14;
const MIN_REDIS_VERSION = '6.2';

/** Read-only checks. Each resolves with a status message, or rejects with the cause and a suggested fix. */
export const CHECKS = {
  browser: checkBrowser,
  database: checkDatabase,
  queue: checkQueue,
  model: checkModels,
  server: checkServer,
};

async function checkBrowser(env: Env): Promise<string> {
  let path = findChromium(env);
  if (!path && env.TRAWL_CHROMIUM) throw new Error('TRAWL_CHROMIUM is not an executable. Correct it, or unset it.');
  if (!path) throw new Error('Chromium is not installed. Run `trawl setup`, or set TRAWL_CHROMIUM.');
  // The executable that starts may not be the preferred one.
  const log = { info: (fields: { path?: string }) => void (path = fields.path ?? path), warn() {} };
  await withBrowser(
    env,
    (chromium) => chromium.waitUntilReady().catch(rethrowWithHint('TRAWL_CHROMIUM can name another browser.')),
    { log },
  );
  return `${path} starts`;
}

async function checkDatabase(env: Env): Promise<string> {
  if (!env.DATABASE_URL) {
    const dataDirectory = getPostgresDirectory(getHomeDirectory(env));
    return `\`trawl start\` will run ${await resolvePostgresBinDirectory(dataDirectory)}/postgres on ${dataDirectory}`;
  }
  const { DATABASE_URL: url } = readSettings({ DATABASE_URL: SERVICE_SETTINGS.DATABASE_URL }, env);
  const [versionRow] = await runQuery<{ server_version: string }>(url, 'SHOW server_version').catch(
    rethrowWithHint('Check that the server is running, and the host, user and password in DATABASE_URL.'),
  );
  const majorVersion = Number.parseInt(versionRow?.server_version ?? '');
  if (majorVersion < MIN_POSTGRES_VERSION)
    throw new Error(`PostgreSQL ${majorVersion} is too old. Use ${MIN_POSTGRES_VERSION} or later.`);
  if ((await listPendingMigrations(url)).length > 0) throw new Error('Migrations are pending. Run `trawl migrate`.');
  const db = connectDb(url);
  await assertDbWritable(db)
    .catch(rethrowWithHint("Check the free space on Postgres's disk, and that DATABASE_URL names the primary."))
    .finally(() => db.$disconnect());
  return `PostgreSQL ${majorVersion} answers and is migrated`;
}

async function checkQueue(env: Env): Promise<string> {
  if (!env.REDIS_URL) return `\`trawl start\` will run ${resolveRedisExecutable()}`;
  const { REDIS_URL: url } = readSettings({ REDIS_URL: SERVICE_SETTINGS.REDIS_URL }, env);
  const redis = connectRedis(url, { socketTimeout: TIMEOUT_MS });
  const info = await once(redis, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(() => redis.info())
    .catch(rethrowWithHint('Check that the server is running, and the host and password in REDIS_URL.'))
    .finally(() => redis.disconnect());
  const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? '';
  if (version.localeCompare(MIN_REDIS_VERSION, 'en', { numeric: true }) < 0) {
    throw new Error(`Redis ${version} is too old. Use ${MIN_REDIS_VERSION} or later.`);
  }
  if (/^role:slave/m.test(info)) throw new Error('Redis is a read-only replica. Set REDIS_URL to the primary.');
  if (/^maxmemory_policy:(?!noeviction)/m.test(info)) {
    throw new Error('Redis may evict queue keys. Set its maxmemory-policy to noeviction.');
  }
  return `Redis ${version} answers`;
}

async function checkServer(env: Env): Promise<string> {
  const localStack = env.TRAWL_URL ? null : await findLocalStack(env);
  const url = env.TRAWL_URL ?? localStack?.url;
  if (!url) return 'none is running; `trawl extract` starts one when it needs to';
  const apiKey = env.TRAWL_API_KEY ?? localStack?.apiKey;
  if (!apiKey) throw new Error('TRAWL_URL is set, so set TRAWL_API_KEY too.');
  await new Trawl({ url, apiKey })
    .me({ signal: AbortSignal.timeout(TIMEOUT_MS) })
    .catch(rethrowWithHint('Check TRAWL_URL and TRAWL_API_KEY; `trawl admin key create` makes a new key.'));
  return `${url} accepts the key`;
}

function rethrowWithHint(hint: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`${describeError(cause).replace(/\.$/, '')}. ${hint}`, { cause });
  };
}
