import { createPaginator } from '../../src/pagination/paginator.ts';
import { createView } from '../fixtures.ts';
import { attachTab, createFailure, createInMemoryLoader, createLink, getPageUrl } from './in-memory-site.ts';

export const URL_PAGERS = ['next link', 'window of links', 'block of links', 'last link only'];
export const CLICK_PAGERS = ['next button', 'block of buttons', 'load more', 'infinite scroll', 'none'];
const ROW_PIXELS = 30;
const BLOCK_SIZE = 10;

const createRange = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);

/**
 * Creates a paginator for an in-memory site that shows rows 1 to `rowCount`. `virtualization` renders a window of the
 * loaded rows, and `fault` makes the request for batch `fault.batch` fail.
 */
export function simulateList({ rowCount, pageSize, pager, hasLinks, statesTotal, virtualization, fault }) {
  const size = pager === 'none' ? rowCount : pageSize;
  const pageCount = Math.ceil(rowCount / size);
  const appendsRows = pager === 'load more' || pager === 'infinite scroll';
  const hasUrls = URL_PAGERS.includes(pager);
  const counters = { capturedRowCount: 0 };
  let renderCount = 0;

  function createTargets(page) {
    const createControl = (label, toPage, id = `B:${label}`) =>
      hasUrls ? createLink(label, getPageUrl(toPage)) : { id, kind: 'button', label, toPage };
    const createNumbers = (from, to) =>
      createRange(Math.max(1, from), Math.min(to, pageCount)).map((n) => ({
        ...createControl(String(n), n),
        current: n === page,
      }));
    const blockStart = Math.floor((page - 1) / BLOCK_SIZE) * BLOCK_SIZE + 1;
    const createIfExists = (label, toPage) => (toPage <= pageCount ? [createControl(label, toPage)] : []);
    if (pager.startsWith('block'))
      return [
        ...createNumbers(blockStart, blockStart + BLOCK_SIZE - 1),
        ...createIfExists('Next', blockStart + BLOCK_SIZE),
      ];
    if (pager === 'window of links') return [...createNumbers(page - 2, page + 2), createControl('»', pageCount)];
    if (pager === 'last link only') return createNumbers(pageCount, pageCount);
    if (pager.startsWith('next')) return createIfExists('Next', page + 1);
    return pager === 'load more' ? createIfExists('Load more', page + 1) : [];
  }

  function createPageState(page) {
    const state = { page, scrollRow: 0, rowsByNodeId: new Map() };
    const getFirstRow = () => (appendsRows ? 1 : (state.page - 1) * size + 1);
    const getLastRow = () => Math.min(state.page * size, rowCount);
    const getMaxScrollRow = () =>
      Math.max(0, getLastRow() - getFirstRow() + 1 - (virtualization?.windowSize ?? Infinity));

    function renderPage() {
      const firstRow = getFirstRow() + state.scrollRow;
      const lastRow = Math.min(getLastRow(), firstRow + (virtualization?.windowSize ?? Infinity) - 1);
      renderCount++;
      const records = createRange(firstRow, lastRow).map((n) => {
        const nodeIds = { kept: n, inOrder: n - firstRow + 1, fresh: renderCount * 10_000 + n };
        const backendNodeId = nodeIds[virtualization?.recycling ?? 'kept'];
        state.rowsByNodeId.set(backendNodeId, n);
        const offset = (n - (virtualization?.hasScriptedScrollbar ? firstRow : getFirstRow())) * ROW_PIXELS;
        const cell = { text: `Item ${n}`, url: hasLinks ? `https://shop.example/item/${n}` : undefined };
        return { cells: [cell], text: cell.text, backendNodeId, offset };
      });
      counters.capturedRowCount += records.length;
      const set = {
        id: 'R1',
        kind: 'cards',
        label: '',
        signature: 'cards',
        fields: [{ name: 'name', key: 'name' }],
        records,
      };
      const view = createView(statesTotal ? `${rowCount} results` : 'Shop', {
        url: getPageUrl(hasUrls ? state.page : 1),
        recordSets: [set],
        targets: createTargets(state.page),
      });
      return { kind: 'read', view, status: 200, notices: [], atEnd: state.scrollRow >= getMaxScrollRow() };
    }

    function loadBatch(toPage, { defersCapture }) {
      if (toPage === fault?.batch) {
        const errorBody = { description: '{"error":"busy"}', receivedAt: Date.now(), isLaterPage: false };
        const isDetectable = pager !== 'infinite scroll' && fault.kind === 'no effect';
        const failure = fault.kind === 'status 500' ? { failedRequest: 'HTTP 500' } : isDetectable ? {} : { errorBody };
        return { ...renderPage(), ...failure };
      }
      state.page = toPage;
      return defersCapture && toPage < pageCount ? { isCaptureDeferred: true } : renderPage();
    }

    function handleAction(action) {
      if (action.do === 'wait') return renderPage();
      if (action.do === 'click') {
        const control = createTargets(state.page).find(({ id }) => id === action.id);
        return control?.toPage ? loadBatch(control.toPage, action) : undefined;
      }
      const wasAtEnd = state.scrollRow >= getMaxScrollRow();
      const scrollRows = { start: 0, past: state.rowsByNodeId.get(action.node) - getFirstRow() };
      state.scrollRow = Math.min(scrollRows[action.to] ?? Infinity, getMaxScrollRow());
      const loadsBatch = pager === 'infinite scroll' && action.to !== 'start' && wasAtEnd && state.page < pageCount;
      return loadsBatch ? loadBatch(state.page + 1, action) : renderPage();
    }

    return attachTab(renderPage(), handleAction);
  }

  const loadPage = (page) => () => (page === fault?.batch ? createFailure('http', 500) : createPageState(page));
  const loader = createInMemoryLoader(
    Object.fromEntries(createRange(1, pageCount).map((n) => [getPageUrl(n), loadPage(n)])),
  );
  const start = createPageState(1);
  const paginator = createPaginator({ loader, start, set: start.view.recordSets[0], deadline: Infinity });
  return { paginator, counters };
}
