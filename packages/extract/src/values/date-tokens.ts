import { DATE_CONNECTOR_PATTERNS, ORDINAL_SUFFIX_PATTERNS, RANGE_CONNECTOR_PATTERNS } from '@trawl/lexicon/dates';
import { buildAlternation } from '@trawl/lexicon/terms';
import { findConvertedDates, getGregorianYear } from './calendars.ts';
import { memoizeByLanguage } from './locale.ts';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date token in a text. */
export interface DateToken {
  start: number;
  end: number;
  /** The ISO date for each date order that yields a valid calendar date. */
  candidates: Partial<Record<DateOrder, string>>;
  /** All-numeric with the year last. All such dates in a column have the same date order. */
  isNumeric: boolean;
  hasShortYear: boolean;
  hasMonthName: boolean;
  /** True if `candidates` were converted from another calendar. */
  isConverted: boolean;
}

const WORD = String.raw`[\p{L}\p{M}]{2,15}`;
export const ORDINAL = `${buildAlternation(ORDINAL_SUFFIX_PATTERNS)}?`;
const SEPARATOR = String.raw`[\s,./॰-]{0,3}${buildAlternation(DATE_CONNECTOR_PATTERNS)}?`;
const YEAR_FIRST = /(?<!\d)(\d{4})\s?[-/.年년]\s?(\d{1,2})\s?[-/.月월]\s?(\d{1,2})(?!\d)/g;
const YEAR_LAST = /(?<!\d|\d[-/.])(\d{1,2})([-/.])\s?(\d{1,2})\2\s?(\d{4}|\d{2})(?!\d|\2\d)/g;
const MONTH_NAME_PATTERNS = [
  String.raw`(?<!\d)(?<day>\d{1,2})${ORDINAL}${SEPARATOR}(?<month>${WORD})${SEPARATOR}(?<year>\d{4}|(?<=-)\d{2})(?!\d)`,
  String.raw`(?<![\p{L}\p{M}])(?<month>${WORD})${SEPARATOR}(?<day>\d{1,2})${ORDINAL}[\s,./-]{1,3}(?<year>\d{4})(?!\d)`,
  String.raw`(?<!\d)(?<year>\d{4})${SEPARATOR}(?<month>${WORD})${SEPARATOR}(?<day>\d{1,2})(?![\d:])`,
].map((source) => new RegExp(source, 'giu'));
const RANGE_SEPARATOR = String.raw`\s?${buildAlternation(RANGE_CONNECTOR_PATTERNS)}\s?`;
const RANGE_START = new RegExp(
  String.raw`(?<![\d:.,/-])\d{1,2}(?:[./]\d{1,2})?${ORDINAL}(?:\s(?<month>${WORD})\.?)?${RANGE_SEPARATOR}(?:${WORD}[.,]?\s)?$`,
  'iu',
);
const RANGE_END = /^[日일]\s?(?:[(（].[)）])?\s?[-–~〜～]\s?(?:\d{1,2}[月월]\s?)?\d{1,2}[日일]/u;
const SHORT_YEAR_PIVOT_OFFSET = 20;

const getMonthNames = memoizeByLanguage((languages) => {
  const months = new Map([['sept', 9]]);
  for (const language of languages) {
    for (const month of ['long', 'short'] as const) {
      // Many languages inflect the month name when it is formatted with a day.
      for (const day of ['numeric', undefined] as const) {
        const format = new Intl.DateTimeFormat(language, { month, day, calendar: 'gregory', timeZone: 'UTC' });
        for (let index = 0; index < 12; index++) {
          const name = format.formatToParts(Date.UTC(2001, index, 15)).find((part) => part.type === 'month');
          months.set(normalizeMonthName(name?.value.split(/[\s’]/).at(-1) ?? ''), index + 1);
        }
      }
    }
  }
  return months;
});

function normalizeMonthName(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f.॰]/g, '')
    .toLowerCase();
}

/** Returns every date with day, month and year in `text`, sorted by offset. Digits must already be ASCII. */
export function findDates(text: string, locale: Intl.Locale | null): DateToken[] {
  const convertedDates = findConvertedDates(text, locale);
  const dates: DateToken[] = [];
  const toGregorian = (year: string): string =>
    year.length === 4 ? String(getGregorianYear(Number(year), text, locale)) : year;

  function addDate(match: RegExpExecArray, year: string, candidates: DateToken['candidates'], isNumeric = false): void {
    const [start, end] = [match.index, match.index + match[0].length];
    if (Object.values(candidates).every((candidate) => candidate === undefined)) return;
    if (convertedDates.some((date) => date.start < end && start < date.end)) return;
    const isConverted = Number(toGregorian(year)) !== Number(year);
    dates.push({
      start,
      end,
      candidates,
      isNumeric,
      hasShortYear: year.length < 4,
      hasMonthName: match.groups !== undefined,
      isConverted,
    });
  }

  for (const { start, end, parts } of convertedDates) {
    const ymd = parts && buildIsoDate(String(parts[0]), parts[1], parts[2]);
    if (ymd)
      dates.push({
        start,
        end,
        candidates: { ymd },
        isNumeric: false,
        hasShortYear: false,
        hasMonthName: false,
        isConverted: true,
      });
  }
  for (const match of text.matchAll(YEAR_FIRST)) {
    const [, year = '', month, day] = match;
    addDate(match, year, { ymd: buildIsoDate(toGregorian(year), month, day) });
  }
  for (const match of text.matchAll(YEAR_LAST)) {
    const [, first = '', , second, last = ''] = match;
    const ymd = last.length === 2 && first.length === 2 ? buildIsoDate(first, second, last) : undefined;
    const year = toGregorian(last);
    addDate(match, last, { dmy: buildIsoDate(year, second, first), mdy: buildIsoDate(year, first, second), ymd }, true);
  }
  for (const match of MONTH_NAME_PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const { year = '', month = '', day } = match.groups ?? {};
    const monthNumber = getMonthNames(locale).get(normalizeMonthName(month));
    addDate(match, year, { ymd: buildIsoDate(toGregorian(year), monthNumber, day) });
  }
  return dates.sort((a, b) => a.start - b.start);
}

/** Returns 0 if the date starts a range whose other end has no year, and -1 if it ends one, as in "3–5 March 2024". */
export function findRangeIndex(
  text: string,
  { start, end }: DateToken,
  locale: Intl.Locale | null,
): 0 | -1 | undefined {
  if (RANGE_END.test(text.slice(end))) return 0;
  const rangeStartMatch = RANGE_START.exec(text.slice(Math.max(0, start - 40), start));
  const month = rangeStartMatch?.groups?.month;
  return rangeStartMatch && (month === undefined || getMonthNames(locale).has(normalizeMonthName(month)))
    ? -1
    : undefined;
}

function buildIsoDate(
  yearText: string,
  month: string | number | undefined,
  day: string | number | undefined,
): string | undefined {
  const pivotYear = new Date().getUTCFullYear() + SHORT_YEAR_PIVOT_OFFSET;
  const year = yearText.length === 2 ? pivotYear - ((pivotYear - Number(yearText)) % 100) : Number(yearText);
  // A year after 2400 belongs to another calendar, such as the Hebrew calendar.
  if (year < 1000 || year > 2400) return undefined;
  const date = new Date(Date.UTC(year, Number(month) - 1, Number(day)));
  const isValid = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return isValid ? date.toISOString().slice(0, 10) : undefined;
}
