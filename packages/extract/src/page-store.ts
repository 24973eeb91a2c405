import { evictTabs } from '@trawl/fetch/evict-tabs';
import type { LoadedPage, Tab } from '@trawl/fetch/page-loader';
import type { IdRegistry } from '@trawl/reader/ids';
import type { PageView } from '@trawl/reader/page-view';
import { compressJson, decompressJson } from './compress-json.ts';
import { extractPageText, type PageText } from './evidence/page-text.ts';

export interface StoredPage {
  id: string;
  /** Decompressed on each access if the page is not among the last `MAX_UNCOMPRESSED_PAGES`. */
  readonly view: PageView;
  /** Null for a document, and after the tab has been closed or has loaded another page. */
  tab: Tab | null;
  /** The response was incomplete when the page was captured. */
  isPartial?: boolean;
}

/** The pages that one job has loaded. */
export interface PageStore {
  /** Oldest first. */
  readonly pages: readonly StoredPage[];
  /** Assigns a page id. Clears `tab` on earlier pages of the same tab, and closes tabs beyond `MAX_OPEN_TABS`. */
  addPage(page: Pick<LoadedPage, 'view' | 'tab' | 'isPartial'>): StoredPage;
  /** Returns the newest page that has this `id`, or contains a link, control, fold or record set with it. */
  findPageById(id: string): StoredPage | undefined;
  /** Adds evidence text that has no page view, such as a search result snippet. */
  addSnippet(url: string, text: string): void;
  /** Decompresses one page per iteration. */
  getTextsNewestFirst(): Iterable<PageText>;
}

interface CompressiblePage extends StoredPage {
  compress(): void;
  getText(): PageText;
}

const MAX_UNCOMPRESSED_PAGES = 8;
/** Restoring a document with this many records takes several times as long as restoring only its text. */
const MIN_RECORDS_FOR_STORED_TEXT = 1000;
const MAX_OPEN_TABS = 6;

export function createPageStore(ids: IdRegistry): PageStore {
  const pages: CompressiblePage[] = [];
  const distinctPages: CompressiblePage[] = [];
  const pagesById = new Map<string, StoredPage>();
  const snippets: PageText[] = [];

  function closeExcessTabs(): void {
    const evictedTabs = evictTabs(
      pages.flatMap(({ tab }) => tab ?? []),
      MAX_OPEN_TABS,
    );
    for (const page of pages) if (page.tab && evictedTabs.includes(page.tab)) page.tab = null;
  }

  return {
    pages,
    addPage({ view, tab, isPartial }) {
      const page = createCompressiblePage({ id: ids.allocateId('P'), tab, isPartial }, view);
      // A scroll or wait that changes nothing returns the same view object, which evidence needs to search only once.
      if (!pages.slice(-MAX_UNCOMPRESSED_PAGES).some((recentPage) => recentPage.view === view))
        distinctPages.push(page);
      for (const earlierPage of pages) if (earlierPage.tab === tab) earlierPage.tab = null;
      pages.push(page);
      for (const { id } of [page, view.targets, view.folds, view.recordSets].flat()) pagesById.set(id, page);

      pages.at(-1 - MAX_UNCOMPRESSED_PAGES)?.compress();
      closeExcessTabs();
      return page;
    },
    findPageById: (id) => pagesById.get(id),
    addSnippet(url, text) {
      snippets.push({ url, lang: null, text, links: [] });
    },
    *getTextsNewestFirst() {
      for (const page of distinctPages.toReversed()) yield page.getText();
      // Snippets come last, so that a page is cited in preference to its snippet.
      yield* snippets;
    },
  };
}

function createCompressiblePage(page: Omit<StoredPage, 'view'>, content: PageView | Buffer): CompressiblePage {
  let compressedText: Buffer | undefined;
  const getView = (): PageView => (Buffer.isBuffer(content) ? (decompressJson(content) as PageView) : content);
  return {
    ...page,
    get view() {
      return getView();
    },
    getText: () => (compressedText ? (decompressJson(compressedText) as PageText) : extractPageText(getView())),
    compress() {
      const view = getView();
      const isLargeDocument = view.recordSets.some(
        ({ nodeIndex, records }) => nodeIndex === undefined && records.length >= MIN_RECORDS_FOR_STORED_TEXT,
      );
      if (isLargeDocument) compressedText = compressJson(extractPageText(view));
      content = compressJson(view);
    },
  };
}
