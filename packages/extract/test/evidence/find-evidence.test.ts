import { describe, expect, test } from '@jest/globals';
import { createIdRegistry } from '@trawl/reader/ids';
import * as fc from 'fast-check';
import { findEvidence } from '../../src/evidence/find-evidence.ts';
import { createPageStore } from '../../src/page-store.ts';
import { PROPERTY_TEST_OPTIONS, createView } from '../fixtures.ts';

function findEvidenceInViews(result, ...views) {
  const pages = createPageStore(createIdRegistry());
  for (const view of views) pages.addPage({ view: typeof view === 'string' ? createView(view) : view, tab: null });
  return findEvidence(result, pages.getTextsNewestFirst(), new Map());
}
const getEvidenceEntry = (value, view) => findEvidenceInViews({ value }, view).evidence[0];
const createViewWithLink = (url) =>
  createView('Write to us[L1]', { targets: [{ id: 'L1', kind: 'link', label: 'Write to us', url }] });

describe('a value is found', () => {
  test.each([
    [1249.5, 'Now $1,249.50'],
    [1249.5, '1 249,50 €'],
    [129, 'weighs 129kg'],
    [4, 'Rated 4/5'],
    [0.5, '1/2 cup'],
    [1, '01. Introduction'],
    ['007', 'Agent 007'],
    ['USD', 'Now $49'],
    ['PLN', '49 zł'],
    ['Zurich Lodz', 'Zürich, Łódź'],
    ['ΟΔΟΣ', 'οδός'],
    ['GB33BUKB20201555555555', 'IBAN GB33 BUKB 2020 1555 5555 55'],
    ['GB33 BUKB 2020 1555 5555 55', 'IBAN: GB33BUKB20201555555555'],
    ['+49 30 123456-0', 'Tel. 030 12 34 56-0'],
    ['https://shop.example/help/returns', 'See /help/returns.'],
    [1080, '1920x1080'],
    [20, '$10-$20'],
    [2024, '2024-03-05'],
    [3, '3-bedroom'],
    [10, 'top-10 list'],
    [49, 'USD49'],
    [12345, 'Order ORD-12345'],
    [-500, '($500)'],
    [-5, 'Net $-5'],
    [20, 'Save -20%'],
    [1.5, '1 1/2 cups'],
    [90, 'PT1H30M'],
    [90, '1 hr 30 min'],
    [3, 'three bedrooms'],
    [0.15, '15 percent'],
    ['10:30', '2024-03-05T10:30:00Z'],
    ['14:30', '2:30 pm'],
    ['09:00', '9am'],
    ['2024-03-05', 'March 5-7, 2024'],
    ['2024-03-05', '5–7 March 2024'],
    ['2024-03-05', '2024-03-05T10:00:00Z'],
    ['$1,249.50', '$1249.50'],
    ['49 €', '€49.00'],
    ['-4.2%', '−4.2%'],
    ['X-129b', 'Model X-129b.'],
    [19.99, '$19^99'],
    [1.5, '1½ cups'],
    ['020 7946 0958', 'Call +44 20 7946 0958'],
    [-4.2, 'down −4.2%'],
    [0.15, 'VAT 15%'],
    [2_500_000, 'raised $2.5 million'],
    [1249, 'السعر ١٢٤٩'],
    ['1249.50', '1,249.50'],
    ['Copper Kettle, 2 l', 'COPPER   KETTLE\n2 l'],
    ['Straße', 'STRASSE'],
    ["Ann's café", 'Ann’s cafe\u0301'],
    ['東京都', '住所は東京都港区です'],
    ['€', 'Prices in €'],
    ['2024-03-05', 'Posted on March 5th, 2024'],
    ['2024-03-05T14:30:00Z', '5 Mar 2024, 2:30 pm'],
    ['Sales@Shop.example', 'Write to sales@shop.example.'],
    ['+44 20 7946 0958', 'Call 020 7946 0958 9am to 5pm'],
    ['+14155550134', '(415) 555-0134'],
    ['https://www.maker.example/', 'See maker.example, our partner'],
  ])('%j in %j', (value, text) =>
    expect(getEvidenceEntry(value, text)).toMatchObject({ found: true, url: 'https://shop.example/' }),
  );

  test('in a link URL and in structured data', () => {
    expect(getEvidenceEntry('https://shop.example/a?b=1', createViewWithLink('https://shop.example/a?b=1')).found).toBe(
      true,
    );
    expect(getEvidenceEntry('ann@shop.example', createViewWithLink('mailto:ann@shop.example?subject=Hi')).found).toBe(
      true,
    );
    expect(getEvidenceEntry('+1 415 555 0134', createViewWithLink('tel:+14155550134')).found).toBe(true);
    expect(
      getEvidenceEntry('In stock', createView('', { data: { jsonLd: ['https://schema.org/InStock'] } })).found,
    ).toBe(true);
    expect(getEvidenceEntry(49.9, createView('', { data: { jsonLd: [{ offers: { price: '49.90' } }] } })).found).toBe(
      true,
    );
  });

  test('across non-adjacent paragraphs, only if every sentence is on the page', () => {
    const [first, second] = ['The kettle is spun from one sheet of copper.', 'Its handle stays cool on any stove.'];
    const page = `${first}\nAdvertisement\n${second}`;
    expect(getEvidenceEntry(`${first}\n\n${second}`, page)).toMatchObject({ found: true, quote: first });
    expect(getEvidenceEntry(`${first}\n\nIt comes with a lifetime warranty.`, page).found).toBe(false);
  });
});

test("the page's locale determines the candidate values of a number", () => {
  const page = createView('$1,249 in sizes 38 100 200', { lang: 'en' });
  expect([1249, 100, 1.249].map((value) => getEvidenceEntry(value, page).found)).toEqual([true, true, false]);
});

test.each([
  [129, 'Order 31290'],
  [129, 'Only 1,129 left'],
  [129, '$129.99'],
  [129, 'Model B129X'],
  [30, 'Opens 10:30'],
  ['30', 'Opens 10:30'],
  [129, 'X-129b'],
  ['129', 'X-129b'],
  ['AB-12', 'AB-12-X9'],
  [3, '2024-03-05'],
  [555, 'Call 415-555-0134'],
  [7946, '+44 20 7946 0958'],
  [42, 'https://shop.example/p/42'],
  [2, '50 m2'],
  [4.2, 'Change: -4.2%'],
  ['-4.2%', 'up 4.2%'],
  [-5, 'Reviews (5)'],
  [1249, '1.249 kg'],
  ['15%', '15 items'],
  ['$5', '$5 million'],
  ['10:30', '10-30 people'],
  ['14:30', '2:30 am'],
  ['<5', '5'],
  ['US', 'Contact us'],
  ['S', "MEN'S"],
  ['C#', 'Written in C'],
  ['In stock', 'Not in stock'],
  [1, '1/2 cup'],
  [2, '1 1/2 cups'],
  [7, 'Agent 007'],
  ['42', 'Part 0042'],
  ['USD', 'CA$49'],
  ['CAD', '$49'],
  ['ZAR', 'Written in R'],
  [-5, 'from 3-5 days'],
  ['129', '31290 or 129.99'],
  ['art', 'Our partners'],
  ['12345678', 'Order 912345678'],
  ['+33 20 7946 0958', 'Call +44 20 7946 0958'],
  ['2024-03-05T19:00:00Z', '5 March 2024, 7:00 am'],
  ['$49', '€49'],
  ['C++', 'Written in C'],
  ['', 'Anything'],
  ['2024-03-05T09:00:00Z', '5 March 2024 14:30'],
  ['ann.lee@shop.example', 'Ann Lee, shop.example'],
  ['ann@shop.example', 'joann@shop.example'],
  ['https://shop.example/a', 'https://shop.example/about'],
  ['+1 415 555 0134', '+1 212 555 0134'],
])('%j is not found in %j', (value, text) => {
  expect(getEvidenceEntry(value, text)).toEqual({ path: '/value', found: false, url: null, quote: null });
});

test('the rendered view is not searched', () => {
  expect(getEvidenceEntry(12, createView('Kettle', { text: 'Kettle, 12 records' })).found).toBe(false);
});

test('a value is found after thousands of cells that have the same digits', () => {
  expect(getEvidenceEntry(5, `${'Bolt\t50\t0.5\n'.repeat(3000)}Nut\t5`).quote).toBe('Nut 5');
});

test('a frequent value is cited next to its sibling property, on the page that contains both', () => {
  const result = { items: [{ name: 'Teapot', stock: 5 }] };
  const olderView = createView('Kettle: 5 left\nA long line about delivery\nTeapot: 5 left', {
    url: 'https://shop.example/stock',
  });
  const { evidence, sources } = findEvidenceInViews(result, olderView, 'Rated 5');
  expect(evidence[1]).toEqual({ path: '/items/0/stock', found: true, url: olderView.url, quote: 'Teapot: 5 left' });
  expect(sources).toEqual([olderView.url]);
});

test('the oldest of 100 stored pages is cited', () => {
  const views = Array.from({ length: 100 }, (_, n) => createView(`Branch ${n}`, { url: `https://shop.example/${n}` }));
  expect(findEvidenceInViews({ name: 'Branch 0' }, ...views).sources).toEqual(['https://shop.example/0']);
});

test('contacts that occur on no page are reported, including those embedded in longer strings', () => {
  const result = {
    mail: 'info@shop.example',
    phone: '415 555 0199',
    note: 'See https://shop.example/faq.',
    since: '2019-04-01',
    seen: 'ann@shop.example',
  };
  expect(findEvidenceInViews(result, 'ann@shop.example').unverifiedContacts.map(({ value }) => value)).toEqual([
    'info@shop.example',
    '415 555 0199',
    'https://shop.example/faq',
  ]);
});

test('a phone number in national format inside a longer string is reported only if no page contains it', () => {
  const result = { note: 'Call (415) 555-0134 or (415) 555-0199 today' };
  const { unverifiedContacts } = findEvidenceInViews(result, 'Phone: 415.555.0134');
  expect(unverifiedContacts).toEqual([{ path: '/note', value: '(415) 555-0199' }]);
});

test('every string and number of any result has one entry with a valid JSON Pointer', async () => {
  const countScalars = (value) =>
    typeof value === 'object'
      ? Object.values(value ?? {}).reduce((sum, child) => sum + countScalars(child), 0)
      : Number(typeof value !== 'boolean');
  await fc.assert(
    fc.property(
      fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })),
      fc.string({ unit: 'binary' }),
      (result, text) => {
        const { evidence } = findEvidenceInViews(result, text);
        expect(new Set(evidence.map(({ path }) => path)).size).toBe(countScalars(result));
        for (const { path } of evidence) {
          const keys = path
            .split('/')
            .slice(1)
            .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
          expect(typeof keys.reduce((value, key) => value[key], result)).toMatch(/string|number/);
        }
      },
    ),
    PROPERTY_TEST_OPTIONS,
  );
});

test('any word sequence on a page is found and quoted, and an integer matches only a complete token', async () => {
  const words = fc.array(fc.stringMatching(/^[a-zéж]{1,8}$/), { minLength: 1, maxLength: 60 });
  await fc.assert(
    fc.property(words, fc.nat(), fc.integer({ min: 1, max: 6 }), (page, offset, length) => {
      const phrase = page.slice(offset % page.length, (offset % page.length) + length).join(' ');
      expect(getEvidenceEntry(phrase.length > 2 ? phrase.toUpperCase() : phrase, page.join(' ')).quote).toContain(
        phrase,
      );
    }),
    PROPERTY_TEST_OPTIONS,
  );
  await fc.assert(
    fc.property(fc.array(fc.nat(2000), { maxLength: 30 }), fc.nat(200), (page, queryNumber) => {
      expect(getEvidenceEntry(queryNumber, page.join('; ')).found).toBe(page.includes(queryNumber));
    }),
    PROPERTY_TEST_OPTIONS,
  );
});
