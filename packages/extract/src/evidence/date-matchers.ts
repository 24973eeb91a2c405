import { BUDDHIST_OFFSET } from '../values/calendars.ts';
import { findDates, ORDINAL } from '../values/date-tokens.ts';
import { type ExcerptMatcher, findPatternSpans } from './matcher.ts';
import type { Span } from './quote.ts';
import { getWordKeys } from './search-keys.ts';

const ISO_DATE = /^((\d{4})-\d\d-(\d\d))(?:[T ](\d\d):(\d\d)[\d:.]*(?:Z|[+-][\d:]+)?)?$/;
const TIME = /^([01]?\d|2[0-3]):([0-5]\d)(?::00)?$/;
/** Matches the day range in "March 5–7, 2024" and "5–7 March 2024". */
const DAY_RANGE = new RegExp(String.raw`(?<![\d:./-])(\d\d?)${ORDINAL} ?[-–] ?(\d\d?)${ORDINAL}(?=,? [\p{L}\d])`, 'gu');
const ISO_DATES = /\d{4}-\d\d-\d\d(?:T[\d:]+)?/g;
const TIME_CONTEXT_CHARS = 30;
const MONTH_CONTEXT_CHARS = 20;
const DATE_RADIUS = 40;

/** Returns the matchers for other spellings of `value` if it is an ISO date, date-time or time. */
export function createDateMatchers(value: string): ExcerptMatcher[] {
  const date = ISO_DATE.exec(value);
  if (date) return [createDayMatcher(date)];
  const [, hour, minute] = TIME.exec(value) ?? [];
  if (!hour || !minute) return [];
  return [
    {
      wordKeys: [hour, String(Number(hour) % 12 || 12)].map(getWordKeys),
      radius: TIME_CONTEXT_CHARS,
      findSpans: (excerpt) => findPatternSpans(getTimePattern(hour, minute), excerpt),
    },
  ];
}

function createDayMatcher([
  ,
  date = '',
  year = '',
  day = '',
  hour = '00',
  minute = '00',
]: RegExpExecArray): ExcerptMatcher {
  const hasTime = hour !== '00' || minute !== '00';
  // A date with a Japanese or Minguo era has "年" in place of the Gregorian year.
  const yearTexts = [year, year.slice(2), String(Number(year) + BUDDHIST_OFFSET), '年'];
  const yearPattern = new RegExp(String.raw`(?<!\d)(?:${yearTexts.slice(0, 3).join('|')})(?!\d)|年`);
  return {
    wordKeys: yearTexts.map((yearText) => [...getWordKeys(day), ...getWordKeys(yearText)]),
    radius: DATE_RADIUS + (hasTime ? TIME_CONTEXT_CHARS : 0),
    findSpans(excerpt, { locale }) {
      if (!excerpt.includes(date) && !yearPattern.test(excerpt.replace(ISO_DATES, ''))) return [];
      return findDateSpans(date, excerpt, locale).filter(({ start, end }) => {
        const context = excerpt.slice(Math.max(0, start - TIME_CONTEXT_CHARS), end + TIME_CONTEXT_CHARS);
        return !hasTime || context.search(getTimePattern(hour, minute)) >= 0;
      });
    },
  };
}

function findDateSpans(isoDate: string, text: string, locale: Intl.Locale | null): Span[] {
  const findEqualDates = (source: string): Span[] =>
    findDates(source, locale).filter(({ candidates }) => Object.values(candidates).includes(isoDate));
  const spans = findEqualDates(text);
  // Each end of a day range is parsed as a separate date, with the surrounding month and year.
  for (const { 0: range, 1: first, 2: last, index: start } of text.matchAll(DAY_RANGE)) {
    const end = start + range.length;
    const textBefore = text.slice(Math.max(0, start - MONTH_CONTEXT_CHARS), start);
    const textAfter = text.slice(end, end + MONTH_CONTEXT_CHARS);
    const dates = [first, last].flatMap((day) => findEqualDates(textBefore + day + textAfter));
    if (dates.some((date) => date.start <= textBefore.length && date.end > textBefore.length))
      spans.push({ start, end });
  }
  return spans;
}

const timePatterns = new Map<string, RegExp>();

/** Matches a time in 24-hour or 12-hour format. The latter needs "am" or "pm" after the time or after its range. */
function getTimePattern(hour: string, minute: string): RegExp {
  const cachedPattern = timePatterns.get(hour + minute);
  if (cachedPattern) return cachedPattern;
  const [hour24, meridiem] = [Number(hour), Number(hour) < 12 ? 'a' : 'p'];
  const minutes = String.raw`[:.h時时]${minute}(?!\d)`;
  const notOppositeMeridiem = String.raw`(?![\d:]*\s?${meridiem === 'a' ? 'p' : 'a'}\.?m\b)`;
  const followedByMeridiem = String.raw`(?=(?::\d\d)?(?: ?[-–] ?[\d:.]+)?\s?${meridiem}\.?m\b)`;
  const twelveHourTime = `0?${hour24 % 12 || 12}(?:${minutes})${minute === '00' ? '?' : ''}${followedByMeridiem}`;
  const pattern = new RegExp(
    String.raw`(?<![\d\p{Sc}]|\d[:.])(?:0?${hour24}${minutes}${notOppositeMeridiem}|${twelveHourTime})`,
    'giu',
  );
  timePatterns.set(hour + minute, pattern);
  return pattern;
}
