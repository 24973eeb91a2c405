import type { Db } from '../client.ts';
import type { VerificationRecord } from './batch-write.ts';
import type { Transaction } from './lock-crawl.ts';

/** A failed verification of something that each thread learns for itself. */
export type Refutation = Pick<VerificationRecord, 'kind' | 'origin' | 'layoutFeatures'> & { seq: number };

/** The caller holds the crawl's row lock, so a crawl's refutations commit in the order of `seq`. */
export async function insertRefutation(
  tx: Transaction,
  crawlId: string,
  { kind, origin, layoutFeatures }: VerificationRecord,
): Promise<void> {
  // A failed audit suspends the plan, which all threads share.
  if (kind === 'audit') return;
  await tx.$executeRaw`
    INSERT INTO crawl_refutations (crawl_id, data) VALUES (${crawlId}::uuid, ${JSON.stringify({ kind, origin, layoutFeatures })})`;
}

export async function listRefutations(db: Db, crawlId: string, afterSeq: number): Promise<Refutation[]> {
  const rows = await db.$queryRaw<{ seq: number; data: string }[]>`
    SELECT seq, data FROM crawl_refutations WHERE crawl_id = ${crawlId}::uuid AND seq > ${afterSeq} ORDER BY seq`;
  return rows.map(({ seq, data }) => ({ ...(JSON.parse(data) as Refutation), seq }));
}
