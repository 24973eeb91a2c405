import type { LoadedPage, PageLoader, Tab } from '@trawl/fetch/page-loader';
import { getPageText } from '@trawl/reader/model/page-text';
import type { PageView, RecordSet } from '@trawl/reader/page-view';
import { getElementTree } from './list-surroundings.ts';
import { createInitialPosition, getPageNumber, type PagePosition } from './page-position.ts';
import { createRecordAccumulator, type RecordAccumulator } from './record-accumulator.ts';
import { type AdvanceResult, createStoppedResult, type MoreRowsIndicator } from './status.ts';

export interface NavigationOptions {
  loader: PageLoader;
  /** The page that contains `set`. */
  start: Pick<LoadedPage, 'view' | 'tab' | 'isPartial'>;
  set: RecordSet;
  /** Called when `start.tab` no longer shows `start.view`. The paginator then owns the tab and closes it. */
  onStartTabChanged?: () => void;
  /** In milliseconds since the epoch. */
  deadline?: number;
}

/** The mutable data that scrolling and following candidates operate on. */
export interface Navigation {
  readonly options: NavigationOptions;
  readonly visitedUrls: Set<string>;
  position: PagePosition;
  accumulator: RecordAccumulator;
  pageCount: number;
  tab: Tab | null;
  /** False while `tab` is the caller's unchanged start tab. */
  ownsTab: boolean;
  isPartial: boolean;
  /** The current page before any rows were appended to it. */
  initialView: PageView;
  /** True once the list has been scrolled to its start or reloaded. */
  isRewound: boolean;
  hasScrollAddedRows: boolean;
  isScrolledToEnd: boolean;
  /** True once scrolling has removed rows from the DOM. */
  isVirtualized?: boolean;
  /** The number of rows per action, if the last action that added rows kept the earlier ones. */
  appendedBatchSize?: number;
  /** Set if clicking a control by its text has failed. */
  isControlTextAmbiguous?: boolean;
  hasUnrenderedColumns?: boolean;
  /** The first gap between the numbers of consecutive pages, or the first stall of a feed. */
  skippedPages?: MoreRowsIndicator;
  /** Measured after the current last row. */
  blankExtent?: LoadedPage['blankExtent'];
  /** An error response since the last action that added rows. */
  requestError?: string;
}

const EXCERPT_CHARS = 200;

export function createNavigation(options: NavigationOptions): Navigation {
  const { view, tab, isPartial = false } = options.start;
  const position = createInitialPosition(view, options.set);
  return {
    options,
    visitedUrls: new Set([view.url]),
    position,
    accumulator: createSeededAccumulator(position),
    pageCount: 1,
    tab,
    ownsTab: false,
    isPartial,
    initialView: view,
    isRewound: false,
    hasScrollAddedRows: false,
    isScrolledToEnd: false,
  };
}

/** Makes `page` the current page. Its rows must already be in `navigation.accumulator`. */
export function moveToPage(
  navigation: Navigation,
  page: LoadedPage,
  set: RecordSet,
  { pageIncrement, replacesRows }: { pageIncrement: number; replacesRows: boolean },
): void {
  const { view, tab, isPartial = false } = page;
  const { pageNumber: fromPage, rowCount: previousRowCount } = navigation.position;
  const pageNumber = Math.max(fromPage + pageIncrement, getPageNumber(view) ?? 0);
  // Some sites pass a row offset in their page parameter.
  const isRowOffset = Math.abs(pageNumber - previousRowCount) <= 1;
  if (replacesRows && pageIncrement > 0 && pageNumber > fromPage + pageIncrement && !isRowOffset)
    navigation.skippedPages ??= { code: 'pages_skipped', fromPage, toPage: pageNumber };
  navigation.position = { view, set, pageNumber, rowCount: navigation.accumulator.records.length };
  navigation.pageCount += pageIncrement;
  navigation.blankExtent = undefined;
  navigation.requestError = undefined;
  if (replacesRows) navigation.initialView = view;
  if (tab === navigation.options.start.tab) navigation.options.onStartTabChanged?.();
  navigation.tab = tab;
  navigation.ownsTab = true;
  navigation.isPartial = isPartial;
  navigation.visitedUrls.add(view.url);
}

/** Discards the collected rows and starts again with the rows of `set`. */
export function restartAtPage(navigation: Navigation, page: LoadedPage, set: RecordSet): void {
  moveToPage(navigation, page, set, { pageIncrement: 0, replacesRows: true });
  navigation.accumulator = createSeededAccumulator(navigation.position);
  navigation.position.rowCount = set.records.length;
}

/** Returns true if `set` adds no rows to those of the current page. */
export function hasCurrentRows({ position }: Navigation, view: PageView, set: RecordSet): boolean {
  return createSeededAccumulator(position).addPage(view, set) === 'unchanged';
}

export async function closeOwnedTab({ tab, ownsTab }: Navigation): Promise<void> {
  if (ownsTab) await tab?.close();
}

/** Creates the result for a page that was expected to continue the list but does not contain it. */
export function createListNotFoundResult({ view, notices }: LoadedPage): AdvanceResult {
  const { url } = view;
  if (notices.length > 0) return createStoppedResult('truncated', { code: 'list_blocked', url, notices });
  const excerpt = getPageText(getElementTree(view)).slice(0, EXCERPT_CHARS);
  return createStoppedResult('possibly_incomplete', { code: 'list_not_found', url, excerpt });
}

function createSeededAccumulator({ view, set }: PagePosition): RecordAccumulator {
  const accumulator = createRecordAccumulator();
  accumulator.addPage(view, set);
  return accumulator;
}
