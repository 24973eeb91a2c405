import { expect, test } from '@jest/globals';
import { formatCurrentDate } from '../src/current-date.ts';

test.each([
  [undefined, '2026-12-31'],
  ['Asia/Tokyo', '2027-01-01'],
])('the date in time zone %s is %s', (timezone, expectedDate) => {
  expect(formatCurrentDate(timezone, new Date('2026-12-31T20:00Z'))).toBe(expectedDate);
});
