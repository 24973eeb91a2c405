import { expect, test } from '@jest/globals';
import { estimateTokens } from '../../src/tokens.ts';
import { LEGEND } from '../../src/view/legend.ts';

test('the legend is under 170 tokens', () => {
  expect(estimateTokens(LEGEND)).toBeLessThan(170);
});
