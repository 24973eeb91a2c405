import { expect, test } from '@jest/globals';
import { estimateTokens } from '../src/tokens.ts';

test('a Japanese character costs more tokens than an English one', () => {
  expect(estimateTokens('東京の天気'.repeat(20))).toBeGreaterThan(estimateTokens('plain'.repeat(20)) * 3);
});
