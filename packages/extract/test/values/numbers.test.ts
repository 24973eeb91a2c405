import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { parseLocale } from '../../src/values/locale.ts';
import { parseNumbers } from '../../src/values/numbers.ts';
import { PROPERTY_TEST_OPTIONS } from '../fixtures.ts';
import { LANGUAGES, unwrapConversions } from './helpers.ts';

const parseNumberColumn = (texts, lang = null, options = {}) =>
  unwrapConversions(parseNumbers(texts, { locale: parseLocale(lang), ...options }));

describe('parseNumbers', () => {
  test.each([
    ['$1,249.50', null, 1249.5],
    ['1.249,50 €', null, 1249.5],
    ['1 249,50 zł', null, 1249.5],
    ["CHF 1'249.50", null, 1249.5],
    ['₹1,23,456', null, 123456],
    ['١٬٢٤٩٫٥', null, 1249.5],
    ['１２，３４５円', 'ja', 12345],
    ['49,- Kč', 'cs', 49],
    ['Rs. 450', null, 450],
    ['USD50', null, 50],
    ['-$5.25', null, -5.25],
    [',99 €', null, 0.99],
    ['€ ,5', null, 0.5],
    ['–,80 €', 'de', 0.8],
    ['Fr. -.50', 'de-CH', 0.5],
    ['-,80', 'de', 'ambiguous'],
    ['-.45', 'en', -0.45],
    ['-kr 500', null, -500],
    ['−Rs. 450', null, -450],
    ['- EUR 12.50', null, -12.5],
    ['- 12,50 €', null, -12.5],
    ['kr-500', null, -500],
    ['Kettle - EUR 20', null, 20],
    ['$-5', null, -5],
    ['−3 °C', null, -3],
    ['Change: -1.2%', null, -1.2],
    ['Kettle - 20', null, 20],
    ['Size-5', null, 5],
    ['.500', 'en', 0.5],
    ['0,125', null, 0.125],
    ['12.5 %', null, 12.5],
    ['54 m²', null, 54],
    ['54 m2', null, 54],
    ['4,512[12]', 'en', 4512],
    ['1.1k', null, 1100],
    ['$2.5M', null, 2.5e6],
    ['3 billion', 'en', 3e9],
    ['1,5 Mio. €', 'de', 1.5e6],
    ['2.4万', 'zh', 24000],
    ['3 mil millones', 'es', 3e9],
    ['1,2 k vues', 'fr', 1200],
    ['$9 T-shirt', 'en', 9],
    ['5m', null, 5],
    ['3000K', null, 3000],
    ['1.5e-3', null, 0.0015],
    ['1.234', 'de', 1234],
    ['1.234', 'en', 1.234],
    ['$49 $49', null, 49],
    ['₹1.2 Cr', 'en-IN', 12e6],
    ['Rs. 45 L', 'en-IN', 45e5],
    ['2 Lakhs', 'en', 2e5],
    ['45 L', 'en-IN', 45],
    ['5 Tsd.', 'de', 5000],
    ['12,5 T€', 'de', 12500],
    ['500,00-', 'de', -500],
    ['3千万円', 'ja', 3e7],
    ['5百万円', 'ja', 5e6],
    ['5千克', 'zh', 5],
    ['1.2B', 'en', 1.2e9],
    ['▼ 1.5%', 'en', -1.5],
    ['1½ cups', 'en', 1.5],
    ['¾', 'en', 0.75],
    ['$1,249^99', 'en', 1249.99],
    ['▲500', 'ja', 'ambiguous'],
    ['10⁶', 'en', 'ambiguous'],
    ['Sold out', null, 'absent'],
    ['1,234', null, 'ambiguous'],
    ['1,234', 'not a language', 'ambiguous'],
    ['€1.299', 'en', 'ambiguous'],
    ['10–20', null, 'ambiguous'],
    ['4.5 out of 5', null, 'ambiguous'],
    ['1.2.3', null, 'ambiguous'],
    ['($5.00)', null, 'ambiguous'],
    ['12345678901234567890', null, 'ambiguous'],
  ])('%s on a page in %s is %s', (text, lang, expected) => expect(parseNumberColumn([text], lang)).toEqual([expected]));

  test("unambiguous values determine a column's decimal mark, overriding the locale", () => {
    expect(parseNumberColumn(['1.234', '12,50'], 'en')).toEqual([1234, 12.5]);
    expect(parseNumberColumn(['1.234', '12,50', '3.25'], 'en')).toEqual(['ambiguous', 12.5, 3.25]);
  });

  test('the decimal mark is inferred per currency, and cents are scaled only in a column with major units', () => {
    expect(parseNumberColumn(['$1,249', '12,50 €'], 'en')).toEqual([1249, 12.5]);
    expect(parseNumberColumn(['$1.50', '99¢'], 'en')).toEqual([1.5, 0.99]);
    expect(parseNumberColumn(['25p', '40p'], 'en')).toEqual([25, 40]);
  });

  test('the decimal, integer and part options resolve ambiguity', () => {
    expect(parseNumberColumn(['1,234'], null, { decimal: ',' })).toEqual([1.234]);
    expect(parseNumberColumn(['1.234'], 'en', { integer: true })).toEqual([1234]);
    expect(parseNumberColumn(['10-20', '$5 - $8'], null, { part: -1 })).toEqual([20, 8]);
  });

  test('parentheses mean negative only if the column has unparenthesized numbers', () => {
    expect(parseNumberColumn(['(1,200.50)', '300.00'])).toEqual([-1200.5, 300]);
    expect(parseNumberColumn(['(12)', '(340)'])).toEqual([12, 340]);
  });

  test('Intl-formatted amounts round-trip, and without a locale are correct or ambiguous', async () => {
    const cents = fc.array(fc.integer({ min: -1e11, max: 1e11 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.property(fc.constantFrom(...LANGUAGES), cents, fc.boolean(), (lang, amounts, isCurrency) => {
        const values = amounts.map((amount) => amount / 100);
        const format = new Intl.NumberFormat(lang, isCurrency ? { style: 'currency', currency: 'EUR' } : {});
        const texts = values.map((value) => format.format(value));
        expect(parseNumberColumn(texts, lang)).toEqual(values);
        parseNumberColumn(texts).forEach((parsed, index) => expect([values[index], 'ambiguous']).toContain(parsed));
      }),
      PROPERTY_TEST_OPTIONS,
    );
  });
});
