import type { Db } from '../client.ts';
import { runWithIndexScans } from '../index-scans.ts';
import type { PageRecord } from './batch-write.ts';
import { countOutcome, type LockedCrawl, type Transaction } from './lock-crawl.ts';

const DUPLICATE_REASON = 'duplicate';
const DUPLICATE_MESSAGE = 'the page is a duplicate of ';

/** Returns up to `limit` duplicates and aliases after `afterSeq`, each with the URL of the page that has its result. */
export function listDuplicates(
  db: Db,
  crawlId: string,
  afterSeq: string,
  limit: number,
): Promise<{ url: string; originalUrl: string; position: string }[]> {
  const query = db.$queryRaw<{ url: string; originalUrl: string; position: string }[]>`
    SELECT url, "originalUrl", seq::text AS position
    FROM unnest('{extract,scan}'::crawl_page_kind[]) AS requested (page_kind), LATERAL (
      SELECT seq, url, CASE WHEN reason = 'alias' THEN final_url ELSE substr(error, ${DUPLICATE_MESSAGE.length + 1}::int) END AS "originalUrl"
      FROM crawl_pages
      WHERE crawl_id = ${crawlId}::uuid AND kind = page_kind AND status = 'skipped' AND seq > ${afterSeq}::text::bigint
        AND reason IN ('alias', ${DUPLICATE_REASON})
      ORDER BY seq LIMIT ${limit}) AS page
    ORDER BY seq LIMIT ${limit}`;
  return runWithIndexScans(db, query);
}

/** Skips `record` in favour of the page at `originalUrl`. It keeps its page state, by which a monitor finds it unchanged. */
function markDuplicate(record: PageRecord, originalUrl: string): void {
  const changes: Partial<PageRecord> = {
    status: 'skipped',
    reason: DUPLICATE_REASON,
    error: DUPLICATE_MESSAGE + originalUrl,
  };
  Object.assign(record, changes, { result: null, evidence: null, warnings: null, method: null });
}

/**
 * Skips each of `records` that redirects to another page of the crawl, or to the same URL as an earlier page. Otherwise
 * inserts an alias for the target, a completed `scan` row whose `final_url` names the redirecting page, so that a link
 * to the target adds no page.
 */
export async function skipRedirectDuplicates(tx: Transaction, crawlId: string, records: PageRecord[]): Promise<void> {
  const redirects = records.filter(({ status, redirectTargetId }) => status === 'succeeded' && redirectTargetId);
  if (redirects.length === 0) return;
  const aliases = redirects.map(({ redirectTargetId, finalUrl, url }) => ({
    id: redirectTargetId,
    url: finalUrl,
    owner: url,
  }));
  await tx.$executeRaw`
    INSERT INTO crawl_pages (id, crawl_id, url, source, kind, status, reason, final_url)
    SELECT id, ${crawlId}::uuid, url, 'discovered', 'scan', 'skipped', 'alias', owner
    FROM json_to_recordset(${JSON.stringify(aliases)}::json) AS alias (id uuid, url text, owner text)
    ON CONFLICT DO NOTHING`;
  // A target that has no result of its own, for example because robots.txt forbids it, does not replace the record.
  const owners = await tx.$queryRaw<{ id: string; url: string }[]>`
    SELECT id, CASE WHEN reason = 'alias' THEN final_url ELSE url END AS url FROM crawl_pages
    WHERE id = ANY(${aliases.map(({ id }) => id)}::uuid[])
      AND (reason = 'alias' OR kind = 'extract' AND status IN ('pending', 'succeeded'))`;
  const ownerUrls = new Map(owners.map(({ id, url }) => [id, url]));
  const skippedIds = new Set<string>();
  for (const record of redirects) {
    const { redirectTargetId = '', url } = record;
    const ownerUrl = ownerUrls.get(redirectTargetId);
    if (ownerUrl === undefined || ownerUrl === url || skippedIds.has(redirectTargetId)) continue;
    markDuplicate(record, ownerUrl);
    skippedIds.add(record.id);
  }
}

/**
 * Keeps one succeeded page per content key: the canonical one, or else the one whose URL sorts first, so that the choice
 * does not depend on timing. Changes `records`, and skips a stored page that one of them replaces.
 */
export async function skipCanonicalDuplicates(
  tx: Transaction,
  crawl: LockedCrawl,
  records: PageRecord[],
): Promise<void> {
  const candidates = records.filter(({ status, contentKey }) => status === 'succeeded' && contentKey);
  if (candidates.length === 0) return;
  const groups = Map.groupBy(candidates, ({ contentKey }) => contentKey);
  // Statistics that predate the crawl estimate one row for its id. A row comparison, unlike `crawl_id = $1`, then keeps
  // the planner from scanning all its pages for each key.
  const storedPages = await tx.$queryRaw<{ id: string; url: string; contentKey: string; isCanonical: boolean }[]>`
    SELECT page.* FROM unnest(${[...groups.keys()]}::text[]) AS key, LATERAL (
      SELECT id, url, content_key AS "contentKey", is_canonical AS "isCanonical", status::text FROM crawl_pages
      WHERE content_key = key AND (content_key, crawl_id) BETWEEN (key, ${crawl.id}::uuid) AND (key, ${crawl.id}::uuid)
      OFFSET 0) AS page
    WHERE status = 'succeeded'`;
  const storedPagesByKey = new Map(storedPages.map((page) => [page.contentKey, page]));
  for (const [contentKey, group] of groups) {
    const storedPage = storedPagesByKey.get(contentKey ?? '');
    const original = [...group, ...(storedPage ? [storedPage] : [])].reduce((a, b) =>
      (Boolean(a.isCanonical) === Boolean(b.isCanonical) ? a.url < b.url : a.isCanonical) ? a : b,
    );
    for (const record of group)
      if (record !== original) markDuplicate(Object.assign(record, { contentKey: null }), original.url);
    if (!storedPage || storedPage === original) continue;
    await tx.$executeRaw`
      UPDATE crawl_pages SET status = 'skipped', reason = ${DUPLICATE_REASON}, error = ${DUPLICATE_MESSAGE + original.url},
        result = NULL, evidence = NULL, warnings = NULL, method = NULL, content_key = NULL
      WHERE id = ${storedPage.id}::uuid`;
    countOutcome(crawl, { status: 'succeeded', count: -1 });
    countOutcome(crawl, { status: 'skipped', reason: DUPLICATE_REASON, count: 1 });
  }
}
