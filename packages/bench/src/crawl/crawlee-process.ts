// Entry point of the baseline's process. It answers each `CrawleeTask` with the products by URL.
import { Agent } from 'node:http';
import { installPeer } from '../peer/install.ts';
import type { Product } from './catalog.ts';

export interface CrawleeTask {
  urls: string[];
  /** Selects `PuppeteerCrawler` instead of `CheerioCrawler`. */
  chromiumPath?: string | undefined;
  chromiumFlags?: string[];
}

type Selectors = Record<keyof Product, string>;

// The subset of the peer's API that is used here.
interface PageContext {
  request: { url: string };
  $(selector: string): { text(): string };
  page: {
    waitForSelector(selector: string): Promise<unknown>;
    evaluate(read: (selectors: string[]) => string[], selectors: string[]): Promise<string[]>;
  };
}
type Crawler = new (options: object, configuration: unknown) => { run(): Promise<unknown> };
interface Crawlee {
  CheerioCrawler: Crawler;
  PuppeteerCrawler: Crawler;
  Configuration: new (options: object) => unknown;
  RequestList: { open(name: null, urls: string[]): Promise<unknown> };
}

const SELECTORS: Selectors = {
  name: '.product__title',
  brand: '.product__brand',
  sku: '.product__sku',
  price: '.product__price',
  availability: '.product__stock',
};
const TUNING = { minConcurrency: 10, maxConcurrency: 10, useSessionPool: false, persistCookiesPerSession: false };

const crawlee = (await installPeer(
  ['crawlee@3.18', 'puppeteer@24'],
  "export { CheerioCrawler, Configuration, PuppeteerCrawler, RequestList } from 'crawlee';\n",
)) as Crawlee;

async function runCrawler({ urls, chromiumPath, chromiumFlags }: CrawleeTask): Promise<Record<string, Product>> {
  const products: Record<string, Product> = {};
  function addProduct(url: string, [name = '', brand = '', sku = '', price = '', availability = '']: string[]): void {
    products[url] = { name, brand, sku, price: Number(price.slice(1)), availability };
  }
  const selectors = Object.values(SELECTORS);
  const agent = { http: new Agent({ keepAlive: true }) };
  const cheerioOptions = {
    preNavigationHooks: [
      (_: unknown, gotOptions: object) => Object.assign(gotOptions, { agent, http2: false, useHeaderGenerator: false }),
    ],
    requestHandler: (context: PageContext) =>
      addProduct(
        context.request.url,
        selectors.map((selector) => context.$(selector).text()),
      ),
  };
  const puppeteerOptions = {
    launchContext: {
      launchOptions: { executablePath: chromiumPath, args: chromiumFlags },
    },
    browserPoolOptions: { useFingerprints: false },
    preNavigationHooks: [
      (_: unknown, gotoOptions: object) => Object.assign(gotoOptions, { waitUntil: 'domcontentloaded' }),
    ],
    async requestHandler({ request, page }: PageContext) {
      await page.waitForSelector(SELECTORS.price);
      const readTexts = (list: string[]): string[] =>
        list.map((item) => document.querySelector(item)?.textContent ?? '');
      addProduct(request.url, await page.evaluate(readTexts, selectors));
    },
  };
  const options = { ...TUNING, requestList: await crawlee.RequestList.open(null, urls) };
  const configuration = new crawlee.Configuration({ persistStorage: false });
  await (
    chromiumPath
      ? new crawlee.PuppeteerCrawler({ ...options, ...puppeteerOptions }, configuration)
      : new crawlee.CheerioCrawler({ ...options, ...cheerioOptions }, configuration)
  ).run();
  return products;
}

process.on('message', (task: CrawleeTask) => void runCrawler(task).then((products) => process.send?.(products)));
process.on('disconnect', () => process.exit());
process.send?.('ready');
