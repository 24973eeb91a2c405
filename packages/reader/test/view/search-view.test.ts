import { expect, test } from '@jest/globals';
import { createEmptyView, type PageView } from '../../src/page-view.ts';
import { searchView } from '../../src/view/search-view.ts';

function createView(text: string, folds: PageView['folds'] = []): PageView {
  return { ...createEmptyView(''), text, folds };
}

test('search ignores case and accents, and returns the id of the matching fold', () => {
  const view = createView('Welcome', [{ id: 'F1', kind: 'boilerplate', label: 'footer', text: 'Téléphone\n01 23 45' }]);
  expect(searchView(view, 'TELEPHONE')).toEqual({
    total: 1,
    matches: [{ id: 'F1', part: 1, text: 'Téléphone\n01 23 45' }],
  });
});

test('search falls back to the rarest words, and counts matches beyond the limit', () => {
  const view = createView(['the fare', 'the bus', 'a refund', 'the end'].join('\n\n\n\n'));
  expect(searchView(view, 'the refund', { limit: 1 })).toEqual({ total: 4, matches: [{ part: 1, text: 'a refund' }] });
});

test('search shows the match within a very long line', () => {
  const [match] = searchView(createView(`${'é '.repeat(3000)}needle${' x'.repeat(3000)}`), 'needle').matches;
  expect(match?.text).toMatch(/^….{150,200}needle.{150,200}…$/);
});
