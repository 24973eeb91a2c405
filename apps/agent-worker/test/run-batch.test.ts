import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { createBatchWriter } from '../src/crawl-thread/batch-writer.ts';
import { createOutageDetector, planRetry } from '../src/crawl-thread/retry-policy.ts';
import { runBatch } from '../src/crawl-thread/run-batch.ts';
import { createTokenLedger } from '../src/crawl-thread/token-ledger.ts';

/** Runs one batch over `pages`, which a frontier in memory leases as Postgres does: returned pages first. */
async function runPages(pages, getSummary = (_page) => ({ loader: 'http' })) {
  const duePages = [...pages];
  const leasedPages = new Map();
  const starts: { id: string; leasedCount: number }[] = [];
  const writer = createBatchWriter({
    async syncBatch(write, leaseCount) {
      duePages.unshift(...(write?.retries ?? []).map(({ id }) => leasedPages.get(id)));
      for (const { id } of [...(write?.records ?? []), ...(write?.retries ?? [])]) leasedPages.delete(id);
      const lease = duePages.splice(0, leaseCount);
      for (const page of lease) leasedPages.set(page.id, page);
      return { canContinue: true, isFrontierFull: false, insertedIds: [], pages: lease };
    },
  });
  const result = await runBatch({
    crawl: { origins: ['https://shop.test'], timeoutS: 120 },
    writer,
    signal: new AbortController().signal,
    async processPage(page) {
      starts.push({ id: page.id, leasedCount: leasedPages.size });
      await yieldToEventLoop();
      writer.editWrite().records.push(page);
      return getSummary(page);
    },
  });
  return { ...result, starts, duePages, leasedCount: leasedPages.size };
}
const buildPages = (count: number, getCrashCount = (_index) => 0) =>
  Array.from({ length: count }, (_, index) => ({ id: String(index), crashCount: getCrashCount(index) }));

test('a page that was leased during two crashes runs as the only lease of its batch', async () => {
  const suspectIds = ['1', '2', '30'];
  const { starts, leasedCount } = await runPages(
    buildPages(60, (index) => (suspectIds.includes(String(index)) ? 2 : 1)),
  );
  expect(new Set(starts.map(({ id }) => id)).size).toBe(60);
  expect([starts.length, leasedCount]).toEqual([60, 0]);
  expect(starts.filter(({ id }) => suspectIds.includes(id)).map((start) => start.leasedCount)).toEqual([1, 1, 1]);
  expect(starts.at(-1).leasedCount).toBeGreaterThan(1);
});

test("a pause of the crawl's only host ends the batch and returns its other pages", async () => {
  const { pauseMs, starts, duePages, leasedCount } = await runPages(buildPages(100), () => ({ pauseMs: 600_000 }));
  expect(pauseMs).toBeGreaterThan(0);
  expect([starts.length, duePages.length, leasedCount]).toEqual([4, 96, 0]);
});

test.each([
  ['a 500', { reason: 'http', isTransient: true }, false, 3],
  ['a block', { reason: 'blocked', isTransient: false }, false, 1],
  ['Retry-After', { reason: 'http', isTransient: true, retryAfterMs: 60_000 }, false, 10],
  ['a timeout during a model outage', { reason: 'timeout', isTransient: true }, true, 10],
])('after %s, a page has a bounded number of attempts', (_name, failure, isModelDown, expectedCount) => {
  let attempts = 0;
  while (planRetry({ id: 'page', attempts }, failure, isModelDown)?.isAttempt) attempts++;
  expect(attempts + 1).toBe(expectedCount);
});

test.each([
  ['scattered pages', [503, 503, 200, 503, 503], 0, false],
  ['the retries of scattered pages', [503, 503, 503, 503], 1, false],
  ['consecutive pages', [200, 503, 503, 503], 0, true],
])('a 503 for %s (%j, after %i attempts) is an outage: %s', (_name, statuses, attempts, expected) => {
  const detectOutage = createOutageDetector();
  expect(statuses.some((status) => detectOutage({ url: 'https://shop.test/item', attempts }, status))).toBe(expected);
});

test('tokens that are granted after their page has timed out are returned', async () => {
  const pageController = new AbortController();
  const writer = createBatchWriter({});
  const reserveTokens = async () => (pageController.abort(), { tokenCount: 500, isRemainder: true });
  const ledger = createTokenLedger({ reserveTokens }, 120, writer);
  expect(await ledger.reserveTokens('https://shop.test/', pageController.signal)).toBeUndefined();
  expect(writer.editWrite().releasedTokens).toBe(500);
});
