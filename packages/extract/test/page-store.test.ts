import { expect, test } from '@jest/globals';
import { createIdRegistry } from '@trawl/reader/ids';
import { createPageStore } from '../src/page-store.ts';
import { createView } from './fixtures.ts';

const createStore = () => createPageStore(createIdRegistry());
const createViewAt = (path, overrides = {}) => createView(path, { url: `https://shop.example/${path}`, ...overrides });

test('an id resolves to the newest page that contains it', () => {
  const store = createStore();
  const targets = [{ id: 'L1', kind: 'link', label: 'Home', url: 'https://shop.example/' }];
  const [first, second] = ['a', 'b'].map((path) => store.addPage({ view: createViewAt(path, { targets }), tab: null }));
  expect(store.findPageById('P1')).toBe(first);
  expect(store.findPageById('L1')).toBe(second);
  expect(store.findPageById('L2')).toBeUndefined();
});

test('a compressed page returns an equal view', () => {
  const store = createStore();
  const views = Array.from({ length: 20 }, (_, index) => createViewAt(`page-${index}`));
  for (const view of views) store.addPage({ view, tab: null });
  expect(store.pages[0].view).not.toBe(views[0]);
  expect(store.pages.map(({ view }) => view)).toEqual(views);
});

test('a tab belongs to its newest page, and the least recently used of seven tabs is closed', () => {
  const store = createStore();
  const closedIndexes = [];
  const tabs = Array.from({ length: 7 }, (_, index) => ({ close: async () => closedIndexes.push(index) }));
  for (const index of [0, 1, 2, 3, 4, 5, 0, 6]) store.addPage({ view: createViewAt('a'), tab: tabs[index] });
  expect(closedIndexes).toEqual([1]);
  expect(store.pages.map(({ tab }) => tabs.indexOf(tab))).toEqual([-1, -1, 2, 3, 4, 5, 0, 6]);
});

test('texts are listed newest first, once per view, with snippets last', () => {
  const store = createStore();
  const [olderView, newerView] = [createViewAt('older'), createViewAt('newer')];
  for (const view of [olderView, newerView, newerView]) store.addPage({ view, tab: null });
  store.addSnippet('https://search.example/', 'A snippet');
  expect([...store.getTextsNewestFirst()].map(({ url }) => url)).toEqual([
    newerView.url,
    olderView.url,
    'https://search.example/',
  ]);
});
