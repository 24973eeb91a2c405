import { isDeepStrictEqual } from 'node:util';
import type { CrawlPageStatus, StopReason } from '@trawl/contract/crawls';
import type { Db } from '../client.ts';
import type { Crawl, Prisma } from '../generated/client.ts';
import { REQUIRE_INDEX_SCANS } from '../index-scans.ts';

export type Transaction = Prisma.TransactionClient;

/** The columns of a crawl that its transitions read. */
export interface LockedCrawl extends Pick<Crawl, 'id' | 'status' | 'maxPages' | 'error' | 'verificationFailedAt'> {
  stopReason: StopReason | null;
  /** The `*_count` columns. A transition changes them in place, and `withCrawlLock` stores them. */
  counts: Record<CrawlPageStatus | 'scan' | 'overflow' | 'exempt', number>;
  unspentTokens: number;
  /** False while the workspace is disabled. */
  isEnabled: boolean;
}

const TRANSACTION_OPTIONS = { timeout: 60_000, maxWait: 10_000 };

/**
 * Calls `transition` in a transaction that holds the row lock of crawl `id`, or returns undefined if it was deleted.
 * Every write to a crawl's pages takes this lock first, which keeps the counts exact and prevents deadlocks.
 */
export function withCrawlLock<T>(
  db: Db,
  id: string,
  transition: (tx: Transaction, crawl: LockedCrawl) => Promise<T>,
): Promise<T | undefined> {
  return db.$transaction(async (tx) => {
    // The timeout releases the lock of a worker that is frozen or cut off in the middle of the transaction.
    const [crawl] = await tx.$queryRaw<LockedCrawl[]>`
      SELECT id, status::text, max_pages AS "maxPages", error, stop_reason AS "stopReason",
        verification_failed_at AS "verificationFailedAt", token_budget - input_tokens - output_tokens AS "unspentTokens",
        json_build_object('pending', pending_count, 'succeeded', succeeded_count, 'skipped', skipped_count,
          'failed', failed_count, 'scan', scan_count, 'overflow', overflow_count, 'exempt', exempt_count) AS counts,
        (SELECT enabled FROM workspaces WHERE workspaces.id = workspace_id) AS "isEnabled",
        set_config('idle_in_transaction_session_timeout', '20s', true) || ${REQUIRE_INDEX_SCANS} AS settings
      FROM crawls WHERE id = ${id}::uuid AND deleted_at IS NULL FOR NO KEY UPDATE`;
    if (!crawl) return undefined;
    const initialCounts = { ...crawl.counts };
    const result = await transition(tx, crawl);
    if (!isDeepStrictEqual({ ...crawl.counts }, initialCounts)) await storeCounts(tx, crawl);
    return result;
  }, TRANSACTION_OPTIONS);
}

async function storeCounts(tx: Transaction, { id, counts }: LockedCrawl): Promise<void> {
  await tx.$executeRaw`
    UPDATE crawls SET pending_count = ${counts.pending}, succeeded_count = ${counts.succeeded},
      skipped_count = ${counts.skipped}, failed_count = ${counts.failed}, scan_count = ${counts.scan},
      overflow_count = ${counts.overflow}, exempt_count = ${counts.exempt}
    WHERE id = ${id}::uuid`;
}

/** A page that is skipped for one of these reasons does not count toward `max_pages`. */
const EXEMPT_REASONS = new Set<string | null | undefined>(['duplicate', 'robots', 'off_site', 'refused']);

/** Pages of kind `extract` with one outcome. */
export interface OutcomeCount {
  status: CrawlPageStatus;
  reason?: string | null;
  count: number;
}

/** Records that `count` pending pages got the outcome. A negative `count` makes them pending again. */
export function countOutcome({ counts }: LockedCrawl, { status, reason, count }: OutcomeCount): void {
  counts.pending -= count;
  counts[status] += count;
  if (status === 'skipped' && EXEMPT_REASONS.has(reason)) counts.exempt += count;
}
