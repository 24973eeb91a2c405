import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { createEmptyView, type PageView } from '../../src/page-view.ts';
import { estimateTokens } from '../../src/tokens.ts';
import { splitIntoParts } from '../../src/view/view-parts.ts';

function createView(text: string, folds: PageView['folds'] = []): PageView {
  return { ...createEmptyView(''), text, folds };
}
const createTextArbitrary = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 400, size: 'max' });

test('parts contain the entire text, and none exceeds maxTokens', async () => {
  await fc.assert(
    fc.property(createTextArbitrary('word', ' ', '\n', '日本語', '😀', '12'), (text) => {
      const parts = splitIntoParts(createView(text), { maxTokens: 20 })!;
      expect(parts.join('').replaceAll('\n', '')).toBe(text.replaceAll('\n', ''));
      expect(parts.every((part) => part.isWellFormed() && estimateTokens(part) <= 20)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('an unknown id has no parts', () => {
  expect(splitIntoParts(createView('text'), { id: 'F9' })).toBeUndefined();
});
