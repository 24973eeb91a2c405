import type { RecordSet } from '@trawl/reader/page-view';
import { findHiddenRows, findLaterPageIndicator, findUnlistedRenderedRows } from './completeness.ts';
import { findFeedContinuation } from './feed-end.ts';
import type { Navigation } from './navigation.ts';
import { createInitialPosition, findNumberedControls } from './page-position.ts';
import { findStatedTotals, type StatedTotal } from './stated-totals.ts';
import type { MoreRowsIndicator, PaginationStatus, Stop } from './status.ts';
import { findOtherListParts, findPageSizeSelector, findUntriedControl } from './unvisited-controls.ts';

/** The pagination history that is checked in addition to the current page. */
export interface PaginationHistory {
  /** The row count before each candidate that added rows. */
  batchEnds: number[];
  /** The row count before each scroll that added rows. */
  scrollBatchEnds: number[];
  triedLabels: Set<string>;
  /** The first record set that had hidden rows when its page was left through a URL. */
  earlierSetWithHiddenRows?: RecordSet;
}

/** A virtualized list may end with padding or a loading indicator of up to this height. */
const MAX_BLANK_PIXELS = 200;
/** Block pagers show a multiple of this many page numbers. */
const PAGE_BLOCK_SIZE = 5;

/**
 * Returns the final status. Strong indicators of more rows downgrade it. Weak indicators do so only if no stated total
 * equals the collected size. `stop` is undefined if every attempt left the list unchanged.
 */
export function verifyCompleteness(
  stop: Stop | undefined,
  navigation: Navigation,
  history: PaginationHistory,
): PaginationStatus {
  const { position, options, skippedPages } = navigation;
  if (stop?.status.kind === 'truncated') return stop.status;

  const totals = findTotals(navigation);
  const getExcess = ({ unit, total }: StatedTotal): number =>
    total - (unit === 'rows' ? position.rowCount : position.pageNumber);
  const matchesTotal = totals.some((total) => getExcess(total) === 0);
  const matchesRowTotal = totals.some((total) => total.unit === 'rows' && getExcess(total) === 0);
  const exceedingTotal = totals.find((total) => getExcess(total) > 0);
  // Many sites leave their control enabled on the last page.
  const isExpectedStop =
    stop?.status.reason.code === 'control_unresponsive' &&
    (matchesTotal ||
      hasRevealedHiddenRows(navigation) ||
      hasShortLastBatch(navigation, history.batchEnds) ||
      isOnLastNumberedPage(navigation));
  const status =
    !stop || isExpectedStop ? ({ kind: 'complete', reason: { code: 'no_next_page' } } as const) : stop.status;

  const evidence: MoreRowsIndicator | undefined =
    (exceedingTotal && { code: 'count_text', text: exceedingTotal.text }) ??
    findLaterPageIndicator(position) ??
    findUnlistedRenderedRows(options.start.view, options.set);
  if (evidence) {
    const kind = status.kind === 'complete' || stop?.outcome === 'inconclusive' ? 'possibly_incomplete' : 'truncated';
    return { kind, reason: status.reason, moreRowsIndicator: evidence };
  }
  const suggestion =
    findOtherListParts(position) ??
    (navigation.hasUnrenderedColumns ? ({ code: 'unrendered_columns' } as const) : undefined) ??
    (matchesRowTotal
      ? undefined
      : (skippedPages ??
        findHiddenRows(position, history.earlierSetWithHiddenRows) ??
        findUnloadedRows(navigation) ??
        findUnfinishedFeed(navigation, history))) ??
    (matchesTotal ? undefined : (findUntriedControl(position, history.triedLabels) ?? findPageSizeSelector(position)));
  return suggestion ? { kind: 'possibly_incomplete', reason: status.reason, moreRowsIndicator: suggestion } : status;
}

/** The first page may state a total that the last page omits. The last page's totals are more recent. */
function findTotals({ position, options: { start, set } }: Navigation): StatedTotal[] {
  const totals = findStatedTotals(position);
  if (totals.length > 0 || position.view === start.view) return totals;
  return findStatedTotals(createInitialPosition(start.view, set)).filter(({ unit }) => unit === 'rows');
}

function findUnloadedRows({ requestError, blankExtent, isVirtualized }: Navigation): MoreRowsIndicator | undefined {
  if (requestError) return { code: 'request_error', description: requestError };
  const maxPixels = isVirtualized ? MAX_BLANK_PIXELS : (blankExtent?.containerPixels ?? Infinity);
  return blankExtent && blankExtent.pixels > Math.max(maxPixels, MAX_BLANK_PIXELS)
    ? { code: 'blank_extent', pixels: Math.round(blankExtent.pixels) }
    : undefined;
}

/** Many feeds leave their loading indicator after the last batch, so it counts only after a full batch. */
function findUnfinishedFeed(
  navigation: Navigation,
  { scrollBatchEnds }: PaginationHistory,
): MoreRowsIndicator | undefined {
  const isFeed = navigation.hasScrollAddedRows;
  return isFeed && !hasShortLastBatch(navigation, scrollBatchEnds)
    ? findFeedContinuation(navigation.position)
    : undefined;
}

function hasRevealedHiddenRows({ position, options: { set } }: Navigation): boolean {
  return set.hiddenRowCount !== undefined && position.rowCount === set.records.length + set.hiddenRowCount;
}

/** Returns true if all batches but the last have one size. A repeated click adds several batches at once. */
function hasShortLastBatch({ position, isVirtualized }: Navigation, batchEnds: number[]): boolean {
  // The rows that a virtualized list renders after a click need not be those that the click loaded.
  if (isVirtualized) return false;
  const sizes = [...batchEnds, position.rowCount].map((end, index) => end - (batchEnds[index - 1] ?? 0));
  // The first batch of a "load more" list is often larger than the others.
  const fullSizes = sizes.slice(sizes.length > 2 ? 1 : 0, -1);
  const [batchSize] = fullSizes;
  if (batchSize === undefined) return false;
  const lastSize = sizes.at(-1) ?? 0;
  return sizes.length > 2
    ? fullSizes.every((size) => size % batchSize === 0) && lastSize % batchSize !== 0
    : batchSize % lastSize !== 0 && lastSize < batchSize;
}

function isOnLastNumberedPage({ position: { view, pageNumber } }: Navigation): boolean {
  const numbers = findNumberedControls(view).map((control) => control.pageNumber);
  const isShown = numbers.includes(pageNumber) || numbers.includes(pageNumber - 1);
  return isShown && pageNumber % PAGE_BLOCK_SIZE !== 0 && numbers.every((number) => number <= pageNumber);
}
