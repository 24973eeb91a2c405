import { findBaselinePages, listBaselineUrls } from '@trawl/db/monitors/comparisons';
import { listIncompletePages } from '@trawl/db/monitors/incomplete-pages';
import { parseObservation, type Snapshot } from '../diff/snapshot.ts';
import { BASELINE_BATCH_SIZE, getBaselinePageId, type PageComparison, selectUndiscovered } from './compare-pages.ts';

/** Bounds the snapshots that are loaded, for incomplete and for undiscovered pages. */
const MAX_UNREAD_PAGES = 1000;

/** A page whose current rows this run does not know. */
export interface UnreadPage {
  url: string;
  /** True if the previous run did not know them either. */
  wasUnread: boolean;
  /** Undefined if the page has no last known values. */
  snapshot: Snapshot | undefined;
}

export async function loadSnapshot(comparison: PageComparison, url: string): Promise<Snapshot | undefined> {
  const id = getBaselinePageId(comparison, url);
  const pages = await findBaselinePages(comparison.db, comparison.run.monitorId, [{ id, outcomeDigest: '' }]);
  const snapshot = pages.get(id)?.snapshot;
  return snapshot ? (JSON.parse(snapshot) as Snapshot) : undefined;
}

/** Yields the pages that failed or may lack rows, and the known pages that a failure may have left undiscovered. */
export async function* readUnreadPages(comparison: PageComparison): AsyncGenerator<UnreadPage> {
  const { db, run, hasDiscovery } = comparison;
  const pages = await listIncompletePages(db, run, MAX_UNREAD_PAGES);
  for (const { url, kind, status, warnings, pageState, wasIncomplete } of pages) {
    const { incompletePaths } = parseObservation({ result: null, evidence: null, warnings, pageState });
    if (kind !== 'extract' || (status === 'succeeded' && incompletePaths.length === 0)) continue;
    const snapshot = await loadSnapshot(comparison, url);
    if (snapshot || status === 'failed') yield { url, wasUnread: wasIncomplete, snapshot };
  }

  const failedPages = pages.filter(({ status }) => status === 'failed');
  if (!hasDiscovery || failedPages.length === 0) return;
  const wasUnread = failedPages.some(({ wasIncomplete }) => wasIncomplete);
  let afterId: string | undefined;
  let pageCount = 0;
  do {
    const baselinePages = await listBaselineUrls(db, run.monitorId, afterId, BASELINE_BATCH_SIZE);
    for (const { url } of await selectUndiscovered(comparison, baselinePages)) {
      pageCount++;
      yield { url, wasUnread, snapshot: await loadSnapshot(comparison, url) };
    }
    afterId = baselinePages.at(-1)?.id;
  } while (afterId !== undefined && pageCount < MAX_UNREAD_PAGES);
}
