import { PERCENT_PATTERNS } from '@trawl/lexicon/number-words';
import { buildAlternation } from '@trawl/lexicon/terms';
import { getDecimalMark } from '../values/locale.ts';
import { findNumerals, type Numeral, scaleByPowerOfTen } from '../values/numerals.ts';
import { indexCompoundTokens } from './compound-tokens.ts';
import type { Matcher, SearchedPage } from './matcher.ts';
import { addToMultimap } from './multimap.ts';
import type { Span } from './quote.ts';
import { getNumberKey } from './search-keys.ts';
import { indexCardinalsAndDurations, indexFractions } from './spelled-numbers.ts';

interface NumberSpan extends Span {
  /** True if the indexed value omits the scale word, such as 2.5 for "2.5 million". */
  unscaled?: boolean;
}

const PERCENT = new RegExp(String.raw`^\s?${buildAlternation(PERCENT_PATTERNS)}`, 'i');
/** Matches a single number with an optional sign and an optional currency or percent symbol. */
const AMOUNT = /^[-+]?\p{Sc}? ?(?:0|[1-9][\d,]*)(?:\.\d+)?\s?[%\p{Sc}]?$/u;
/** Matches an identifier such as "007" or "02134". A rank such as "01" is a number. */
const ZERO_PADDED = /^0\d{2,}$/;
/** The largest value that is spelled as a word, a fraction or hours and minutes. */
const MAX_SPELLED_VALUE = 6000;
const NUMBER_RADIUS = 30;

export function createNumberMatchers(value: number): Matcher[] {
  const isUnscaled = value === 0 || (Math.abs(value) >= 1 && Math.abs(value) < 1000);
  const numeralMatcher: Matcher = {
    numberKey: getNumberKey(value),
    radius: NUMBER_RADIUS,
    // The scale word or percent sign of any other value may be in the next element.
    isCellLocal: isUnscaled,
    findSpans: (excerpt, page) => indexNumerals(excerpt, page).get(value) ?? [],
  };
  if (value <= 0 || value > MAX_SPELLED_VALUE) return [numeralMatcher];
  const indexSpelledNumbers = Number.isInteger(value) ? indexCardinalsAndDurations : indexFractions;
  return [numeralMatcher, { findOccurrences: (page) => page.memoize(indexSpelledNumbers).get(value) ?? [] }];
}

/** Matches a numeric string by value. An occurrence must have the same currency or percent symbol. */
export function createAmountMatchers(amount: string): Matcher[] {
  const [numeral] = AMOUNT.test(amount) ? findNumerals(amount, null) : [];
  const defaultMagnitude = numeral?.candidates['.'] ?? numeral?.candidates[','] ?? null;
  if (!numeral || defaultMagnitude === null) return [];
  const { candidates, negative, currency } = numeral;
  const sign = negative ? -1 : 1;
  if (!currency && !/[,%]/.test(amount)) return createNumberMatchers(sign * defaultMagnitude);
  function findSpans(excerpt: string, page: SearchedPage): Span[] {
    const localeMagnitude = amount.includes(',') ? candidates[getDecimalMark(page.locale) ?? '.'] : null;
    const spans = indexNumerals(excerpt, page).get(sign * (localeMagnitude ?? defaultMagnitude ?? 0)) ?? [];
    return spans.filter(({ start, end, unscaled }) =>
      currency
        ? !unscaled && excerpt.slice(Math.max(0, start - 3), end + 3).includes(currency)
        : !amount.endsWith('%') || PERCENT.test(excerpt.slice(end, end + 10)),
    );
  }
  return [{ numberKey: getNumberKey(defaultMagnitude), radius: NUMBER_RADIUS, findSpans }];
}

/** Many pages declare English regardless of their content, so the text is checked for decimal commas too. */
function mayUseDecimalComma({ text, locale }: SearchedPage): boolean {
  return getDecimalMark(locale) !== '.' || /\d,\d\d?(?![\d,])|\d\s?€/.test(text);
}

/** Indexes each numeral in `text`, an excerpt of `page`, under every plausible value. */
function indexNumerals(text: string, page: SearchedPage): Map<number, NumberSpan[]> {
  const index = new Map<number, NumberSpan[]>();
  const { locale } = page;
  const decimalMark = getDecimalMark(locale);
  const isTokenFragment = indexCompoundTokens(text);
  for (const numeral of findNumerals(text, locale)) {
    const { start, end, candidates, exponent, followsLetter, currency } = numeral;
    const [matchedText, textAfter] = [text.slice(start, end), text.slice(end, end + 10)];
    // Skip digits inside a code such as "b0129x", but keep dimensions such as "1920x1080px".
    if (isTokenFragment(numeral) || (followsLetter && /^[a-wyz]/i.test(textAfter) && text[start - 1] !== 'x')) continue;
    if (ZERO_PADDED.test(matchedText)) continue;
    const { '.': dotValue, ',': commaValue } = candidates;
    const includesCommaValue =
      dotValue === null || (commaValue !== null && commaValue !== dotValue && page.memoize(mayUseDecimalComma));
    const magnitudes = new Set([dotValue, includesCommaValue ? commaValue : null]);
    for (const magnitude of magnitudes) {
      // "$1,249" on an English page must not match 1.249.
      if (magnitude === null || (currency && decimalMark && magnitude < (candidates[decimalMark] ?? 0))) continue;
      for (const value of new Set([magnitude, scaleByPowerOfTen(magnitude, PERCENT.test(textAfter) ? -2 : exponent)])) {
        const span = { start, end, unscaled: exponent > 0 && value === magnitude };
        for (const sign of getPossibleSigns(numeral, text)) addToMultimap(index, sign * value, span);
      }
    }
    // Split lists such as "1,2,3". English does not group thousands with spaces, so "38 100 200" may be a list too.
    const isList = candidates['.'] === null && candidates[','] === null;
    const isSpaced = locale?.language === 'en' && !currency && /^\d+(?: \d+)+$/.test(matchedText);
    if (isList || isSpaced)
      for (const part of matchedText.split(/[, ]/)) addToMultimap(index, Number(part), { start, end });
  }
  return index;
}

function getPossibleSigns({ start, end, negative, currency }: Numeral, text: string): number[] {
  const [textBefore, matchedText] = [text.slice(Math.max(0, start - 6), start), text.slice(start, end)];
  const textAfter = text.slice(end, end + 4);
  if (negative || /(?<!\d ?)\p{Sc}-$/u.test(textBefore)) {
    // "-20%" also matches a discount of 20, and "▼ 5" also matches 5.
    const matchesMagnitude = /[▼▽]/.test(textBefore) || (/^\d+$/.test(matchedText) && PERCENT.test(textAfter));
    return matchesMagnitude ? [1, -1] : [-1];
  }
  // Accounting notation parenthesizes negative amounts. A count such as "Reviews (5)" is not negative.
  const isParenthesized = /\(\p{Sc}? ?$/u.test(textBefore) && /^ ?[%\p{Sc}]?\)/u.test(textAfter);
  const isAmount =
    currency !== undefined || /[.,]/.test(matchedText) || textAfter.includes('%') || /(?:^|\t)\($/.test(textBefore);
  return isParenthesized && isAmount ? [1, -1] : [1];
}
