import assert from 'node:assert/strict';
import type { Trawl } from '@trawl/client/client';
import { schemaFromFields } from '@trawl/client/fields';
import { toCrawlRequest } from '@trawl/client/run-crawl';
import type { Change } from '@trawl/contract/monitors';
import { createFinishCall, type MockModel } from '@trawl/testkit/mock-model';
import type { Site } from '@trawl/testkit/site';
import { createShopRoute, getProductPath } from '../monitor/serve-shop.ts';
import { type Product, type ShopDay, simulateShop } from '../monitor/shop-history.ts';
import { createChangeScorer } from '../monitor/true-changes.ts';
import type { Task } from './features.ts';
import type { Row } from './harness.ts';

export const SHOP_FIELDS = 'sku, name, price:number, availability';
export const SMALL_SHOP_SIZE = 20;
export const PRODUCT_GLOB = '/products/*';
/** The simulated shop is redesigned after half of these days, which no measurement reaches. */
const DAY_COUNT = 100;

export interface Shop {
  /** Each call has a new description, so that a crawl includes learning its plan. */
  createTask(): Task;
  /** Returns today's products by URL. */
  getProducts(): Record<string, Product>;
  /** Creates a monitor of every product and runs its baseline. Returns its id. */
  createMonitor(trawl: Trawl): Promise<string>;
  /** Changes about 5% of the products. */
  advanceDay(this: void): void;
  /** Asserts that `changes` are those of the last `advanceDay`. */
  assertChanges(this: void, changes: Change[]): void;
}

/** Serves a shop of `productCount` products on `site`, and scripts `model` to read its pages. */
export function serveShop(site: Site, model: MockModel, productCount: number): Shop {
  const days = simulateShop(productCount, DAY_COUNT).map((day): ShopDay => ({ ...day, unavailableSkus: new Set() }));
  let today = days.next().value!;
  let yesterday = today;
  let taskCount = 0;
  site.routes['*'] = createShopRoute(() => today);
  model.setScript(({ text }) => {
    const product = today.products.get(/TW-\d+/.exec(text)?.[0] ?? '');
    return product ? createFinishCall(product) : createFinishCall({}, false);
  });
  const createTask = (): Task => ({
    description: `The product (shop ${productCount}, question ${++taskCount})`,
    schema: schemaFromFields(SHOP_FIELDS),
    urls: [site.url('/')],
  });

  return {
    createTask,
    getProducts: () =>
      Object.fromEntries(today.products.values().map((product) => [site.url(getProductPath(product.sku)), product])),
    async createMonitor({ monitors }) {
      const crawl = toCrawlRequest({ ...createTask(), discover: { include: [PRODUCT_GLOB] } });
      const { id } = await monitors.create({ crawl, schedule: { cron: '@daily' }, active: false });
      await monitors.waitForRun(id, (await monitors.startRun(id)).id);
      return id;
    },
    advanceDay() {
      [yesterday, today] = [today, days.next().value!];
    },
    assertChanges(changes) {
      const { missedChanges, falseChanges } = createChangeScorer(yesterday)(today, changes);
      assert.deepEqual({ missedChanges, falseChanges }, { missedChanges: [], falseChanges: [] });
    },
  };
}

/** Yields the rows of `measureShop` for the small shop, and then for one of `largeSize` products. */
export async function* measureShopSizes(
  measureShop: (productCount: number) => AsyncIterable<Row>,
  largeSize: number,
): AsyncGenerator<Row> {
  for (const productCount of new Set([SMALL_SHOP_SIZE, largeSize])) yield* measureShop(productCount);
}
