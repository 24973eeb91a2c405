import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { parseDates } from '../../src/values/dates.ts';
import { parseLocale } from '../../src/values/locale.ts';
import { PROPERTY_TEST_OPTIONS } from '../fixtures.ts';
import { LANGUAGES, unwrapConversions } from './helpers.ts';

const parseDateColumn = (texts, lang = null, options = {}) =>
  unwrapConversions(parseDates(texts, { locale: parseLocale(lang), ...options }));

describe('parseDates', () => {
  test.each([
    ['March 5th, 2024', 'en', '2024-03-05'],
    ['Tue, 5 Sept. 2024', null, '2024-09-05'],
    ['5. März 2024', 'de', '2024-03-05'],
    ['1er août 2024', 'fr', '2024-08-01'],
    ['5 de marzo de 2024', 'es', '2024-03-05'],
    ['2024年3月5日', 'ja', '2024-03-05'],
    ['2024-03-05T23:30:00-05:00', null, '2024-03-05'],
    ['05.03.2024', 'de', '2024-03-05'],
    ['03/05/2024', 'en-US', '2024-03-05'],
    ['25/03/2024', null, '2024-03-25'],
    ['1709596800', null, '2024-03-05'],
    ['03/05/2024', 'en', 'ambiguous'],
    ['05.03.24', 'de', 'ambiguous'],
    ['31 February 2024', 'en', 'ambiguous'],
    ['3 days ago', 'en', 'ambiguous'],
    ['March 2024', 'en', 'ambiguous'],
    ['2024-03-05 to 2024-03-09', null, 'ambiguous'],
    ['3–5 March 2024', 'en', 'ambiguous'],
    ['March 28 - April 2, 2024', 'en', 'ambiguous'],
    ['03.-05.03.2024', 'de', 'ambiguous'],
    ['du 3 au 5 mars 2024', 'fr', 'ambiguous'],
    ['2024年3月5日〜7日', 'ja', 'ambiguous'],
    ['19:00 - 5 March 2024', 'en', '2024-03-05'],
    ['29 กุมภาพันธ์ 2567', null, '2024-02-29'],
    ['๕ ธ.ค. พ.ศ. ๒๕๖๖', 'th', '2023-12-05'],
    ['5 ธันวาคม 2023', 'th', '2023-12-05'],
    ['05/12/2566', 'th', '2023-12-05'],
    ['25/12/2566', 'en', 'ambiguous'],
    ['令和元年5月1日', 'ja', '2019-05-01'],
    ['H31.04.30', 'ja', '2019-04-30'],
    ['令和六年三月五日', 'ja', 'ambiguous'],
    ['民國99年3月5日', null, '2010-03-05'],
    ['113/03/05', 'zh-TW', '2024-03-05'],
    ['۱۴۰۳/۱۲/۳۰', 'fa', '2025-03-20'],
    ['۱۵ مهر ۱۴۰۲', null, '2023-10-07'],
    ['1403/01/15', 'en', 'ambiguous'],
    ['1445/09/05', 'ar', 'ambiguous'],
    ['25/09/1245 هـ', 'ar', 'ambiguous'],
    ['5 Ramadan 1445', 'en', 'ambiguous'],
    ['5 Adar 5784', 'en', 'ambiguous'],
    ['כ״ה באדר תשפ״ד', 'he', 'ambiguous'],
    ['2080-11-22', 'ne', 'ambiguous'],
    ['25 October 1415', 'en', '1415-10-25'],
    ['TBA', 'en', 'absent'],
  ])('%s on a page in %s is %s', (text, lang, expected) => expect(parseDateColumn([text], lang)).toEqual([expected]));

  test('a year that may be of another calendar is converted only if its column is historical', () => {
    expect(parseDateColumn(['14/03/67'], 'th', { order: 'dmy' })).toEqual(['ambiguous']);
    expect(parseDateColumn(['1415-10-25', '1066-10-14'], 'en')).toEqual(['1415-10-25', '1066-10-14']);
  });

  test('a day greater than 12 determines the date order, and the order option permits two-digit years', () => {
    expect(parseDateColumn(['03/05/2024', '25/05/2024'], 'en-US')).toEqual(['2024-05-03', '2024-05-25']);
    expect(parseDateColumn(['03/05/2024', '25/05/2024', '05/25/2024'])).toEqual([
      'ambiguous',
      '2024-05-25',
      '2024-05-25',
    ]);
    expect(parseDateColumn(['3/5/24', '3/5/85'], null, { order: 'mdy' })).toEqual(['2024-03-05', '1985-03-05']);
  });

  test.each([
    ['2024-03-05T14:30:00.250+0100', undefined, '2024-03-05T14:30:00.250+01:00'],
    ['2024-03-05T14:30:00-05:00', undefined, '2024-03-05T14:30:00-05:00'],
    ['Tue, 05 Mar 2024 14:30:00 GMT', undefined, '2024-03-05T14:30:00Z'],
    ['July 5, 2024 at 12:05 am', 'America/New_York', '2024-07-05T00:05:00-04:00'],
    ['7pm, 5 January 2024', 'Europe/London', '2024-01-05T19:00:00Z'],
    ['2024-03-05 10:00:00-05:00', 'UTC', '2024-03-05T10:00:00-05:00'],
    ['5 March 2024 7.30pm', 'UTC', '2024-03-05T19:30:00Z'],
    ['2024-03-05 à 20h30', 'UTC', '2024-03-05T20:30:00Z'],
    ['2024-03-05, 20 Uhr', 'UTC', '2024-03-05T20:00:00Z'],
    ['2024年3月5日 午後7時5分', 'UTC', '2024-03-05T19:05:00Z'],
    ['5 March 2024 7:00 – 9:00 pm', 'UTC', 'ambiguous'],
    ['5 March 2024 noon', 'UTC', 'ambiguous'],
    ['5 March 2024 14:30', undefined, 'ambiguous'],
    ['5 March 2024 10:00-11:30', undefined, 'ambiguous'],
    ['5 March 2024', undefined, 'ambiguous'],
  ])('the date-time %s in zone %s is %s', (text, zone, expected) => {
    expect(parseDateColumn([text], 'en', { time: true, zone })).toEqual([expected]);
  });

  test('Intl-formatted dates round-trip, and without a locale are correct or ambiguous', async () => {
    const day = fc.date({ min: new Date('1900-01-01'), max: new Date('2099-12-31'), noInvalidDate: true });
    await fc.assert(
      fc.property(
        fc.constantFrom(...LANGUAGES),
        day,
        fc.constantFrom('long', 'short', 'numeric'),
        (lang, date, month) => {
          const text = new Intl.DateTimeFormat(lang, {
            year: 'numeric',
            month,
            day: 'numeric',
            timeZone: 'UTC',
          }).format(date);
          const iso = date.toISOString().slice(0, 10);
          expect([text, ...parseDateColumn([text], lang)]).toEqual([text, iso]);
          expect([iso, 'ambiguous']).toContain(parseDateColumn([text])[0]);
        },
      ),
      PROPERTY_TEST_OPTIONS,
    );
  });
});
