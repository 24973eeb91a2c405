import { Trawl } from '@trawl/client/client';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { startSite } from '@trawl/testkit/site';
import { startStack } from '@trawl/testkit/stack';
import { createShopRoute } from './serve-shop.ts';
import { type ShopDay, simulateShop } from './shop-history.ts';
import { createChangeScorer } from './true-changes.ts';

const MAX_MODEL_CALL_SHARE = 0.02;
const MAX_PRINTED_ERRORS = 5;
const PROPERTIES = {
  sku: { type: 'string' },
  name: { type: 'string' },
  price: { type: 'number' },
  availability: { type: 'string' },
};

/** Follows a simulated shop with a monitor, one run per day, and prints its changes' score. Returns true if it passes. */
export async function runMonitorBenchmark(productCount: number, dayCount: number): Promise<boolean> {
  let today: ShopDay;
  const site = await startSite({ '*': createShopRoute(() => today) });
  const model = await startMockModel(({ text }) => {
    const product = today.products.get(/TW-\d+/.exec(text)?.[0] ?? '');
    return product && text.includes(product.name) ? createFinishCall(product) : createFinishCall({}, false);
  });
  const stack = await startStack({
    services: ['api', 'worker'],
    env: { ...model.env, TRAWL_ALLOW_PRIVATE: site.host },
  });
  const totals = { correct: 0, missed: 0, false: 0, pageReads: 0, modelCalls: 0 };
  try {
    const trawl = new Trawl(stack);
    const { id } = await trawl.monitors.create({
      crawl: {
        description: 'The product, its price and its availability',
        json_schema: { type: 'object', properties: PROPERTIES, required: Object.keys(PROPERTIES) },
        urls: [site.url('/')],
        discover: { include: ['/products/*'] },
        max_pages: productCount * 2,
      },
      schedule: { cron: '@daily' },
      active: false,
      // All simulated days count as one.
      daily_token_budget: 2_000_000_000,
    });
    let scoreDay: ReturnType<typeof createChangeScorer> | undefined;
    let dayNumber = 0;
    for (today of simulateShop(productCount, dayCount)) {
      const startedAt = performance.now();
      const run = await trawl.monitors.waitForRun(id, (await trawl.monitors.startRun(id)).id);
      const changes = await Array.fromAsync(trawl.monitors.listChanges(id, { runId: run.id }));
      const { correctCount, missedChanges, falseChanges } = (scoreDay ??= createChangeScorer(today))(today, changes);
      const { counts } = await trawl.crawls.get(run.crawl_id!);
      const modelCalls = model.requests.splice(0).length;
      site.requests.length = 0;
      const row = {
        correct: correctCount,
        missed: missedChanges.length,
        false: falseChanges.length,
        pageReads: counts.succeeded + counts.skipped,
        modelCalls,
      };
      for (const name of Object.keys(totals) as (keyof typeof totals)[]) totals[name] += row[name];
      const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
      console.error(`day ${dayNumber++} ${describeDay(today)}: ${run.status} in ${seconds} s`, JSON.stringify(row));
      for (const text of missedChanges.slice(0, MAX_PRINTED_ERRORS)) console.error(`  missed: ${text}`);
      for (const text of falseChanges.slice(0, MAX_PRINTED_ERRORS)) console.error(`  false: ${text}`);
    }
  } finally {
    await Promise.all([stack.stop(), site.close(), model.close()]);
  }
  const modelCallShare = totals.modelCalls / totals.pageReads;
  console.table([{ ...totals, 'model calls per read': `${(modelCallShare * 100).toFixed(2)}%` }]);
  return totals.missed + totals.false === 0 && modelCallShare < MAX_MODEL_CALL_SHARE;
}

function describeDay({ isDown, unavailableSkus, banner, isRedesigned }: ShopDay): string {
  const events = [isDown && 'down', unavailableSkus.size > 0 && 'partial outage', banner && 'banner'];
  return `(${[isRedesigned ? 'new design' : 'old design', ...events].filter(Boolean).join(', ')})`;
}
