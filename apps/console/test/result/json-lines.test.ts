import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { buildJsonLines } from '../../src/result/json-lines.ts';
import { PROPERTY_OPTIONS, resultArbitrary } from '../arbitraries.ts';

test('the lines of a result concatenate to the original JSON', async () => {
  const longResult = { rows: Array.from({ length: 300 }, (_, n) => ({ n, tags: ['a'] })) };
  expect(buildJsonLines(longResult)).toHaveLength(304);
  await fc.assert(
    fc.property(resultArbitrary, (result) => {
      const lines = buildJsonLines(result).map(({ name, bracket, value, comma }) =>
        [name === undefined ? '' : `${JSON.stringify(name)}:`, bracket ?? JSON.stringify(value), comma ? ',' : ''].join(
          '',
        ),
      );
      expect(lines.join('')).toBe(JSON.stringify(result));
    }),
    { ...PROPERTY_OPTIONS, examples: [[longResult]] },
  );
});
