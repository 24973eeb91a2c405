import { parseBoolean } from '../values/booleans.ts';
import type { Conversion } from '../values/conversion.ts';
import { DATE_ORDERS, findDates } from '../values/date-tokens.ts';
import { parseDates } from '../values/dates.ts';
import { normalizeDigits } from '../values/locale.ts';
import { parseNumbers } from '../values/numbers.ts';
import { findNumerals } from '../values/numerals.ts';
import type { Scalar, ValueFormat, ValueType } from './locator.ts';
import { getMatchKey, parseAbbreviation, type Span } from './words.ts';

/** What is needed to compare a text with a value. */
export interface ValueContext {
  type: ValueType;
  locale: Intl.Locale | null;
}

const DECIMAL_MARKS = ['.', ','] as const;

/** Converts the members of one value, or the cells of one column. */
export function convertTexts(texts: string[], format: ValueFormat, locale: Intl.Locale | null): Conversion[] {
  switch (format.type) {
    case 'text':
      return texts.map((value) => ({ kind: 'value', value }));
    case 'boolean':
      return texts.map(parseBoolean);
    case 'number':
      return parseNumbers(texts, { locale, decimal: format.decimal });
    case 'date':
    case 'date-time':
      return parseDates(texts, { locale, order: format.dateOrder, time: format.type === 'date-time' });
  }
}

/** Returns the numbers or dates in `text`. */
export function findTokens(text: string, kind: 'number' | 'date', locale: Intl.Locale | null): Span[] {
  return (kind === 'number' ? findNumerals : findDates)(normalizeDigits(text), locale);
}

/** Returns true if `text` is `example` under some decimal mark or date order. Date-times are compared by their date. */
export function matchesExample(text: string, example: Scalar, context: ValueContext): boolean {
  if (context.type !== 'text') return findMatchingFormats(text, example, context).length > 0;
  const key = getMatchKey(text);
  const abbreviation = parseAbbreviation(String(example));
  return (
    (key === '' ? text === example : key === getMatchKey(String(example))) ||
    (abbreviation !== undefined && key.startsWith(abbreviation.head) && key.endsWith(abbreviation.tail))
  );
}

/** Returns true if `text` contains a value of the type, although it may be ambiguous. */
export function hasValueOfType(text: string, { type, locale }: ValueContext): boolean {
  if (type === 'text') return text !== '';
  if (type === 'boolean') return parseBoolean(text).kind === 'value';
  return findTokens(text, type === 'number' ? 'number' : 'date', locale).length > 0 || /^\d{10,13}$/.test(text);
}

/** Returns the decimal mark or date order under which every text is its example, if there is exactly one. */
export function inferFormat(
  pairs: { text: string; example: Scalar }[],
  context: ValueContext,
): Pick<ValueFormat, 'decimal' | 'dateOrder'> {
  const formatLists = pairs.map(({ text, example }) => findMatchingFormats(text, example, context));
  const [format, otherFormat] = (formatLists[0] ?? []).filter(({ decimal, dateOrder }) =>
    formatLists.every((formats) => formats.some((other) => other.decimal === decimal && other.dateOrder === dateOrder)),
  );
  if (!format || otherFormat) return {};
  return {
    ...(format.decimal && { decimal: format.decimal }),
    ...(format.dateOrder && { dateOrder: format.dateOrder }),
  };
}

function findMatchingFormats(text: string, example: Scalar, { type, locale }: ValueContext): ValueFormat[] {
  const isDate = type === 'date' || type === 'date-time';
  const formats: ValueFormat[] = isDate
    ? DATE_ORDERS.map((dateOrder) => ({ type: 'date', isArray: false, dateOrder }))
    : type === 'number'
      ? DECIMAL_MARKS.map((decimal) => ({ type, isArray: false, decimal }))
      : [{ type, isArray: false }];
  return formats.filter((format) => {
    const [conversion] = convertTexts([text], format, locale);
    return conversion?.kind === 'value' && conversion.value === (isDate ? String(example).slice(0, 10) : example);
  });
}
