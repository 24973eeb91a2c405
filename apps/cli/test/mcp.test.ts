import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Trawl } from '@trawl/client/client';
import { createFinishCall, neverReply } from '@trawl/testkit/mock-model';
import { extractShopProduct, startShop } from '@trawl/testkit/shop';
import { getBaseEnv } from '@trawl/testkit/stack';
import { paginateResult } from '../src/mcp/result-pages.ts';

const client = new Client({ name: 'test', version: '1' });
let shop;

beforeAll(async () => {
  shop = await startShop();
  const env = { ...getBaseEnv(), ...shop.model.env, TRAWL_URL: shop.stack.url, TRAWL_API_KEY: shop.stack.apiKey };
  const args = [fileURLToPath(new URL('../src/main.ts', import.meta.url)), 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
});
beforeEach(() => shop.model.setScript(extractShopProduct));
afterAll(async () => {
  await client.close();
  await shop.close();
});

const buildExtractInput = (name, overrides) => ({
  description: 'The product',
  fields: 'name, price:number',
  urls: [shop.site.url(`/item?name=${name}`)],
  ...overrides,
});
async function callTool(name, input, options) {
  const { content, isError } = await client.callTool({ name, arguments: input }, options);
  return isError ? { isError, text: content[0].text } : JSON.parse(content[0].text);
}

test('extract sends progress notifications and returns the result', async () => {
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'extract',
    'get_job',
    'cancel_job',
    'crawl',
    'get_crawl',
    'get_crawl_page',
    'cancel_crawl',
  ]);
  const progress = [];
  const reply = await callTool('extract', buildExtractInput('lamp'), {
    onprogress: (update) => progress.push(update.message),
  });
  expect(reply).toMatchObject({ status: 'succeeded', result: { name: 'lamp', price: 4 }, values_without_evidence: 0 });
  expect(progress[0]).toContain('/item');
});

test('a failed job and invalid input return errors with the cause', async () => {
  expect(await callTool('extract', buildExtractInput('missing'))).toEqual({
    isError: true,
    text: expect.stringContaining('could not complete'),
  });
  expect(await callTool('extract', { description: 'x' })).toEqual({
    isError: true,
    text: expect.stringContaining('schema or fields'),
  });
  expect((await callTool('extract', { description: 'x', wait_s: 4000 })).text).toMatch(/wait_s.*must be at most 3600/);
});

test('a job that exceeds wait_s can be read and cancelled', async () => {
  const { job_id: id, next } = await callTool('extract', buildExtractInput('slow', { wait_s: 0.1 }));
  expect(next).toContain('get_job');
  expect(await callTool('cancel_job', { job_id: id })).toMatchObject({ status: 'cancelled' });
  expect(await callTool('get_job', { job_id: id })).toMatchObject({ status: 'cancelled' });
});

test('aborting the tool call cancels the job', async () => {
  const controller = new AbortController();
  shop.model.setScript((request) => (controller.abort(), neverReply(request)));
  await expect(callTool('extract', buildExtractInput('slow'), { signal: controller.signal })).rejects.toThrow();
  const { jobs } = new Trawl(shop.stack);
  const [{ id }] = (await jobs.page({ limit: 1 })).data;
  expect(await jobs.wait(id)).toMatchObject({ status: 'cancelled' });
});

test('a long list is paginated without losing rows', async () => {
  const items = Array.from({ length: 3000 }, (_, price) => ({ name: `Item ${price}`, price }));
  shop.model.setScript(() => createFinishCall({ items }));
  const firstPage = await callTool('extract', buildExtractInput('x', { list: true }));
  const rows = [...firstPage.result.items];
  for (let page = 2; page <= firstPage.pages; page++)
    rows.push(...(await callTool('get_job', { job_id: firstPage.job_id, page })).result.items);
  expect(firstPage.pages).toBe(3);
  expect(rows).toEqual(items);
});

test("a crawl's results are spread over replies, and one that is too long is read with get_crawl_page", async () => {
  const lengths = { a: 25_000, b: 25_000, c: 50_000 };
  shop.model.setScript(({ text }) => {
    const [, name] = /Product: (\w)/.exec(text);
    return createFinishCall({ name: name.repeat(lengths[name]), price: 1 });
  });
  const urls = Object.keys(lengths).map((name) => shop.site.url(`/item?name=${name}`));
  const first = await callTool('crawl', buildExtractInput('', { urls, discover: false, reuse_plans: false }));
  expect(first).toMatchObject({ status: 'succeeded', counts: { succeeded: 3 }, pages: [{ url: urls[0] }] });
  const { crawl_id } = first;
  const second = await callTool('get_crawl', { crawl_id, cursor: first.cursor });
  expect(second.pages.map(({ result }) => result?.name.length)).toEqual([25_000, undefined]);
  expect(second.cursor).toBeUndefined();

  const { page_id } = second.pages[1];
  const slices = await Promise.all([1, 2].map((page) => callTool('get_crawl_page', { crawl_id, page_id, page })));
  expect(JSON.parse(slices.map((slice) => slice.result_text).join('')).name).toHaveLength(50_000);
});

test('a crawl that exceeds wait_s can be cancelled', async () => {
  const { crawl_id, next } = await callTool('crawl', buildExtractInput('slow', { discover: false, wait_s: 0 }));
  expect(next).toContain('get_crawl');
  expect(await callTool('cancel_crawl', { crawl_id })).toMatchObject({ status: 'cancelled' });
});

test('a long string is split without separating surrogate pairs', () => {
  const result = { body: `x${'😀'.repeat(50_000)}` };
  const pages = paginateResult(result).map((page) => page.result_text);
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.filter((page) => !page.isWellFormed())).toEqual([]);
  expect(JSON.parse(pages.join(''))).toEqual(result);
});

test.each([
  ['rows', { items: Array.from({ length: 2000 }, () => ({ name: '鬱蒼とした森'.repeat(4) })) }],
  ['text', { body: '鬱蒼とした森'.repeat(8000) }],
])('a page of Japanese %s has fewer than 25,000 bytes, and therefore tokens', (_name, result) => {
  const pageBytes = paginateResult(result).map((page) => Buffer.byteLength(JSON.stringify(page)));
  expect(Math.max(...pageBytes)).toBeLessThan(25_000);
});
