import { expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { buildObjectSchema } from '@trawl/testkit/runner';
import { startSite } from '@trawl/testkit/site';
import { startStack } from '@trawl/testkit/stack';

const PRODUCTS = ['Copper kettle', 'Oak stool', 'Linen apron', 'Stone mortar', 'Iron skillet'].map((name, index) => ({
  name,
  price: 20.5 + index,
}));
const PAGES = Object.fromEntries(
  PRODUCTS.map(({ name, price }, index) => [
    `/item/${index}`,
    `<main><h1>${name}</h1><dl><dt>Price</dt><dd class="price">$${price.toFixed(2)}</dd></dl></main>`,
  ]),
);

test('jobs with reuse_plans teach a plan that answers later pages, until it is deleted', async () => {
  const site = await startSite(PAGES);
  const model = await startMockModel(({ text }) => createFinishCall(PRODUCTS.find(({ name }) => text.includes(name))));
  const stack = await startStack({
    services: ['api', 'worker'],
    env: { ...model.env, TRAWL_ALLOW_PRIVATE: site.host },
  });
  try {
    const trawl = new Trawl(stack);
    const schema = buildObjectSchema({ name: { type: 'string' }, price: { type: 'number' } });
    const runJob = (index: number, reusePlans = true) =>
      trawl.run({ description: 'The name and price.', schema, urls: [site.url(`/item/${index}`)], reusePlans });

    for (const index of [0, 1, 2]) expect((await runJob(index)).result).toEqual(PRODUCTS[index]);
    expect(await runJob(3)).toMatchObject({
      result: PRODUCTS[3],
      unfound: 0,
      usage: { method: 'plan', model_calls: 0 },
    });
    expect(await runJob(4, false)).toMatchObject({ usage: { method: 'agent', model_calls: 1 } });

    const [plan] = await Array.fromAsync(trawl.plans.list({ origin: site.origin }));
    expect(plan).toMatchObject({
      status: 'active',
      locators: expect.arrayContaining([expect.objectContaining({ path: '/price' })]),
    });
    expect(plan.counts.replays).toBeGreaterThan(0);
    await trawl.plans.delete(plan.id);
    expect(await runJob(4)).toMatchObject({ result: PRODUCTS[4], usage: { method: 'agent' } });
  } finally {
    await Promise.all([stack.stop(), site.close(), model.close()]);
  }
}, 120_000);
