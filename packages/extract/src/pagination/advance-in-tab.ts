import type { LoadedPage, LoadResult, PageAction, Tab } from '@trawl/fetch/page-loader';
import { findLastRenderedRecord, findMatchingRecordSet, mergeAppendedBatches } from './match-record-set.ts';
import { createListNotFoundResult, moveToPage, type Navigation } from './navigation.ts';
import {
  type AdvanceResult,
  createInconclusiveResult,
  createStoppedResult,
  CYCLE_DETECTED,
  ROWS_ADDED,
  UNCHANGED,
} from './status.ts';

type AdvanceAction = PageAction & { do: 'click' | 'scroll' };

/** Timeout for new rows while requests are pending. Rows are expected after a click, or once scrolling has added some. */
const ROW_LOAD_TIMEOUT_MS = { expected: 10_000, speculative: 3000 };
/** Below this many rendered rows, a capture after every action is cheap. */
const MIN_ROWS_FOR_REPEATS = 100;
const END_OF_LIST_MESSAGE = /\bno(?:thing)?[ _](?:more|further|results?|posts?|items?|data)|end[ _]of/i;

/**
 * Returns how often an action that appends rows can be performed before the next capture. The list then grows by half,
 * so the captures take linear time in total, and they overlap even if the page starts to remove its first rows.
 */
export function getRepeatCount({ position, appendedBatchSize, isVirtualized }: Navigation): number {
  const rowCount = position.set.records.length;
  if (isVirtualized || !appendedBatchSize || rowCount < MIN_ROWS_FOR_REPEATS) return 1;
  return Math.max(1, Math.floor(rowCount / 2 / appendedBatchSize));
}

/** Performs `action` in the current tab, then waits until rows are added, the page is idle or the timeout expires. */
export async function advanceInTab(
  navigation: Navigation,
  action: AdvanceAction,
  { appendsRows, repeatCount = 1 }: { appendsRows: boolean; repeatCount?: number },
): Promise<AdvanceResult> {
  if (!navigation.tab) return UNCHANGED;
  const expectsRows = action.do === 'click' || navigation.hasScrollAddedRows;
  const {
    result: firstResult,
    actionCount,
    startedAt,
  } = await repeatAction(navigation, navigation.tab, action, repeatCount);
  const deadline = startedAt + (expectsRows ? ROW_LOAD_TIMEOUT_MS.expected : ROW_LOAD_TIMEOUT_MS.speculative);
  let page = firstResult;
  if (page.kind === 'read' && action.do === 'scroll' && action.to !== 'end' && page.blankExtent)
    navigation.blankExtent ??= page.blankExtent;
  while (page.kind === 'read') {
    navigation.isScrolledToEnd = page.atEnd ?? false;
    navigation.hasUnrenderedColumns = page.hasUnrenderedColumns ?? false;
    const result = mergePage(navigation, page, action.do, { appendsRows, actionCount });
    // An earlier repetition may have added the rows, so a failure of the last one must not be lost.
    navigation.requestError =
      findErrorBody(page, startedAt) ?? (actionCount > 1 ? page.failedRequest : undefined) ?? navigation.requestError;
    if (result && result.outcome !== 'unchanged') return result;
    const remainingMs = deadline - Date.now();
    if (!page.pending || !page.tab || remainingMs <= 0) {
      return classifyPageWithoutNewRows(page, { expectsRows, hasList: result !== undefined });
    }
    page = await page.tab.performAction({ do: 'wait', seconds: remainingMs / 1000 });
  }
  const reason = { code: 'action_failed', message: page.message } as const;
  const isUnclickable = action.do === 'click' && (page.reason === 'gone' || page.reason === 'refused');
  return isUnclickable
    ? createInconclusiveResult('possibly_incomplete', reason)
    : createStoppedResult('truncated', reason);
}

/** Performs `action` up to `repeatCount` times, and captures only the last result. `startedAt` is that of the last. */
async function repeatAction(
  { options: { deadline = Infinity } }: Navigation,
  tab: Tab,
  action: AdvanceAction,
  repeatCount: number,
): Promise<{ result: LoadResult; actionCount: number; startedAt: number }> {
  for (let actionCount = 1; ; actionCount++) {
    const startedAt = Date.now();
    const defersCapture = actionCount < repeatCount && startedAt < deadline;
    const result = await tab.performAction(defersCapture ? { ...action, defersCapture } : action);
    if (result.kind === 'failed' && actionCount > 1)
      return { result: await tab.performAction({ do: 'wait', seconds: 0 }), actionCount: actionCount - 1, startedAt };
    if (result.kind === 'failed' || !result.isCaptureDeferred) return { result, actionCount, startedAt };
  }
}

/** A page that prefetches its next batch receives the error before the action that needs the batch. */
function findErrorBody({ errorBody }: LoadedPage, since: number): string | undefined {
  const isRelevant = errorBody && (errorBody.isLaterPage || errorBody.receivedAt >= since);
  return isRelevant && !END_OF_LIST_MESSAGE.test(errorBody.description) ? errorBody.description : undefined;
}

function classifyPageWithoutNewRows(
  page: LoadedPage,
  { expectsRows, hasList }: { expectsRows: boolean; hasList: boolean },
): AdvanceResult {
  if (page.failedRequest) {
    const reason = { code: 'request_failed', request: page.failedRequest } as const;
    return expectsRows ? createStoppedResult('truncated', reason) : createInconclusiveResult('truncated', reason);
  }
  if (!hasList) return createListNotFoundResult(page);
  return page.pending && expectsRows
    ? createStoppedResult('possibly_incomplete', { code: 'still_loading' })
    : UNCHANGED;
}

/** Adds the new rows of `page` to the accumulator. Returns undefined if `page` does not contain the list. */
function mergePage(
  navigation: Navigation,
  page: LoadedPage,
  trigger: 'click' | 'scroll',
  { appendsRows, actionCount }: { appendsRows: boolean; actionCount: number },
): AdvanceResult | undefined {
  const { position, accumulator } = navigation;
  const { view } = page;
  if (view === position.view) return UNCHANGED;
  const matchingSet = findMatchingRecordSet(view, position);
  if (!matchingSet) return undefined;
  const set = appendsRows ? mergeAppendedBatches({ view, set: matchingSet }, navigation.initialView) : matchingSet;
  // A virtualized list is scrolled to its start before a click, so a no-op click renders rows of the current page.
  if (navigation.isVirtualized && !appendsRows && accumulator.getRepeatedRatio(set) === 1) return UNCHANGED;
  switch (appendsRows ? accumulator.mergeSnapshot(view, set, trigger) : accumulator.addPage(view, set, 'click')) {
    case 'rows_skipped':
      return createStoppedResult('truncated', { code: 'rows_skipped' });
    case 'repeated_page':
      return page.failedRequest ? UNCHANGED : CYCLE_DETECTED;
    case 'rows_added': {
      const addedCount = accumulator.records.length - position.rowCount;
      const hasKeptRows = set.records.length >= position.set.records.length + addedCount;
      navigation.isVirtualized ||= trigger === 'scroll' && !hasKeptRows;
      navigation.appendedBatchSize = hasKeptRows ? Math.ceil(addedCount / actionCount) : undefined;
      moveToPage(navigation, page, set, {
        pageIncrement: trigger === 'click' ? actionCount : 0,
        replacesRows: !appendsRows,
      });
      return ROWS_ADDED;
    }
    case 'unchanged':
      if (set.kind === 'json' && findLastRenderedRecord(view)?.text !== findLastRenderedRecord(position.view)?.text) {
        return createStoppedResult('truncated', { code: 'structured_data_incomplete' });
      }
      navigation.position = { ...position, view, set };
      return UNCHANGED;
  }
}
