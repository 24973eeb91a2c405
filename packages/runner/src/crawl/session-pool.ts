import { ignoreError } from '@trawl/fetch/errors';
import type { LoadResult, PageLoader, SessionSettings, Tab } from '@trawl/fetch/page-loader';
import { createPageParser, type PageParser } from '@trawl/fetch/page-parser';
import pLimit from 'p-limit';
import { createLazyPageLoader } from '../lazy-page-loader.ts';
import type { CrawlServices } from './types.ts';

const MAX_SESSIONS = 4;
/** Bounds the memory of a session's renderer, and lets a retiring browser exit. */
const MAX_PAGES_PER_SESSION = 200;
const IDLE_TIMEOUT_MS = 10_000;

/** The exclusive use of a session for one page. */
export interface SessionLease {
  /** It has the page's own id registry. Do not close it. */
  loader: PageLoader;
  /** True once an action or a close has changed one of the page's tabs. */
  readonly hasChangedTabs: boolean;
}

/** Reuses browser contexts, with their renderer processes and caches, for the pages of one crawl. */
export interface SessionPool {
  /** Waits for a free session, which is opened by its first load. */
  withSession<Result>(extract: (lease: SessionLease) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

interface Session {
  loader: PageLoader;
  /** The current page's. */
  parser: PageParser;
  abortController: AbortController;
  pageCount: number;
  idleTimer?: NodeJS.Timeout;
}

export function createSessionPool(browser: CrawlServices['browser'], settings: SessionSettings): SessionPool {
  const limitConcurrency = pLimit(MAX_SESSIONS);
  const idleSessions = new Set<Session>();
  let isClosed = false;

  function createSession(): Session {
    const abortController = new AbortController();
    const { signal } = abortController;
    const parser = createPageParser(signal);
    const delegatingParser: PageParser = {
      ids: parser.ids,
      parseSnapshot: (...args) => session.parser.parseSnapshot(...args),
      parseDocument: (source) => session.parser.parseDocument(source),
    };
    const loader = createLazyPageLoader(browser, signal, settings, delegatingParser);
    const session: Session = { loader, parser, abortController, pageCount: 0 };
    return session;
  }

  function closeSession(session: Session): Promise<void> {
    clearTimeout(session.idleTimer);
    idleSessions.delete(session);
    session.abortController.abort();
    return session.loader.close().catch(ignoreError);
  }

  async function leaseSession<Result>(extract: (lease: SessionLease) => Promise<Result>): Promise<Result> {
    // The most recently used session is selected, so that the others can expire.
    const session = [...idleSessions].at(-1) ?? createSession();
    clearTimeout(session.idleTimer);
    idleSessions.delete(session);
    session.parser = createPageParser(session.abortController.signal);
    const { lease, releaseTabs } = createLease(session);
    try {
      return await extract(lease);
    } finally {
      const isClean = await releaseTabs();
      if (isClean && !isClosed && ++session.pageCount < MAX_PAGES_PER_SESSION) {
        session.idleTimer = setTimeout(() => void closeSession(session), IDLE_TIMEOUT_MS).unref();
        idleSessions.add(session);
      } else void closeSession(session);
    }
  }

  return {
    withSession: (extract) => limitConcurrency(() => leaseSession(extract)),
    async close() {
      isClosed = true;
      await Promise.all([...idleSessions].map(closeSession));
    },
  };
}

/** `releaseTabs` returns true if the session is fit for another page. */
function createLease({ loader, parser }: Session): { lease: SessionLease; releaseTabs: () => Promise<boolean> } {
  const initialPageCount = loader.pagesLoaded;
  const tabs: Tab[] = [];
  /** A load that rejects stays counted. */
  let pendingLoadCount = 0;
  /** An action can change the site's state, such as its currency, for later pages. */
  let hasActed = false;
  let hasClosedTab = false;
  let isReleased = false;

  function trackTab(result: LoadResult): LoadResult {
    if (result.kind === 'failed' || !result.tab) return result;
    const { tab } = result;
    tabs.push(tab);
    const trackedTab: Tab = {
      async performAction(action) {
        hasActed = true;
        const next = await tab.performAction(action);
        return next.kind === 'read' && next.tab === tab ? { ...next, tab: trackedTab } : next;
      },
      close() {
        hasClosedTab = true;
        return tab.close();
      },
    };
    return { ...result, tab: trackedTab };
  }

  return {
    lease: {
      get hasChangedTabs() {
        return hasActed || hasClosedTab;
      },
      loader: {
        ids: parser.ids,
        get pagesLoaded() {
          return loader.pagesLoaded - initialPageCount;
        },
        async openPage(url, options) {
          if (isReleased) throw new Error(`openPage(${url}) was called after the session was released`);
          pendingLoadCount++;
          const result = await loader.openPage(url, options);
          pendingLoadCount--;
          return trackTab(result);
        },
        close: async () => {},
      },
    },
    async releaseTabs() {
      isReleased = true;
      if (hasActed || pendingLoadCount > 0) return false;
      await Promise.allSettled(tabs.map((tab) => tab.close()));
      return true;
    },
  };
}
