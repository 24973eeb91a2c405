import { hasUnconvertedEra, isAmbiguousYear } from './calendars.ts';
import { ABSENT, type Conversion, createValueConversion, createAmbiguousConversion } from './conversion.ts';
import { DATE_ORDERS, type DateOrder, type DateToken, findDates, findRangeIndex } from './date-tokens.ts';
import { normalizeDigits } from './locale.ts';
import { parseDateTime } from './times.ts';

export interface DateOptions {
  locale: Intl.Locale | null;
  /** Whether to return a date-time instead of a date. */
  time?: boolean;
  order?: DateOrder;
  /** The IANA time zone for times without an offset. */
  zone?: string;
  /** The index of the date to use if a text has several. A negative index counts from the end. */
  part?: number;
}

const OTHER_CALENDAR = createAmbiguousConversion('may be in another calendar', 'use ask');
/** A year in this range shows that a column's years from 1300 to 1499 are historical, not Hijri years. */
const HISTORICAL_DATE = /^1[015-8]/;
const ISO_TIMESTAMP = /^(?:19|20)\d\d-\d\d-\d\dT/;
const UNIX_TIMESTAMP = /^\d{10}(?:\d{3})?$/;

/** Parses a column of `texts` into ISO dates. A day greater than 12 in any row determines the date order of all rows. */
export function parseDates(texts: string[], options: DateOptions): Conversion[] {
  const normalizedTexts = texts.map((text) =>
    UNIX_TIMESTAMP.test(text) ? formatUnixTimestamp(text) : normalizeDigits(text).replace(/\p{Cf}/gu, ''),
  );
  const tokensByRow = normalizedTexts.map((text) => findDates(text, options.locale));
  const orders = options.order ? [options.order] : inferDateOrders(tokensByRow.flat(), options.locale);
  const isHistorical = tokensByRow
    .flat()
    .some(({ candidates }) => HISTORICAL_DATE.test(Object.values(candidates).find(Boolean) ?? ''));

  return tokensByRow.map((dates, index) => {
    const text = normalizedTexts[index] ?? '';
    const date = dates.at(options.part ?? 0);
    // In a text with two dates, the era may belong to the other one.
    if (dates.length <= 1 && hasUnconvertedEra(text, date?.isConverted ?? false)) return OTHER_CALENDAR;
    if (!date)
      return /\d/.test(text) && dates.length === 0
        ? createAmbiguousConversion('is not a full date', 'use ask')
        : ABSENT;
    if (dates.length > 1 && options.part === undefined) {
      return createAmbiguousConversion('holds several dates', 'pick one with part or match');
    }
    const rangeIndex = dates.length === 1 ? findRangeIndex(text, date, options.locale) : undefined;
    if (rangeIndex !== undefined && rangeIndex !== options.part)
      return createAmbiguousConversion('is a range of days', 'use ask');
    const days = new Set(
      date.isNumeric ? orders.flatMap((order) => date.candidates[order] ?? []) : [date.candidates.ymd],
    );
    const [day] = days;
    if (day === undefined || days.size > 1 || (date.hasShortYear && !options.order)) {
      return createAmbiguousConversion('can be more than one date', 'set date to "dmy", "mdy" or "ymd"');
    }
    const isGregorian =
      date.isConverted || (date.hasMonthName && !date.hasShortYear) || isHistorical || ISO_TIMESTAMP.test(text);
    if (!isGregorian && isAmbiguousYear(parseInt(day), date.hasShortYear, options.locale)) return OTHER_CALENDAR;
    if (!options.time) return createValueConversion(day);
    return parseDateTime(day, `${text.slice(date.end)} | ${text.slice(0, date.start)}`, options.zone);
  });
}

function formatUnixTimestamp(digits: string): string {
  return new Date(Number(digits.padEnd(13, '0'))).toISOString().replace('.000', '');
}

/** Returns the date orders that are consistent with all numeric `dates`, preferring the order of `locale`. */
function inferDateOrders(dates: DateToken[], locale: Intl.Locale | null): readonly DateOrder[] {
  const numericDates = dates.filter((date) => date.isNumeric);
  if (numericDates.length === 0) return DATE_ORDERS;
  const validOrders = DATE_ORDERS.filter((order) => numericDates.every((date) => date.candidates[order]));
  if (validOrders.length === 0) return DATE_ORDERS;
  const localeOrder = getLocaleDateOrder(locale);
  return localeOrder && validOrders.includes(localeOrder) ? [localeOrder] : validOrders;
}

function getLocaleDateOrder(locale: Intl.Locale | null): DateOrder | undefined {
  // English without a region uses both orders, but Intl would return the US order.
  if (!locale || (locale.language === 'en' && !locale.region)) return undefined;
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0).filter((part) => part.type !== 'literal');
  const initials = parts.map((part) => part.type[0]).join('');
  return DATE_ORDERS.find((order) => order === initials);
}
