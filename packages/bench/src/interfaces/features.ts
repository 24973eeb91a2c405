import type { JsonObject } from '@trawl/contract/json';
import { type ModelHandler, createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { buildPdf } from '@trawl/testkit/pdf';
import { createStaticRoute, type Site } from '@trawl/testkit/site';
import { createCardsCase, type ListCase, createTableCase } from '../list-cases.ts';
import { createListScript } from '../list-script.ts';
import { PRODUCT, PRODUCT_TASK, extractProduct, SMALL_PAGES } from '../small-pages.ts';

export interface Task {
  description: string;
  schema: JsonObject;
  urls: string[];
  tier?: string;
  reusePlans?: boolean;
}

export interface Feature {
  name: string;
  task: Task;
  script: ModelHandler;
  expected: JsonObject;
}

const readProduct: ModelHandler = ({ text }) => createFinishCall(extractProduct(text));

function buildProductPdf(pageCount: number): string {
  const filler = '0 -14 Td (Each shade is sewn by hand and tested before it leaves the workshop.) Tj '.repeat(45);
  return buildPdf(
    ...Array.from({ length: pageCount }, () => `BT /F 10 Tf 50 760 Td (${PRODUCT.name}, 49.90 EUR) Tj ${filler}ET`),
  );
}

/** Registers each feature's routes on `site`, which also mocks SearXNG. */
export function registerFeatures(site: Site): Feature[] {
  const results = [{ url: site.url('/small'), title: 'Lamp shop', content: 'Desk lamps' }];
  const jsonLd = { '@type': 'Product', name: PRODUCT.name, offers: { '@type': 'Offer', price: PRODUCT.price } };
  Object.assign(site.routes, SMALL_PAGES, {
    '/short.pdf': createStaticRoute(buildProductPdf(1), 'application/pdf'),
    '/long.pdf': createStaticRoute(buildProductPdf(300), 'application/pdf'),
    '/search': createStaticRoute(JSON.stringify({ results }), 'application/json'),
    '/marked': `<h1>${PRODUCT.name}</h1><script type="application/ld+json">${JSON.stringify(jsonLd)}</script>`,
  });

  const createProductFeature = (name: string, paths: string[], script = readProduct, tier?: string): Feature => ({
    name,
    task: { ...PRODUCT_TASK, urls: paths.map((path) => site.url(path)), tier },
    script,
    expected: PRODUCT,
  });
  const createListFeature = (listCase: ListCase): Feature => {
    const { name, path, routes, description, schema } = listCase;
    Object.assign(site.routes, routes);
    return {
      name,
      task: { description, schema, urls: [site.url(path)] },
      script: createListScript(),
      expected: { items: listCase.getExpectedItems(site.origin) },
    };
  };
  const steps = [
    createToolCall('search', { query: 'desk lamp' }),
    createToolCall('open', { urls: [site.url('/small')] }),
  ];

  return [
    createProductFeature('small page', ['/small']),
    createProductFeature('no model', ['/marked'], readProduct, 'none'),
    createProductFeature('search, then a page', [], (request) => steps[request.index] ?? readProduct(request)),
    createProductFeature('1-page PDF', ['/short.pdf']),
    createProductFeature('300-page PDF', ['/long.pdf']),
    ...[createCardsCase(40), createTableCase(5000), createTableCase(20_000)].map(createListFeature),
  ];
}
