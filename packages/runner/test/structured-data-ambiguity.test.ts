import { expect, test } from '@jest/globals';
import {
  renderCards,
  createItems,
  ITEMS_SCHEMA,
  createListSchema,
  createRange,
  renderShop,
  renderTable,
} from '@trawl/testkit/list-fixtures';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';

const { runJob } = useRunner();
const [TEXT, NUMBER] = [{ type: ['string', 'null'] }, { type: ['number', 'null'] }];
const renderProductPage = (entities, trailingHtml = '') =>
  `<script type="application/ld+json">${JSON.stringify(entities)}</script><h1>Copper kettle</h1>${trailingHtml}`;
const KETTLE = { '@type': 'Product', name: 'Copper kettle' };
const events = createRange(1, 2).map((n) => ({ '@type': 'Event', name: `Gig ${n}` }));

async function extractWithoutModel(html, schema) {
  const { outcome } = await runJob({ pages: { '/': html }, schema, tier: 'none' });
  return outcome.result ?? outcome.error;
}

test.each([
  ['a related product', { '@type': 'Product', name: 'Cup', description: 'A cup', offers: { price: 3 } }],
  ['a video', { '@type': 'VideoObject', name: 'Copper kettle', description: 'Unboxing' }],
  ['the shop', { '@type': 'OnlineStore', name: 'Hearth', description: 'We sell' }],
  ['a list price', { ...KETTLE, offers: { priceSpecification: { price: 80, priceType: 'ListPrice' } } }],
  ['a count of ratings', { ...KETTLE, aggregateRating: { ratingCount: 9 } }],
])('%s is not used for properties of the product', async (_description, other) => {
  const schema = buildObjectSchema({ name: TEXT, description: TEXT, price: NUMBER, review_count: NUMBER });
  expect(await extractWithoutModel(renderProductPage([KETTLE, other]), schema)).toEqual({
    name: 'Copper kettle',
    description: null,
    price: null,
    review_count: null,
  });
});

test("the publisher's name is not used for a product described only by meta tags", async () => {
  const tags = '<meta property="og:type" content="product"><meta property="og:title" content="Kettle">';
  expect(
    await extractWithoutModel(
      tags + renderProductPage({ '@type': 'Organization', name: 'Hearth' }),
      buildObjectSchema({ name: TEXT }),
    ),
  ).toEqual({
    name: 'Kettle',
  });
});

test('the document title is not used as a headline', async () => {
  expect(
    await extractWithoutModel(
      '<title>Rain ahead | Daily News</title><p>It rains.',
      buildObjectSchema({ headline: TEXT }),
    ),
  ).toContain('"headline"');
});

test("an event uses its own date and does not inherit its venue's description", async () => {
  const event = { '@type': 'Event', startDate: '2027-03-05', location: { name: 'Hall', description: 'Big' } };
  const html = renderProductPage([event, { '@type': 'WebPage', datePublished: '2026-01-01' }]);
  expect(await extractWithoutModel(html, buildObjectSchema({ date: TEXT, venue: TEXT, description: TEXT }))).toEqual({
    date: '2027-03-05',
    venue: 'Hall',
    description: null,
  });
});

test('a duration is converted only if the field name specifies a unit', async () => {
  const html = renderProductPage({ '@type': 'Recipe', prepTime: 'PT1H30M', cookTime: 'PT20M' });
  expect(await extractWithoutModel(html, buildObjectSchema({ prep_time_minutes: NUMBER }))).toEqual({
    prep_time_minutes: 90,
  });
  expect(await extractWithoutModel(html, buildObjectSchema({ cook_time: NUMBER }))).toContain('"PT20M" is a duration');
});

test('a quantity keeps its unit, and keywords are split', async () => {
  const html = renderProductPage({ ...KETTLE, keywords: 'tea, copper', weight: { value: 1.125, unitText: 'kg' } });
  const schema = buildObjectSchema({ weight: TEXT, tags: { type: 'array', items: { type: 'string' } } });
  expect(await extractWithoutModel(html, schema)).toEqual({ weight: '1.125 kg', tags: ['tea', 'copper'] });
});

test('a list of events excludes their venue and their microdata duplicates', async () => {
  const copy = '<p itemscope itemtype="https://schema.org/Event"><b itemprop="name">Gig 1</b>';
  const scripts = [...events, { '@type': 'MusicVenue', name: 'Hall' }, { '@type': 'Article', name: 'Gigs' }].map(
    (entity) => renderProductPage(entity),
  );
  expect(await extractWithoutModel(scripts.join('') + copy, createListSchema({ name: TEXT }))).toEqual({
    items: [{ name: 'Gig 1' }, { name: 'Gig 2' }],
  });
});

test.each([
  [
    'structured data contains only the first cards',
    renderProductPage(
      createItems(1, 4).map((item) => ({ '@type': 'Product', ...item, sku: item.name })),
      renderCards(1, 12),
    ),
    createListSchema({ name: TEXT, sku: TEXT }),
    '12 such rows',
  ],
  [
    "a product's only list is of other products",
    renderProductPage(KETTLE, renderCards(1, 6)),
    buildObjectSchema({ reviews: { type: 'array', items: buildObjectSchema({ title: TEXT, rating: NUMBER }) } }),
    '"reviews"',
  ],
  [
    'recommendations follow the list',
    renderShop(renderCards(1, 6), `<h2>You may also like</h2><div>${renderCards(7, 9)}</div>`),
    ITEMS_SCHEMA,
    'may not belong',
  ],
  ['the list is duplicated', renderShop(renderCards(1, 3) + renderCards(1, 3)), ITEMS_SCHEMA, 'every row twice'],
  [
    'a table has repeated column groups',
    renderTable(
      ['Name', 'Price', 'Name', 'Price'],
      [
        ['A', 1, 'C', 3],
        ['B', 2, 'D', 4],
      ],
    ),
    ITEMS_SCHEMA,
    'no one column',
  ],
  [
    'a header scales its numbers',
    renderTable(
      ['Name', 'Price (millions)'],
      [
        ['A', 1],
        ['B', 2],
      ],
    ),
    ITEMS_SCHEMA,
    'no one column',
  ],
])('a job fails where %s', async (_description, html, schema, error) =>
  expect(await extractWithoutModel(html, schema)).toContain(error),
);

const createOptionalListSchema = (name, properties) =>
  buildObjectSchema({ [name]: { type: 'array', items: { type: 'object', properties } } });

test.each([
  ['a title alone', createOptionalListSchema('items', { title: TEXT, salary: NUMBER }), '"items.salary"'],
  [
    'a title and a price',
    createOptionalListSchema('flats', { title: TEXT, price: NUMBER, rooms: NUMBER }),
    '"flats.rooms"',
  ],
  ['fields that any list has', createOptionalListSchema('jobs', { title: TEXT, url: TEXT }), '"jobs"'],
])('%s is insufficient to match the main list to the schema array', async (_description, schema, field) => {
  expect(await extractWithoutModel(renderShop(renderCards(1, 6)), schema)).toContain(field);
});

test('entities of another type do not match a jobs array', async () => {
  expect(
    await extractWithoutModel(
      renderProductPage(events),
      createOptionalListSchema('jobs', { title: TEXT, salary: NUMBER }),
    ),
  ).toContain('"jobs.salary"');
  expect(
    await extractWithoutModel(
      renderProductPage(events),
      createOptionalListSchema('events', { name: TEXT, price: NUMBER }),
    ),
  ).toHaveProperty('events.1.name');
});

test('a list may lack optional fields if its other columns or the page title identify it', async () => {
  const schemaWithPrice = createOptionalListSchema('items', { name: TEXT, price: NUMBER, rating: NUMBER });
  expect(await extractWithoutModel(renderShop(renderCards(1, 6)), schemaWithPrice)).toHaveProperty(
    'items.5.price',
    6.5,
  );
  const jobs = createOptionalListSchema('jobs', { title: TEXT, salary: NUMBER });
  expect(await extractWithoutModel(`<title>Jobs</title>${renderCards(1, 6)}`, jobs)).toHaveProperty(
    'jobs.5.title',
    'Item 6',
  );
});

const extractNameWithPublisher = (type, html) =>
  extractWithoutModel(
    `<script type="application/ld+json">{"@type":"${type}","name":"Hearth Ltd"}</script>${html}`,
    buildObjectSchema({ name: TEXT }),
  );

test.each([
  ['Organization', '<title>Copper kettle | Hearth</title><h1>Copper kettle</h1>'],
  ['Organization', '<title>Hearth | Hearth kettle</title><h1>Hearth kettle</h1>'],
  ['Organization', '<title>Kettle | Hearth</title><h1>Hearth</h1><h2>Kettle</h2>'],
  ['OnlineStore', '<h1>Copper kettle</h1>'],
  ['WebSite', '<h1>Copper kettle</h1>'],
])('the name of an %s is not used for a page about another entity: %s', async (type, html) => {
  expect(await extractNameWithPublisher(type, html)).toContain('"name"');
});

test.each([
  '<h1>About Hearth</h1>',
  '<title>Contact us | Hearth</title><h1>Get in touch</h1>',
  '<title>Hearth: kettles for life</title><h1>Boil better</h1>',
])("the publisher's name is used on a page about the publisher: %s", async (html) => {
  expect(await extractNameWithPublisher('Organization', html)).toEqual({ name: 'Hearth Ltd' });
});

test.each(['<aside>%</aside>', '<header>%</header>', '<div class="mini-cart">%</div>'])(
  'a labelled value in %s is ignored as boilerplate',
  async (containerHtml) => {
    const cart = containerHtml.replace('%', '<dl><dt>Price<dd>$0.00</dl>');
    expect(
      await extractWithoutModel(
        renderProductPage(KETTLE, `${cart}<p>Only $49`),
        buildObjectSchema({ name: TEXT, price: NUMBER }),
      ),
    ).toContain('"price"');
    const htmlWithPrice = renderProductPage(KETTLE, `${cart}<article><header><p>Price: $49</header></article>`);
    expect(await extractWithoutModel(htmlWithPrice, buildObjectSchema({ price: NUMBER }))).toEqual({ price: 49 });
  },
);

test('rows that a CSV file repeats are kept', async () => {
  const items = [...createItems(1, 8), ...createItems(3, 6)];
  const csv = [Object.keys(items[0]), ...items.map(Object.values)].join('\n');
  const serveCsv = (_request, response) => void response.writeHead(200, { 'content-type': 'text/csv' }).end(csv);
  expect(await extractWithoutModel(serveCsv, ITEMS_SCHEMA)).toEqual({ items });
});
