import type { Tab } from '@trawl/fetch/page-loader';
import { advanceInTab, getRepeatCount } from './advance-in-tab.ts';
import { findLastElementRecord, findLastRenderedRecord, findMatchingRecordSet } from './match-record-set.ts';
import { hasCurrentRows, type Navigation, restartAtPage } from './navigation.ts';
import { openPageWithRetry } from './open-with-retry.ts';
import {
  type AdvanceResult,
  createInconclusiveResult,
  createLoadFailedResult,
  createStoppedResult,
  ROWS_ADDED,
  UNCHANGED,
} from './status.ts';

const MAX_SCROLLS_WITHOUT_ROWS = 3;

/** Scrolls the list's container to load more rows. The first call rewinds the list. */
export async function scrollList(navigation: Navigation): Promise<AdvanceResult> {
  if (navigation.isPartial) return createStoppedResult('truncated', { code: 'partial_page' });
  if (findLastNodeId(navigation) === undefined) return UNCHANGED;
  const scrollTo = (to: 'past' | 'last' | 'end', repeatCount = 1): Promise<AdvanceResult> =>
    advanceInTab(
      navigation,
      { do: 'scroll', to, node: findLastNodeId(navigation) },
      { appendsRows: true, repeatCount },
    );

  let result = UNCHANGED;
  if (!navigation.isRewound) {
    result = await (navigation.tab ? scrollToStart(navigation, navigation.tab) : reloadPage(navigation));
    navigation.isRewound = navigation.tab !== null;
  }
  // Scroll past the last row first, because jumping to the end would skip rows of a virtualized list.
  const repeatCount = navigation.hasScrollAddedRows ? getRepeatCount(navigation) : 1;
  if (result.outcome === 'unchanged') result = await scrollTo(repeatCount > 1 ? 'last' : 'past', repeatCount);
  // A scroll may only extend a virtualized list, or render rows that were collected as overscan.
  for (let count = navigation.isVirtualized ? MAX_SCROLLS_WITHOUT_ROWS : 1; count > 0; count--)
    if (result.outcome === 'unchanged' && !navigation.isScrolledToEnd) result = await scrollTo('past');
  if (result.outcome === 'unchanged' && !navigation.isScrolledToEnd) result = await scrollTo('end');
  navigation.hasScrollAddedRows ||= result.outcome === 'rows_added';
  return result;
}

/** Scrolls away from the end of a feed and back, because a loader that ignored a failure runs only on a new scroll. */
export async function retryFeed(navigation: Navigation): Promise<AdvanceResult> {
  const { tab, position } = navigation;
  const page = await tab?.performAction({ do: 'scroll', to: 'start', node: position.set.records[0]?.backendNodeId });
  const result = page?.kind === 'read' ? await scrollList(navigation) : UNCHANGED;
  if (result.outcome === 'rows_added')
    navigation.skippedPages ??= { code: 'feed_resumed', rowCount: position.rowCount };
  return result;
}

function findLastNodeId({ position: { view, set } }: Navigation): number | undefined {
  return (findLastElementRecord(set.records) ?? findLastRenderedRecord(view))?.backendNodeId;
}

/** A virtualized list that was scrolled before pagination started no longer renders its first rows. */
async function scrollToStart(navigation: Navigation, tab: Tab): Promise<AdvanceResult> {
  const { position } = navigation;
  const page = await tab.performAction({ do: 'scroll', to: 'start', node: position.set.records[0]?.backendNodeId });
  if (page.kind === 'failed') return createStoppedResult('truncated', { code: 'action_failed', message: page.message });
  if (page.failedRequest) {
    return createInconclusiveResult('truncated', { code: 'request_failed', request: page.failedRequest });
  }
  const set = page.view === position.view ? undefined : findMatchingRecordSet(page.view, position);
  if (!set) return UNCHANGED;
  if (hasCurrentRows(navigation, page.view, set)) {
    // The scroll may have replaced the elements of the rows.
    navigation.position = { ...position, view: page.view, set };
    return UNCHANGED;
  }
  restartAtPage(navigation, page, set);
  return ROWS_ADDED;
}

/** Reloads a page whose tab was evicted. The reloaded page must contain the same rows. */
async function reloadPage(navigation: Navigation): Promise<AdvanceResult> {
  const page = await openPageWithRetry(navigation.options.loader, navigation.position.view.url);
  if (page.kind === 'failed') return createLoadFailedResult(page.message);
  const set = findMatchingRecordSet(page.view, navigation.position);
  if (set && hasCurrentRows(navigation, page.view, set)) {
    restartAtPage(navigation, page, set);
    return UNCHANGED;
  }
  await page.tab?.close();
  return createStoppedResult('truncated', { code: 'start_page_changed' });
}
