import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { buildObjectSchema } from '@trawl/testkit/runner';
import { createRedirectRoute, createStaticRoute, type Site, startSite } from '@trawl/testkit/site';
import { startStack, type TestStack } from '@trawl/testkit/stack';
import { waitUntil } from '@trawl/testkit/wait-until';

const PRODUCT_COUNT = 30;
const SCHEMA = buildObjectSchema({ name: { type: 'string' }, price: { type: 'number' } });
const getProduct = (index: number) => ({ name: `Kettle K${index}`, price: 20.5 + index });
const getPath = (index: number) => `/item/${index}`;

function renderProduct(index: number, links: string[] = []) {
  const { name, price } = getProduct(index);
  return `<title>${name}</title><link rel="canonical" href="${getPath(index)}">
    <nav>${links.map((href) => `<a href="${href}">More</a>`).join(' ')}</nav>
    <main><h1>${name}</h1><dl><dt>Price</dt><dd class="price">$${price.toFixed(2)}</dd></dl></main>`;
}

const answerProduct = ({ text }) => createFinishCall(getProduct(Number(/Kettle K(\d+)/.exec(text)?.[1])));

let site: Site;
let model;
let stack: TestStack;
let trawl: Trawl;
beforeAll(async () => {
  site = await startSite({
    '/item/old': createRedirectRoute(getPath(2)),
    '/item/broken': createStaticRoute('Error', 'text/html', 500),
    '/robots.txt': createStaticRoute('User-agent: *\nDisallow: /item/private', 'text/plain'),
    '/': '<h1>Shop</h1><a href="/item/0">First</a>',
  });
  const extraLinks = ['/item/old', '/item/broken', '/item/gone', '/item/private', '/item/1?colour=red'];
  for (let index = 0; index < PRODUCT_COUNT; index++)
    site.routes[getPath(index)] = renderProduct(index, index === 0 ? [getPath(1), ...extraLinks] : ['/']);
  const entries = Array.from({ length: PRODUCT_COUNT - 2 }, (_, index) => site.url(getPath(index + 2)));
  site.routes['/sitemap.xml'] = createStaticRoute(
    `<urlset>${entries.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`,
    'application/xml',
  );
  model = await startMockModel(answerProduct);
  stack = await startStack({ services: ['api', 'worker'], env: { ...model.env, TRAWL_ALLOW_PRIVATE: site.host } });
  trawl = new Trawl(stack);
}, 120_000);
afterAll(() => Promise.all([stack.stop(), site.close(), model.close()]));

async function runCrawl(fields) {
  const { id } = await trawl.crawls.create({ description: 'The name and price.', json_schema: SCHEMA, ...fields });
  return { crawl: await trawl.crawls.wait(id), pages: await Array.fromAsync(trawl.crawls.listPages(id)) };
}

test('a crawl discovers its pages, and gives each one outcome and each record one result', async () => {
  const { crawl, pages } = await runCrawl({ urls: [site.url('/')], discover: { include: ['/item/*'] } });
  const getOutcome = (path: string) => pages.find(({ url }) => url === site.url(path));

  expect(crawl).toMatchObject({
    status: 'succeeded',
    stop_reason: null,
    counts: { pending: 0, succeeded: PRODUCT_COUNT, skipped: 4, failed: 1 },
  });
  for (let index = 0; index < PRODUCT_COUNT; index++)
    expect(getOutcome(getPath(index)).result).toEqual(getProduct(index));
  expect(getOutcome('/item/old')).toMatchObject({ status: 'skipped', reason: 'duplicate' });
  expect(getOutcome('/item/1?colour=red')).toMatchObject({ status: 'skipped', reason: 'duplicate' });
  expect(getOutcome('/item/gone')).toMatchObject({ status: 'skipped', http_status: 404, method: null });
  expect(getOutcome('/item/private')).toMatchObject({ status: 'skipped', reason: 'robots' });
  expect(getOutcome('/item/broken')).toMatchObject({ status: 'failed', http_status: 500 });
  expect(site.requests.filter(({ path }) => path === '/item/broken')).toHaveLength(3);
  expect(crawl.usage.model_calls).toBe(model.requests.length);
  expect(crawl.usage.model_calls).toBeLessThan(PRODUCT_COUNT / 2);
}, 120_000);

test('a crawl that exhausts its token budget fails within it, and leaves no page pending', async () => {
  const urls = Array.from({ length: PRODUCT_COUNT }, (_, index) => site.url(getPath(index)));
  const { crawl } = await runCrawl({ urls, reuse_plans: false, token_budget: 15_000 });

  expect(crawl).toMatchObject({ status: 'failed', stop_reason: 'token_budget', counts: { pending: 0 } });
  expect(crawl.counts.succeeded).toBeGreaterThan(0);
  expect(crawl.counts.succeeded + crawl.counts.failed).toBe(PRODUCT_COUNT);
  expect(crawl.usage.input_tokens + crawl.usage.output_tokens).toBeLessThanOrEqual(15_000);
}, 120_000);

test('a crawl waits for Retry-After and for the end of a model outage, and loses no page', async () => {
  const indexes = [0, 1, 2, 3, 4, 5];
  const requestTimes: number[] = [];
  for (const index of indexes) site.routes[`/busy/${index}`] = renderProduct(index);
  site.routes['/busy/0'] = (_request, response) =>
    requestTimes.push(performance.now()) === 1
      ? response.writeHead(429, { 'retry-after': '2' }).end()
      : renderProduct(0);
  model.setScript(() => ({ status: 503 }));
  const outcome = runCrawl({ urls: indexes.map((index) => site.url(`/busy/${index}`)), reuse_plans: false });
  await waitUntil(() => stack.services.worker.getOutput().includes('the model is unavailable'), 60_000);
  model.setScript(answerProduct);

  expect((await outcome).pages.map(({ result }) => result)).toEqual(indexes.map(getProduct));
  expect(requestTimes[1] - requestTimes[0]).toBeGreaterThan(1900);
}, 120_000);

test('max_pages counts neither a duplicate nor a forbidden page', async () => {
  site.routes['/start'] = ['private', 'old', '2', '3', '4', '5']
    .map((name) => `<a href="/item/${name}">Item</a>`)
    .join(' ');
  const discover = { include: ['/item/*'], sitemaps: false, max_depth: 1 };
  const { crawl } = await runCrawl({ urls: [site.url('/start')], discover, max_pages: 3 });
  expect(crawl).toMatchObject({ stop_reason: 'max_pages', counts: { succeeded: 3, skipped: 2, failed: 0 } });
}, 120_000);

test('the audit of the last replay detects a wrong plan, whose results are then replaced', async () => {
  const getSaleProduct = (index: number) => ({ ...getProduct(index), price: 5.25 + index });
  const urls = Array.from({ length: 11 }, (_, index) => site.url(`/sale/${index}`));
  for (const index of urls.keys())
    site.routes[`/sale/${index}`] =
      `${renderProduct(index)}<p>Sale: <b class="sale">$${getSaleProduct(index).price}</b></p>`;
  const description = 'The name and the price to pay.';
  await runCrawl({ description, urls: urls.slice(0, 8) });
  // The pages do not change, so only an audit can find that the other price is now the answer.
  model.setScript(({ text }) => createFinishCall(getSaleProduct(Number(/Kettle K(\d+)/.exec(text)?.[1]))));

  const { crawl, pages } = await runCrawl({ description, urls: urls.slice(8) });
  expect(pages.map(({ result }) => result)).toEqual([8, 9, 10].map(getSaleProduct));
  const plans = await Array.fromAsync(trawl.plans.list());
  expect(plans.find((plan) => plan.description === description).last_failed_audit).toMatchObject({
    job_id: null,
    crawl_id: crawl.id,
  });
}, 120_000);
