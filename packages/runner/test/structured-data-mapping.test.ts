import { expect, test } from '@jest/globals';
import {
  renderCards,
  createItems,
  ITEMS_SCHEMA,
  createListSchema,
  getPageNumber,
  createRange,
  renderShop,
  renderTable,
} from '@trawl/testkit/list-fixtures';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const [STRING, NUMBER, NULLABLE_STRING] = [{ type: 'string' }, { type: 'number' }, { type: ['string', 'null'] }];
const STRING_ARRAY = { type: 'array', items: STRING };
const renderJsonLd = (...entities) =>
  `<script type="application/ld+json">${JSON.stringify({ '@graph': entities })}</script>`;

async function extractWithoutModel(pages, schema, seeds = ['/']) {
  const { outcome, requests } = await runJob({
    pages: typeof pages === 'string' ? { '/': pages } : pages,
    schema,
    seeds,
    tier: 'none',
  });
  expect(requests).toEqual([]);
  expect(outcome.evidence?.filter(({ found }) => !found) ?? []).toEqual([]);
  return outcome.result ?? outcome.error;
}

const KETTLE = {
  '@type': 'Product',
  name: 'Copper kettle',
  image: ['/front.jpg', '/side.jpg'],
  brand: { '@type': 'Brand', name: 'Hearth &amp; Co' },
  offers: { '@type': 'Offer', price: '1249.50', priceCurrency: 'EUR', availability: 'https://schema.org/InStock' },
  aggregateRating: { ratingValue: 4.5, reviewCount: '2' },
  review: [
    { author: { name: 'Ann' }, reviewRating: { ratingValue: 5 } },
    { author: 'Bo', reviewRating: { ratingValue: 4 } },
  ],
};
const productPage = `<title>Kettles | Shop</title>${renderJsonLd({ '@type': 'Organization', name: 'Shop' }, KETTLE)}<h1>Kettle</h1>`;

test('the title and meta tags are mapped, and a missing nullable field is null', async () => {
  const schema = buildObjectSchema({ title: STRING, description: NULLABLE_STRING });
  expect(await extractWithoutModel('<title>Kettles</title><p>Hello', schema)).toEqual({
    title: 'Kettles',
    description: null,
  });
  const pageWithMetaTags =
    '<title>Kettles</title><meta property="og:description" content="Short"><meta name="description" content="All kettles"><p>Hello';
  expect(await extractWithoutModel(pageWithMetaTags, schema)).toEqual({ title: 'Kettles', description: 'All kettles' });
});

test('JSON-LD properties are matched by name and by synonym', async () => {
  const schema = buildObjectSchema({
    productName: STRING,
    brand: STRING,
    price: NUMBER,
    currency: STRING,
    in_stock: { type: 'boolean' },
    image_url: STRING,
    rating: NUMBER,
    review_count: { type: 'integer' },
    reviews: { type: 'array', items: buildObjectSchema({ author: STRING, rating: NUMBER }) },
  });
  expect(await extractWithoutModel(productPage, schema)).toEqual({
    productName: 'Copper kettle',
    brand: 'Hearth & Co',
    price: 1249.5,
    currency: 'EUR',
    in_stock: true,
    image_url: fixture.site.url('/front.jpg'),
    rating: 4.5,
    review_count: 2,
    reviews: [
      { author: 'Ann', rating: 5 },
      { author: 'Bo', rating: 4 },
    ],
  });
});

test('nested objects are mapped', async () => {
  const schema = buildObjectSchema({
    product: buildObjectSchema({
      name: STRING,
      brand: buildObjectSchema({ name: STRING }),
      price: buildObjectSchema({ amount: NUMBER, currency: STRING }),
    }),
  });
  expect(await extractWithoutModel(productPage, schema)).toEqual({
    product: { name: 'Copper kettle', brand: { name: 'Hearth & Co' }, price: { amount: 1249.5, currency: 'EUR' } },
  });
});

test("a recipe's arrays are mapped, and an @id reference is resolved", async () => {
  const steps = [
    { '@type': 'HowToSection', name: 'Dough', itemListElement: [{ text: 'Mix.' }, { text: 'Rest.' }] },
    { text: 'Bake.' },
  ];
  const recipe = {
    '@type': 'Recipe',
    name: 'Bread',
    author: { '@id': '#ann' },
    datePublished: '2024-03-05T10:00:00Z',
    recipeIngredient: ['Flour', 'Salt'],
    recipeInstructions: steps,
  };
  const schema = buildObjectSchema({
    title: STRING,
    author: STRING,
    published_at: { type: 'string', format: 'date' },
    ingredients: STRING_ARRAY,
    steps: STRING_ARRAY,
  });
  expect(
    await extractWithoutModel(
      `${renderJsonLd(recipe, { '@type': 'Person', '@id': '#ann', name: 'Ann' })}<p>Bread`,
      schema,
    ),
  ).toEqual({
    title: 'Bread',
    author: 'Ann',
    published_at: '2024-03-05',
    ingredients: ['Flour', 'Salt'],
    steps: ['Mix.', 'Rest.', 'Bake.'],
  });
});

test("microdata and label-value pairs are parsed in the page's locale", async () => {
  const page = `<html lang="de"><div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Kessel</h1></div>
    <table><tr><th>Gewicht (g)<td>1.250<tr><th>Farbe<td>Rot</table>`;
  expect(await extractWithoutModel(page, buildObjectSchema({ name: STRING, gewicht: NUMBER, farbe: STRING }))).toEqual({
    name: 'Kessel',
    gewicht: 1250,
    farbe: 'Rot',
  });
});

test('a JSON document is mapped by key', async () => {
  const pages = { '/': createStaticRoute('{"fullName":"Ann Lee","stats":{"followers":12}}', 'application/json') };
  expect(
    await extractWithoutModel(
      pages,
      buildObjectSchema({ full_name: STRING, stats: buildObjectSchema({ followers: NUMBER }) }),
    ),
  ).toEqual({
    full_name: 'Ann Lee',
    stats: { followers: 12 },
  });
});

const servePaginatedTable = (_request, response, url) => {
  const page = getPageNumber(url);
  if (page === 4) return response.writeHead(500).end();
  const rows = createRange(page * 3 - 2, page * 3).map((n) => [`Item ${n}`, `${n}.50`]);
  return renderTable(['Name', 'Price (USD)'], rows) + (page === 2 ? '' : `<a href="?page=${page + 1}">Next</a>`);
};

test('a paginated table has no duplicate rows when several of its pages are seeds', async () => {
  expect(await extractWithoutModel({ '/': servePaginatedTable }, ITEMS_SCHEMA, ['/', '/?page=2'])).toEqual({
    items: createItems(1, 6),
  });
});

test('cards are mapped to names and URLs', async () => {
  expect(
    await extractWithoutModel(renderShop(renderCards(1, 3)), createListSchema({ name: STRING, url: STRING })),
  ).toEqual({
    items: createRange(1, 3).map((n) => ({ name: `Item ${n}`, url: fixture.site.url(`/item/${n}`) })),
  });
});

test('several seeds with one product each are mapped to an array', async () => {
  const pages = {
    '/': productPage,
    '/cup': `${renderJsonLd({ '@type': 'Product', name: 'Cup', offers: { price: 9 } })}<p>Cup`,
  };
  expect(await extractWithoutModel(pages, ITEMS_SCHEMA, ['/', '/cup'])).toEqual({
    items: [
      { name: 'Copper kettle', price: 1249.5 },
      { name: 'Cup', price: 9 },
    ],
  });
});

test.each([
  [
    'a required field is missing',
    productPage,
    buildObjectSchema({ name: STRING, founder: STRING }),
    /"founder".*no structured data/,
  ],
  [
    'the reviews are a sample',
    `${renderJsonLd({ ...KETTLE, reviewCount: 90 })}<p>Kettle`,
    buildObjectSchema({ reviews: { type: 'array', items: buildObjectSchema({ author: STRING }) } }),
    /"reviews".*2 of 90/,
  ],
  ['all fields are missing', productPage, buildObjectSchema({ founder: NULLABLE_STRING }), /"founder"/],
  [
    "only the site's publisher has the name",
    `${renderJsonLd({ '@type': 'Organization', name: 'Shop', description: 'A shop' }, { '@type': 'Product', sku: '1' })}<p>1`,
    buildObjectSchema({ name: STRING }),
    /"name"/,
  ],
  [
    'offers differ',
    `${renderJsonLd({ ...KETTLE, offers: [{ price: 5 }, { price: 7 }] })}<p>Kettle`,
    buildObjectSchema({ price: NUMBER }),
    /"price".*5, 7/,
  ],
  [
    'a number is ambiguous',
    renderTable(
      ['Name', 'Price'],
      [
        ['A', '1,200'],
        ['B', '2,300'],
        ['C', '4'],
      ],
      '',
    ),
    ITEMS_SCHEMA,
    /"items.price".*1,200/,
  ],
  [
    'a column is missing',
    renderTable(
      ['Name', 'Weight'],
      [
        ['A', '1'],
        ['B', '2'],
        ['C', '4'],
      ],
    ),
    ITEMS_SCHEMA,
    /"items.price"/,
  ],
  [
    'a later page fails',
    {
      '/': (request, response) =>
        servePaginatedTable(
          request,
          response,
          new URL(request.url === '/' ? '?page=3' : request.url, fixture.site.origin),
        ),
    },
    ITEMS_SCHEMA,
    /"items".*500/,
  ],
])('the error names the field when %s', async (_condition, pages, schema, error) => {
  expect(await extractWithoutModel(pages, schema)).toMatch(error);
});
