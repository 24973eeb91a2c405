import { createTabClosedError, ignoreError } from '@trawl/fetch/errors';
import type { LoadResult, PageLoaderFactory, Tab } from '@trawl/fetch/page-loader';
import { createPageParser, type PageParser } from '@trawl/fetch/page-parser';
import { raceWithSignal } from '@trawl/fetch/race-with-signal';
import type { PageView, Target } from '@trawl/reader/page-view';
import { assertMemoryAvailable, assertSnapshotFits } from './memory-limit.ts';
import {
  type LoadReply,
  MAX_ITEMS_PER_MESSAGE,
  type ParserApi,
  type SessionApi,
  type ViewOutline,
} from './protocol.ts';

const MAX_OUTLINE_CHARS = 20_000;
/** Exceeds the loads that one job can have in flight. Older views belong to loads that failed after parsing. */
const MAX_UNCLAIMED_VIEWS = 32;

export interface RemoteBrowser {
  /** Opens the job's one session. */
  browser: Pick<PageLoaderFactory, 'openSession'>;
  parserApi: ParserApi;
}

/** The job thread's side of `createSessionHost`. `getHost` is a function because the host is connected to `parserApi`. */
export function createRemoteBrowser(getHost: () => SessionApi, memoryLimitBytes: number): RemoteBrowser {
  /** Views that are parsed but not yet returned by a load. */
  const unclaimedViews = new Map<number, PageView>();
  /** The loader returns a tab's last view again if the page has not changed. */
  const openTabs = new Map<number, { tab: Tab; lastView: PageView }>();
  let sessionParser: PageParser | undefined;
  /** Documents are parsed one at a time, so that each memory check includes the previous document. */
  let previousDocument = Promise.resolve();
  let viewCount = 0;
  let pagesLoaded = 0;

  function acquireParser(): PageParser {
    if (!sessionParser) throw new Error('a page arrived before openSession');
    assertMemoryAvailable(memoryLimitBytes);
    return sessionParser;
  }

  function listTargets(viewId: number, startIndex: number): Target[] {
    return unclaimedViews.get(viewId)?.targets.slice(startIndex, startIndex + MAX_ITEMS_PER_MESSAGE) ?? [];
  }

  function registerView(view: PageView): ViewOutline {
    const viewId = ++viewCount;
    unclaimedViews.set(viewId, view);
    unclaimedViews.delete(viewId - MAX_UNCLAIMED_VIEWS);
    const { url, title, lang } = view;
    const text = view.text.slice(0, MAX_OUTLINE_CHARS);
    return { viewId, url, title, lang, text, targets: listTargets(viewId, 0), targetCount: view.targets.length };
  }

  function createTab(tabId: number, signal: AbortSignal): Tab {
    return {
      performAction: (action) => receiveResult(getHost().performAction(tabId, action), signal),
      async close() {
        if (openTabs.delete(tabId) && !signal.aborted) await getHost().closeTab(tabId).catch(ignoreError);
      },
    };
  }

  async function receiveResult(pendingReply: Promise<LoadReply>, signal: AbortSignal): Promise<LoadResult> {
    const reply = await raceWithSignal(pendingReply, signal);
    ({ pagesLoaded } = reply);
    if (reply.result.kind === 'failed') return reply.result;
    const { viewId, tabId, ...fields } = reply.result;
    const openTab = tabId === null ? undefined : openTabs.get(tabId);
    const view = unclaimedViews.get(viewId) ?? openTab?.lastView;
    // The tab was closed while its action was running.
    if (!view) return createTabClosedError().toFailure('');
    unclaimedViews.delete(viewId);
    if (tabId === null) return { ...fields, view, tab: null };
    const tab = openTab?.tab ?? createTab(tabId, signal);
    openTabs.set(tabId, { tab, lastView: view });
    return { ...fields, view, tab };
  }

  return {
    parserApi: {
      listTargets: async (viewId, startIndex) => listTargets(viewId, startIndex),
      async parseSnapshot(reply, jsonResponses) {
        assertSnapshotFits(reply, memoryLimitBytes);
        return registerView(await acquireParser().parseSnapshot(reply, jsonResponses));
      },
      async parseDocument(source) {
        const pendingResult = previousDocument.then(() => acquireParser().parseDocument(source));
        previousDocument = pendingResult.then(ignoreError, ignoreError);
        const result = await pendingResult;
        return result.kind === 'read' ? registerView(result.view) : result;
      },
    },
    browser: {
      async openSession(signal, { parser = createPageParser(signal), settings } = {}) {
        sessionParser = parser;
        await raceWithSignal(getHost().openSession(settings), signal);
        return {
          ids: parser.ids,
          get pagesLoaded() {
            return pagesLoaded;
          },
          openPage: (url, options) => receiveResult(getHost().openPage(url, options), signal),
          // The main thread closes the session when the job ends.
          close: async () => {},
        };
      },
    },
  };
}
