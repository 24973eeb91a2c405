import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { computeCrawlPageId } from '@trawl/db/crawl-page-id';
import { getUrlKey } from '@trawl/discovery/urls';
import { connectJobSubscriber } from '@trawl/queue/job-subscriber';
import { Registry } from '@trawl/service/metrics';
import { addCrawl } from '@trawl/testkit/crawls';
import { openStore, type Store, USAGE } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { createBatchWriter } from '../src/crawl-thread/batch-writer.ts';
import { createFrontier } from '../src/crawl-thread/frontier.ts';
import { createPageProcessor } from '../src/crawl-thread/page-processor.ts';
import { runBatch } from '../src/crawl-thread/run-batch.ts';
import { createTokenLedger } from '../src/crawl-thread/token-ledger.ts';
import { startCrawlConsumer } from '../src/crawl/crawl-consumer.ts';
import { createCrawlMetrics } from '../src/crawl/crawl-metrics.ts';
import { createJobMetrics } from '../src/job-metrics.ts';

// Batches run in the test's thread with a stubbed extractor. The end-to-end suite covers the real one.
const DETAILS = {
  finalUrl: null,
  canonicalUrl: null,
  title: '',
  httpStatus: 200,
  loader: 'chromium',
  links: [],
  pageState: null,
};
const SUCCESS = {
  ...DETAILS,
  status: 'succeeded',
  result: {},
  evidence: [],
  usage: USAGE,
  warnings: [],
  verifications: [],
};
const buildUrls = (count: number, path = 'item') =>
  Array.from({ length: count }, (_, index) => `https://shop.test/${path}/${index}`);

let store: Store;
const cleanups: (() => Promise<unknown>)[] = [];
beforeEach(async () => void (store = await openStore()));
afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
  await store.close();
});

/** `extractPage` gets the page, and a context with the batch's signal and a function that crashes its thread. */
function startConsumer(extractPage, { concurrency = 4, modelHealth } = {}) {
  const registry = new Registry();
  const subscriber = connectJobSubscriber(store.redisUrl);
  const abortController = new AbortController();
  function executeBatch({ crawl }, api, { signal }) {
    const crash = Promise.withResolvers();
    let hasCrashed = false;
    const crashThread = () => void ((hasCrashed = true), crash.reject(new Error('out of memory')));
    const host = { ...api, syncBatch: (...args) => (hasCrashed ? crash.promise : api.syncBatch(...args)) };
    const writer = createBatchWriter(host);
    const processPage = createPageProcessor({
      host,
      writer,
      frontier: createFrontier(crawl, writer, undefined),
      tokenLedger: createTokenLedger(host, crawl.timeoutS, writer),
      getPauseMs: async () => 0,
      extractor: {
        extractPage: async (page) => ({ ...SUCCESS, ...(await extractPage(page, { signal, crashThread })) }),
      },
    });
    return Promise.race([crash.promise, runBatch({ crawl, writer, processPage, signal })]);
  }
  const consumer = startCrawlConsumer({
    ...store,
    heartbeatDb: store.db,
    subscriber,
    executeBatch,
    metrics: createJobMetrics(registry),
    crawlMetrics: createCrawlMetrics(registry),
    maxPageTokens: 100_000,
    concurrency,
    checkReady: async () => {},
    watchModel: () => modelHealth,
    abortSignal: abortController.signal,
  });
  async function stopConsumer() {
    abortController.abort();
    await consumer.stop();
    subscriber.close();
  }
  cleanups.push(stopConsumer);
  return { stopConsumer };
}

async function submitCrawl(urls: string[], fields = {}) {
  const id = await addCrawl(store, urls, fields);
  store.queues.enqueueCrawl({ id, workspaceId: store.workspaceId, ...fields });
  return id;
}
const getCrawl = (id: string) => store.db.crawl.findUniqueOrThrow({ where: { id } });
const waitForEnd = (id: string) => waitUntil(() => getCrawl(id).then((crawl) => crawl.completedAt && crawl), 60_000);

test('a page that crashes every thread fails alone', async () => {
  const urls = buildUrls(12);
  startConsumer(({ url }, { crashThread }) => (url === urls[1] ? crashThread() : undefined));
  const id = await submitCrawl(urls);
  expect(await waitForEnd(id)).toMatchObject({ status: 'succeeded', succeededCount: 11, failedCount: 1 });
  expect(await store.db.crawlPage.findMany({ where: { status: 'failed' } })).toMatchObject([{ url: urls[1] }]);
}, 90_000);

test.each([
  ['an error', 'data_exception'],
  ['an error that resembles an outage', 'out_of_memory'],
])('a result or link that Postgres always rejects with %s affects no other page', async (_name, errorCode) => {
  await store.db.$executeRawUnsafe(
    `CREATE FUNCTION reject_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${errorCode}; END'`,
  );
  await store.db.$executeRaw`
    CREATE TRIGGER reject_row BEFORE INSERT OR UPDATE ON crawl_pages FOR EACH ROW
    WHEN (concat(NEW.url, NEW.result) LIKE '%invalid%') EXECUTE FUNCTION reject_row()`;
  const urls = buildUrls(3);
  startConsumer(({ url }) => ({
    finalUrl: url,
    ...(url === urls[1] && { result: { name: 'invalid' }, links: ['https://shop.test/invalid'] }),
  }));
  const id = await submitCrawl(urls, { discover: '{"links":true,"max_depth":null}' });

  const crawl = await waitForEnd(id);
  expect(crawl).toMatchObject({ succeededCount: 2, failedCount: 1, modelCalls: 3, isDiscoveryComplete: false });
  const failedPages = await store.db.crawlPage.findMany({ where: { status: 'failed' } });
  expect(failedPages).toMatchObject([{ url: urls[1], reason: 'internal', attempts: 1 }]);
});

test("a large crawl gives its only slot to another workspace's crawl, and then continues", async () => {
  startConsumer(() => sleep(500), { concurrency: 1 });
  const largeId = await submitCrawl(buildUrls(1000));
  await waitUntil(async () => (await getCrawl(largeId)).succeededCount > 0);
  const { id: workspaceId } = await store.db.workspace.create({ data: { name: 'other' } });
  await waitForEnd(await submitCrawl(buildUrls(2), { workspaceId }));

  const { status, succeededCount } = await getCrawl(largeId);
  expect(status).toBe('running');
  await waitUntil(async () => (await getCrawl(largeId)).succeededCount > succeededCount);
}, 90_000);

test('a forced stop returns the pages in flight without counting an attempt or a crash', async () => {
  let startedCount = 0;
  const { stopConsumer } = startConsumer(async (_page, { signal }) => {
    startedCount++;
    await new Promise((resolve) => addAbortListener(signal, resolve));
    return { status: 'failed', reason: 'stopped', error: 'stopped', isTransient: true };
  });
  await submitCrawl(buildUrls(3));
  await waitUntil(() => startedCount === 3);
  await stopConsumer();
  const expectedPage = { status: 'pending', leaseId: null, attempts: 0, crashCount: 0 };
  expect(await store.db.crawlPage.findMany()).toMatchObject([expectedPage, expectedPage, expectedPage]);
  expect(await store.db.crawlBatch.count()).toBe(0);
});

test('no page starts while the model is down', async () => {
  const modelHealth = { isDown: true, hasResponded: true };
  const downAtStart: boolean[] = [];
  startConsumer(() => void downAtStart.push(modelHealth.isDown), { modelHealth });
  const id = await submitCrawl(buildUrls(1));
  const { crawls } = store.queues.bull;
  await waitUntil(async () => (await getCrawl(id)).status === 'running' && (await crawls.getActiveCount()) === 0);
  modelHealth.isDown = false;
  store.queues.enqueueCrawl({ id, workspaceId: store.workspaceId });
  await waitForEnd(id);
  expect(downAtStart).toEqual([false]);
});

test('pages that all name one canonical URL are kept unless their titles and results are equal', async () => {
  const urls = buildUrls(4);
  const titles = ['Lamp', 'Desk', 'Desk', 'Desk'];
  startConsumer(({ url }) => ({
    finalUrl: url,
    canonicalUrl: 'https://shop.test/catalogue',
    title: titles[urls.indexOf(url)],
    result: { isInStock: url !== urls[3] },
  }));
  const id = await addCrawl(store, [], {
    origins: ['https://shop.test'],
    discover: '{"links":false}',
    pendingCount: 4,
  });
  await store.db.crawlPage.createMany({
    data: urls.map((url) => ({
      id: computeCrawlPageId(id, getUrlKey(url)),
      crawlId: id,
      url,
      source: 'caller',
      kind: 'extract',
    })),
  });
  store.queues.enqueueCrawl({ id, workspaceId: store.workspaceId });
  await waitForEnd(id);
  const pages = await store.db.crawlPage.findMany({ where: { kind: 'extract' }, orderBy: { url: 'asc' } });
  expect(pages.map(({ status }) => status)).toEqual(['succeeded', 'succeeded', 'skipped', 'succeeded']);
});
