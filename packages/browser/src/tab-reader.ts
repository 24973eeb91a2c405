import { BOT_CHECK_SELECTOR, detectBlockedResponse } from '@trawl/fetch/block-detection';
import { LoadError } from '@trawl/fetch/errors';
import { refetchMislabelledDocument } from '@trawl/fetch/mislabelled-document';
import { buildNotices } from '@trawl/fetch/notices';
import type { LoadedPage, Tab } from '@trawl/fetch/page-loader';
import type { PageParser } from '@trawl/fetch/page-parser';
import { parseDocument } from '@trawl/fetch/parse-document';
import type { PageView } from '@trawl/reader/page-view';
import type { NonHtmlOutcome } from './cdp/navigation-state.ts';
import { captureSnapshot } from './cdp/page-commands.ts';
import { countNodes } from './cdp/page-health.ts';
import type { Page } from './cdp/page.ts';
import { prepareSnapshot } from './in-page/page-readiness.ts';
import { updateRowSample } from './in-page/sample-rows.ts';
import { inspectLists } from './inspect-lists.ts';
import { hasContentTasks, hasFreshTasks, type PageActivity } from './page-activity.ts';
import { revealDeferredText } from './reveal-deferred-text.ts';
import { waitUntilSettled } from './settle.ts';

const MAX_REFRESH_DELAY_S = 5;

/** State shared by all page views of a job. */
export interface ReadContext {
  parser: PageParser;
  pagesLoaded: number;
}

/** The most recent view of a document. */
interface CachedView {
  view: PageView;
  tab: Tab;
  activity: PageActivity;
  commitCount: number;
  /** Maps the ids of this and earlier views to backend node ids. */
  nodeIds: Map<string, number>;
}

export interface TabReader {
  /** Reads a settled tab. With `canReuseView`, returns the cached view if there were no mutations. */
  readPage(activity: PageActivity, canReuseView?: boolean): Promise<LoadedPage>;
  /** Returns undefined if the tab has navigated since the last read. */
  getCachedView(): CachedView | undefined;
  /** Returns the DOM node count of the tab's process at the last read. */
  getNodeCount(): number;
}

export function createTabReader(page: Page, tab: Tab, readContext: ReadContext): TabReader {
  const { navigation, traffic } = page;
  let cachedView: CachedView | undefined;
  let nodeCount = 0;

  const getCachedView = (): CachedView | undefined =>
    cachedView?.commitCount === navigation.commitCount ? cachedView : undefined;
  const hasNewPage = (): boolean => navigation.commitCount !== page.initialCommitCount && !navigation.isErrorPage;

  async function readNonHtmlOutcome(nonHtmlOutcome: NonHtmlOutcome): Promise<LoadedPage> {
    if (nonHtmlOutcome instanceof LoadError) throw nonHtmlOutcome;
    const { document, status } = nonHtmlOutcome;
    const view = await parseDocument(document, status, readContext.parser);
    readContext.pagesLoaded++;
    return { kind: 'read', view, status, tab: null, notices: page.takeNotices() };
  }

  /** Converts `error` to a notice if a page was committed before the navigation that failed; otherwise rethrows. */
  function recoverWithCurrentPage(error: unknown): void {
    if (!hasNewPage() || !(error instanceof LoadError)) throw error;
    page.addNotice(`The page went on to ${error.details.url}, which was not read: ${error.message}`);
  }

  async function captureView(): Promise<PageView> {
    return readContext.parser.parseSnapshot(await captureSnapshot(page), await traffic.listJsonResponses());
  }

  function cacheView(view: PageView, activity: PageActivity): void {
    const previous = getCachedView();
    const nodeIds = previous?.nodeIds ?? new Map<string, number>();
    if (!previous) readContext.pagesLoaded++;
    cachedView = { view, tab, activity, commitCount: navigation.commitCount, nodeIds };
    if (view === previous?.view) return;
    // Links with the same URL share an id, which maps to the first visible one.
    const targets = view.targets.toReversed().sort((a, b) => Number(!a.hidden) - Number(!b.hidden));
    for (const { id, backendNodeId } of targets) if (backendNodeId !== undefined) nodeIds.set(id, backendNodeId);
  }

  async function readPage(
    activity: PageActivity,
    canReuseView = false,
    canReveal = !canReuseView,
  ): Promise<LoadedPage> {
    const { nonHtmlOutcome, commitCount, url, status, headers } = navigation;
    navigation.nonHtmlOutcome = null;
    const document = nonHtmlOutcome && (await readNonHtmlOutcome(nonHtmlOutcome).catch(recoverWithCurrentPage));
    if (document) return document;
    if (navigation.isErrorPage) throw new LoadError('network', 'This tab shows no page.');

    const [[metadata], count, { hasWidenedGrid, ...listState }, revealedActivity] = await Promise.all([
      page.frames.evaluateInFrames(prepareSnapshot, BOT_CHECK_SELECTOR),
      countNodes(page),
      inspectLists(page),
      canReveal && revealDeferredText(page, activity),
      page.frames.evaluateInFrames(updateRowSample),
    ]);
    if (hasWidenedGrid) return readPage(await waitUntilSettled(page, activity));
    if (revealedActivity) return readPage(revealedActivity, false, false);
    nodeCount = count;
    const refresh = metadata?.refresh ?? headers.get('refresh') ?? '';
    // A refresh value without a URL only reloads the page, and is ignored.
    const refreshDelayS = /^\s*[\d.]+\s*[;,]\s*\S/.test(refresh) ? parseFloat(refresh) : Infinity;
    if (refreshDelayS <= MAX_REFRESH_DELAY_S && hasNewPage() && !nonHtmlOutcome && status < 400) {
      page.expectNavigation(refreshDelayS * 1000);
      const nextActivity = await waitUntilSettled(page);
      if (navigation.commitCount !== commitCount || navigation.nonHtmlOutcome) return readPage(nextActivity);
    }

    const previous = getCachedView();
    const view =
      canReuseView && previous?.activity.mutationCount === activity.mutationCount ? previous.view : await captureView();
    if (navigation.commitCount !== commitCount) return readPage(await waitUntilSettled(page));
    const mislabelled = !previous && status < 400 && (await refetchMislabelledDocument(view, navigation.refetch));
    if (mislabelled) return readNonHtmlOutcome({ document: mislabelled, status });
    cacheView(view, activity);

    const responseError = detectBlockedResponse(view, { url, status }, { ...metadata, headers });
    if (responseError) throw responseError;
    const result: LoadedPage = {
      kind: 'read',
      view,
      status,
      tab,
      notices: page.takeNotices(),
      isPartial: activity.isPartial || navigation.isTruncated,
      pending: hasFreshTasks(page, activity),
      failedRequest: traffic.failure,
      ...listState,
    };
    const { hasPendingDataRequest } = traffic;
    const checkContentTasks = (): Promise<boolean> => hasContentTasks(page, activity);
    result.notices.push(...(await buildNotices(result, { ...metadata, hasPendingDataRequest, checkContentTasks })));
    return result;
  }

  return { readPage, getCachedView, getNodeCount: () => nodeCount };
}
