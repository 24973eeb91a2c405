import { expect, test } from '@jest/globals';
import { buildAlternation, listTerms } from '../src/terms.ts';

test('listTerms merges concepts and languages in declaration order, without duplicates', () => {
  expect(listTerms({ de: ['ja'], nl: ['ja', 'jawel'] }, { en: ['yes'] })).toEqual(['ja', 'jawel', 'yes']);
});

test('anchors around an alternation apply to every term', () => {
  const pattern = new RegExp(`^${buildAlternation({ en: ['next'], de: ['nächste[rs]?'] })}$`);
  const labels = ['next', 'nächster', 'next week', 'übernächste'];
  expect(labels.filter((label) => pattern.test(label))).toEqual(['next', 'nächster']);
});
