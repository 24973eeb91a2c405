import { expect, test } from '@jest/globals';
import { createMapLookup } from '../../src/mapping/map-lookup.ts';

const lookUp = createMapLookup({ 'In stock': true, available: true, 'not sold': false });

test.each([
  ['Only 3 in stock', true],
  ['Unavailable online, available in shops', true],
  ['No fees, in stock', true],
  ['Not sold here', false],
  ['Not in stock', undefined],
  ['No longer available', undefined],
  ['Currently unavailable', undefined],
])('"%s" maps to %s', (text, expected) => {
  expect(lookUp(text)?.value).toBe(expected);
});
