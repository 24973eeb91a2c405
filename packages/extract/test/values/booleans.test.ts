import { expect, test } from '@jest/globals';
import { FALSE_WORDS, TRUE_WORDS } from '@trawl/lexicon/booleans';
import { listTerms } from '@trawl/lexicon/terms';
import { parseBoolean } from '../../src/values/booleans.ts';

test.each([
  ['In Stock!', true],
  ['InStock', true],
  ['✔\ufe0f', true],
  ['Sold out', false],
  ['НЕТ', false],
])('%j is %s', (text, value) => {
  expect(parseBoolean(text)).toEqual({ kind: 'value', value });
});

test('no word is both true in one language and false in another', () => {
  expect(listTerms(TRUE_WORDS).filter((word) => parseBoolean(word).value !== true)).toEqual([]);
  expect(listTerms(FALSE_WORDS).filter((word) => parseBoolean(word).value !== false)).toEqual([]);
});
