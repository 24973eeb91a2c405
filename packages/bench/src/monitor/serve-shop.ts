import { hash } from 'node:crypto';
import type { Route } from '@trawl/testkit/site';
import type { Product, ShopDay } from './shop-history.ts';

const PRODUCTS_PER_LISTING = 100;

export const getProductPath = (sku: string): string => `/products/${sku}`;

function renderPage({ banner }: ShopDay, title: string, main: string): string {
  return `<!doctype html><html lang="en"><head><title>${title} | Tinware</title></head><body>
    ${banner ? `<div class="promo-bar">${banner}</div>` : ''}
    <header><nav><a href="/">Home</a> <a href="/catalog/0">Catalog</a></nav></header>
    <main>${main}</main><footer><p>Tinware Ltd. Returns within 30 days.</p></footer></body></html>`;
}

function renderProduct(day: ShopDay, { sku, name, price, availability }: Product): string {
  const amount = `$${price.toFixed(2)}`;
  const main = day.isRedesigned
    ? `<article class="pdp"><section class="pdp-head"><h1 class="pdp-title">${name}</h1></section>
       <section class="pdp-buy"><div><strong class="pdp-amount">${amount}</strong></div><div class="pdp-status">${availability}</div></section>
       <table class="pdp-specs"><tr><th>Item number</th><td>${sku}</td></tr><tr><th>Warranty</th><td>2 years</td></tr></table></article>`
    : `<div class="product"><h1>${name}</h1><p class="price">${amount}</p><p class="stock">${availability}</p>
       <dl><dt>SKU</dt><dd>${sku}</dd><dt>Warranty</dt><dd>2 years</dd></dl></div>`;
  return renderPage(day, name, main);
}

function renderListing(day: ShopDay, pageIndex: number): string {
  const products = [...day.products.values()];
  const items = products
    .slice(pageIndex * PRODUCTS_PER_LISTING, (pageIndex + 1) * PRODUCTS_PER_LISTING)
    .map(({ sku, name }) => `<li><a href="${getProductPath(sku)}">${name}</a></li>`);
  const hasNext = (pageIndex + 1) * PRODUCTS_PER_LISTING < products.length;
  const nextLink = hasNext ? `<a rel="next" href="/catalog/${pageIndex + 1}">Next</a>` : '';
  return renderPage(day, 'Catalog', `<h1>Catalog</h1><ul>${items.join('')}</ul>${nextLink}`);
}

function renderSitemap({ products, staleSkus }: ShopDay, origin: string): string {
  const entries = [...products.keys(), ...staleSkus].map(
    (sku) => `<url><loc>${origin}${getProductPath(sku)}</loc></url>`,
  );
  return `<urlset>${entries.join('')}</urlset>`;
}

/** Serves the shop as it is on `getDay()`, with entity tags. */
export function createShopRoute(getDay: () => ShopDay): Route {
  return (request, response, { pathname, origin }) => {
    const day = getDay();
    const [, section, id = ''] = pathname.split('/');
    if (day.isDown || day.unavailableSkus.has(id)) return response.writeHead(503).end('Service unavailable');
    if (section === 'sitemap.xml')
      return response.writeHead(200, { 'content-type': 'application/xml' }).end(renderSitemap(day, origin));
    if (section === '' || section === 'catalog') return renderListing(day, Number(id));
    const product = day.products.get(id);
    if (!product) return response.writeHead(404).end('Not found');
    const html = renderProduct(day, product);
    const etag = `"${hash('sha1', html)}"`;
    response.setHeader('etag', etag);
    return request.headers['if-none-match'] === etag ? response.writeHead(304).end() : html;
  };
}
