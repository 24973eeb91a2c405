import { createTabClosedError } from '@trawl/fetch/errors';
import type { LoadResult, PageLoader, PageLoaderFactory, Tab } from '@trawl/fetch/page-loader';
import type { PageParser } from '@trawl/fetch/page-parser';
import { createIdRegistry } from '@trawl/reader/ids';
import { createEmptyView, type PageView } from '@trawl/reader/page-view';
import {
  type LoadReply,
  MAX_ITEMS_PER_MESSAGE,
  type ParserApi,
  type SessionApi,
  type ViewOutline,
} from './protocol.ts';

/** Runs a job's browser session in the main thread and its parsing through `remoteParser`. `signal` closes it. */
export function createSessionHost(
  browser: PageLoaderFactory,
  remoteParser: ParserApi,
  signal: AbortSignal,
): SessionApi {
  const tabs = new Map<number, Tab>();
  const tabIds = new Map<Tab, number>();
  let tabCount = 0;
  let session: PageLoader | undefined;

  const parser: PageParser = {
    ids: createIdRegistry(),
    async parseSnapshot(...args) {
      const outline = await remoteParser.parseSnapshot(...args);
      for (let index = outline.targets.length; index < outline.targetCount; index += MAX_ITEMS_PER_MESSAGE) {
        outline.targets.push(...(await remoteParser.listTargets(outline.viewId, index)));
      }
      return expandOutline(outline);
    },
    // A document supports no actions, so its remaining targets are not needed.
    async parseDocument(source) {
      const result = await remoteParser.parseDocument(source);
      return 'viewId' in result ? { kind: 'read', view: expandOutline(result) } : result;
    },
  };

  function registerTab(tab: Tab): number {
    const tabId = tabIds.get(tab) ?? ++tabCount;
    tabIds.set(tab, tabId);
    tabs.set(tabId, tab);
    return tabId;
  }

  function buildReply(result: LoadResult): LoadReply {
    const pagesLoaded = session?.pagesLoaded ?? 0;
    if (result.kind === 'failed') return { result, pagesLoaded };
    const { view, tab, ...fields } = result;
    const { viewId } = view as PageView & ViewOutline;
    return { result: { ...fields, viewId, tabId: tab && registerTab(tab) }, pagesLoaded };
  }

  return {
    async openSession(settings) {
      session = await browser.openSession(signal, { parser, settings });
    },
    async openPage(url, options) {
      if (!session) throw new Error('openPage was called before openSession');
      return buildReply(await session.openPage(url, options));
    },
    async performAction(tabId, action) {
      const tab = tabs.get(tabId);
      return buildReply(tab ? await tab.performAction(action) : createTabClosedError().toFailure(''));
    },
    async closeTab(tabId) {
      const tab = tabs.get(tabId);
      tabs.delete(tabId);
      if (tab) tabIds.delete(tab);
      await tab?.close();
    },
  };
}

function expandOutline(outline: ViewOutline): PageView {
  return { ...createEmptyView(outline.url), ...outline };
}
