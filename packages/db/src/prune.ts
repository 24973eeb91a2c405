import type { Db } from './client.ts';
import { Prisma } from './generated/client.ts';
import { IDEMPOTENCY_TTL_MS } from './idempotency.ts';

export const BATCH_SIZE = 1000;

/**
 * Deletes one batch each of expired idempotency keys, expired sessions and page views older than 7 days. Returns true
 * if more may remain.
 */
export async function pruneBatch(db: Db): Promise<boolean> {
  const rowCounts = [
    await db.$executeRaw`DELETE FROM idempotency_keys WHERE ${buildBatchCondition(
      Prisma.sql`idempotency_keys WHERE created_at < ${new Date(Date.now() - IDEMPOTENCY_TTL_MS)} ORDER BY created_at`,
    )}`,
    await db.$executeRaw`DELETE FROM sessions WHERE ${buildBatchCondition(
      Prisma.sql`sessions WHERE expires_at < now() ORDER BY expires_at`,
    )}`,
    await db.$executeRaw`UPDATE steps SET view = NULL WHERE ${buildBatchCondition(
      Prisma.sql`steps WHERE view IS NOT NULL AND at < now() - interval '7 days' ORDER BY at`,
    )}`,
  ];
  return rowCounts.includes(BATCH_SIZE);
}

/** Matches up to `BATCH_SIZE` unlocked rows of `rowSource`, which is a table name followed by its conditions. */
export function buildBatchCondition(rowSource: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`ctid = ANY(ARRAY(SELECT ctid FROM ${rowSource} LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED))`;
}
