import { expect, test } from '@jest/globals';
import { buildReadState } from '../src/revalidation/read-state.ts';

const LINES = ['Stock', '0', 'Rated 4 out of 5', 'Gift wrap available', 'Not sold in shops'];
const log = { getSteps: () => [], getLines: () => LINES, isPartial: () => false };
const buildState = (description, result = {}) => buildReadState(log, { description, schema: {} }, result, []);

test.each([
  ['All products, following the "Next" link', true],
  ['The price next to the Buy now button', true],
  ['The next train', false],
  ['How many days are left until the deadline', false],
  ['Whether the call is still open', false],
])('the answer to "%s" is reusable: %s', (description, isReusable) => {
  expect(buildState(description).loads !== undefined).toBe(isReusable);
});

test('a negated text has a source only in a line that has all its words', () => {
  const texts = ['In stock', 'Out of stock', 'Not available', 'Not sold in shops'];
  const { sourceLines } = buildState('The availability', { texts });
  expect(Object.values(sourceLines).map((lines) => lines.length > 0)).toEqual([true, false, false, true]);
});
