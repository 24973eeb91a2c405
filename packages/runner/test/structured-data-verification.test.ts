import { expect, test } from '@jest/globals';
import { ITEMS_SCHEMA, renderCards, renderTable } from '@trawl/testkit/list-fixtures';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createRedirectRoute } from '@trawl/testkit/site';
import { isRedirected, keepsIdentity, leadsToHomePage } from '../src/seed-redirects.ts';

const { runJob } = useRunner();
const PRICE_SCHEMA = buildObjectSchema({ price: { type: ['number', 'null'] }, name: { type: 'string' } });
const renderProduct = (properties, html = '') =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Oak stool', ...properties })}</script><h1>Oak stool</h1>${html}`;

async function extractWithoutModel(html, schema = PRICE_SCHEMA) {
  const { outcome } = await runJob({
    pages: { '/stool': html },
    seeds: ['/stool?size=l&utm_source=x'],
    schema,
    tier: 'none',
  });
  return outcome.result ?? outcome.error;
}

test.each([
  ['a struck price', { offers: { price: 60 } }, '<s>$60</s> $45', expect.stringContaining('not the price')],
  [
    'another product',
    { name: 'Pine bench', offers: { price: 80 } },
    '<p>No longer available.<p>Pine bench $80',
    expect.stringContaining('another product'),
  ],
  ['a price of 0', { offers: { price: '0.00' } }, '<p>Call us. Free shipping', { name: 'Oak stool', price: null }],
  ['a free product', { offers: { price: 0 } }, '<p>Free', { name: 'Oak stool', price: 0 }],
  [
    'offers per URL',
    { offers: ['s', 'l'].map((size, index) => ({ url: `?size=${size}`, price: 40 + index })) },
    '<p class="price">$41',
    { name: 'Oak stool', price: 41 },
  ],
])('structured data with %s is compared with the page', async (_, properties, html, expected) => {
  expect(await extractWithoutModel(renderProduct(properties, html))).toEqual(expected);
});

test.each([
  [
    'an aggregate row',
    renderTable(
      ['Name', 'Price'],
      [
        ['Peru', 4],
        ['World', 5],
        ['Chad', 7],
      ],
    ),
    ITEMS_SCHEMA,
    '"World" may be a total',
  ],
  ['a list after "no results"', `<p>No results found.</p><div>${renderCards(1, 5)}</div>`, ITEMS_SCHEMA, 'No results'],
  [
    'a promoted list',
    `<h1>Stools</h1><h2>Trending now</h2><div>${renderCards(1, 5)}</div>`,
    ITEMS_SCHEMA,
    'Trending now',
  ],
  [
    'an unrelated list',
    renderCards(1, 5),
    buildObjectSchema({ flights: ITEMS_SCHEMA.properties.items }),
    'something else',
  ],
])('%s fails the job', async (_, html, schema, error) =>
  expect(await extractWithoutModel(html, schema)).toContain(error),
);

test.each([
  ['none', '/', 'home page'],
  ['none', '/stool-2', 'another product'],
  ['default', '/stool-2', undefined],
])('on tier %s, a seed that redirects to %s has a warning', async (tier, target, error) => {
  const { outcome } = await runJob({
    pages: { '/stool': createRedirectRoute(target), [target]: renderProduct({}) },
    seeds: ['/stool'],
    tier,
    script: [createFinishCall({ name: 'Oak stool' })],
  });
  const errorMatcher = expect.stringContaining(error ?? '');
  expect(outcome.error).toEqual(error && errorMatcher);
  expect(outcome.warnings).toMatchObject([{ code: 'seed_redirected' }]);
});

test('a redirect to the canonical URL of a page keeps its identity', () => {
  const toUrl = (path) => `https://shop.example${path}`;
  expect(isRedirected('http://www.shop.example/a?utm_source=x', toUrl('/a/?lang=en'))).toBe(false);
  expect(leadsToHomePage(toUrl('/'), toUrl('/en/'))).toBe(false);
  expect(keepsIdentity(toUrl('/p/4711'), toUrl('/p/4711-oak-stool'), [])).toBe(true);
  expect(keepsIdentity(toUrl('/oak-stool.html'), toUrl('/en/seats/oak-stool'), [])).toBe(true);
  expect(keepsIdentity(toUrl('/p?id=4711'), toUrl('/p?id=4712'), [])).toBe(false);
  expect(keepsIdentity(toUrl('/stool-2024'), toUrl('/bench-2024'), [])).toBe(false);
});
