import { hash } from 'node:crypto';
import type { Change } from '@trawl/contract/monitors';
import type { Db } from '@trawl/db/client';
import { computeCrawlPageId } from '@trawl/db/crawl-page-id';
import { JOB_PAGE_KEY, type StoredOutcome } from '@trawl/db/monitors/baseline';
import {
  type BaselinePage,
  type ComparisonWrite,
  findBaselinePages,
  listBaselineUrls,
} from '@trawl/db/monitors/comparisons';
import { listUnreadPages, selectLoadedPageIds } from '@trawl/db/monitors/link-sources';
import { type ComparedRun, type PageOutcome, selectExistingPageIds } from '@trawl/db/monitors/read-outcomes';
import { getPageKey } from '@trawl/discovery/urls';
import { describePageChange, type Difference, diffPage } from '../diff/diff-page.ts';
import { parseObservation, type Snapshot } from '../diff/snapshot.ts';

export const BASELINE_BATCH_SIZE = 500;
const VALUE_ID_CHARS = 22;
const NO_RECORD_REASONS = new Set<string | null>(['no_record', 'duplicate']);
/** Equals no outcome's digest, so that the page is compared in every run. */
export const STALE_DIGEST = 'stale';
const UNKNOWN_PAGE: Snapshot = { result: null, evidence: [], inferredKeys: {}, hasAllRows: false };

export interface PageComparison {
  db: Db;
  run: ComparedRun;
  hasDiscovery: boolean;
  /** A deeper page that the baseline lacks may have existed all along. -1 if any may have. */
  maxAdditionDepth: number;
  /** See `RunSubject`. */
  isSiteWideAbsence: boolean;
}

export function getBaselinePageId({ run, hasDiscovery }: PageComparison, url: string): string {
  return computeCrawlPageId(run.monitorId, run.jobId ? JOB_PAGE_KEY : getPageKey(url, hasDiscovery));
}

function getDiscoveredPageId({ crawlId }: ComparedRun, url: string): string {
  return computeCrawlPageId(crawlId!, getPageKey(url, true));
}

/** Returns the lowest depth of a known page that this run is the first to read, whose links are therefore not new. */
export async function findFirstReadDepth(db: Db, run: ComparedRun): Promise<number | undefined> {
  const pages = await listUnreadPages(db, run.monitorId);
  const ids = pages.map(({ url }) => getDiscoveredPageId(run, url));
  const loadedIds = await selectLoadedPageIds(db, ids);
  return pages.find((_page, index) => loadedIds.has(ids[index]!))?.depth;
}

/**
 * Compares `pages` with the baseline. `unreadDepth` is the lowest depth of a page that an earlier run read and this one
 * could not, whose links are therefore unknown. `unreportedUrls` are the pages that join the baseline without a change.
 */
export async function comparePages(
  comparison: PageComparison,
  pages: PageOutcome[],
): Promise<{ write: ComparisonWrite; unreadDepth: number; unreportedUrls: string[] }> {
  const { db, run, maxAdditionDepth, isSiteWideAbsence } = comparison;
  const write = createWrite();
  const rows = pages.map(({ url, depth, outcome }) => {
    const outcomeJson = JSON.stringify(outcome);
    const id = getBaselinePageId(comparison, url);
    return { id, url, depth, outcome: outcomeJson, outcomeDigest: hash('sha1', depth + outcomeJson, 'base64url') };
  });
  const baselinePages = await findBaselinePages(db, run.monitorId, rows);
  const unreportedUrls: string[] = [];
  let unreadDepth = Infinity;

  for (const [index, row] of rows.entries()) {
    const { outcome } = pages[index]!;
    const baselinePage = baselinePages.get(row.id);
    if (baselinePage?.outcomeDigest === row.outcomeDigest) continue;
    const snapshot = baselinePage?.snapshot ? (JSON.parse(baselinePage.snapshot) as Snapshot) : undefined;
    const reportsNewPage = row.depth <= maxAdditionDepth;
    const addChanges = (differences: Difference[]): void => {
      for (const difference of differences) write.changes.push(toChange(run, row, difference));
    };

    if (outcome.status === 'succeeded') {
      const observation = parseObservation(outcome);
      const diff = diffPage(snapshot ?? UNKNOWN_PAGE, observation, run.monitor.key);
      if (snapshot) addChanges(diff.differences);
      else if (baselinePage?.wasRead ?? reportsNewPage) addChanges([describePageChange('added', observation)]);
      else if (!run.isBaseline) unreportedUrls.push(row.url);
      if (baselinePage?.outcomeDigest === STALE_DIGEST) diff.snapshot.pending = snapshot?.pending;
      if (observation.isPartial && snapshot?.hasAllRows) {
        unreadDepth = Math.min(unreadDepth, row.depth);
        row.outcomeDigest = STALE_DIGEST;
      }
      write.upsertedPages.push({ ...row, snapshot: JSON.stringify(diff.snapshot) });
    } else if (isConfirmedAbsence(outcome, isSiteWideAbsence) || (!snapshot && NO_RECORD_REASONS.has(outcome.reason))) {
      if (snapshot) addChanges([describePageChange('removed', snapshot)]);
      write.upsertedPages.push({ ...row, snapshot: null });
    } else if (baselinePage?.wasRead) {
      if (outcome.reason !== 'duplicate') unreadDepth = Math.min(unreadDepth, baselinePage.depth);
    } else if (!baselinePage && !reportsNewPage) {
      // The row keeps the page from counting as added when it is first read.
      write.upsertedPages.push({ ...row, outcome: null, outcomeDigest: '', snapshot: null });
    }
  }
  return { write, unreadDepth, unreportedUrls };
}

/** A skip by a learned layout or by structured data may be caused by a redesign. */
function isConfirmedAbsence({ status, reason, method }: StoredOutcome, isSiteWideAbsence: boolean): boolean {
  if (status !== 'skipped' || isSiteWideAbsence) return false;
  return reason === 'not_found' || (reason === 'no_record' && method === 'agent');
}

/**
 * Removes those of the next baseline pages that the crawl did not discover, up to `maxDepth`. `lastId` is undefined
 * after the last page.
 */
export async function removeUndiscoveredPages(
  comparison: PageComparison,
  afterId: string | undefined,
  maxDepth: number,
): Promise<{ write: ComparisonWrite; lastId: string | undefined }> {
  const { db, run } = comparison;
  const write = createWrite();
  const pages = await listBaselineUrls(db, run.monitorId, afterId, BASELINE_BATCH_SIZE);
  const absentPages = (await selectUndiscovered(comparison, pages)).filter(({ depth }) => depth <= maxDepth);
  const baselinePages = await findBaselinePages(
    db,
    run.monitorId,
    absentPages.map(({ id }) => ({ id, outcomeDigest: '' })),
  );
  for (const page of baselinePages.values()) {
    write.deletedPageIds.push(page.id);
    if (page.snapshot)
      write.changes.push(toChange(run, page, describePageChange('removed', JSON.parse(page.snapshot) as Snapshot)));
  }
  return { write, lastId: pages.at(-1)?.id };
}

/** Returns those of `pages` that the run's crawl lacks. */
export async function selectUndiscovered<Page extends { url: string }>(
  { db, run }: PageComparison,
  pages: Page[],
): Promise<Page[]> {
  const crawlPageIds = pages.map(({ url }) => getDiscoveredPageId(run, url));
  const discoveredIds = await selectExistingPageIds(db, crawlPageIds);
  return pages.filter((_page, index) => !discoveredIds.has(crawlPageIds[index]!));
}

export function createWrite(): ComparisonWrite {
  return { changes: [], retractedChanges: [], upsertedPages: [], deletedPageIds: [] };
}

export function toChange(
  run: ComparedRun,
  page: Pick<BaselinePage, 'id' | 'url'>,
  { identity, type, ...difference }: Difference,
): Change {
  const { previous, current } = difference.evidence;
  const sourceUrl = run.jobId && [...current, ...previous].find(({ url }) => url !== null)?.url;
  return {
    type,
    url: sourceUrl || page.url || null,
    ...difference,
    value_id: hash('sha256', page.id + identity, 'base64url').slice(0, VALUE_ID_CHARS),
    run_id: run.id,
    detected_at: run.createdAt.toISOString(),
  };
}
