import { FALSE_WORDS, TRUE_WORDS } from '@trawl/lexicon/booleans';
import { listTerms } from '@trawl/lexicon/terms';
import { type Conversion, createValueConversion, createAmbiguousConversion } from './conversion.ts';
import { normalizeText } from './locale.ts';

const BOOLEAN_BY_WORD = new Map([
  ...listTerms(TRUE_WORDS).map((word) => [normalizeWord(word), true] as const),
  ...listTerms(FALSE_WORDS).map((word) => [normalizeWord(word), false] as const),
]);

function normalizeWord(text: string): string {
  return normalizeText(text).replace(/[\s.!]|\ufe0f/g, '');
}

export function parseBoolean(text: string): Conversion {
  const value = BOOLEAN_BY_WORD.get(normalizeWord(text));
  return value === undefined
    ? createAmbiguousConversion('is neither yes nor no', 'use map')
    : createValueConversion(value);
}
