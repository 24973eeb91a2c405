import { createPrivatePostgres } from '@trawl/servers/postgres';
import { ensurePrograms } from '../setup/ensure-programs.ts';
import { acquireHomeLock } from './acquire-home-lock.ts';
import { getHomeDirectory, getPostgresDirectory, type Env } from './home.ts';

/** Runs `callback` with DATABASE_URL, the running stack's database, or a temporary Postgres process, in that order. */
export async function withDatabase<Result>(
  env: Env,
  callback: (databaseUrl: string) => Promise<Result>,
): Promise<Result> {
  if (env.DATABASE_URL) return callback(env.DATABASE_URL);
  const home = getHomeDirectory(env);
  const lockResult = await acquireHomeLock(home, 'temporary', () => true);
  if ('running' in lockResult) return callback(lockResult.running.settings!.DATABASE_URL!);
  try {
    await ensurePrograms(['postgres'], env);
    const postgres = await createPrivatePostgres(getPostgresDirectory(home));
    try {
      await postgres.start();
      return await callback(postgres.url);
    } finally {
      await postgres.close();
    }
  } finally {
    lockResult.lock.release();
  }
}
