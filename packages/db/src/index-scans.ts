import type { Db } from './client.ts';
import { Prisma } from './generated/client.ts';

/**
 * An expression that restricts the rest of the transaction to ordered index scans. Until autovacuum has analyzed a new
 * crawl's pages, the planner expects few of them, and would read and sort them all for each `ORDER BY … LIMIT`. A sort
 * that is unavoidable gets a penalty in its estimated cost, which would start the JIT compiler.
 */
export const REQUIRE_INDEX_SCANS = Prisma.raw(
  ['enable_seqscan', 'enable_bitmapscan', 'enable_sort', 'jit']
    .map((setting) => `set_config('${setting}', 'off', true)`)
    .join(' || '),
);

export async function runWithIndexScans<Result>(db: Db, query: Prisma.PrismaPromise<Result>): Promise<Result> {
  const [, result] = await db.$transaction([db.$executeRaw`SELECT ${REQUIRE_INDEX_SCANS}`, query]);
  return result;
}
