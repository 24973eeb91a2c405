import type { JsonObject } from '@trawl/contract/json';
import type { Route } from '@trawl/testkit/site';

/** A generated list, its extraction task and the expected items. */
export interface ListCase {
  name: string;
  /** Path of the list's first page. */
  path: string;
  routes: Record<string, Route>;
  description: string;
  schema: JsonObject;
  getExpectedItems(origin: string): JsonObject[];
}

const MATERIALS = ['Copper', 'Oak', 'Linen', 'Slate', 'Enamel', 'Walnut', 'Glass'];
const PRODUCT_TYPES = ['kettle', 'stool', 'apron', 'tray', 'jug', 'shelf', 'lamp', 'basket', 'ladle', 'crate', 'clock'];
const CITIES = ['Leeds', 'Porto', 'Graz', 'Lyon', 'Turku'];

const getProductName = (n: number): string =>
  `${MATERIALS[n % MATERIALS.length]} ${PRODUCT_TYPES[n % PRODUCT_TYPES.length]} ${n}`;
const getProductPrice = (n: number): number => (((n * 7919) % 250_000) + 100) / 100;
const usdFormat = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const createRange = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

function renderPage(body: string): string {
  return `<!doctype html><html lang="en"><title>Catalogue</title><h1>Catalogue</h1>${body}</html>`;
}

function buildListSchema(types: Record<string, string>): JsonObject {
  const properties = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
  const items = { type: 'array', items: { type: 'object', properties, required: Object.keys(types) } };
  return { type: 'object', properties: { items }, required: ['items'] };
}

export function createTableCase(rowCount: number): ListCase {
  const path = `/table-${rowCount}`;
  const items = createRange(1, rowCount).map((n) => ({
    sku: `K-${n}`,
    name: getProductName(n),
    city: CITIES[n % CITIES.length] ?? '',
    stock: (n * 31) % 1500,
    price: getProductPrice(n),
  }));
  const htmlRows = items.map(
    ({ sku, name, city, stock, price }) =>
      `<tr><td>${[sku, name, city, stock.toLocaleString('en'), usdFormat.format(price)].join('<td>')}`,
  );
  return {
    name: `${rowCount.toLocaleString('en')}-row table`,
    path,
    routes: { [path]: renderPage(`<table><tr><th>SKU<th>Name<th>City<th>Stock<th>Price${htmlRows.join('')}</table>`) },
    description: 'List every product in the table.',
    schema: buildListSchema({ sku: 'string', name: 'string', city: 'string', stock: 'integer', price: 'number' }),
    getExpectedItems: () => items,
  };
}

export function createCardsCase(pageCount: number, perPage = 25): ListCase {
  const path = `/cards-${pageCount}`;
  const renderCard = (n: number): string =>
    `<article class="card"><h2><a href="/item/${n}">${getProductName(n)}</a></h2>${n % 4 === 0 ? '<em class="badge">New</em>' : ''}<p class="price">${usdFormat.format(getProductPrice(n))}</p></article>`;
  const route: Route = (_request, _response, url) => {
    const pageNumber = Number(url.searchParams.get('page') ?? 1);
    const nextLink = pageNumber < pageCount ? `<a href="?page=${pageNumber + 1}">Next</a>` : '';
    return renderPage(
      `<main>${createRange((pageNumber - 1) * perPage + 1, perPage)
        .map(renderCard)
        .join('')}</main><nav>${nextLink}</nav>`,
    );
  };
  return {
    name: `${(pageCount * perPage).toLocaleString('en')} cards over ${pageCount} pages`,
    path,
    routes: { [path]: route },
    description: 'List every product, from all pages.',
    schema: buildListSchema({ name: 'string', price: 'number', url: 'string' }),
    getExpectedItems: (origin) =>
      createRange(1, pageCount * perPage).map((n) => ({
        name: getProductName(n),
        price: getProductPrice(n),
        url: `${origin}/item/${n}`,
      })),
  };
}
