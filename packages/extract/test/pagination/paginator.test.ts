import { afterEach, describe, expect, jest, test } from '@jest/globals';
import {
  attachTab,
  createButton,
  createFailure,
  createLink,
  createListPage,
  createNames,
  createPage,
  createRecordSet,
  getPageUrl,
  setUpPaginator,
} from './in-memory-site.ts';

const [FIRST_URL, SECOND_URL, THIRD_URL, FOURTH_URL] = [1, 2, 3, 4].map(getPageUrl);
const COMPLETE = { kind: 'complete', reason: { code: 'no_next_page' } };
const THREE_PAGES = { [SECOND_URL]: createListPage(2), [THIRD_URL]: createListPage(3, { nextUrl: null }) };
const LOAD_MORE = createButton('Load more');

const collectStatus = (...parameters) => setUpPaginator(...parameters).paginator.collectRecords(Infinity);
const createFeedPage = (rowCount, targets = []) => createPage(FIRST_URL, createRecordSet(1, rowCount), { targets });
const isScrollDown = (action) => action.do === 'scroll' && action.to !== 'start';

afterEach(() => void jest.restoreAllMocks());

describe('pagination by URL', () => {
  test('follows next links until there are none', async () => {
    const { paginator, getNames } = setUpPaginator(createListPage(1), THREE_PAGES);
    expect(await paginator.collectRecords(Infinity)).toEqual(COMPLETE);
    expect(getNames()).toEqual(createNames(1, 9));
    expect(paginator.pageCount).toBe(3);
  });

  test('pauses without a status at recordCount, and resumes', async () => {
    const { paginator, loader } = setUpPaginator(createListPage(1), THREE_PAGES);
    expect(await paginator.collectRecords(4)).toBeUndefined();
    expect(loader.requestedUrls).toEqual([SECOND_URL]);
    expect(await paginator.collectRecords(Infinity)).toEqual(COMPLETE);
  });

  test('next: "none" requests no other page', async () => {
    const { paginator, loader } = setUpPaginator(createListPage(1), THREE_PAGES, { next: 'none' });
    expect(await paginator.collectRecords(Infinity)).toEqual({
      kind: 'complete',
      reason: { code: 'single_page_requested' },
    });
    expect(loader.requestedUrls).toEqual([]);
  });

  test('a 404 ends a list that is paginated by a template', async () => {
    const next = { template: `${FIRST_URL}?page={n}` };
    const { paginator, getNames } = setUpPaginator(createListPage(1, { nextUrl: null }), THREE_PAGES, { next });
    expect(await paginator.collectRecords(Infinity)).toEqual(COMPLETE);
    expect(getNames()).toEqual(createNames(1, 9));
  });

  test('a failed load is retryable, and the next call resumes at that page', async () => {
    let failureCount = 2;
    const loadThirdPage = () => (failureCount-- > 0 ? createFailure('http', 500) : THREE_PAGES[THIRD_URL]);
    const { paginator, loader } = setUpPaginator(createListPage(1), { ...THREE_PAGES, [THIRD_URL]: loadThirdPage });
    expect(await paginator.collectRecords(Infinity)).toEqual({
      kind: 'truncated',
      reason: { code: 'load_failed', message: 'http error' },
      retryable: true,
    });
    expect(await paginator.collectRecords(Infinity)).toEqual(COMPLETE);
    expect(loader.requestedUrls).toEqual([SECOND_URL, THIRD_URL, THIRD_URL, THIRD_URL]);
  });

  const repeatedThirdPage = {
    [SECOND_URL]: createListPage(2),
    [THIRD_URL]: createPage(THIRD_URL, createRecordSet(1, 3)),
  };
  test.each([
    ['complete', 'cycle_detected', repeatedThirdPage],
    ['truncated', 'page_repeated', { ...repeatedThirdPage, [FOURTH_URL]: createListPage(4) }],
    ['possibly_incomplete', 'list_not_found', { [SECOND_URL]: createPage(SECOND_URL) }],
    ['truncated', 'list_blocked', { [SECOND_URL]: createPage(SECOND_URL, undefined, { notices: ['Login form'] }) }],
  ])('stops as %s with %s', async (kind, code, resultsByUrl) => {
    expect(await collectStatus(createListPage(1), resultsByUrl)).toMatchObject({ kind, reason: { code } });
  });

  test('a similar list under another title and path is not collected', async () => {
    const url = 'https://shop.example/teapots';
    const otherPage = createPage(url, createRecordSet(7, 9), { title: 'Teapots' });
    const { paginator, getNames } = setUpPaginator(createListPage(1, { nextUrl: url }), { [url]: otherPage });
    expect(await paginator.collectRecords(Infinity)).toEqual({
      kind: 'possibly_incomplete',
      reason: { code: 'possibly_unrelated_list', url },
    });
    expect(getNames()).toEqual(createNames(1, 3));
  });

  test('closes the tabs that it opened, but not the unchanged start tab', async () => {
    const [start, second, third] = [createListPage(1), ...Object.values(THREE_PAGES)].map((page) => attachTab(page));
    await collectStatus(start, { [SECOND_URL]: second, [THIRD_URL]: third });
    expect([start, second, third].map(({ tab }) => tab.isClosed)).toEqual([false, true, true]);
  });
});

describe('pagination in a tab', () => {
  test('scrolls after one "load more" click until no rows are added', async () => {
    let rowCount = 3;
    const start = attachTab(createFeedPage(rowCount, [LOAD_MORE]), (action) =>
      action.do === 'click' || (isScrollDown(action) && rowCount === 6) ? createFeedPage((rowCount += 3)) : undefined,
    );
    const onStartTabChanged = jest.fn();
    const { paginator, getNames } = setUpPaginator(start, {}, { onStartTabChanged });
    expect(await paginator.collectRecords(Infinity)).toEqual(COMPLETE);
    expect(getNames()).toEqual(createNames(1, 9));
    expect(onStartTabChanged).toHaveBeenCalled();
    expect(start.tab.isClosed).toBe(true);
  });

  test('waits for rows while requests are pending', async () => {
    const resultsByAction = { click: { pending: true }, wait: createFeedPage(6) };
    const start = attachTab(createFeedPage(3, [LOAD_MORE]), (action) => resultsByAction[action.do]);
    const { paginator, getNames } = setUpPaginator(start);
    expect(await paginator.collectRecords(Infinity)).toEqual(COMPLETE);
    expect(getNames()).toEqual(createNames(1, 6));
  });

  test.each([
    ['possibly_incomplete', 'control_unresponsive', undefined],
    ['possibly_incomplete', 'still_loading', { pending: true }],
    ['possibly_incomplete', 'action_failed', createFailure('gone')],
    ['truncated', 'action_failed', createFailure('crashed')],
    ['truncated', 'request_failed', { failedRequest: 'HTTP 500' }],
  ])('a click stops as %s with %s', async (kind, code, clickResult) => {
    let now = 0;
    jest.spyOn(Date, 'now').mockImplementation(() => now);
    const start = attachTab(createFeedPage(3, [LOAD_MORE]), (action) => {
      if (action.do === 'wait') now += action.seconds * 1000;
      return action.do === 'scroll' ? undefined : clickResult;
    });
    expect(await collectStatus(start)).toMatchObject({ kind, reason: { code } });
  });

  test('a scroll that skips rows truncates the list', async () => {
    const laterWindow = createPage(FIRST_URL, createRecordSet(10, 12));
    const start = attachTab(createFeedPage(3), (action) => (isScrollDown(action) ? laterWindow : undefined));
    expect(await collectStatus(start)).toEqual({ kind: 'truncated', reason: { code: 'rows_skipped' } });
  });

  test('a virtualized list that moves its overscan between captures is exact', async () => {
    // Rows are rendered ahead while scrolling, and on both sides once it stops.
    const windows = [
      [10, 40],
      [7, 20],
      [17, 30],
      [27, 40],
      [37, 50],
      [34, 50],
    ].map(([from, to]) => ({ ...createPage(FIRST_URL, createRecordSet(from, to)), atEnd: to === 50 }));
    const start = attachTab(createFeedPage(12), ({ to }) => {
      if (to === 'end') windows.splice(0, windows.length - 1);
      return to === 'start' ? undefined : windows.shift();
    });
    const { paginator, getNames } = setUpPaginator(start);
    expect(await paginator.collectRecords(Infinity)).toEqual(COMPLETE);
    expect(getNames()).toEqual(createNames(1, 50));
  });

  test('a request failure during the first scroll counts only if no candidate adds rows', async () => {
    const failRequests = (page) => attachTab(page, () => ({ failedRequest: 'HTTP 500' }));
    expect(await collectStatus(failRequests(createListPage(1)), THREE_PAGES)).toEqual(COMPLETE);
    expect(await collectStatus(failRequests(createFeedPage(3)))).toMatchObject({
      kind: 'truncated',
      reason: { code: 'request_failed' },
    });
    expect(await collectStatus(failRequests(createFeedPage(3)), {}, { next: 'none' })).toMatchObject({
      kind: 'possibly_incomplete',
    });
  });

  test.each([
    ['no_next_page', createFeedPage(3)],
    ['start_page_changed', createFeedPage(5)],
  ])('reloading a start page without a tab stops with %s', async (code, reloadedPage) => {
    const start = createFeedPage(3);
    expect(await collectStatus(start, { [FIRST_URL]: attachTab(reloadedPage) }, { start })).toMatchObject({
      reason: { code },
    });
  });

  test.each([
    ['partial_page', createListPage(1, { isPartial: true }), {}],
    ['deadline_exceeded', createListPage(1), { deadline: 0 }],
  ])('%s truncates the list before another page is loaded', async (code, start, options) => {
    const { paginator, loader } = setUpPaginator(start, THREE_PAGES, options);
    expect(await paginator.collectRecords(Infinity)).toEqual({ kind: 'truncated', reason: { code } });
    expect(loader.requestedUrls).toEqual([]);
  });
});

describe('completeness verification', () => {
  const options = ['1', '2'].map((text) => ({ text, selected: text === '1', disabled: false }));
  const letterLinks = 'ABCDEFGHIJ'.split('').map((letter) => createLink(letter, `${FIRST_URL}?letter=${letter}`));
  const labelledValues = [{ label: 'has_more', value: 'true' }];

  test.each([
    [{ code: 'page_link', pageNumber: 9 }, createFeedPage(3, [createLink('9', getPageUrl(9))])],
    [{ code: 'page_selector' }, createFeedPage(3, [{ id: 'S1', kind: 'select', label: 'Page', options }])],
    [{ code: 'letter_index' }, createFeedPage(3, letterLinks)],
    [{ code: 'hidden_rows', rowCount: 2 }, createPage(FIRST_URL, createRecordSet(1, 3, { hiddenRowCount: 2 }))],
    [
      { code: 'data_property', ...labelledValues[0] },
      createPage(FIRST_URL, createRecordSet(1, 3, { kind: 'json' }), { labelledValues }),
    ],
  ])('%j makes the list possibly incomplete', async (moreRowsIndicator, start) => {
    expect(await collectStatus(start)).toEqual({ ...COMPLETE, kind: 'possibly_incomplete', moreRowsIndicator });
  });

  test('an indicator makes a missing next page a truncation', async () => {
    const targets = [createLink('Next', SECOND_URL), createLink('9', getPageUrl(9))];
    expect(await collectStatus(createFeedPage(3, targets), { [SECOND_URL]: createPage(SECOND_URL) })).toMatchObject({
      kind: 'truncated',
      reason: { code: 'list_not_found' },
      moreRowsIndicator: { code: 'page_link', pageNumber: 9 },
    });
  });
});
