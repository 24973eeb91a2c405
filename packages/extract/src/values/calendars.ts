import { BUDDHIST_ERA_PATTERNS, ERA_PATTERNS_BY_OFFSET, UNCONVERTED_ERA_PATTERNS } from '@trawl/lexicon/calendars';
import { buildAlternation } from '@trawl/lexicon/terms';

/** A date of another calendar in a text, with its Gregorian year, month and day. */
export interface ConvertedDate {
  start: number;
  end: number;
  /** Undefined if the date does not exist. */
  parts: [year: number, month: number, day: number] | undefined;
}

const DAY_MS = 86_400_000;
export const BUDDHIST_OFFSET = 543;
/** Before 2484 (1941), the Thai year began in April. */
const BUDDHIST_YEARS = { min: 2484, max: 2700 };
const MINGUO_OFFSET = 1911;
const PERSIAN_OFFSET = 621;
/** A later year on a Persian page is more likely a lunar Hijri year. */
const PERSIAN_YEARS = { min: 1300, max: 1425 };
/** Recent years of the solar and lunar Hijri calendars. */
const HIJRI_YEARS = { min: 1300, max: 1499 };
/** Languages whose pages write the years of their own calendar like recent Gregorian years. */
const SIMILAR_YEAR_LANGUAGES = new Set(['ne', 'am', 'ti']);
const BUDDHIST_LANGUAGES = new Set(['th', 'lo', 'km']);

const MONTH_AND_DAY = String.raw`\s?[-/.年]\s?(\d{1,2})\s?[-/.月]\s?(\d{1,2})(?!\d|[-/.]\d)`;
const ERAS = Object.entries(ERA_PATTERNS_BY_OFFSET).map(([offset, terms]) => ({
  offset: Number(offset),
  pattern: new RegExp(String.raw`${buildAlternation(terms)}\.?\s?(\d{1,3}|元)${MONTH_AND_DAY}`, 'g'),
}));
const ERA_NAME = new RegExp(`${buildAlternation(...Object.values(ERA_PATTERNS_BY_OFFSET))}.{1,3}年`);
const MINGUO_DATE = new RegExp(String.raw`(?<!\d)(1\d\d)${MONTH_AND_DAY}`, 'g');
const PERSIAN_NUMERIC_DATE = new RegExp(String.raw`(?<!\d)(1[34]\d\d)${MONTH_AND_DAY}`, 'g');
const BUDDHIST_ERA = new RegExp(buildAlternation(BUDDHIST_ERA_PATTERNS));
const UNCONVERTED_ERA = new RegExp(buildAlternation(UNCONVERTED_ERA_PATTERNS));
const THAI_DATE = /(?<!\d)(\d{1,2})\s?([\u0e01-\u0e4e][\u0e01-\u0e4e. ]{2,20}?)\s?(?:[พค]\.? ?ศ\.?\s?)?(\d{4})(?!\d)/g;
const PERSIAN_NAMED_DATE = /(?<!\d)(\d{1,2})\s(\p{L}{2,12})(?:\sماه)?[\s,،]{1,2}(1[34]\d\d)(?!\d)/gu;

let persianFormat: Intl.DateTimeFormat | undefined;
let monthNumbers: Record<'thai' | 'persian', Map<string, number>> | undefined;

/** Finds the dates with a Japanese or Minguo era, a Thai month name or a Persian year. Digits must already be ASCII. */
export function findConvertedDates(text: string, locale: Intl.Locale | null): ConvertedDate[] {
  const dates: ConvertedDate[] = [];
  function addDates(pattern: RegExp, convert: (groups: string[]) => ConvertedDate['parts'] | false): void {
    if (text.search(pattern) < 0) return;
    for (const match of text.matchAll(pattern)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const parts = !dates.some((date) => date.start < end && start < date.end) && convert(match.slice(1));
      if (parts !== false) dates.push({ start, end, parts });
    }
  }
  const addEraDates = (pattern: RegExp, offset: number): void =>
    addDates(pattern, ([year, month, day]) => [
      offset + (year === '元' ? 1 : Number(year)),
      Number(month),
      Number(day),
    ]);

  for (const { pattern, offset } of ERAS) addEraDates(pattern, offset);
  if (usesMinguoCalendar(locale)) addEraDates(MINGUO_DATE, MINGUO_OFFSET);
  addDates(THAI_DATE, ([day, name = '', year]) => {
    const month = getMonthNumber('thai', name);
    return month !== undefined && [convertBuddhistYear(Number(year)), month, Number(day)];
  });
  addDates(PERSIAN_NAMED_DATE, ([day, name = '', year]) => {
    const month = getMonthNumber('persian', name);
    return month !== undefined && convertPersianDate(Number(year), month, Number(day));
  });
  if (locale?.language === 'fa') {
    addDates(
      PERSIAN_NUMERIC_DATE,
      ([year, month, day]) =>
        isInRange(Number(year), PERSIAN_YEARS) && convertPersianDate(Number(year), Number(month), Number(day)),
    );
  }
  return dates;
}

/** Returns the Gregorian year for the four-digit `year` of a date in `text`. */
export function getGregorianYear(year: number, text: string, locale: Intl.Locale | null): number {
  return BUDDHIST_LANGUAGES.has(locale?.language ?? '') || BUDDHIST_ERA.test(text) ? convertBuddhistYear(year) : year;
}

/** Returns true if `text` names a calendar or era from which its date cannot be converted. */
export function hasUnconvertedEra(text: string, isConverted: boolean): boolean {
  return UNCONVERTED_ERA.test(text) || (!isConverted && (ERA_NAME.test(text) || BUDDHIST_ERA.test(text)));
}

/** Returns true if a date without a Gregorian month name or an era may count `year` in another calendar. */
export function isAmbiguousYear(year: number, isShort: boolean, locale: Intl.Locale | null): boolean {
  const language = locale?.language ?? '';
  if (SIMILAR_YEAR_LANGUAGES.has(language)) return true;
  if (isShort) return BUDDHIST_LANGUAGES.has(language) || language === 'fa' || usesMinguoCalendar(locale);
  return isInRange(year, HIJRI_YEARS);
}

function usesMinguoCalendar(locale: Intl.Locale | null): boolean {
  return locale?.language === 'zh' && (locale.region ?? (locale.script === 'Hant' && 'TW')) === 'TW';
}

function isInRange(year: number, { min, max }: { min: number; max: number }): boolean {
  return year >= min && year <= max;
}

function convertBuddhistYear(year: number): number {
  return isInRange(year, BUDDHIST_YEARS) ? year - BUDDHIST_OFFSET : year;
}

/** The Persian year begins between 19 and 22 March, so Intl identifies the day among four candidates. */
function convertPersianDate(year: number, month: number, day: number): ConvertedDate['parts'] {
  const format = (persianFormat ??= new Intl.DateTimeFormat('en-US-u-ca-persian', { timeZone: 'UTC' }));
  const dayOfYear = (month - 1) * 30 + Math.min(month - 1, 6) + day - 1;
  const date = [19, 20, 21, 22]
    .map((newYearDay) => new Date(Date.UTC(year + PERSIAN_OFFSET, 2, newYearDay) + dayOfYear * DAY_MS))
    .find((candidate) => format.format(candidate).startsWith(`${month}/${day}/${year}`));
  return date && [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}

function getMonthNumber(calendar: 'thai' | 'persian', name: string): number | undefined {
  monthNumbers ??= {
    thai: indexMonthNames(['th'], 0),
    persian: indexMonthNames(['fa-u-ca-persian', 'fa-AF-u-ca-persian', 'en-u-ca-persian'], 3),
  };
  return monthNumbers[calendar].get(normalizeName(name));
}

/** `firstMonthIndex` is the Gregorian month whose tenth day is in the calendar's first month. */
function indexMonthNames(languages: string[], firstMonthIndex: number): Map<string, number> {
  const formats = languages.flatMap((language) =>
    (['long', 'short'] as const).map((month) => new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' })),
  );
  return new Map(
    formats.flatMap((format) =>
      Array.from(
        { length: 12 },
        (_, index) => [normalizeName(format.format(Date.UTC(2001, firstMonthIndex + index, 10))), index + 1] as const,
      ),
    ),
  );
}

/** Persian text often has the Arabic form of the letter yeh. */
function normalizeName(name: string): string {
  return name.replace(/[. ]/g, '').replaceAll('ي', 'ی').toLowerCase();
}
