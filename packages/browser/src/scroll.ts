import { ignoreError } from '@trawl/fetch/errors';
import type { LoadedPage, PageAction } from '@trawl/fetch/page-loader';
import type { Page } from './cdp/page.ts';
import { readUnlessRepeatable } from './defer-capture.ts';
import { scrollContainer } from './in-page/scroll-container.ts';
import { getPageActivity, type PageActivity } from './page-activity.ts';
import { waitUntilSettled } from './settle.ts';
import type { TabReader } from './tab-reader.ts';

/** Timeout for the data requests of one scroll, measured from that scroll. */
const ROW_REQUEST_TIMEOUT_MS = 10_000;

type ScrollAction = Extract<PageAction, { do: 'scroll' }>;

/** The tab operations that run before and after every action. */
interface ActionHooks {
  markActionStart: () => Promise<PageActivity>;
  settleAfterAction: (baseline: PageActivity) => Promise<PageActivity>;
}

/** Creates the handler of one tab's scroll actions. */
export function createScroller(
  page: Page,
  reader: TabReader,
  { markActionStart, settleAfterAction }: ActionHooks,
): (action: ScrollAction) => Promise<LoadedPage> {
  const { frames, traffic } = page;
  let lastScrollAt = -Infinity;

  const hasRowRequest = (): boolean =>
    Date.now() < lastScrollAt + ROW_REQUEST_TIMEOUT_MS &&
    traffic
      .getPendingRequests()
      .some(({ type, isFresh, startedAt }) => isFresh && startedAt >= lastScrollAt && /^(?:XHR|Fetch)$/.test(type));

  /** A virtualized list renders blank rows until their request ends. Returns the activity if the wait added text. */
  async function waitForRowRequests(): Promise<PageActivity | undefined> {
    const baseline = await getPageActivity(page);
    while (hasRowRequest()) await page.waitForEvent(lastScrollAt + ROW_REQUEST_TIMEOUT_MS - Date.now());
    const activity = await waitUntilSettled(page, baseline);
    return activity.textAdditionCount > baseline.textAdditionCount || traffic.failure ? activity : undefined;
  }

  return async (action) => {
    // Further scrolling would skip the newly loaded rows, or discard the failure of their request.
    const lateActivity = action.to === 'past' && hasRowRequest() && (await waitForRowRequests());
    if (lateActivity) return { ...(await reader.readPage(lateActivity, true)), atEnd: false };

    const baseline = await markActionStart();
    lastScrollAt = Date.now();
    const row = await frames.resolveNode(reader.getCachedView() && action.node);
    const { hasScrolled, blankExtent } = await frames.callFunction(row, scrollContainer, action.to);
    const activity = hasScrolled ? await settleAfterAction(baseline) : baseline;
    const loadedPage = await readUnlessRepeatable(page, reader, action, { baseline, activity });
    const scrollState = await frames.callFunction(row, scrollContainer, 'none' as const).catch(ignoreError);
    return { ...loadedPage, atEnd: scrollState?.atEnd ?? false, blankExtent };
  };
}
