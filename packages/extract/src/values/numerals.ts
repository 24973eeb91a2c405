import { CURRENCY_WORD_PATTERNS } from '@trawl/lexicon/currencies';
import { SCALE_WORDS_BY_EXPONENT } from '@trawl/lexicon/number-words';
import { buildAlternation, listTerms } from '@trawl/lexicon/terms';
import { memoizeByLanguage } from './locale.ts';

export type DecimalMark = '.' | ',';

/** A number token in a text. */
export interface Numeral {
  start: number;
  end: number;
  /** The absolute value for each decimal mark, or null if the token is malformed with that mark. */
  candidates: Record<DecimalMark, number | null>;
  negative: boolean;
  /** The power of ten of the following scale word: 6 for "million". */
  exponent: number;
  /** The adjacent currency symbol, if any. */
  currency: string | undefined;
  /** Directly follows a letter, like the 2 in "m2". */
  followsLetter: boolean;
}

const SPACE_GROUPED = String.raw`\d{1,3}(?:[ \u00a0\u202f\u2009'’]\d{3}(?!\d))+(?:[.,]\d+)?`;
const FRACTION = String.raw`(?:\d{1,3} ?)?[¼-¾⅐-⅞]`;
/** Superscript digits are extracted with a caret prefix. In a price they are the cents. */
const SUPERSCRIPT_CENTS = String.raw`(?<=\p{Sc} ?)\d[\d.,]{0,12}\^\d\d(?!\d)|\d[\d.,]{0,12}\^\d\d(?= ?\p{Sc})`;
const POWER_OF_TEN = '10[⁻⁰¹²³⁴-⁹]+';
const NUMERAL = new RegExp(
  String.raw`${FRACTION}|${SUPERSCRIPT_CENTS}|${POWER_OF_TEN}|${SPACE_GROUPED}|\d+(?:[.,]\d+)*(?:[eE][+-]\d{1,3}\b)?|(?<![\p{L}\d.])\.\d+|(?<=^|[\s(\p{Sc}+\p{Pd}]|EUR)(?<![\d,] ),\d+(?![.,]?\d)`,
  'gu',
);
const WELL_FORMED = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d{2})+,\d{3})(?:\.\d+)?(?:[eE].+)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?:[eE].+)?$/,
};
/** The source of a pattern for a currency symbol, code or abbreviation. */
export const CURRENCY_NAME = String.raw`(?:[A-Z]{0,3}\p{Sc}|(?:${Intl.supportedValuesOf('currency').join('|')}|RMB|BTC|${buildAlternation(CURRENCY_WORD_PATTERNS)})\.?)`;
const MINUS = new RegExp(
  [
    String.raw`(?:^|[^\p{L}\d\s%\p{Sc}]|(?<![\d%\p{Sc}])\s)[-–](?:${CURRENCY_NAME}\s?)?$`,
    // At the start of the text, a spaced dash does not separate a label from the amount.
    String.raw`^[-–]\s${CURRENCY_NAME}\s?$`,
    String.raw`^${CURRENCY_NAME}\s?[-–]\s?$`,
    String.raw`[▼▽]\s?\p{Sc}?$`,
  ].join('|'),
  'u',
);
const CURRENCY_SUFFIX = new RegExp(String.raw`^\s?${CURRENCY_NAME}(?!\p{L})`, 'u');
/** In "-,45 €" and "Fr. -.45", the dash denotes zero euros or francs. */
const ZERO_DASH =
  /[-–],\d\d\s?(?:€|EUR|Euro)|(?:€|EUR)\s?[-–],\d\d\b|(?:CHF|Fr\.?)\s?[-–][.,]\d\d\b|[-–]\.\d\d\s?(?:CHF|Fr)/;
/** Bank statements format negative amounts as "500,00-". */
const TRAILING_MINUS = /^[.,]\d\d-\s?\p{Sc}?$/u;
const CURRENCY = /\p{Sc}/u;
const NEXT_WORD = /^(\s?)([千百](?![克米瓦卡焦分])|[万萬億亿兆천만억조]|T€|[\p{L}\p{M}]+)/u;
const LETTER_EXPONENTS: Record<string, number> = { k: 3, K: 3, m: 6, M: 6, mn: 6, b: 9, B: 9, bn: 9, T: 12, tn: 12 };
/** "L" and "Cr" mean lakh and crore only in rupee amounts; otherwise they mean litres and credit. */
const RUPEE_EXPONENTS = new Map([
  ['l', 5],
  ['cr', 7],
]);

const getScaleWords = memoizeByLanguage((languages) => {
  const exponents = new Map(
    Object.entries(SCALE_WORDS_BY_EXPONENT).flatMap(([exponent, words]) =>
      listTerms(words).map((word) => [word, Number(exponent)]),
    ),
  );
  const formats = languages.flatMap((language) => [
    new Intl.NumberFormat(`${language}-u-nu-latn`, { notation: 'compact', compactDisplay: 'long', useGrouping: false }),
    new Intl.NumberFormat(`${language}-u-nu-latn`, { notation: 'compact', useGrouping: false }),
  ]);
  for (const format of formats) {
    for (let exponent = 3; exponent <= 12; exponent++) {
      // These counts cover the plural categories.
      for (const count of [1, 1.5, 2, 5]) {
        const parts = format.formatToParts(count * 10 ** exponent);
        const word = parts.find((part) => part.type === 'compact')?.value.replace(/\.$/, '') ?? '';
        const digits = parts.find((part) => part.type === 'integer')?.value ?? '';
        if (digits.length === 1 && /^(?:\p{L}[\p{L}\p{M}]+|\p{Lo})$/u.test(word)) {
          exponents.set(word.toLowerCase(), exponent);
        }
      }
    }
  }
  return exponents;
});

/** Returns every number token in `text`, whose digits must already be ASCII. */
export function findNumerals(text: string, locale: Intl.Locale | null): Numeral[] {
  // `matchAll` would copy the pattern, which takes longer than matching a cell's text.
  const matches: RegExpExecArray[] = [];
  for (let match; (match = NUMERAL.exec(text));) matches.push(match);
  return matches.map(({ 0: matchedText, index: start }) => {
    const end = start + matchedText.length;
    const textBefore = text.slice(Math.max(0, start - 12), start).replace(/\p{Cf}/gu, '');
    const textAfter = text.slice(end, end + 24);
    const currency = /\b(?:Rs\.?|INR)\s?$/.test(textBefore)
      ? '₹'
      : CURRENCY.exec(textBefore.slice(-2) + textAfter.slice(0, 2))?.[0];
    const digits = matchedText.replace(/[\s'’]/g, '');
    return {
      start,
      end,
      candidates: { '.': parseMagnitude(digits, '.'), ',': parseMagnitude(digits, ',') },
      negative: hasMinusSign(textBefore, matchedText, textAfter),
      exponent: parseScaleExponent(digits, textAfter, currency, locale),
      currency,
      followsLetter: /[a-z]$/i.test(textBefore),
    };
  });
}

function hasMinusSign(textBefore: string, numeral: string, textAfter: string): boolean {
  if (TRAILING_MINUS.test(numeral.slice(-3) + textAfter)) return true;
  if (!/[-–▼▽]/.test(textBefore)) return false;
  if (/^[.,]/.test(numeral) && ZERO_DASH.test(textBefore + numeral + textAfter)) return false;
  return MINUS.test(textBefore) || (/^[-–]\s$/.test(textBefore) && CURRENCY_SUFFIX.test(textAfter));
}

function parseMagnitude(digits: string, mark: DecimalMark): number | null {
  if (/^\d+$/.test(digits)) return Number(digits);
  if (digits.includes('^')) return Number(digits.replace(/[.,]/g, '').replace('^', '.'));
  if (/[¼-¾⅐-⅞]$/.test(digits)) {
    const [numerator, denominator] = digits.slice(-1).normalize('NFKC').split('⁄');
    return Number(digits.slice(0, -1)) + Number(numerator) / Number(denominator);
  }
  if (!WELL_FORMED[mark].test(digits)) return null;
  return Number(mark === '.' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.'));
}

function parseScaleExponent(
  digits: string,
  textAfter: string,
  currency: string | undefined,
  locale: Intl.Locale | null,
): number {
  const [matchedText = '', gap, word] = NEXT_WORD.exec(textAfter) ?? [];
  if (word === undefined) return 0;
  const rest = textAfter.slice(matchedText.length);
  const rupeeExponent = currency === '₹' && RUPEE_EXPONENTS.get(word.toLowerCase());
  if (rupeeExponent) return rupeeExponent;
  if (!Object.hasOwn(LETTER_EXPONENTS, word)) {
    const exponent = getScaleWords(locale).get(word.toLowerCase()) ?? 0;
    // Consecutive scale words multiply, as in "mil millones".
    return (
      exponent &&
      exponent + (/^\s?\p{L}\p{L}|^[万萬億亿만]/u.test(rest) ? parseScaleExponent(digits, rest, undefined, locale) : 0)
    );
  }
  // A single letter is often not a scale: "5m" is a length, "3000K" a colour temperature, "$9 T-shirt" a product.
  const hasCurrency = currency !== undefined;
  const isAbbreviation = gap === '' ? hasCurrency || /^[KM]$/.test(word) : hasCurrency && !/^\s?[\p{L}-]/u.test(rest);
  const isRounded = word === 'M' ? /[.,]\d$/.test(digits) : word === 'B' && /[.,]\d\d?$/.test(digits);
  const isScale = word.length > 1 || word === 'k' || isAbbreviation || isRounded;
  return isScale && (hasCurrency || !/^\d{4}/.test(digits)) ? (LETTER_EXPONENTS[word] ?? 0) : 0;
}

/** Multiplies `value` by 10^`exponent` in decimal notation, which avoids floating-point error: 1.1e3 is exactly 1100. */
export function scaleByPowerOfTen(value: number, exponent: number): number {
  if (exponent === 0) return value;
  const [digits, baseExponent] = value.toExponential().split('e');
  return Number(`${digits}e${Number(baseExponent) + exponent}`);
}
