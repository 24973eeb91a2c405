import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { escapeText, stripNotation } from '../../src/view/notation.ts';

const createTextArbitrary = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 400, size: 'max' });

test('stripNotation inverts escapeText', async () => {
  await fc.assert(
    fc.property(createTextArbitrary('[', ']', 'L1', '/R2', '~', '\\', 'hidden', ':', ' ', 'a'), (text) => {
      expect(stripNotation(escapeText(text)).trimEnd()).toBe(text.trimEnd());
    }),
    { seed: 1 },
  );
});
