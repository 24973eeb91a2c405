import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { verifyWebhook } from '@trawl/client/verify-webhook';
import { createFinishCall, createToolCall, startMockModel } from '@trawl/testkit/mock-model';
import { startReceiver } from '@trawl/testkit/receiver';
import { buildObjectSchema, findElementId } from '@trawl/testkit/runner';
import { createRedirectRoute, createStaticRoute, startSite } from '@trawl/testkit/site';
import { startStack } from '@trawl/testkit/stack';

const STRING = { type: 'string' };
const TIMEOUT_MS = 120_000;

let site, model, receiver, stack, trawl: Trawl;
beforeAll(async () => {
  [site, model, receiver] = await Promise.all([startSite(), startMockModel(), startReceiver()]);
  const env = {
    ...model.env,
    TRAWL_ALLOW_PRIVATE: `${site.host},${receiver.host}`,
    NODE_EXTRA_CA_CERTS: receiver.caFile,
  };
  stack = await startStack({ env });
  trawl = new Trawl(stack);
}, TIMEOUT_MS);
afterAll(() => Promise.all([stack.stop(), site.close(), model.close(), receiver.close()]));

/** Serves `getBody()` with a nonce in a script, a form and two links. */
function serveWithNoise(path, getBody) {
  site.routes[path] = () => {
    const nonce = randomUUID();
    return `<script nonce="${nonce}">var requestId = "${nonce}"</script><input type="hidden" name="csrf" value="${nonce}">
      <a href="/?utm_campaign=${nonce}">Home</a> <a href="/like?_wpnonce=${nonce}">Like</a>${getBody()}`;
  };
  return site.url(path);
}

/** Returns a function that runs the new monitor with a model script. */
async function createMonitor(fields) {
  const { id } = await trawl.monitors.create({ schedule: { cron: '@daily' }, active: false, ...fields });
  return async (script) => {
    model.setScript(script);
    const run = await trawl.monitors.waitForRun(id, (await trawl.monitors.startRun(id)).id);
    expect(run).toMatchObject({ status: 'succeeded', error: null });
    const changes = await Array.fromAsync(trawl.monitors.listChanges(id, { runId: run.id }));
    return { changes, modelCalls: model.requests.length };
  };
}

test.each(['job', 'crawl'])(
  'a %s reports a new price, but neither noise nor a reworded summary',
  async (kind) => {
    const page = { price: 20, banner: '' };
    const url = serveWithNoise(
      `/${kind}`,
      () =>
        `<p>${page.banner}</p><h1>Kettle</h1><p>Price: $${page.price}</p><p>Boils a litre of water quickly and quietly.</p>`,
    );
    const webhook = await trawl.webhooks.create({ url: receiver.url });
    const question = {
      description: 'The price and a summary',
      json_schema: buildObjectSchema({ price: { type: 'number' }, summary: STRING }),
    };
    const runMonitor = await createMonitor({
      [kind]: { ...question, [kind === 'job' ? 'suggested_urls' : 'urls']: [url] },
      webhook_id: webhook.id,
    });
    const buildScript = (summary) => [createFinishCall({ price: page.price, summary })];
    receiver.received.length = 0;

    await runMonitor(buildScript('It boils water fast'));
    expect(await runMonitor([])).toEqual({ changes: [], modelCalls: 0 });
    Object.assign(page, { price: 18, banner: 'Winter sale' });
    const { changes } = await runMonitor(buildScript('Quietly heats a litre of water'));
    const evidence = { previous: [{ quote: 'Price: $20' }], current: [{ quote: 'Price: $18' }] };
    expect(changes).toMatchObject([{ type: 'changed', url, path: '/price', previous: 20, current: 18, evidence }]);

    const [{ body, headers }] = await receiver.waitForDeliveries(1);
    const event = verifyWebhook({ body, signature: headers['x-trawl-signature'], secret: webhook.signing_secret });
    expect(event).toMatchObject({
      event: 'monitor.changed',
      run: { counts: { added: 0, removed: 0, changed: 1 } },
      changes,
    });
  },
  TIMEOUT_MS,
);

test(
  'a crawl calls no model for unchanged duplicates, and a blocked sitemap removes no page',
  async () => {
    const renderProduct = (name, extraHtml = '') =>
      `<link rel="canonical" href="/shop/${name}"><h1>Tool ${name}</h1>${extraHtml}`;
    Object.assign(site.routes, {
      '/shop/a': renderProduct('a', '<a href="/shop/a?colour=red">Red</a> <a href="/shop/old">Related</a>'),
      '/shop/old': createRedirectRoute('/shop/b'),
      '/shop/b': renderProduct('b', '<a href="/shop/b">Permalink</a>'),
      '/shop/c': renderProduct('c'),
      '/sitemap.xml': createStaticRoute(site.url('/shop/c'), 'text/plain'),
    });
    const runMonitor = await createMonitor({
      crawl: {
        description: 'The tool',
        json_schema: buildObjectSchema({ name: STRING }),
        urls: [site.url('/shop/a')],
        discover: {},
        reuse_plans: false,
      },
    });
    expect((await runMonitor(({ text }) => createFinishCall({ name: /Tool [abc]\b/.exec(text)[0] }))).modelCalls).toBe(
      4,
    );
    site.routes['/sitemap.xml'] = createStaticRoute('Forbidden', 'text/html', 403);
    expect(await runMonitor([])).toEqual({ changes: [], modelCalls: 0 });
  },
  TIMEOUT_MS,
);

test(
  'a job is revalidated through its clicks and further pages, and a failed page removes no row',
  async () => {
    let hiddenName = 'Bolt';
    serveWithNoise('/south', () => '<p>Clamp</p>');
    site.routes['/more'] = () => hiddenName;
    const seedUrl = serveWithNoise(
      '/north',
      () =>
        `<p>Anvil</p><button onclick="fetch('/more').then((r) => r.text()).then((t) => this.after(t))">Reveal</button>`,
    );
    const schema = buildObjectSchema({ names: { type: 'array', items: STRING } });
    const runMonitor = await createMonitor({
      job: { description: 'All tools', json_schema: schema, suggested_urls: [seedUrl], reuse_plans: false },
    });
    const buildScript = (...names) => [
      ({ text }) => createToolCall('act', { do: 'click', id: findElementId(text, 'Reveal') }),
      createToolCall('open', { urls: [site.url('/south')] }),
      createFinishCall({ names }),
    ];

    await runMonitor(buildScript('Anvil', 'Bolt', 'Clamp'));
    expect(await runMonitor([])).toEqual({ changes: [], modelCalls: 0 });
    hiddenName = 'Drill';
    site.routes['/south'] = createStaticRoute('Error', 'text/html', 500);
    expect((await runMonitor(buildScript('Anvil', 'Drill'))).changes).toMatchObject([
      { type: 'added', current: 'Drill' },
    ]);
  },
  TIMEOUT_MS,
);

test(
  'a paginated list is revalidated without the model, unless the answer depends on the date',
  async () => {
    const prices = Array.from({ length: 12 }, (_, index) => 10 + index);
    const renderRows = (start) =>
      prices
        .slice(start, start + 6)
        .map((price, index) => `<tr><td>Part ${start + index}</td><td>${price}</td></tr>`)
        .join('');
    const renderTable = (start) => `<table><tr><th>name</th><th>price</th></tr>${renderRows(start)}</table>`;
    const seedUrl = serveWithNoise('/parts', () => `${renderTable(0)}<a rel="next" href="/parts/2">Next</a>`);
    serveWithNoise('/parts/2', () => renderTable(6));
    const schema = buildObjectSchema({
      parts: { type: 'array', items: buildObjectSchema({ name: STRING, price: { type: 'number' } }) },
    });
    const job = { description: 'All parts', json_schema: schema, suggested_urls: [seedUrl] };
    const script = [
      createToolCall('collect', {
        examples: [
          { name: 'Part 0', price: 10 },
          { name: 'Part 1', price: 11 },
        ],
      }),
      createFinishCall({ parts: { $rows: 'examples' } }),
    ];

    const runMonitor = await createMonitor({ job: { ...job, reuse_plans: false } });
    await runMonitor(script);
    expect(await runMonitor([])).toEqual({ changes: [], modelCalls: 0 });
    prices[11] = 99;
    expect((await runMonitor(script)).changes).toMatchObject([
      { path: '/parts/11/price', key: { name: 'Part 11' }, current: 99 },
    ]);

    const runDatedMonitor = await createMonitor({
      job: { ...job, description: 'The parts on offer today', reuse_plans: false },
    });
    await runDatedMonitor(script);
    expect(await runDatedMonitor(script)).toEqual({ changes: [], modelCalls: 2 });
  },
  TIMEOUT_MS,
);
