import { describe, expect, test } from '@jest/globals';
import { createFinishCall, createToolCall } from '@trawl/testkit/mock-model';
import { createMemoryPlan } from '@trawl/testkit/plan-store';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';

const { fixture } = useRunner();

const PRODUCT_SCHEMA = buildObjectSchema({
  name: { type: 'string' },
  offer: buildObjectSchema({ price: { type: 'number' } }),
  tags: { type: 'array', items: { type: 'string' } },
});
const NAMES = [
  'Copper kettle',
  'Oak stool',
  'Linen apron',
  'Stone mortar',
  'Iron skillet',
  'Glass carafe',
  'Wool throw',
];
const getProduct = (index) => ({
  name: NAMES[index],
  offer: { price: 20.5 + index },
  tags: ['home', 'gift', 'craft'].slice(0, 2 + (index % 2)),
});
const renderProduct = ({ name, offer, tags }, extraHtml = '') =>
  `<main><h1>${name}</h1><dl><dt>Price</dt><dd class="price">$${offer.price.toFixed(2)}</dd></dl>
  <ul class="tags">${tags.map((tag) => `<li>${tag}</li>`).join('')}</ul></main>${extraHtml}`;

/** Returns functions that run jobs with one shared plan. */
function createJobs(schema, description = 'Get the product.') {
  const plan = createMemoryPlan();
  const runJob = (path) =>
    plan.withStore((planStore) =>
      fixture.runner.runJob(
        { description, schema, tier: 'default', timeoutS: 120, seeds: [fixture.site.url(path)] },
        { signal: new AbortController().signal, onStep: () => {}, planStore },
      ),
    );
  function runPage(path, html, script = []) {
    fixture.site.routes[path] = html;
    fixture.site.requests.length = 0;
    fixture.model.setScript(script);
    return runJob(path);
  }
  const runProduct = (index, answer = getProduct(index)) =>
    runPage(`/p/${index}`, renderProduct(getProduct(index)), [createFinishCall(answer)]);
  return { plan, runJob, runPage, runProduct };
}

describe('the plan strategy', () => {
  test('replays nested values and arrays, and falls back on a new price without loading the page twice', async () => {
    const { plan, runPage, runProduct } = createJobs(PRODUCT_SCHEMA);
    for (const index of [0, 1]) expect((await runProduct(index)).usage.method).toBe('agent');
    const replayed = await runProduct(2);
    expect(replayed).toMatchObject({ result: getProduct(2), usage: { method: 'plan', model_calls: 0 } });
    expect(replayed.evidence.every(({ found }) => found)).toBe(true);

    const sale = { ...getProduct(3), offer: { price: 9 } };
    const outcome = await runPage('/p/3', renderProduct(getProduct(3), '<div>Sale: $9</div>'), [
      createFinishCall(sale),
    ]);
    expect(outcome).toMatchObject({ result: sale, usage: { method: 'agent', pages: 1 } });
    expect(plan.events.at(-1)).toEqual({
      kind: 'fallback',
      reason: '/offer/price could be in a block that no example had',
    });
    expect(await runProduct(4)).toMatchObject({ result: getProduct(4), usage: { method: 'plan' } });

    plan.events.push({ kind: 'replay' });
    const audited = await runProduct(5, { ...getProduct(5), offer: { price: 1 } });
    expect(audited).toMatchObject({ result: { offer: { price: 1 } }, usage: { method: 'agent' } });
    expect(plan.events.at(-1)).toEqual({ kind: 'audit_failed', reason: "the model's answer differs at /offer/price" });
    expect(plan.saved.status).toBe('suspended');
    expect((await runProduct(6)).usage.method).toBe('agent');
  });

  test('lets concurrent jobs wait for a plan, which replaces an unreadable one', async () => {
    const { plan, runJob } = createJobs(PRODUCT_SCHEMA);
    plan.saved = {
      revision: 1,
      baseRevision: null,
      formatVersion: 1,
      dataJson: '{"templates',
      status: 'active',
      locators: [],
    };
    const indexes = [0, 1, 2, 3];
    for (const index of indexes) fixture.site.routes[`/p/${index}`] = renderProduct(getProduct(index));
    fixture.model.setScript(({ text }) => createFinishCall(getProduct(NAMES.findIndex((name) => text.includes(name)))));
    const outcomes = await Promise.all(indexes.map((index) => runJob(`/p/${index}`)));
    expect(outcomes.map(({ result }) => result)).toEqual(indexes.map(getProduct));
    expect(fixture.model.requests).toHaveLength(2);
  });

  test('does not replay after the model marks a value as derived', async () => {
    const { runPage, runProduct } = createJobs(PRODUCT_SCHEMA);
    await runPage('/p/0', renderProduct(getProduct(0)), [
      createToolCall('finish', { satisfied: true, result: getProduct(0), derived: ['tags'] }),
    ]);
    for (const index of [1, 2, 3]) expect((await runProduct(index)).usage.method).toBe('agent');
  });

  test('does not learn a position from repeats of one unchanged page', async () => {
    const { runPage } = createJobs(buildObjectSchema({ name: { type: 'string' } }), 'Which tier costs less?');
    const renderTiers = (prices) =>
      ['Solo', 'Team', 'Fleet'].map((name, index) => `<div><h2>${name}</h2><p>$${prices[index]}</p></div>`).join('');
    for (let run = 0; run < 3; run++)
      await runPage('/tiers', renderTiers([5, 9, 20]), [createFinishCall({ name: 'Solo' })]);
    const outcome = await runPage('/tiers', renderTiers([12, 9, 20]), [createFinishCall({ name: 'Team' })]);
    expect(outcome.result).toEqual({ name: 'Team' });
  });

  test('keeps two layouts of a site apart', async () => {
    const { runPage } = createJobs(buildObjectSchema({ name: { type: 'string' }, maker: { type: 'string' } }));
    const layouts = [
      ({ name, maker }) => `<h1>${name}</h1><p class="maker">${maker}</p>`,
      ({ name, maker }) => `<h1>${maker}</h1><table><tr><th>Item<td id="item">${name}</table>`,
    ];
    const makers = ['Alder', 'Birch', 'Cedar', 'Hazel', 'Larch', 'Rowan'];
    for (const [index, maker] of makers.entries()) {
      const result = { name: NAMES[index], maker };
      const outcome = await runPage(`/item/${index}`, layouts[index % 2](result), [createFinishCall(result)]);
      expect(outcome).toMatchObject({ result, usage: { method: index < 4 ? 'agent' : 'plan' } });
    }
  });

  test('repeats a selection before it reads', async () => {
    const { runPage } = createJobs(buildObjectSchema({ price: { type: 'number' } }), 'Get the price of size Large.');
    const renderSizes = (price) =>
      `<h1>Mug</h1><label>Size <select onchange="price.textContent = '$${price}'"><option>Small<option>Large</select></label><p id="price">$3</p>`;
    const selectLarge = ({ text }) =>
      createToolCall('act', { do: 'select', id: /\[(S\d+)/.exec(text)[1], text: 'Large' });
    for (const price of [11, 12])
      await runPage(`/mug/${price}`, renderSizes(price), [selectLarge, createFinishCall({ price })]);
    expect(await runPage('/mug/17', renderSizes(17))).toMatchObject({
      result: { price: 17 },
      usage: { method: 'plan' },
    });
  });

  describe('a paginated list', () => {
    const schema = buildObjectSchema({
      parts: { type: 'array', items: buildObjectSchema({ name: { type: 'string' }, price: { type: 'number' } }) },
    });
    const createParts = (count, offset) =>
      Array.from({ length: count }, (_, index) => ({ name: `Bracket ${index + offset}`, price: index * 2 + offset }));
    const createRoute = (parts) => (_request, _response, url) => {
      const page = Number(url.searchParams.get('page') ?? 1);
      const rows = parts.slice(page * 5 - 5, page * 5).map(({ name, price }) => `<tr><td>${name}<td>$${price}`);
      return `<h1>Parts</h1><table><tr><th>Name<th>Price${rows.join('')}</table>${page * 5 < parts.length ? `<a rel="next" href="?page=${page + 1}">Next</a>` : ''}`;
    };
    const firstParts = createParts(9, 10);
    function collectParts({ text }) {
      const set = /\bR\d+/.exec(text)[0];
      return [
        createToolCall('collect', { set, fields: { name: 'Name', price: 'Price' } }),
        createFinishCall({ parts: { $rows: set } }),
      ];
    }

    test.each([
      ['collected', collectParts],
      ['written out', createFinishCall({ parts: firstParts })],
    ])('is exact after its rows change, if it was %s', async (_, reply) => {
      const { runPage } = createJobs(schema, 'List all parts.');
      await runPage('/parts', createRoute(firstParts), [reply]);
      const parts = createParts(14, 300);
      const outcome = await runPage('/parts', createRoute(parts));
      expect(outcome).toMatchObject({ status: 'succeeded', usage: { method: 'plan', model_calls: 0 } });
      expect(outcome.result).toEqual({ parts });
    });
  });
});
