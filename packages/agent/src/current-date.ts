import { memoizeByText } from '@trawl/reader/memoize';

/** Constructing a formatter takes far longer than using it. */
const getDateFormat = memoizeByText(
  (timeZone) => new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }),
);

/** Returns the ISO 8601 date of `now` in the IANA time zone `timezone`. */
export function formatCurrentDate(timezone = 'UTC', now = new Date()): string {
  const parts = getDateFormat(timezone).formatToParts(now);
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}
