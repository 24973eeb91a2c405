import { normalizeDigits } from '../values/locale.ts';
import { foldText } from './fold-text.ts';
import type { Span } from './quote.ts';

/** Scripts without spaces between words or before suffixes. They are tokenized per character. */
export const UNSPACED_SCRIPT = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]`;
/** A number with its separators is one token, so that "129" does not match in "1,129" or "129.99". */
const WORD = new RegExp(
  String.raw`\d+(?:[.,]\d+)*|${UNSPACED_SCRIPT}\p{M}*|[[\p{L}\p{M}\u00ad]--${UNSPACED_SCRIPT}]+|\p{Sc}|\+\+`,
  'gv',
);

export function tokenizeText(text: string): string[] {
  return normalizeDigits(text.normalize('NFC')).match(WORD)?.map(foldText) ?? [];
}

/** Finds the token sequence `tokens` in `text`, ignoring case, accents, punctuation and whitespace. */
export function findTokenSequence(tokens: string[], text: string): Span[] {
  const matches = [...text.matchAll(WORD)];
  const textTokens = matches.map(([word]) => foldText(word));
  const spans: Span[] = [];
  for (let index = 0; index + tokens.length <= matches.length; index++) {
    const [first, last] = [matches[index], matches[index + tokens.length - 1]];
    if (first && last && tokens.every((token, offset) => textTokens[index + offset] === token))
      spans.push({ start: first.index, end: last.index + last[0].length });
  }
  return spans;
}
