import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { extractShopProduct, startShop } from '@trawl/testkit/shop';
import { startSite } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { ApiError, JobError, Trawl } from '../src/sdk.ts';

const Product = z.object({ name: z.string(), price: z.number() });
let shop, trawl;
const buildExtraction = (name, overrides = {}) => ({
  description: 'The product',
  schema: Product,
  urls: [shop.site.url(`/item?name=${name}`)],
  ...overrides,
});

beforeAll(async () => {
  shop = await startShop();
  trawl = new Trawl({ url: `${shop.stack.url}/`, apiKey: `${shop.stack.apiKey}\n` });
});
beforeEach(() => shop.model.setScript(extractShopProduct));
afterAll(() => shop.close());

describe('extract', () => {
  test('accepts a Zod schema and applies its transforms', async () => {
    const schema = Product.extend({ name: z.string().transform((name) => name.toUpperCase()) });
    expect(await trawl.extract(buildExtraction('lamp', { schema }))).toEqual({ name: 'LAMP', price: 4 });
  });

  test('accepts a JSON Schema and reports each step', async () => {
    const steps = [];
    const schema = { type: 'object', properties: { name: { type: 'string' } } };
    const job = await trawl.run(buildExtraction('chair', { schema }), { onStep: (step) => steps.push(step) });
    expect(job.result).toEqual({ name: 'chair', price: 5 });
    expect(steps.length).toBeGreaterThan(1);
    expect(steps).toEqual(await trawl.jobs.steps(job.id));
    const evidence = await Array.fromAsync(trawl.jobs.evidence(job.id, { limit: 1 }));
    expect(evidence).toMatchObject([
      { path: '/name', found: true },
      { path: '/price', found: true },
    ]);
  });

  test('rejects with a JobError if the job or a Zod refinement fails', async () => {
    const error = await trawl.extract(buildExtraction('missing')).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(JobError);
    expect(error).toMatchObject({ code: 'JOB_FAILED', job: { error: 'agent could not complete the extraction' } });
    const schema = Product.refine(({ price }) => price > 100, 'too cheap');
    await expect(trawl.extract(buildExtraction('lamp', { schema }))).rejects.toThrow('too cheap');
  });

  test('cancels the job when its signal aborts, even while the job is being created', async () => {
    const controller = new AbortController();
    const running = trawl.extract(buildExtraction('slow', { metadata: { test: 'abort' } }), {
      signal: controller.signal,
    });
    await setImmediate();
    controller.abort();
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
    expect((await trawl.jobs.page({ metadata: { test: 'abort' } })).data).toMatchObject([{ status: 'cancelled' }]);
  });

  test('rejects a Zod 3 schema', async () => {
    await expect(trawl.extract(buildExtraction('lamp', { schema: z3.object({}) }))).rejects.toThrow('Zod 3');
  });

  test('rejects an invalid request with a typed error', async () => {
    const error = await trawl.extract(buildExtraction('lamp', { timeoutS: 0 })).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status: 400, code: 'INVALID_REQUEST', details: [{ field: 'timeout_s' }] });
    await expect(trawl.jobs.get('..')).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  });
});

describe('extractMany', () => {
  test('throws if `batch` is missing', () => {
    expect(() => trawl.extractMany([buildExtraction('a')], { concurrency: 2 })).toThrow('`batch`');
  });

  test('yields outcomes in input order and limits concurrency', async () => {
    const rows = [
      buildExtraction('a'),
      buildExtraction('missing'),
      buildExtraction('ccc', { timeoutS: 0 }),
      buildExtraction('dddd'),
      buildExtraction('eeeee'),
    ];
    const outcomes = await Array.fromAsync(trawl.extractMany(rows, { batch: 'order', concurrency: 2 }));
    expect(outcomes.map(({ result, error }) => result?.name ?? error.code)).toEqual([
      'a',
      'JOB_FAILED',
      'INVALID_REQUEST',
      'dddd',
      'eeeee',
    ]);
    const jobs = await Array.fromAsync(trawl.jobs.list({ metadata: { trawl_batch: 'order' }, limit: 3 }));
    const countActiveJobs = (time) => jobs.filter((job) => job.created_at <= time && time < job.completed_at).length;
    expect(jobs).toHaveLength(4);
    expect(Math.max(...jobs.map((job) => countActiveJobs(job.created_at)))).toBeLessThanOrEqual(2);
  });

  test('reuses jobs after an abort, and creates new ones for a different batch name', async () => {
    const rows = ['a', 'missing', 'b', 'b', 'c', 'd'].map((name) => buildExtraction(name));
    const controller = new AbortController();
    const runUntilAborted = async () => {
      for await (const { index } of trawl.extractMany(rows, {
        batch: 'one',
        concurrency: 2,
        signal: controller.signal,
      })) {
        if (index === 1) controller.abort();
      }
    };
    await expect(runUntilAborted()).rejects.toMatchObject({ name: 'AbortError' });
    expect(await Array.fromAsync(trawl.extractMany(rows, { batch: 'one' }))).toHaveLength(6);
    expect(shop.model.requests).toHaveLength(5);
    await Array.fromAsync(trawl.extractMany(rows.slice(0, 1), { batch: 'two' }));
    expect(shop.model.requests).toHaveLength(6);
  });
});

test('manages webhooks', async () => {
  const { id, signing_secret: secret } = await trawl.webhooks.create({ url: shop.site.url('/hook') });
  expect((await trawl.webhooks.rotateSecret(id)).secret).not.toBe(secret);
  expect(await trawl.webhooks.test(id)).toEqual({ accepted: true });
  const delivery = await waitUntil(async () => (await trawl.webhooks.deliveries(id, { limit: 1 }))[0]);
  expect(await trawl.webhooks.redeliver(id, delivery.id)).toEqual({ accepted: true });
  await trawl.webhooks.update(id, { active: false });
  expect(await trawl.webhooks.get(id)).toMatchObject({ active: false });
  await trawl.webhooks.delete(id);
  expect(await trawl.webhooks.list()).toEqual([]);
});

describe('behind a faulty proxy', () => {
  /** `injectFault` receives the upstream response body, and returns a truthy value if it has handled the response. */
  async function startFaultyProxy(injectFault) {
    const proxy = await startSite({
      '*': async (request, response) => {
        const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
        const reply = await fetch(shop.stack.url + request.url, {
          method: request.method,
          headers: request.headers,
          body,
        });
        const text = await reply.text();
        if (!injectFault(proxy.requests.length, response, text)) response.writeHead(reply.status).end(text);
      },
    });
    return { proxy, client: new Trawl({ ...shop.stack, url: proxy.origin }) };
  }

  test('a create request whose responses are lost creates one job', async () => {
    const { proxy, client } = await startFaultyProxy((requestCount, response) =>
      requestCount === 1 ? response.destroy() : requestCount === 2 && response.writeHead(502).end(),
    );
    expect(await client.extract(buildExtraction('desk', { metadata: { test: 'lost' } }))).toEqual({
      name: 'desk',
      price: 4,
    });
    expect(proxy.requests.filter(({ method }) => method === 'POST')).toHaveLength(3);
    expect((await trawl.jobs.page({ metadata: { test: 'lost' } })).data).toHaveLength(1);
    await proxy.close();
  });

  test('a secret rotation whose response is lost is not retried', async () => {
    const { id } = await trawl.webhooks.create({ url: shop.site.url('/hook') });
    const { proxy, client } = await startFaultyProxy((_count, response) => response.destroy());
    await expect(client.webhooks.rotateSecret(id)).rejects.toMatchObject({ code: 'CONNECTION_FAILED' });
    expect(proxy.requests).toHaveLength(1);
    await proxy.close();
  });

  test('an interrupted event stream resumes after the last event', async () => {
    const { id } = await trawl.run(buildExtraction('sofa'));
    const { proxy, client } = await startFaultyProxy(
      (requestCount, response, text) => requestCount === 1 && response.end(text.slice(0, text.indexOf('}\n\n') + 9)),
    );
    expect(await Array.fromAsync(client.jobs.events(id))).toEqual(await Array.fromAsync(trawl.jobs.events(id)));
    expect(proxy.requests).toHaveLength(2);
    await proxy.close();
  });
});
