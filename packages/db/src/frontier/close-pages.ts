import { countOutcome, type LockedCrawl, type OutcomeCount, type Transaction } from './lock-crawl.ts';

/** Bounds the duration of one transaction. */
const MAX_CLOSED_PAGES = 10_000;

const CLOSE_ERRORS = {
  cancelled: 'the crawl was cancelled before this page was read',
  token_budget: 'the crawl exhausted its token_budget before this page was read',
  crawl_failed: 'the crawl failed before this page was read',
};

/**
 * Fails up to `MAX_CLOSED_PAGES` pending pages of a crawl that has stopped, and returns true if more may remain. A page
 * that awaits verification returns to its result.
 */
export async function closePendingPages(
  tx: Transaction,
  crawl: LockedCrawl,
  reason: keyof typeof CLOSE_ERRORS,
): Promise<boolean> {
  const counts = await tx.$queryRaw<(OutcomeCount & { totalCount: number })[]>`
    WITH closed AS (
      UPDATE crawl_pages SET lease_id = NULL, available_at = NULL, needs_verification = false,
        status = (CASE WHEN needs_verification THEN 'succeeded' ELSE 'failed' END)::crawl_page_status,
        reason = CASE WHEN NOT needs_verification THEN ${reason} END,
        error = CASE WHEN NOT needs_verification THEN ${CLOSE_ERRORS[reason]} END
      WHERE id = ANY(ARRAY(
        SELECT id FROM crawl_pages WHERE crawl_id = ${crawl.id}::uuid AND status = 'pending'
        ORDER BY available_at, seq LIMIT ${MAX_CLOSED_PAGES}))
      RETURNING kind, status
    )
    SELECT status::text, count(*) FILTER (WHERE kind = 'extract')::int AS count, count(*)::int AS "totalCount"
    FROM closed GROUP BY 1`;
  for (const count of counts) countOutcome(crawl, count);
  const hasMore = counts.reduce((sum, { totalCount }) => sum + totalCount, 0) === MAX_CLOSED_PAGES;
  await tx.$executeRaw`
    UPDATE crawls SET is_closing = ${hasMore} OR EXISTS (SELECT FROM crawl_invalidations WHERE crawl_id = crawls.id)
    WHERE id = ${crawl.id}::uuid`;
  return hasMore;
}
