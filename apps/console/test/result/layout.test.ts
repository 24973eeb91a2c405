import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { getCellValue, inferColumns, partitionResult, resolvePointer } from '../../src/result/layout.ts';
import { createRowMatcher } from '../../src/result/row-search.ts';
import { PROPERTY_OPTIONS, resultArbitrary } from '../arbitraries.ts';

describe('a result', () => {
  const collectLeaves = (value) =>
    value !== null && typeof value === 'object' ? Object.values(value).flatMap(collectLeaves) : [JSON.stringify(value)];

  test('has each of its values in exactly one table cell', async () => {
    const mixedResult = {
      rows: [{ a: { b: 1 } }, { a: null }, 'bare', { a: {} }, [2], { a: [3], 'x/y~': 4 }, { a: { 0: 5 } }],
    };
    await fc.assert(
      fc.property(resultArbitrary, (result) => {
        const { fields, lists } = partitionResult(result);
        const cells = lists.flatMap(({ value: rows }) => {
          const columns = inferColumns(rows);
          return rows.flatMap((row) =>
            columns.map((column) => getCellValue(row, column.pointer)).filter((cell) => cell !== undefined),
          );
        });
        expect(collectLeaves([fields.map((field) => field.value), cells]).toSorted()).toEqual(
          collectLeaves(result).toSorted(),
        );
        for (const { pointer, value } of [...fields, ...lists]) expect(resolvePointer(result, pointer)).toBe(value);
      }),
      { ...PROPERTY_OPTIONS, examples: [[mixedResult]] },
    );
  });
});

test.each([
  ['13.50', true],
  ['13,50 €', true],
  ['$1,363.00', true],
  ['1.363', true],
  ['CREME', true],
  ['red, blue', true],
  ['1350', false],
  ['13.51', false],
  ['price', false],
])('the row search for %j returns %s', (query, isMatch) => {
  const row = { name: 'Crème', offer: { price: 13.5, stock: 1363 }, tags: ['red', 'blue'] };
  expect(createRowMatcher(query)(row)).toBe(isMatch);
});
