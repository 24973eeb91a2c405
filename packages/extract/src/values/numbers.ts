import { APPROXIMATION_PATTERNS } from '@trawl/lexicon/number-words';
import { buildAlternation } from '@trawl/lexicon/terms';
import { ABSENT, type Conversion, createValueConversion, createAmbiguousConversion } from './conversion.ts';
import { getDecimalMark, normalizeDigits } from './locale.ts';
import { CURRENCY_NAME, type DecimalMark, findNumerals, type Numeral, scaleByPowerOfTen } from './numerals.ts';

export interface NumberOptions {
  locale: Intl.Locale | null;
  /** The target type is integer, so the comma in "1,234" is a thousands separator. */
  integer?: boolean;
  decimal?: DecimalMark;
  /** The index of the number to use if a text has several. A negative index counts from the end. */
  part?: number;
}

interface SelectedNumeral extends Numeral {
  isParenthesized: boolean;
  /** The amount is in cents or pence. */
  isMinorUnit: boolean;
  /** The number follows a word, so it may be part of a free-text note. */
  followsWord: boolean;
}

const FOOTNOTE = /(?<=\S)\s?\[\w{1,4}(?: \d+)?\]/g;
const PARENTHESIZED = new RegExp(
  String.raw`^${CURRENCY_NAME}?\s?\(${CURRENCY_NAME}?[^()\p{L}]+${CURRENCY_NAME}?\)\s?(?:${CURRENCY_NAME}|%)?$`,
  'u',
);
const AFTER_WORD = new RegExp(String.raw`^(?!${buildAlternation(APPROXIMATION_PATTERNS)}).*\p{L}\p{Ll}{2}`, 'u');
const AMBIGUOUS_SIGN_FIX = 'use match to take the digits alone, or ask';
export const AMBIGUOUS_DECIMAL_MARK = createAmbiguousConversion(
  'has no certain decimal mark',
  'set decimal to "." or ","',
);

/** Parses a column of `texts` into numbers. Unambiguous values determine the decimal mark of ambiguous ones. */
export function parseNumbers(texts: string[], options: NumberOptions): Conversion[] {
  const selections = texts.map((text) => selectNumeral(normalizeDigits(text).replace(FOOTNOTE, ''), options));
  const numerals = selections.filter((selection) => 'candidates' in selection);
  // The decimal mark is inferred per currency, because each currency may have its own format.
  const marksByCurrency = new Map(
    [...new Set(numerals.map(({ currency }) => currency))].map((currency) => [
      currency,
      inferDecimalMarks(numerals.filter((other) => !currency || !other.currency || other.currency === currency)),
    ]),
  );
  const localeMark = getDecimalMark(options.locale);
  const hasMajorUnits = numerals.some(({ currency, isMinorUnit }) => currency && !isMinorUnit);
  // Parentheses mean negative only if the column also has unparenthesized numbers; review counts are all parenthesized.
  const parenthesesMeanNegative = numerals.some((numeral) => !numeral.isParenthesized);
  const isMostlyNumeric = numerals.filter(({ followsWord }) => followsWord).length * 4 <= numerals.length;

  function resolveMagnitude({ candidates, currency, exponent }: Numeral): number | null {
    if (options.decimal) return candidates[options.decimal];
    const { '.': dot, ',': comma } = candidates;
    if (dot === null || comma === null || dot === comma) return dot ?? comma;
    const inferredMarks = marksByCurrency.get(currency) ?? [];
    if (inferredMarks.length > 0)
      return inferredMarks.length === 1 && inferredMarks[0] ? candidates[inferredMarks[0]] : null;
    const groupedValue = Math.max(dot, comma);
    if (options.integer && exponent === 0) return groupedValue;
    const localeValue = localeMark && candidates[localeMark];
    // A price with three decimals is ambiguous, because the page may declare the wrong language.
    return currency && localeValue !== groupedValue ? null : localeValue;
  }

  return selections.map((selection) => {
    if (!('candidates' in selection)) return selection;
    if (selection.followsWord && isMostlyNumeric)
      return createAmbiguousConversion('is a remark among plain numbers', 'use map, or part to take it');
    const magnitude = resolveMagnitude(selection);
    if (magnitude === null) return AMBIGUOUS_DECIMAL_MARK;
    if (selection.isParenthesized && selection.currency && !parenthesesMeanNegative) {
      return createAmbiguousConversion('may be negative', AMBIGUOUS_SIGN_FIX);
    }
    const value = scaleByPowerOfTen(magnitude, selection.isMinorUnit && hasMajorUnits ? -2 : selection.exponent);
    if (value > Number.MAX_SAFE_INTEGER && selection.end - selection.start > 15) {
      return createAmbiguousConversion('has more digits than a JSON number keeps', 'it can only be a string');
    }
    const negative = selection.negative || (selection.isParenthesized && parenthesesMeanNegative);
    return createValueConversion(negative && value !== 0 ? -value : value);
  });
}

function selectNumeral(text: string, { locale, part }: NumberOptions): SelectedNumeral | Conversion {
  const allNumerals = findNumerals(text, locale);
  const standaloneNumerals = allNumerals.filter((numeral) => !numeral.followsLetter);
  const numerals = standaloneNumerals.length > 0 ? standaloneNumerals : allNumerals;
  const numeral = numerals.at(part ?? 0);
  if (!numeral) return ABSENT;
  const getNumeralText = ({ start, end }: Numeral): string => text.slice(start, end);
  if (part === undefined && numerals.some((other) => getNumeralText(other) !== getNumeralText(numeral))) {
    return createAmbiguousConversion('holds several numbers', 'pick one with part or match');
  }
  if (numeral.candidates['.'] === null && numeral.candidates[','] === null) {
    return createAmbiguousConversion('is not a number', 'pick the digits with match');
  }
  const textBefore = text.slice(0, numeral.start);
  if (part === undefined && /[<>≤≥]\s?\p{Sc}?$/u.test(textBefore))
    return createAmbiguousConversion('is a bound', 'use map, or part to take it');
  // Without a currency, the dash in "-,45" is either a minus sign or a placeholder for zero.
  if (numeral.negative && /^[-–],\d\d$/.test(text))
    return createAmbiguousConversion('may be negative', 'use map or ask');
  // In Japanese, a triangle means negative in financial statements and positive in share prices.
  if (locale?.language === 'ja' && /[▲△]\s?$/.test(textBefore)) {
    return createAmbiguousConversion('may be negative', AMBIGUOUS_SIGN_FIX);
  }
  return Object.assign(numeral, {
    isParenthesized: PARENTHESIZED.test(text),
    followsWord: part === undefined && !numeral.currency && AFTER_WORD.test(textBefore),
    isMinorUnit: /^(?:\s?¢|p\b)/.test(text.slice(numeral.end)),
  });
}

/** Returns each decimal mark that is the only valid one for at least one of `numerals`. */
function inferDecimalMarks(numerals: Numeral[]): DecimalMark[] {
  return (['.', ','] as const).filter((mark) =>
    numerals.some(({ candidates }) => candidates[mark === '.' ? ',' : '.'] === null),
  );
}
