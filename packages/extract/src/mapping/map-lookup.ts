import { NEGATION_INFIX_WORDS, NEGATION_WORDS } from '@trawl/lexicon/negations';
import { buildAlternation } from '@trawl/lexicon/terms';
import { type Conversion, createValueConversion } from '../values/conversion.ts';
import { normalizeText } from '../values/locale.ts';
import type { Rule } from './mapping.ts';

const MAX_CONTEXT_CHARS = 40;
/** Matches the end of a text that negates what follows, as in "not in stock" and "no longer available". */
const NEGATED_CONTEXT = new RegExp(
  String.raw`(?<!\p{L})${buildAlternation(NEGATION_WORDS)}(?: ${buildAlternation(NEGATION_INFIX_WORDS)})?[ -]$`,
  'u',
);

/** Creates a lookup in `map`: the longest key that equals or occurs in the text, otherwise the `*` key. */
export function createMapLookup(map: Rule['map']): (text: string) => Conversion | undefined {
  if (!map) return () => undefined;
  const entries = Object.entries(map).map(([text, value]) => ({ text: normalizeText(text), value }));
  const longestFirst = entries.filter(({ text }) => text !== '').sort((a, b) => b.text.length - a.text.length);
  return (rawText) => {
    const text = normalizeText(rawText);
    // Only keys with letters match as substrings, so that the key "0" does not match "10".
    const entry =
      longestFirst.find(
        (candidate) =>
          text === candidate.text || (/\p{L}{2}/u.test(candidate.text) && containsPhrase(text, candidate.text)),
      ) ?? entries.find((candidate) => candidate.text === '*');
    return entry && createValueConversion(entry.value);
  };
}

/** Returns true if `phrase` occurs in `text` as complete words, and is not negated. */
function containsPhrase(text: string, phrase: string): boolean {
  for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + 1)) {
    const isWordPart = /[a-z]/.test(text.charAt(start - 1) + text.charAt(start + phrase.length));
    if (!isWordPart && !NEGATED_CONTEXT.test(text.slice(Math.max(0, start - MAX_CONTEXT_CHARS), start))) return true;
  }
  return false;
}
