import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { indexPage, indexTree } from '@trawl/extract/locators/build-page-index';
import { getNodeText } from '@trawl/extract/locators/node-text';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { createRobotsCache } from '@trawl/fetch/robots/cache';
import { learnHtmlStyles, readHtmlPage } from '@trawl/reader/html/read-html';
import { createStyleProfile } from '@trawl/reader/html/style-profile';
import { createSchemaTextValidator } from '@trawl/schema/text-validator';
import { createSchemaValidator } from '@trawl/schema/validator';
import { createTestGuard } from '@trawl/testkit/browser';
import { createFinishCall, createToolCall } from '@trawl/testkit/mock-model';
import { createMemoryPlan } from '@trawl/testkit/plan-store';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createRedirectRoute, createStaticRoute, startSite } from '@trawl/testkit/site';
import { createCrawlMemory } from '../../src/crawl/crawl-memory.ts';
import { createPageExtractor } from '../../src/crawl/page-extractor.ts';
import { createModels } from '../../src/models.ts';
import { RunnerSettings } from '../../src/settings.ts';

const { fixture } = useRunner();
const textValidator = createSchemaTextValidator();
afterAll(() => textValidator.close());
const resources = [];
afterEach(() => Promise.all(resources.splice(0).map((resource) => resource.close())));

const SCHEMA = buildObjectSchema({ name: { type: 'string' }, price: { type: 'number' } });
const WORDS = ['Copper', 'Linen', 'Walnut', 'Glass', 'Marble', 'Cotton', 'Bamboo'];
const getProduct = (index) => ({ name: `${WORDS[index % 7]} kettle no. ${index + 100}`, price: 20.5 + index });
const STYLE = '<style>.price,.name{display:block}.menu,.reduced .price:not(.new){display:none}</style>';
const renderProduct = ({ name, price }, { className = '', extraHtml = '' } = {}) =>
  `<title>Shop</title>${STYLE}<div class="menu">Free delivery over $50.00</div><main class="${className}"><h1>${name}</h1>
  <table><tr><th>Price<td><span class="price">$${price.toFixed(2)}</span>${extraHtml}</table></main>`;

/** Answers from the page view, as a model would. */
function answerProduct({ text }) {
  const [name, price] = [/\w+ kettle no\. \d+/.exec(text)?.[0], /Price\W+\$([\d.]+)/.exec(text)?.[1]];
  return price ? createFinishCall({ name, price: Number(price) }) : createFinishCall(null, false);
}

async function startCrawl(routes = {}, { reusesPlans = true, tokenCount = 1e6, ...overrides } = {}) {
  const site = await startSite(routes);
  resources.push(site);
  fixture.model.setScript(answerProduct);
  const plan = createMemoryPlan();
  const store = await plan.withStore(async (planStore) => planStore);
  const recordReplays = async (count) => void plan.events.push(...Array(count).fill({ kind: 'replay' }));
  const settings = RunnerSettings.parse(fixture.model.env);
  const guard = createTestGuard();
  const services = {
    browser: fixture.browser,
    userAgent: await fixture.browser.getUserAgent(),
    network: { guard, rateLimiter: createHostRateLimiter(), robotsCache: createRobotsCache(guard) },
    settings,
    models: createModels(settings),
    validator: createSchemaValidator(textValidator),
  };
  const request = {
    description: 'Get the product.',
    schema: SCHEMA,
    tier: 'default',
    timeoutS: 120,
    hosts: [site.host],
  };

  function createExtractor(planStore = store, memory?) {
    const hooks = {
      signal: new AbortController().signal,
      getPlanStore: reusesPlans ? () => ({ ...planStore, recordReplays }) : undefined,
      reserveTokens: async () => tokenCount,
    };
    const extractor = createPageExtractor({ ...request, collectsLinks: false, ...overrides }, hooks, services, memory);
    resources.push(extractor);
    return async (path, route?, options?) => {
      if (route) site.routes[path] = route;
      const outcome = await extractor.extractPage({
        url: site.url(path),
        source: 'discovered',
        kind: 'extract',
        ...options,
      });
      if ('cause' in outcome) throw outcome.cause;
      return outcome;
    };
  }
  const memory = createCrawlMemory();
  const extractPage = createExtractor(store, memory);
  /** Extracts products until one needs no browser. */
  async function learnProducts(render = renderProduct, maxCount = 10) {
    for (let index = 0; index < maxCount; index++) {
      const outcome = await extractPage(`/p/${index}`, render(getProduct(index)));
      expect(outcome.result).toEqual(getProduct(index));
      if (outcome.loader === 'http') return outcome;
    }
    return undefined;
  }
  return { site, memory, extractPage, createExtractor, learnProducts };
}

describe('raw HTML', () => {
  test('replaces Chromium once they agree, except for markup that was not compared', async () => {
    const { site, extractPage, learnProducts } = await startCrawl({}, { locale: 'de-DE' });
    const outcome = await learnProducts();
    expect(outcome.usage).toMatchObject({ method: 'plan', model_calls: 0, pages: 1 });
    expect(outcome.evidence.map(({ quote }) => quote)).toEqual([outcome.result.name, `$${outcome.result.price}0`]);
    const pageRequests = site.requests.filter(({ path }) => path.startsWith('/p/'));
    expect(new Set(pageRequests.map(({ headers }) => headers['user-agent'] + headers['accept-language'])).size).toBe(1);

    const accented = { name: 'Crème kettle no. 120', price: 31.5 };
    const body = gzipSync(Buffer.from(`<meta charset=windows-1252>${renderProduct(accented)}`, 'latin1'));
    const encodedRoute = (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' }).end(body);
    expect(await extractPage('/encoded', encodedRoute)).toMatchObject({ loader: 'http', result: accented });
    const lateCharset = `<!--${' '.repeat(1100)}--><meta charset=windows-1252>${renderProduct(accented)}`;
    const lateRoute = createStaticRoute(Buffer.from(lateCharset, 'latin1'), 'text/html');
    expect((await extractPage('/late-charset', lateRoute)).result).toEqual(accented);

    const product = getProduct(11);
    const hiddenPrice = renderProduct(product, { className: 'reduced', extraHtml: '<b>$9.50</b>' });
    expect(await extractPage('/hidden', hiddenPrice)).toMatchObject({ loader: 'chromium', result: { price: 9.5 } });
    const script = '<script>document.querySelector(".price").textContent = "$7.50"</script>';
    expect(await extractPage('/scripted', renderProduct(product) + script)).toMatchObject({ result: { price: 7.5 } });
  });

  test('is not distrusted for new markup in lines that a locator matches without finding its value', async () => {
    const { learnProducts } = await startCrawl();
    const renderWithNote = ({ name, price }) => {
      const word = name.split(' ')[0];
      return `<title>Shop</title><h1>${word.toLowerCase()} — ${name}</h1><table><tr><th>Price<td>$${price.toFixed(2)}</table>
        <div><p>Wipe it <i class="care-${word}">dry</i></p></div>`;
    };
    expect(await learnProducts(renderWithNote, WORDS.length)).toBeDefined();
  });

  test('is abandoned when a sample, in any thread, shows that a script changes a value', async () => {
    const code = 'if (sale.price) document.querySelector(".price").textContent = "$" + sale.price';
    const routes = { '/sale.js': createStaticRoute(code, 'text/javascript') };
    const { site, memory, extractPage, createExtractor, learnProducts } = await startCrawl(routes);
    const render = (product, salePrice = product.price) =>
      `${renderProduct(product)}<script>sale = { price: ${salePrice && `"${salePrice}0"`} }</script><script src=/sale.js></script>`;
    expect(await learnProducts(render)).toBeDefined();
    const { result, loader } = await extractPage('/sale', render(getProduct(20), 30.5));
    expect(loader).toBe('http');
    expect((await extractPage('/flag', render(getProduct(19), null))).loader).toBe('chromium');

    const failedComparison = { kind: 'comparison', hasPassed: false };
    const storedReplay = { result, isFromHtml: true };
    const otherOutcome = await createExtractor()('/sale', undefined, { forceVerification: true, storedReplay });
    expect(otherOutcome.result.price).toBe(30.5);
    expect(otherOutcome.verifications).toContainEqual(failedComparison);
    expect((await extractPage('/sale', undefined, { forceVerification: true })).verifications).toContainEqual(
      failedComparison,
    );
    expect((await extractPage('/later', render(getProduct(21)))).loader).toBe('chromium');
    memory.applyRefutation({ kind: 'link_comparison', origin: site.origin });
    expect((await extractPage('/list', '<a href=/a>A</a>', { kind: 'scan' })).loader).toBe('chromium');
  });

  test("is not used if an inline script writes to a value's element", async () => {
    const { learnProducts } = await startCrawl();
    const render = (product) =>
      `${renderProduct(product)}<script>document.querySelector("td > .price").textContent = "$${product.price}0"</script>`;
    expect(await learnProducts(render, 7)).toBeUndefined();
  });

  test('gives the rows of a list', async () => {
    const schema = buildObjectSchema({ items: { type: 'array', items: SCHEMA } });
    const { extractPage } = await startCrawl({}, { schema, description: 'Get the products.' });
    const loaders = [];
    for (const pageIndex of [0, 1, 2, 3, 4, 5]) {
      const items = [0, 1, 2, 3].map((index) => getProduct(pageIndex * 4 + index));
      const rows = items.map(({ name, price }) => `<tr><td>${name}<td>$${price.toFixed(2)}`).join('');
      fixture.model.setScript(() => createFinishCall({ items }));
      const outcome = await extractPage(`/list/${WORDS[pageIndex]}`, `<table><tr><th>Name<th>Price${rows}</table>`);
      expect(outcome.result).toEqual({ items });
      loaders.push(outcome.loader);
    }
    expect(loaders.at(-1)).toBe('http');
  });

  test('gives the links of a scan page unless a script adds some', async () => {
    const { site, extractPage } = await startCrawl();
    const html = '<link rel=canonical href=/list><base href=/shop/><a href=a>A</a>';
    const expected = { status: 'scanned', canonicalUrl: site.url('/list') };
    expect(await extractPage('/static', html, { kind: 'scan' })).toMatchObject({
      ...expected,
      loader: 'http',
      links: [site.url('/shop/a')],
    });
    for (const index of [1, 2, 3, 4, 5]) {
      const script = `<script>document.write("<a href=${index}>More</a>")</script>`;
      expect(await extractPage(`/scripted/${index}`, html + script, { kind: 'scan' })).toMatchObject({
        ...expected,
        links: [site.url('/shop/a'), site.url(`/shop/${index}`)],
      });
    }
  });

  test.each([
    ['fills an empty page', '', '<p>About our shop</p>'],
    ['has added different links', '<h1>A category of our shop</h1>', ''],
  ])('gives no links of a scan page whose script %s', async (_, staticHtml, linklessHtml) => {
    const script = `document.write(location.pathname.includes('list') ? '<a href=' + location.pathname + '/1>1</a>' : '${linklessHtml}')`;
    const { site, extractPage } = await startCrawl({ '*': `${staticHtml}<script>${script}</script>` });
    for (const path of [...(staticHtml ? ['/list-a'] : []), '/a', '/b', '/c'])
      await extractPage(path, undefined, { kind: 'scan' });
    expect((await extractPage('/list-b', undefined, { kind: 'scan' })).links).toEqual([site.url('/list-b/1')]);
  });
});

test('a page gets neither the cookies nor the web storage of the page before it', async () => {
  const { site, extractPage } = await startCrawl();
  const script = `document.write('<a href=/state-' + document.cookie + name + (localStorage.length + sessionStorage.length) + '>Next</a>');
    document.cookie = 'currency=EUR'; name = localStorage.currency = sessionStorage.currency = 'EUR'`;
  for (const path of ['/first', '/second'])
    expect((await extractPage(path, `<script>${script}</script>`, { kind: 'scan' })).links).toEqual([
      site.url('/state-0'),
    ]);
});

test('skips a layout that the model declined, but not a page that shows a sign of a record', async () => {
  const { extractPage, learnProducts } = await startCrawl();
  await learnProducts();
  const renderArticle = (text, extraHtml = '') => `<article><h2>Our story</h2><p>${text}</p>${extraHtml}</article>`;
  const outcomes = [];
  for (const word of WORDS) outcomes.push(await extractPage(`/about/${word}`, renderArticle(`We like ${word}.`)));
  expect(outcomes.every(({ reason }) => reason === 'no_record')).toBe(true);
  expect(outcomes.map(({ usage }) => usage.model_calls)).toEqual([1, 1, 1, 0, 0, 0, 0]);

  const offer = 'Tin kettle no. 300. Price: $12.50';
  const expected = { result: { name: 'Tin kettle no. 300', price: 12.5 } };
  expect(await extractPage('/block', renderArticle('New', `<div>${offer}</div>`))).toMatchObject(expected);
  expect(await extractPage('/prose', renderArticle(offer))).toMatchObject(expected);
});

test('reports an unchanged page without a model call, by its digest or a 304', async () => {
  const { site, extractPage, createExtractor, learnProducts } = await startCrawl({}, { collectsLinks: true });
  const answered = await extractPage('/first', renderProduct(getProduct(30)));
  const declined = await extractPage('/about', '<p>About us</p>');
  await learnProducts();
  let price = 5.5;
  const replayed = await extractPage('/cached', (request, response) => {
    response.setHeader('etag', `"${price}"`);
    if (request.headers['if-none-match'] === `"${price}"`) return response.writeHead(304).end();
    return `${renderProduct({ ...getProduct(31), price })}<a href=/next>Next</a>`;
  });

  fixture.model.setScript([]);
  const extractAgain = createExtractor();
  const revisit = (path, { pageState }) => extractAgain(path, undefined, { previousState: pageState });
  expect((await revisit('/first', answered)).status).toBe('unchanged');
  expect((await revisit('/about', declined)).status).toBe('unchanged');
  expect(await revisit('/cached', replayed)).toMatchObject({ status: 'unchanged', loader: 'chromium' });
  expect(await revisit('/cached', replayed)).toMatchObject({
    status: 'unchanged',
    httpStatus: 304,
    links: [site.url('/next')],
  });
  expect(site.requests.at(-1).headers['if-none-match']).toBe('"5.5"');
  price = 6.5;
  expect(await revisit('/cached', replayed)).toMatchObject({ status: 'succeeded', result: { price } });
});

test('reports a replayed page as unchanged without its plan, until its content differs', async () => {
  const { site, extractPage, createExtractor, learnProducts } = await startCrawl();
  let nonce = 0;
  const serveProduct = (product) => () => `${renderProduct(product)}<input type=hidden value=${nonce++}>`;
  for (const index of [0, 1]) await extractPage(`/p/${index}`, serveProduct(getProduct(index)));
  const outcomes = { '/browser': await extractPage('/browser', serveProduct(getProduct(40))) };
  await learnProducts((product) => serveProduct(product)());
  outcomes['/raw'] = await extractPage('/raw', serveProduct(getProduct(41)));
  expect(Object.values(outcomes)).toMatchObject([
    { loader: 'chromium', usage: { method: 'plan' } },
    { loader: 'http', usage: { method: 'plan' } },
  ]);

  const extractAgain = createExtractor(await createMemoryPlan().withStore(async (planStore) => planStore));
  for (const [path, { pageState: previousState }] of Object.entries(outcomes)) {
    const unchanged = await extractAgain(path, undefined, { previousState });
    expect(unchanged).toMatchObject({ status: 'unchanged', usage: { model_calls: 0 } });
    site.routes[path] = serveProduct(getProduct(50));
    expect((await extractAgain(path, undefined, { previousState })).result).toEqual(getProduct(50));
  }
});

test.each(['extract', 'scan'])('tells skipped from failed %s pages', async (kind) => {
  const [otherSite, privateSite] = [await startSite(), await startSite({}, { allowed: false })];
  resources.push(otherSite, privateSite);
  const { site, extractPage } = await startCrawl(
    {
      '/robots.txt': createStaticRoute('User-agent: *\nDisallow: /secret', 'text/plain'),
      '/error': createStaticRoute('Sorry', 'text/html', 500),
      '/blocked': createStaticRoute('No', 'text/html', 403),
      '/away': createRedirectRoute(otherSite.url()),
      '/private': createRedirectRoute(privateSite.url()),
      '/indirect': createRedirectRoute('/secret'),
      '/buy': createRedirectRoute('/cart/1'),
    },
    { excludedPaths: ['/cart/**'] },
  );
  const expectedOutcomes = {
    '/missing': { status: 'skipped', reason: 'not_found', httpStatus: 404 },
    '/indirect': { status: 'skipped', reason: 'robots' },
    '/buy': { status: 'skipped', reason: 'refused' },
    '/away': { status: 'skipped', reason: 'off_site' },
    '/error': { status: 'failed', reason: 'http', isTransient: true },
    '/blocked': { status: 'failed', reason: 'blocked', isTransient: false },
    '/private': { status: 'failed', reason: 'guard', isTransient: false },
  };
  for (const [path, expected] of Object.entries(expectedOutcomes))
    expect(await extractPage(path, undefined, { kind })).toMatchObject(expected);
  expect(site.requests.filter(({ path }) => path === '/secret' || path === '/cart/1')).toEqual([]);
  expect(otherSite.connectionCount + privateSite.connectionCount + fixture.model.requests.length).toBe(0);
});

test('without plans, the agent reads documents and cannot search or leave the hosts', async () => {
  const otherSite = await startSite();
  resources.push(otherSite);
  const { extractPage } = await startCrawl({}, { reusesPlans: false });
  fixture.model.setScript([createToolCall('open', { urls: [otherSite.url()] }), createFinishCall(getProduct(0))]);
  const outcome = await extractPage(
    '/list.csv',
    createStaticRoute(`name,price\n${getProduct(0).name},20.5`, 'text/csv'),
  );
  expect(outcome).toMatchObject({ result: getProduct(0), usage: { method: 'agent' } });
  expect(fixture.model.requests[0].body.tools.map(({ name }) => name)).not.toContain('search');
  expect(otherSite.requests).toEqual([]);
});

test('tier none reads structured data, and a page without tokens fails', async () => {
  const product = { '@type': 'Product', name: 'Tin kettle', offers: { '@type': 'Offer', price: 12.5 } };
  const html = `<script type="application/ld+json">${JSON.stringify(product)}</script><h1>Tin kettle</h1><p>$12.50</p>`;
  const { extractPage } = await startCrawl({}, { tier: 'none' });
  expect((await extractPage('/p', html)).result).toEqual({ name: 'Tin kettle', price: 12.5 });
  expect(await extractPage('/about', '<p>About us</p>')).toMatchObject({ status: 'skipped', reason: 'no_record' });
  const exhausted = await startCrawl({}, { tokenCount: 100 });
  expect(await exhausted.extractPage('/p', html)).toMatchObject({ status: 'failed', reason: 'token_budget' });
});

test.each([
  ['implied table elements', '<table><td>a<td>b<tr><th>c</th><td>d</table><p>e<p>f<ul><li>g<li>h</ul>'],
  ['content after the end tags', '<html><head><title>a</title></head><body><p>b</p></body></html><div>c</div>'],
  [
    'unrendered content',
    '<p>a<b hidden>b</b><i style="display: none">c</i></p><template>d</template><noscript>e</noscript>',
  ],
  [
    'entities and line breaks',
    '<p>a &amp; b<!-- -->c<br>d</p><pre>\r\ne\r\n f</pre><details><summary>g</summary>h</details>',
  ],
  [
    'learned styles',
    '<style>.a{display:flex;gap:9px}.b{display:none}</style><p class=a><b>a</b><b>b</b><b class=b>c</b></p>',
  ],
])('raw HTML with %s is indexed as in Chromium', async (_, html) => {
  fixture.site.routes['/'] = `<!doctype html>${html}`;
  const session = await fixture.browser.openSession(new AbortController().signal);
  resources.push(session);
  const { view } = await session.openPage(fixture.site.url(), { chosenBy: 'caller' });
  const [source, styles] = [{ url: view.url, html }, createStyleProfile()];
  if (html.startsWith('<style')) learnHtmlStyles(source, view, styles);
  const { model, elementTree } = readHtmlPage(source, styles);
  const describeNodes = ({ nodes }) => nodes.map((node) => [node.tag, node.parent?.index, getNodeText(node)]);
  expect(describeNodes(indexTree(model, elementTree))).toEqual(describeNodes(indexPage(view)));
});
