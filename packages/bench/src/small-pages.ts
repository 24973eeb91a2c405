import type { JsonObject } from '@trawl/contract/json';
import type { Route } from '@trawl/testkit/site';

const PRODUCT_HTML = '<h1>Walnut desk lamp</h1><p>Price: 49.90 EUR</p>';
const renderLayout = (main: string): string => `<!doctype html><html lang="en"><title>Lamp shop</title>
<nav><a href="/">Home</a> <a href="/lamps">Lamps</a> <a href="/contact">Contact</a></nav>
<main>${main}</main><p>Made of oiled wood, with a linen shade and two metres of cable.</p><footer>Lamp shop, Mill Lane 4</footer>`;

const buildFetchScript = (path: string): string =>
  `fetch('${path}').then((r) => r.text()).then((html) => (document.querySelector('main').innerHTML = html))`;

/** One product: inline at `/small`, requested after 300 ms at `/late`, and with a 300 ms response delay at `/slow`. */
export const SMALL_PAGES: Record<string, Route> = {
  '/small': renderLayout(PRODUCT_HTML),
  '/late': `${renderLayout('')}<script>setTimeout(() => ${buildFetchScript('/facts')}, 300)</script>`,
  '/slow': `${renderLayout('')}<script>${buildFetchScript('/slow-facts')}</script>`,
  '/facts': PRODUCT_HTML,
  '/slow-facts': (_request, response) => void setTimeout(() => response.end(PRODUCT_HTML), 300),
};

export const PRODUCT_TASK: { description: string; schema: JsonObject } = {
  description: 'The name and price of the product',
  schema: {
    type: 'object',
    properties: { name: { type: 'string' }, price: { type: 'number' } },
    required: ['name', 'price'],
  },
};

export const PRODUCT = { name: 'Walnut desk lamp', price: 49.9 };

/** Returns `PRODUCT` if `request` contains its name and price, otherwise a placeholder. */
export function extractProduct(request: string): JsonObject {
  return request.includes(PRODUCT.name) && request.includes('49.90') ? PRODUCT : { name: 'not shown', price: 0 };
}
