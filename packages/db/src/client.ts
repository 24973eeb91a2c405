import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from './generated/client.ts';
import { createPool } from './pool.ts';

export type Db = PrismaClient;

/** `queryTimeoutMs` applies on the client, so it also covers an unresponsive server whose connections stay open. */
export function connectDb(url: string, queryTimeoutMs = 10_000): Db {
  const pool = createPool(url, {
    connectionTimeoutMillis: 2000,
    query_timeout: queryTimeoutMs,
    // Keeps idle connections, because connecting takes longer than all the queries of a small job.
    idleTimeoutMillis: 300_000,
    allowExitOnIdle: true,
    keepAlive: true,
  });
  return new PrismaClient({ adapter: new PrismaPg(pool, { disposeExternalPool: true }) });
}

export async function pingDb(db: Db): Promise<void> {
  await db.$queryRaw`SELECT 1`;
}

/**
 * Rejects unless Postgres accepts writes and can allocate disk space. An update of one row would succeed on a full disk,
 * so the query instead exceeds `work_mem`, which writes a temporary file of about 140 kB and no WAL.
 */
export async function assertDbWritable(db: Db): Promise<void> {
  const [row] = await db.$queryRaw<{ isReadOnly: boolean }[]>`
    SELECT current_setting('transaction_read_only')::boolean AS "isReadOnly", count(*)
    FROM generate_series(length(set_config('work_mem', '64kB', true)), 10000)`.catch(
    (cause: Error & { meta?: { driverAdapterError?: Error } }) => {
      throw new Error(`Postgres cannot write: ${(cause.meta?.driverAdapterError ?? cause).message}`, { cause });
    },
  );
  if (row?.isReadOnly) throw new Error('The database is read-only');
}
