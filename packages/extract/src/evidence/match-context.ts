import { NEGATION_PREFIX_WORDS, NEGATION_SUFFIX_PATTERNS } from '@trawl/lexicon/negations';
import { buildAlternation } from '@trawl/lexicon/terms';
import type { Span } from './quote.ts';

const CONTEXT_CHARS = 6;
const NEGATION_PREFIX = new RegExp(String.raw`\b${buildAlternation(NEGATION_PREFIX_WORDS)}[ -]$`, 'i');
const NEGATION_SUFFIX = new RegExp(String.raw`^${buildAlternation(NEGATION_SUFFIX_PATTERNS)}\b`);
const DIGIT_SEPARATOR = /(?<=\d)\s?[:/\p{Pd}]\s?(?=\d)/gu;

/**
 * The word index ignores case and punctuation. Returns false if case, punctuation or an adjacent negation gives the
 * matched span a different meaning from `value`.
 */
export function isValidMatchContext(value: string, text: string, { start, end }: Span): boolean {
  const matchedText = text.slice(start, end);
  const [textBefore, textAfter] = [
    text.slice(Math.max(0, start - CONTEXT_CHARS), start),
    text.slice(end, end + CONTEXT_CHARS),
  ];
  // "US" must not match "us", and "S" must not match the end of "MEN'S".
  if (/^[A-Z]{1,2}$/.test(value) && (matchedText !== value || /\p{L}['’]$/u.test(textBefore))) return false;
  if (NEGATION_PREFIX.test(textBefore) || NEGATION_SUFFIX.test(textAfter)) return false;
  // The symbols in "C#", "A+", "<5" and "-3 °C" are significant.
  const suffix = /(?<=^\p{L}{1,3})[#+-]$/u.exec(value)?.[0];
  if (suffix && !textAfter.startsWith(suffix)) return false;
  const prefix = /^[<>≤≥-](?=\p{Sc}?\d)/u.exec(value)?.[0];
  if (prefix && !textBefore.replace('–', '-').trimEnd().endsWith(prefix)) return false;
  // "10:30" must not match "10-30".
  return /\p{L}/u.test(value) || getDigitSeparators(value) === getDigitSeparators(matchedText);
}

function getDigitSeparators(text: string): string {
  return (text.match(DIGIT_SEPARATOR) ?? []).map((separator) => separator.trim().replace(/\p{Pd}/u, '-')).join('');
}
