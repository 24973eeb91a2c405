import { createIdRegistry } from '@trawl/reader/ids';
import { createEmptyView } from '@trawl/reader/page-view';
import { createPaginator } from '../../src/pagination/paginator.ts';

export const getPageUrl = (pageNumber) => `https://shop.example/items${pageNumber > 1 ? `?page=${pageNumber}` : ''}`;
export const createNames = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => `Item ${from + index}`);
export const createLink = (label, url) => ({ id: `L:${url}`, kind: 'link', label, url });
export const createButton = (label) => ({ id: `B:${label}`, kind: 'button', label });
export const createFailure = (reason, status) => ({
  kind: 'failed',
  reason,
  status,
  url: '',
  message: `${reason} error`,
});

/** Creates a record set with rows `from` to `to`, each 30 pixels high. */
export function createRecordSet(from, to, overrides = {}) {
  const records = createNames(from, to).map((text, index) => ({
    cells: [{ text }],
    text,
    backendNodeId: from + index,
    offset: (from + index) * 30,
  }));
  const fields = [{ name: 'name', key: 'name' }];
  return { id: 'R1', kind: 'cards', label: '', signature: 'cards', sampled: false, fields, records, ...overrides };
}

/** Creates a loaded page without a tab. `set` may be undefined for a page without a list. */
export function createPage(url, set, { targets = [], title = 'Shop', labelledValues = [], ...overrides } = {}) {
  const emptyView = createEmptyView(url);
  const view = {
    ...emptyView,
    title,
    targets,
    recordSets: set ? [set] : [],
    data: { ...emptyView.data, labelledValues },
  };
  return { kind: 'read', view, status: 200, tab: null, notices: [], ...overrides };
}

/** Creates page `pageNumber` of a list with three rows per page. */
export function createListPage(pageNumber, { nextUrl = getPageUrl(pageNumber + 1), ...options } = {}) {
  return createPage(getPageUrl(pageNumber), createRecordSet(pageNumber * 3 - 2, pageNumber * 3), {
    targets: nextUrl ? [createLink('Next', nextUrl)] : [],
    ...options,
  });
}

/** Gives `page` a tab. `handleAction` returns the next page or a failure, or undefined if the page does not change. */
export function attachTab(page, handleAction = () => undefined) {
  let currentView = page.view;
  const tab = {
    actions: [],
    isClosed: false,
    async performAction(action) {
      tab.actions.push(action);
      const result = handleAction(action) ?? {};
      if (result.kind === 'failed') return result;
      currentView = result.view ?? currentView;
      return { ...page, atEnd: true, ...result, view: currentView, tab };
    },
    async close() {
      tab.isClosed = true;
    },
  };
  return { ...page, tab };
}

/** Creates a `PageLoader`. `resultsByUrl` holds a result or a result factory; other URLs return 404. */
export function createInMemoryLoader(resultsByUrl = {}) {
  const requestedUrls = [];
  return {
    ids: createIdRegistry(),
    pagesLoaded: 0,
    requestedUrls,
    async openPage(url) {
      requestedUrls.push(url);
      const result = resultsByUrl[url] ?? createFailure('http', 404);
      return typeof result === 'function' ? result() : result;
    },
    async close() {},
  };
}

/** Creates a paginator for the first record set of `startPage`, which gets an idle tab if it has none. */
export function setUpPaginator(startPage, resultsByUrl = {}, options = {}) {
  const loader = createInMemoryLoader(resultsByUrl);
  const start = startPage.tab ? startPage : attachTab(startPage);
  const paginator = createPaginator({ loader, start, set: start.view.recordSets[0], deadline: Infinity, ...options });
  return { paginator, loader, getNames: () => paginator.records.map(({ cells }) => cells[0].text) };
}
