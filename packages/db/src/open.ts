import { StartupError } from '@trawl/service/errors';
import { connectDb, type Db } from './client.ts';
import { createSealer, type Sealer } from './sealing.ts';
import { isDbUnavailable, retryWhileUnavailable } from './unavailable.ts';

const KEY_CHECK_SETTING = 'secret_key_check';
/** Allows for a Postgres server that starts concurrently. A longer delay usually means an incorrect DATABASE_URL. */
const STARTUP_TIMEOUT_S = 15;

const STARTUP_ERROR_MESSAGES: Record<string, string> = {
  P1000: 'Postgres refused the user or password in DATABASE_URL',
  P1003: 'The database that DATABASE_URL names does not exist',
  P1010: 'Postgres denies access to the user in DATABASE_URL',
  P1011: 'The TLS connection to Postgres failed. Check `sslmode` in DATABASE_URL',
  P2021: 'The database has no Trawl tables. Run `trawl migrate` first',
};

/**
 * Connects to Postgres or throws a `StartupError`. `TRAWL_SECRET_KEY` must match the key that the first service stored.
 */
export async function openDb(
  settings: { DATABASE_URL: string; TRAWL_SECRET_KEY: string },
  queryTimeoutMs?: number,
): Promise<{ db: Db; sealer: Sealer }> {
  const db = connectDb(settings.DATABASE_URL, queryTimeoutMs);
  const sealer = createSealer(settings.TRAWL_SECRET_KEY);
  const timeoutSignal = AbortSignal.timeout(STARTUP_TIMEOUT_S * 1000);
  try {
    const pinnedCheckValue = await retryWhileUnavailable(() => pinKey(db, sealer), timeoutSignal);
    if (pinnedCheckValue === sealer.checkValue) return { db, sealer };
    throw new StartupError(
      'TRAWL_SECRET_KEY is not the key that this database was set up with. Use the same key for every service',
    );
  } catch (cause) {
    await db.$disconnect();
    const reason =
      cause === timeoutSignal.reason || isDbUnavailable(cause)
        ? `Postgres did not answer at DATABASE_URL within ${STARTUP_TIMEOUT_S} s`
        : STARTUP_ERROR_MESSAGES[(cause as { code?: string }).code ?? ''];
    throw reason === undefined ? cause : new StartupError(reason, { cause });
  }
}

async function pinKey(db: Db, sealer: Sealer): Promise<string> {
  await db.setting.createMany({ data: { name: KEY_CHECK_SETTING, value: sealer.checkValue }, skipDuplicates: true });
  return (await db.setting.findUniqueOrThrow({ where: { name: KEY_CHECK_SETTING } })).value;
}
