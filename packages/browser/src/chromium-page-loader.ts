import { setMaxListeners } from 'node:events';
import type { EgressProxy } from '@trawl/egress/proxy';
import { LoaderUnavailableError, LoadError } from '@trawl/fetch/errors';
import { evictTabs } from '@trawl/fetch/evict-tabs';
import type { LoadedPage, LoadResult, OpenOptions, PageLoader, SessionOptions } from '@trawl/fetch/page-loader';
import { createPageParser } from '@trawl/fetch/page-parser';
import { raceWithSignal } from '@trawl/fetch/race-with-signal';
import {
  assertUrlAllowed,
  createNetworkError,
  createRequestPolicies,
  type NetworkServices,
} from '@trawl/fetch/request-policy';
import pLimit from 'p-limit';
import type { BrowserContext, Chromium } from './cdp/chromium.ts';
import { deactivateWriteGuard, isProtocolError, startNavigation } from './cdp/page-commands.ts';
import type { Page } from './cdp/page.ts';
import { checkOpenedUrl } from './read-only/check-controls.ts';
import { type ChromiumTab, createTab, type TabOwner } from './tab.ts';

/** These limits bound a job's memory use, because each tab is a process. */
const MAX_CONCURRENT_LOADS = 6;
const MAX_OPEN_TABS = 12;
const MAX_IDLE_TABS = 4;

const RESET_TIMEOUT_MS = 1000;

/** A browser context and its first tab, created before a job requests it. */
export interface PreparedContext {
  chromium: Chromium;
  context: BrowserContext;
  page: Page;
}

export interface LoaderOptions extends SessionOptions {
  signal: AbortSignal;
  /** Called after the job's first load, when the CPU is likely idle during the model call. */
  onFirstLoad(): void;
  onClosed(): void;
}

export function createChromiumPageLoader(
  { chromium, context, page }: PreparedContext,
  network: NetworkServices & { proxy: EgressProxy },
  options: LoaderOptions,
): PageLoader {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  setMaxListeners(0, signal);
  const parser = options.parser ?? createPageParser(signal);
  const policies = createRequestPolicies(network, chromium.userAgent, options.settings);
  const createProxyAwareError = (url: string, errorText: string): LoadError =>
    createNetworkError(errorText, network.proxy.getFailure(url));
  const limitConcurrency = pLimit(MAX_CONCURRENT_LOADS);
  /** Ordered from least to most recently used. */
  const tabs = new Set<ChromiumTab>();
  const idleTabs: Promise<Page | null>[] = [
    context.setLocale(options.settings ?? {}).then(
      () => page,
      () => null,
    ),
  ];

  let closed: Promise<void> | undefined;
  let hasLoaded = false;
  let isolatesLoads = false;

  function closeLoader(
    reason: unknown = new LoaderUnavailableError('BROWSER_LOST', 'the browser session is closed'),
  ): Promise<void> {
    lifetime.abort(reason);
    return (closed ??= context.close().then(() => options.onClosed()));
  }
  for (const parentSignal of [options.signal, chromium.signal]) {
    if (parentSignal.aborted) void closeLoader(parentSignal.reason);
    else parentSignal.addEventListener('abort', () => void closeLoader(parentSignal.reason), { signal });
  }

  const tabOwner: TabOwner = {
    readContext: { parser, pagesLoaded: 0 },
    policies: {
      caller: { ...policies.caller, createNetworkError: createProxyAwareError },
      agent: { ...policies.agent, createNetworkError: createProxyAwareError },
    },

    async runOperation(operation, getUrl) {
      signal.throwIfAborted();
      try {
        return await raceWithSignal(operation(), signal);
      } catch (error) {
        // When Chromium crashes, pending commands reject one event loop iteration before `signal` aborts.
        await new Promise(setImmediate);
        signal.throwIfAborted();
        if (error instanceof LoadError) return error.toFailure(getUrl());
        if (!isProtocolError(error)) throw error;
        return new LoadError('gone', 'The page changed or closed in the meantime.').toFailure(getUrl());
      }
    },

    markTabUsed(tab) {
      tabs.delete(tab);
      tabs.add(tab);
      for (const evictedTab of evictTabs(tabs, MAX_OPEN_TABS)) tabs.delete(evictedTab);
    },

    releaseTab(tab, isReusable) {
      tabs.delete(tab);
      if (signal.aborted || !isReusable || idleTabs.length >= MAX_IDLE_TABS) tab.page.close();
      else idleTabs.push(resetPage(tab.page, isolatesLoads));
    },
  };

  async function loadPage(url: string, { chosenBy, clearsState }: OpenOptions): Promise<LoadedPage> {
    signal.throwIfAborted();
    assertUrlAllowed(network.guard, url);
    if (chosenBy === 'agent')
      checkOpenedUrl(
        url,
        [...tabs].flatMap((openTab) => openTab.getView() ?? []),
      );
    isolatesLoads ||= clearsState === true;
    const idlePage = await idleTabs.shift();
    const tab = createTab(idlePage && !idlePage.signal.aborted ? idlePage : await context.createPage(), tabOwner);
    const { href, origin } = new URL(url);
    let loadedPage: LoadedPage;
    try {
      if (clearsState && hasLoaded) await context.clearState(tab.page, origin);
      loadedPage = await tab.loadUrl(href, chosenBy);
    } catch (error) {
      await tab.close();
      throw error;
    }
    if (loadedPage.tab) tabOwner.markTabUsed(tab);
    else await tab.close();
    return loadedPage;
  }

  return {
    ids: parser.ids,
    get pagesLoaded() {
      return tabOwner.readContext.pagesLoaded;
    },
    async openPage(url, openOptions): Promise<LoadResult> {
      const result = await tabOwner.runOperation(
        () => limitConcurrency(loadPage, url, openOptions),
        () => url,
      );
      if (!hasLoaded) options.onFirstLoad();
      hasLoaded = true;
      return result;
    },
    close: () => closeLoader(),
  };
}

/** Navigates `page` to about:blank so that its process can be reused. Returns null if the navigation fails. */
async function resetPage(page: Page, clearsTabState: boolean): Promise<Page | null> {
  const { navigation } = page;
  const { commitCount } = navigation;
  const deadline = Date.now() + RESET_TIMEOUT_MS;
  const isBlank = (): boolean => navigation.url === 'about:blank' && navigation.phase === 'parsed';
  navigation.policy = null;
  navigation.releaseSlot();
  try {
    // No CDP command reaches this state once the document is gone.
    if (clearsTabState) void page.frames.evaluateInFrames(clearTabState);
    if (!isBlank()) void startNavigation(page, 'about:blank');
    while (!isBlank() && navigation.commitCount <= commitCount + 1 && Date.now() < deadline)
      await page.waitForEvent(RESET_TIMEOUT_MS);
    if (isBlank()) await deactivateWriteGuard(page);
  } catch {
    return null;
  }
  if (!isBlank()) {
    page.close();
    return null;
  }
  return page;
}

/** Runs in the page. */
function clearTabState(): void {
  window.name = '';
  sessionStorage.clear();
}
