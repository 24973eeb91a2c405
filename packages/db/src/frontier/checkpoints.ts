import type { PageRecord, VerificationRecord } from './batch-write.ts';
import { countOutcome, type LockedCrawl, type Transaction } from './lock-crawl.ts';

/** Returns the kinds of verification on which the result in `record` depends. */
export function listVerificationKinds({
  kind,
  status,
  method,
  loader,
  isUnchanged,
}: PageRecord): ('audit' | 'comparison')[] {
  if (kind !== 'extract' || status !== 'succeeded' || isUnchanged) return [];
  return [...(method === 'plan' ? (['audit'] as const) : []), ...(loader === 'http' ? (['comparison'] as const) : [])];
}

/** Advances the checkpoints of the locked crawl past the passed `verifications`, and notes the replays that are last in the frontier. */
export async function updateCheckpoints(
  tx: Transaction,
  crawlId: string,
  records: PageRecord[],
  verifications: VerificationRecord[],
): Promise<void> {
  const lastRecords = new Map<string, { origin: string; kind: string; id: string; seq: number }>();
  for (const record of records.toSorted((a, b) => a.seq - b.seq)) {
    // A page that was requeued for verification is not noted again, which could repeat forever.
    if (record.needsVerification) continue;
    const { origin } = new URL(record.url);
    for (const kind of listVerificationKinds(record))
      lastRecords.set(`${kind} ${origin}`, { origin, kind, id: record.id, seq: record.seq });
  }
  const rows = [
    ...lastRecords.values(),
    ...verifications
      .filter(({ hasPassed }) => hasPassed)
      .map(({ origin, kind, fetchedAt }) => ({ origin, kind, verified: fetchedAt })),
  ];
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO crawl_checkpoints AS checkpoint (crawl_id, origin, kind, verified_at, last_page_id, last_page_seq)
    SELECT ${crawlId}::uuid, origin, kind, to_timestamp(max(verified) / 1000),
      (array_agg(id ORDER BY seq DESC NULLS LAST))[1], max(seq)
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS entry (origin text, kind text, id uuid, seq bigint, verified float8)
    GROUP BY origin, kind
    ON CONFLICT (crawl_id, origin, kind) DO UPDATE SET
      verified_at = greatest(checkpoint.verified_at, excluded.verified_at),
      last_page_id = CASE WHEN excluded.last_page_seq > coalesce(checkpoint.last_page_seq, 0)
        THEN excluded.last_page_id ELSE checkpoint.last_page_id END,
      last_page_seq = greatest(checkpoint.last_page_seq, excluded.last_page_seq)`;
}

/**
 * Requeues each origin's last replayed page and its last page from raw HTML, so that they are verified before the crawl
 * ends. A page keeps its result until it has another. Returns the number of such pages.
 */
export async function requeueUnverifiedTail(tx: Transaction, crawl: LockedCrawl): Promise<number> {
  const crawlId = crawl.id;
  const count = await tx.$executeRaw`
    UPDATE crawl_pages SET status = 'pending', needs_verification = true, attempts = 0, available_at = NULL
    WHERE status = 'succeeded' AND method = 'plan'
      AND id = ANY(ARRAY(SELECT last_page_id FROM crawl_checkpoints WHERE crawl_id = ${crawlId}::uuid))`;
  await tx.$executeRaw`
    UPDATE crawl_checkpoints SET last_page_id = NULL, last_page_seq = NULL WHERE crawl_id = ${crawlId}::uuid`;
  countOutcome(crawl, { status: 'succeeded', count: -count });
  return count;
}
