import { createTabClosedError, ignoreError, LoadError } from '@trawl/fetch/errors';
import type { LoadedPage, LoadResult, PageAction, Tab, UrlSource } from '@trawl/fetch/page-loader';
import { raceWithSignal } from '@trawl/fetch/race-with-signal';
import type { PageView } from '@trawl/reader/page-view';
import { performElementAction } from './cdp/element-actions.ts';
import type { NavigationPolicy } from './cdp/navigation-state.ts';
import {
  activateWriteGuard,
  findPreviousHistoryEntry,
  navigateToHistoryEntry,
  reloadPage,
  startNavigation,
} from './cdp/page-commands.ts';
import { monitorPageHealth } from './cdp/page-health.ts';
import type { Page } from './cdp/page.ts';
import { readUnlessRepeatable } from './defer-capture.ts';
import { stopRowSampling } from './in-page/sample-rows.ts';
import { getPageActivity, type PageActivity } from './page-activity.ts';
import { createScroller } from './scroll.ts';
import { waitForChange, waitUntilSettled } from './settle.ts';
import { createTabReader, type ReadContext } from './tab-reader.ts';

const DEFAULT_WAIT_S = 5;
const MAX_WAIT_S = 30;
/** Long, because a navigation requested through CDP always starts but can be delayed under CPU load. */
const REQUESTED_NAVIGATION_TIMEOUT_MS = 30_000;
/** A tab with more nodes is closed instead of reused, to free its memory immediately. */
const MAX_REUSABLE_NODES = 50_000;

type ActionOfKind<Name extends PageAction['do']> = Extract<PageAction, { do: Name }>;

/** The loader's services that a tab depends on. */
export interface TabOwner {
  readContext: ReadContext;
  policies: Record<UrlSource, NavigationPolicy>;
  /** Runs `operation` and converts a `LoadError` to a `LoadFailure`. Rejects if the loader is closed. */
  runOperation(operation: () => Promise<LoadedPage>, getUrl: () => string): Promise<LoadResult>;
  markTabUsed(tab: ChromiumTab): void;
  releaseTab(tab: ChromiumTab, isReusable: boolean): void;
}

export interface ChromiumTab extends Tab {
  page: Page;
  loadUrl(url: string, chosenBy: UrlSource): Promise<LoadedPage>;
  settleAndRead(): Promise<LoadedPage>;
  isOpen(): boolean;
  /** Returns the latest view of the current document. */
  getView(): PageView | undefined;
}

export function createTab(page: Page, owner: TabOwner, opener?: { tab: ChromiumTab; url: string }): ChromiumTab {
  const { frames, navigation } = page;
  const closeController = new AbortController();
  const openSignal = AbortSignal.any([page.signal, closeController.signal]);
  /** A popup and its opener can script each other, so neither is reused. */
  let hasRelatedTab = opener !== undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function runWhileOpen(operation: () => Promise<LoadedPage>): Promise<LoadedPage> {
    openSignal.throwIfAborted();
    page.initialCommitCount = navigation.commitCount;
    return raceWithSignal(operation(), page.signal);
  }

  async function navigateTo(url: string): Promise<LoadedPage> {
    page.expectNavigation(REQUESTED_NAVIGATION_TIMEOUT_MS);
    // Not awaited: the outcome of a request that Chromium does send arrives through `navigation`.
    void startNavigation(page, url).then((errorText) => {
      if (!errorText) return;
      navigation.nonHtmlOutcome ??= owner.policies.agent.createNetworkError(url, errorText);
      page.clearExpectedNavigation();
    });
    return reader.readPage(await waitUntilSettled(page));
  }

  async function goBack(): Promise<LoadedPage> {
    const entryId = await findPreviousHistoryEntry(page);
    if (entryId === undefined) {
      if (opener) return opener.tab.isOpen() ? opener.tab.settleAndRead() : navigateTo(opener.url);
      throw new LoadError('gone', 'This tab has no earlier page. Open a URL instead.');
    }
    const baseline = await markActionStart();
    page.expectNavigation(REQUESTED_NAVIGATION_TIMEOUT_MS);
    await navigateToHistoryEntry(page, entryId);
    const activity = await waitUntilSettled(page, baseline);
    if (!navigation.needsResubmission) return reader.readPage(activity);
    // POST responses are not cached, so the form is resubmitted.
    navigation.nonHtmlOutcome = null;
    page.expectNavigation(REQUESTED_NAVIGATION_TIMEOUT_MS);
    await reloadPage(page);
    return reader.readPage(await waitUntilSettled(page));
  }

  /** Marks pending requests and timers as unrelated to the next action, and returns the baseline activity. */
  async function markActionStart(): Promise<PageActivity> {
    page.traffic.markActionStart();
    const [, baseline] = await Promise.all([
      frames.evaluateInFrames((monitor) => monitor.markActionStart()),
      getPageActivity(page),
    ]);
    return baseline;
  }

  async function settleAfterAction(baseline: PageActivity): Promise<PageActivity> {
    await frames.evaluateInFrames((monitor) => monitor.trackAnimationFrames());
    return waitUntilSettled(page, baseline);
  }

  async function performWait({ seconds = DEFAULT_WAIT_S }: ActionOfKind<'wait'>): Promise<LoadedPage> {
    const baseline = reader.getCachedView()?.activity;
    const hasChanged = baseline && (await waitForChange(page, baseline, Math.min(seconds, MAX_WAIT_S) * 1000));
    return reader.readPage(await waitUntilSettled(page, hasChanged ? baseline : undefined), true);
  }

  async function performInteraction(action: ActionOfKind<'click' | 'type' | 'select'>): Promise<LoadedPage> {
    const [baseline] = await Promise.all([markActionStart(), frames.evaluateInFrames(stopRowSampling)]);
    let popup: ChromiumTab | undefined;
    page.onPopup = (popupPage) => {
      page.onPopup = null;
      popupPage.navigation.policy = owner.policies.agent;
      popupPage.expectNavigation();
      popup = createTab(popupPage, owner, { tab, url: navigation.url });
      hasRelatedTab = true;
    };
    let loadedPage: LoadedPage | undefined;
    try {
      await performElementAction(page, action, reader.getCachedView()?.nodeIds);
      const activity = await settleAfterAction(baseline);
      page.onPopup = null;
      // If the opener also navigated, the popup is usually an advertisement and is ignored.
      loadedPage = await (popup && navigation.commitCount === page.initialCommitCount
        ? popup.settleAndRead()
        : readUnlessRepeatable(page, reader, action, { baseline, activity }));
      return loadedPage;
    } catch (error) {
      if (error instanceof LoadError && navigation.commitCount !== page.initialCommitCount && !page.signal.aborted) {
        error.message += ' The tab has left the page that you acted on; go back to use it again.';
      }
      throw error;
    } finally {
      page.onPopup = null;
      if (popup && loadedPage?.tab === popup) owner.markTabUsed(popup);
      else void popup?.close();
    }
  }

  async function dispatchAction(action: PageAction): Promise<LoadedPage> {
    owner.markTabUsed(tab);
    navigation.policy = owner.policies.agent;
    navigation.nonHtmlOutcome = null;
    if (action.do === 'wait') return performWait(action);
    await activateWriteGuard(page, action);
    if (action.do === 'scroll') return performScroll(action);
    return action.do === 'back' ? goBack() : performInteraction(action);
  }

  const tab: ChromiumTab = {
    page,
    getView: () => reader.getCachedView()?.view,
    isOpen: () => !openSignal.aborted,
    settleAndRead: () => runWhileOpen(async () => reader.readPage(await waitUntilSettled(page))),
    loadUrl(url, chosenBy) {
      navigation.policy = owner.policies[chosenBy];
      return runWhileOpen(() => navigateTo(url));
    },
    performAction(action) {
      const operation = (): Promise<LoadedPage> => runWhileOpen(() => dispatchAction(action));
      const result = queue.then(async () => {
        const loadResult = await owner.runOperation(operation, () => navigation.url);
        const requests = page.writeGuard.takeRequests();
        return requests.length > 0 ? { ...loadResult, requests } : loadResult;
      });
      queue = result.catch(ignoreError);
      return result;
    },
    async close() {
      if (closeController.signal.aborted) return;
      closeController.abort(createTabClosedError());
      void queue.then(() => owner.releaseTab(tab, !hasRelatedTab && reader.getNodeCount() <= MAX_REUSABLE_NODES));
    },
  };
  const reader = createTabReader(page, tab, owner.readContext);
  const performScroll = createScroller(page, reader, { markActionStart, settleAfterAction });
  monitorPageHealth(page, openSignal).catch(
    (error: unknown) => error instanceof LoadError && !openSignal.aborted && page.abortPage(error),
  );
  return tab;
}
