import { Prisma } from '../generated/client.ts';
import { MAX_REEXTRACT_COUNT, type PageRecord, type VerificationRecord } from './batch-write.ts';
import { listVerificationKinds } from './checkpoints.ts';
import { countOutcome, type LockedCrawl, type OutcomeCount, type Transaction } from './lock-crawl.ts';

/** Exceeds the time for which an extractor caches a plan that another one has refuted. */
export const PLAN_CACHE_MS = 2500;

/** Bounds the duration of one transaction. */
export const MAX_REQUEUED_PAGES = 5000;

/** The pages that a failed verification of each kind invalidates. */
const INVALIDATED_PAGES = {
  audit: Prisma.sql`kind = 'extract' AND status = 'succeeded' AND method = 'plan' AND NOT is_unchanged`,
  comparison: Prisma.sql`kind = 'extract' AND status IN ('succeeded', 'skipped') AND loader = 'http'`,
  link_comparison: Prisma.sql`kind = 'scan' AND status = 'succeeded' AND loader = 'http'`,
  skip_audit: Prisma.sql`kind = 'extract' AND status = 'skipped' AND method = 'plan' AND NOT is_unchanged`,
};

/** The pages that a failed verification has yet to requeue. Times are those of `fetched_at`, in epoch milliseconds. */
interface Invalidation extends Pick<VerificationRecord, 'kind' | 'origin'> {
  minTime: number;
  /** Decreases with each step, so that a page is not requeued again after its new extraction. */
  maxTime: number;
  /** A passed audit vouches for the pages up to both this time and this position. */
  audited?: { time: number; seq: number | null };
}

/** Returns true if `record` may come from a plan or loader that was refuted while its page was in flight. */
export function isInvalidated({ verificationFailedAt }: LockedCrawl, record: PageRecord): boolean {
  if (!verificationFailedAt || record.fetchedAt > verificationFailedAt.getTime() + PLAN_CACHE_MS) return false;
  if (record.kind === 'scan') return record.status === 'succeeded' && record.loader === 'http';
  return record.status === 'skipped'
    ? record.method === 'plan' && !record.isUnchanged
    : listVerificationKinds(record).length > 0;
}

/** Records which pages the failed `verification` invalidates, and requeues the first of them. */
export async function startInvalidation(
  tx: Transaction,
  crawl: LockedCrawl,
  verification: VerificationRecord,
): Promise<void> {
  const { kind, origin } = verification;
  // A script may change only some pages, so an earlier comparison that passed proves little.
  const range = kind === 'audit' ? await findUnauditedRange(tx, crawl.id, verification) : { minTime: 0 };
  crawl.verificationFailedAt = new Date();
  const invalidation: Invalidation = { kind, origin, ...range, maxTime: Date.now() + PLAN_CACHE_MS };
  await tx.$executeRaw`
    WITH marked AS (
      UPDATE crawls SET verification_failed_at = ${crawl.verificationFailedAt}::timestamptz WHERE id = ${crawl.id}::uuid
    )
    INSERT INTO crawl_invalidations (crawl_id, data) VALUES (${crawl.id}::uuid, ${JSON.stringify(invalidation)})`;
  await continueInvalidation(tx, crawl);
}

/**
 * Finds the pages after the last passed audit, in time or in the frontier. Batches run different parts of the frontier
 * at once, so an audit does not vouch for the later parts that another batch had already replayed.
 */
async function findUnauditedRange(
  tx: Transaction,
  crawlId: string,
  { origin, fetchedAt }: VerificationRecord,
): Promise<Pick<Invalidation, 'minTime' | 'audited'>> {
  const checkpoint = await tx.crawlCheckpoint.findFirst({
    where: { crawlId, origin, kind: 'audit' },
    select: { verifiedAt: true },
  });
  if (!checkpoint?.verifiedAt) return { minTime: 0 };
  const time = Math.min(checkpoint.verifiedAt.getTime(), fetchedAt);
  // A retried page is out of order. `OFFSET 0` keeps the planner from walking an index to find each minimum.
  const [{ seq, minFetchedAt }] = await tx.$queryRaw<[{ seq: number | null; minFetchedAt: Date | null }]>`
    SELECT first.seq::float8, (
      SELECT min(fetched_at) FROM (
        SELECT fetched_at FROM crawl_pages
        WHERE crawl_id = ${crawlId}::uuid AND kind = 'extract' AND status = 'succeeded' AND seq > first.seq
        ORDER BY seq OFFSET 0) AS later) AS "minFetchedAt"
    FROM (
      SELECT min(seq) AS seq FROM (
        SELECT seq FROM crawl_pages
        WHERE ${buildOriginCondition(crawlId, origin)} AND fetched_at >= ${new Date(time)}::timestamptz
          AND kind = 'extract' AND attempts = 1 AND reextract_count = 0
        ORDER BY fetched_at OFFSET 0) AS recent) AS first`;
  return { minTime: Math.min(time, minFetchedAt?.getTime() ?? time), audited: { time, seq } };
}

/** The hash is the expression of the index on `fetched_at`. */
function buildOriginCondition(crawlId: string, origin: string): Prisma.Sql {
  return Prisma.sql`crawl_id = ${crawlId}::uuid AND hashtext(split_part(url, '/', 3)) = hashtext(${new URL(origin).host})
    AND starts_with(url || '/', ${`${origin}/`})`;
}

/** Makes up to `MAX_REQUEUED_PAGES` invalidated pages pending again. Returns false if there was no invalidation. */
export async function continueInvalidation(tx: Transaction, crawl: LockedCrawl): Promise<boolean> {
  if (!crawl.verificationFailedAt) return false;
  const row = await tx.crawlInvalidation.findFirst({ where: { crawlId: crawl.id }, orderBy: { seq: 'desc' } });
  if (!row) return false;
  const invalidation = JSON.parse(row.data) as Invalidation;
  const { kind, origin, minTime, maxTime, audited } = invalidation;
  const isUnaudited = audited
    ? Prisma.sql`(fetched_at > ${new Date(audited.time)}::timestamptz OR seq > ${audited.seq}::bigint)`
    : Prisma.sql`true`;
  const groups = await tx.$queryRaw<(OutcomeCount & { kind: string; minFetchedAt: Date })[]>`
    WITH invalidated AS (
      SELECT id, kind, status, reason, fetched_at FROM crawl_pages
      WHERE ${buildOriginCondition(crawl.id, origin)} AND ${INVALIDATED_PAGES[kind]} AND ${isUnaudited}
        AND fetched_at BETWEEN ${new Date(minTime)}::timestamptz AND ${new Date(maxTime)}::timestamptz
        AND reextract_count < ${MAX_REEXTRACT_COUNT}
      ORDER BY fetched_at DESC LIMIT ${MAX_REQUEUED_PAGES}
    ), requeued AS (
      UPDATE crawl_pages SET status = 'pending', reextract_count = reextract_count + 1, attempts = 0,
        available_at = now() + ${PLAN_CACHE_MS} * interval '1 millisecond', result = NULL, evidence = NULL, warnings = NULL,
        reason = NULL, error = NULL, method = NULL, page_state = NULL, content_key = NULL
      WHERE id = ANY(ARRAY(SELECT id FROM invalidated))
    ), cleared AS (
      UPDATE crawl_checkpoints SET last_page_id = NULL, last_page_seq = NULL
      WHERE crawl_id = ${crawl.id}::uuid AND origin = ${origin} AND last_page_id IN (SELECT id FROM invalidated)
    )
    SELECT kind::text, status::text, reason, count(*)::int, min(fetched_at) AS "minFetchedAt"
    FROM invalidated GROUP BY 1, 2, 3`;
  for (const group of groups) if (group.kind === 'extract') countOutcome(crawl, { ...group, count: -group.count });

  const where = { crawlId: crawl.id, seq: row.seq };
  invalidation.maxTime = Math.min(...groups.map(({ minFetchedAt }) => minFetchedAt.getTime()));
  if (groups.reduce((sum, { count }) => sum + count, 0) < MAX_REQUEUED_PAGES)
    await tx.crawlInvalidation.deleteMany({ where });
  else await tx.crawlInvalidation.updateMany({ where, data: { data: JSON.stringify(invalidation) } });
  return true;
}
