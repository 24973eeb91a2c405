import type { Warning } from '@trawl/contract/jobs';
import type { Db } from '../client.ts';
import type { BatchWrite, PageRecord, PageRetry } from './batch-write.ts';
import { type BatchRef, type LeasedPage, leasePages } from './batches.ts';
import { updateCheckpoints } from './checkpoints.ts';
import { skipCanonicalDuplicates, skipRedirectDuplicates } from './duplicates.ts';
import { insertPages, lowerDepths } from './insert-pages.ts';
import { isInvalidated, PLAN_CACHE_MS, startInvalidation } from './invalidations.ts';
import { countOutcome, type LockedCrawl, type OutcomeCount, type Transaction, withCrawlLock } from './lock-crawl.ts';
import { promoteOverflowPages } from './page-limit.ts';
import { insertRefutation } from './refutations.ts';

const MAX_WARNING_COUNT = 20;

export interface WriteReply {
  /** False if the batch must start no more pages. */
  canContinue: boolean;
  /** True while the crawl has URLs past `max_pages`, during which sitemaps and scans are postponed. */
  isFrontierFull: boolean;
  /** True once any verification of the crawl has failed. */
  mayHaveRefutations: boolean;
  /** The ids of those of the write's `newPages` that were added. */
  insertedIds: string[];
  pages: LeasedPage[];
}

/**
 * Atomically stores `write`, unless `batch` has already stored `writeNumber`, and leases up to `leaseCount` pages. If
 * the batch has lost its lease or the crawl has ended, stores only the usage.
 */
export async function writeBatch(
  db: Db,
  batch: BatchRef,
  writeNumber: number,
  write: BatchWrite,
  leaseCount = 0,
): Promise<WriteReply> {
  const reply = await withCrawlLock(db, batch.crawlId, async (tx, crawl): Promise<WriteReply | undefined> => {
    const lease = await storeUsage(tx, batch, writeNumber, write);
    if (!lease || crawl.status !== 'running') return undefined;
    if (!lease.isRepeated) await storeOutcomes(tx, crawl, batch, write);
    const insertedIds = lease.isRepeated ? [] : await extendFrontier(tx, crawl, write);
    const canContinue = crawl.error === null && crawl.isEnabled && !write.failure;
    return {
      canContinue,
      isFrontierFull: crawl.counts.overflow > 0,
      mayHaveRefutations: crawl.verificationFailedAt !== null,
      insertedIds,
      pages: canContinue && leaseCount > 0 ? await leasePages(tx, batch, leaseCount) : [],
    };
  });
  return reply ?? { canContinue: false, isFrontierFull: true, mayHaveRefutations: false, insertedIds: [], pages: [] };
}

/** Adds the usage and returns the reserved tokens, unless the write is repeated. Returns undefined if `batch` was released. */
async function storeUsage(
  tx: Transaction,
  batch: BatchRef,
  writeNumber: number,
  { usage, trapState, releasedTokens }: BatchWrite,
): Promise<{ isRepeated: boolean } | undefined> {
  const [lease] = await tx.$queryRaw<{ isRepeated: boolean }[]>`
    WITH lease AS (
      SELECT write_number >= ${writeNumber} AS "isRepeated" FROM crawl_batches WHERE id = ${batch.id}::uuid
    ), batch_update AS (
      UPDATE crawl_batches SET write_number = ${writeNumber}, reserved_tokens = greatest(reserved_tokens - ${releasedTokens}, 0)
      WHERE id = ${batch.id}::uuid AND write_number < ${writeNumber}
    ), crawl_update AS (
      UPDATE crawls SET model = coalesce(${usage.model}, model), model_calls = model_calls + ${usage.model_calls},
        input_tokens = input_tokens + ${usage.input_tokens}, output_tokens = output_tokens + ${usage.output_tokens},
        cached_input_tokens = cached_input_tokens + ${usage.cached_input_tokens}, page_loads = page_loads + ${usage.pages},
        cost_usd = cost_usd + ${usage.cost_usd}::float8, trap_state = coalesce(${trapState ?? null}, trap_state)
      WHERE id = ${batch.crawlId}::uuid AND NOT EXISTS (SELECT FROM lease WHERE "isRepeated")
    )
    SELECT * FROM lease`;
  return lease;
}

/** Returns the ids of the added pages. */
async function extendFrontier(tx: Transaction, crawl: LockedCrawl, write: BatchWrite): Promise<string[]> {
  await promoteOverflowPages(tx, crawl);
  const rescans = write.hasDepthLimit ? await lowerDepths(tx, crawl.id, write.newPages) : [];
  const { insertedPages, stopReason } = await insertPages(tx, crawl, [...write.newPages, ...rescans]);
  await storeLimits(tx, crawl, write, stopReason === crawl.stopReason ? undefined : stopReason);
  return insertedPages.map(({ id }) => id);
}

async function storeOutcomes(tx: Transaction, crawl: LockedCrawl, batch: BatchRef, write: BatchWrite): Promise<void> {
  const retries = [...write.retries];
  const records: PageRecord[] = [];
  const restoredIds: string[] = [];
  for (const record of write.records) {
    if (isInvalidated(crawl, record)) retries.push({ id: record.id, delayMs: PLAN_CACHE_MS, isAttempt: false });
    else if (record.needsVerification && record.status === 'failed') restoredIds.push(record.id);
    // A copy, because the transaction may be retried.
    else records.push({ ...record });
  }
  await skipRedirectDuplicates(tx, crawl.id, records);
  await skipCanonicalDuplicates(tx, crawl, records);
  for (const count of await storeRecords(tx, batch, records)) countOutcome(crawl, count);
  countOutcome(crawl, { status: 'succeeded', count: await restoreResults(tx, batch, restoredIds) });
  await scheduleRetries(tx, batch, retries);

  // Failures come first, because a later success in this write does not vouch for the pages before the failure.
  for (const verification of write.verifications.filter(({ hasPassed }) => !hasPassed)) {
    await insertRefutation(tx, crawl.id, verification);
    await startInvalidation(tx, crawl, verification);
  }
  await updateCheckpoints(tx, crawl.id, records, write.verifications);
}

/**
 * Serializes `rows` with the batch's id as `leaseId`. Compared with a constant, `lease_id` is estimated to match one
 * page, and the planner would then scan all of `rows` for each page.
 */
function serializeWithLease(rows: object[], batch: BatchRef): string {
  return JSON.stringify(rows.map((row) => ({ ...row, leaseId: batch.id })));
}

/** Returns the number of stored pages of kind `extract`, by outcome. */
async function storeRecords(tx: Transaction, batch: BatchRef, records: PageRecord[]): Promise<OutcomeCount[]> {
  if (records.length === 0) return [];
  return tx.$queryRaw`
    WITH stored AS (
      UPDATE crawl_pages AS page SET status = record.status, attempts = attempts + 1, lease_id = NULL, available_at = NULL,
        final_url = "finalUrl", http_status = "httpStatus", reason = record.reason, method = record.method,
        loader = record.loader, result = record.result, evidence = record.evidence, error = record.error,
        warnings = record.warnings, page_state = "pageState", content_key = "contentKey", needs_verification = false,
        is_canonical = coalesce("isCanonical", true), is_unchanged = coalesce("isUnchanged", false),
        fetched_at = to_timestamp("fetchedAt" / 1000)
      FROM json_to_recordset(${serializeWithLease(records, batch)}::json) AS record (
        id uuid, status crawl_page_status, "finalUrl" text, "httpStatus" int, reason text, method text, loader text,
        result text, evidence text, error text, warnings text, "pageState" text, "contentKey" text, "isCanonical" boolean,
        "isUnchanged" boolean, "fetchedAt" float8, "leaseId" uuid)
      WHERE page.id = record.id AND lease_id = "leaseId"
      RETURNING page.kind, page.status, page.reason
    )
    SELECT status::text, reason, count(*)::int FROM stored WHERE kind = 'extract' GROUP BY 1, 2`;
}

/** Returns pages whose verification could not be performed to their earlier result. */
async function restoreResults(tx: Transaction, batch: BatchRef, ids: string[]): Promise<number> {
  if (ids.length === 0) return 0;
  return tx.$executeRaw`
    UPDATE crawl_pages SET status = 'succeeded', needs_verification = false, lease_id = NULL, available_at = NULL
    WHERE id = ANY(${ids}::uuid[]) AND lease_id = ${batch.id}::uuid`;
}

async function scheduleRetries(tx: Transaction, batch: BatchRef, retries: PageRetry[]): Promise<void> {
  if (retries.length === 0) return;
  await tx.$executeRaw`
    UPDATE crawl_pages AS page SET lease_id = NULL, attempts = attempts + "isAttempt"::int,
      available_at = now() + "delayMs" * interval '1 millisecond'
    FROM json_to_recordset(${serializeWithLease(retries, batch)}::json)
      AS retry (id uuid, "leaseId" uuid, "delayMs" float8, "isAttempt" boolean)
    WHERE page.id = retry.id AND lease_id = "leaseId"`;
}

/** Records why the crawl stops or why its discovery is incomplete. The first failure is kept. */
async function storeLimits(
  tx: Transaction,
  crawl: LockedCrawl,
  { failure, discoveryWarnings }: BatchWrite,
  stopReason: string | undefined,
): Promise<void> {
  if (crawl.error !== null || (!failure && !stopReason && discoveryWarnings.length === 0)) return;
  const where = { id: crawl.id };
  const { warnings } = await tx.crawl.findUniqueOrThrow({ where, select: { warnings: true } });
  const allWarnings = [...(JSON.parse(warnings ?? '[]') as Warning[]), ...discoveryWarnings];
  const distinctWarnings = [...new Map(allWarnings.map((warning) => [warning.message, warning])).values()];
  await tx.crawl.updateMany({
    where,
    data: {
      isDiscoveryComplete: false,
      error: failure?.error,
      stopReason: failure?.stopReason ?? stopReason,
      warnings: allWarnings.length > 0 ? JSON.stringify(distinctWarnings.slice(0, MAX_WARNING_COUNT)) : null,
    },
  });
}
