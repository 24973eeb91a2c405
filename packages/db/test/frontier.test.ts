import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { addCrawl } from '@trawl/testkit/crawls';
import { getDateSecondsAgo, openStore, type Store } from '@trawl/testkit/store';
import { cancelCrawl } from '../src/cancel-crawl.ts';
import { computeCrawlPageId } from '../src/crawl-page-id.ts';
import { listActiveCrawls } from '../src/frontier/active-crawls.ts';
import { advanceCrawl } from '../src/frontier/advance-crawl.ts';
import { createBatchWrite } from '../src/frontier/batch-write.ts';
import { createBatch, releaseBatch } from '../src/frontier/batches.ts';
import { MAX_REQUEUED_PAGES } from '../src/frontier/invalidations.ts';
import { listRefutations } from '../src/frontier/refutations.ts';
import { reserveTokens } from '../src/frontier/reserve-tokens.ts';
import { writeBatch } from '../src/frontier/write-batch.ts';

const ORIGIN = 'https://shop.test';
let store: Store;
beforeAll(async () => void (store = await openStore()));
afterAll(() => store.close());

async function startCrawl(paths: string[], fields = {}) {
  const { db } = store;
  const id = await addCrawl(
    store,
    paths.map((path) => ORIGIN + path),
    fields,
  );
  await advanceCrawl(db, id);
  return {
    id,
    advance: () => advanceCrawl(db, id),
    buildLink: (path: string, depth = 1) => ({
      id: computeCrawlPageId(id, ORIGIN + path),
      url: ORIGIN + path,
      kind: 'extract',
      depth,
    }),
    skipDelays: () =>
      db.crawlPage.updateMany({
        where: { crawlId: id, status: 'pending', leaseId: null },
        data: { availableAt: null },
      }),
    async openBatch() {
      const ref = { id: randomUUID(), crawlId: id };
      let writeCount = 0;
      await createBatch(db, ref);
      return {
        ref,
        lease: async (limit = 100) => (await writeBatch(db, ref, ++writeCount, createBatchWrite(), limit)).pages,
        write: (fields, writeNumber = ++writeCount) =>
          writeBatch(db, ref, writeNumber, { ...createBatchWrite(), ...fields }),
        release: () => releaseBatch(db, ref, { hasCrashed: false }),
      };
    },
    /** Returns the crawl and each page's status by path, after checking the counts against the pages. */
    async read() {
      const pages = await db.crawlPage.findMany({ where: { crawlId: id, kind: 'extract' } });
      const crawl = await db.crawl.findUniqueOrThrow({ where: { id } });
      for (const status of ['pending', 'succeeded', 'skipped', 'failed'])
        expect([status, crawl[`${status}Count`]]).toEqual([
          status,
          pages.filter((page) => page.status === status).length,
        ]);
      return {
        ...crawl,
        statuses: Object.fromEntries(pages.map(({ url, status }) => [url.slice(ORIGIN.length), status])),
      };
    },
  };
}
const buildRecord = (page, fields = {}) => ({
  ...page,
  status: 'succeeded',
  result: '{}',
  httpStatus: 200,
  fetchedAt: Date.now(),
  ...fields,
});
const getPaths = (pages) => pages.map(({ url }) => url.slice(ORIGIN.length));
const USAGE = { ...createBatchWrite().usage, model_calls: 1, input_tokens: 90, output_tokens: 10 };

test('a repeated write is stored once, and the end commits with its event', async () => {
  const webhook = await store.addWebhook();
  const crawl = await startCrawl(['/a'], { webhookId: webhook.id });
  const batch = await crawl.openBatch();
  const write = { records: (await batch.lease()).map((page) => buildRecord(page)), usage: USAGE };
  await batch.write(write, 2);
  await batch.write(write, 2);

  const progresses = await Promise.all([crawl.advance(), crawl.advance()]);
  expect(progresses.map(({ kind }) => kind).sort()).toEqual(['ended', 'idle']);
  expect(await crawl.read()).toMatchObject({ status: 'succeeded', inputTokens: 90, statuses: { '/a': 'succeeded' } });
  expect(await store.db.event.findMany({ where: { jobId: crawl.id } })).toMatchObject([{ type: 'crawl.succeeded' }]);
});

test("an expired batch's pages precede the frontier, and its late write stores only usage", async () => {
  const crawl = await startCrawl(['/a', '/b', '/c']);
  const [first, second] = [await crawl.openBatch(), await crawl.openBatch()];
  const [page] = await first.lease(1);
  expect(getPaths(await second.lease(1))).toEqual(['/b']);
  await store.db.crawlBatch.update({ where: { id: first.ref.id }, data: { expiresAt: getDateSecondsAgo(1) } });
  await crawl.advance();

  expect(await first.lease()).toEqual([]);
  expect(await second.lease(1)).toMatchObject([{ id: page.id, crashCount: 1, attempts: 0 }]);
  expect(await first.write({ records: [buildRecord(page)], usage: USAGE })).toMatchObject({ canContinue: false });
  expect(await crawl.read()).toMatchObject({ modelCalls: 1, statuses: { '/a': 'pending' } });
});

test('max_pages is reported only if it excludes a page', async () => {
  const crawl = await startCrawl(['/a'], { maxPages: 2 });
  const batch = await crawl.openBatch();
  expect(await batch.write({ newPages: ['/a', '/b', '/b'].map((path) => crawl.buildLink(path)) })).toMatchObject({
    isFrontierFull: false,
  });
  expect(await batch.write({ newPages: [crawl.buildLink('/c')] })).toMatchObject({ isFrontierFull: true });
  await batch.write({ records: (await batch.lease()).map((page) => buildRecord(page)) });
  await crawl.advance();
  expect(await crawl.read()).toMatchObject({ status: 'succeeded', succeededCount: 2, stopReason: 'max_pages' });
});

test('a duplicate or forbidden page is replaced by a URL past max_pages, and then discovery resumes', async () => {
  const crawl = await startCrawl(['/a'], { maxPages: 3 });
  const batch = await crawl.openBatch();
  const links = ['/copy', '/private', '/b'].map((path) => crawl.buildLink(path));
  await batch.write({ newPages: [...links, { ...crawl.buildLink('/list'), kind: 'scan' }] });
  const [a, copy, forbidden, list] = await batch.lease();
  const buildSkip = (page, reason) => buildRecord(page, { status: 'skipped', reason });
  await batch.write({ records: [buildRecord(copy, { contentKey: 'key' }), buildSkip(list, 'max_pages')] });
  const reply = await batch.write({
    records: [buildRecord(a, { contentKey: 'key', isCanonical: true }), buildSkip(forbidden, 'robots')],
  });
  expect(reply.isFrontierFull).toBe(false);
  await batch.write({ records: (await batch.lease()).map((page) => buildRecord(page)) });

  expect(await crawl.advance()).toEqual({ kind: 'due' });
  await batch.write({
    records: (await batch.lease()).map((page) => buildRecord(page)),
    newPages: [crawl.buildLink('/c')],
  });
  await batch.write({ records: (await batch.lease()).map((page) => buildRecord(page)) });
  await crawl.advance();
  expect(await crawl.read()).toMatchObject({
    status: 'succeeded',
    succeededCount: 3,
    skippedCount: 2,
    stopReason: null,
  });
});

test('a loaded page that is found again at a lower depth is scanned at that depth', async () => {
  const crawl = await startCrawl([]);
  await store.db.crawl.update({ where: { id: crawl.id }, data: { status: 'running', error: null } });
  const batch = await crawl.openBatch();
  await batch.write({ newPages: [crawl.buildLink('/a', 3), crawl.buildLink('/b', 3)] });
  await batch.write({ records: (await batch.lease(1)).map((page) => buildRecord(page)) });
  await batch.write({ hasDepthLimit: true, newPages: [crawl.buildLink('/a', 1), crawl.buildLink('/b', 1)] });
  expect(await batch.lease()).toMatchObject([
    { url: `${ORIGIN}/b`, kind: 'extract', depth: 1 },
    { url: `${ORIGIN}/a`, kind: 'scan', depth: 1 },
  ]);
});

test('of duplicates, the canonical page or the first redirect keeps the result', async () => {
  const crawl = await startCrawl(['/a?x', '/b', '/old', '/older']);
  const batch = await crawl.openBatch();
  const [variant, canonical, ...redirects] = await batch.lease();
  const target = crawl.buildLink('/new');
  await batch.write({ records: [buildRecord(variant, { contentKey: 'key', isCanonical: false })] });
  await batch.write({
    records: [
      buildRecord(canonical, { contentKey: 'key', isCanonical: true }),
      ...redirects.map((page) => buildRecord(page, { finalUrl: target.url, redirectTargetId: target.id })),
    ],
    newPages: [target],
  });
  expect((await crawl.read()).statuses).toEqual({
    '/a?x': 'skipped',
    '/b': 'succeeded',
    '/old': 'succeeded',
    '/older': 'skipped',
  });
});

test('a failed audit requeues the replays since the last passed one, also one in flight', async () => {
  const crawl = await startCrawl(['/a', '/b', '/c', '/d']);
  const batch = await crawl.openBatch();
  const [a, b, c, d] = await batch.lease();
  const start = Date.now() - 60_000;
  const buildAudit = (hasPassed, fetchedAt) => [{ kind: 'audit', origin: ORIGIN, hasPassed, fetchedAt }];
  await batch.write({
    records: [a, b].map((page, index) => buildRecord(page, { method: 'plan', fetchedAt: start + index * 2000 })),
    verifications: buildAudit(true, start + 1000),
  });
  await batch.write({ records: [buildRecord(c, { method: 'agent' })], verifications: buildAudit(false, Date.now()) });
  await batch.write({ records: [buildRecord(d, { method: 'plan', fetchedAt: start + 3000 })] });

  expect((await crawl.read()).statuses).toEqual({
    '/a': 'succeeded',
    '/b': 'pending',
    '/c': 'succeeded',
    '/d': 'pending',
  });
  await crawl.skipDelays();
  expect(await batch.lease()).toMatchObject([{ id: b.id, reextractCount: 1 }, { id: d.id }]);
});

test('a passed audit does not vouch for later pages that another batch had already replayed', async () => {
  const crawl = await startCrawl(['/a', '/b', '/c', '/d']);
  const batch = await crawl.openBatch();
  const [a, b, c, d] = await batch.lease();
  const buildAudit = (hasPassed, fetchedAt) => [{ kind: 'audit', origin: ORIGIN, hasPassed, fetchedAt }];
  const replays = [a, c].map((page) => buildRecord(page, { method: 'plan', fetchedAt: 1000 }));
  await batch.write({
    records: [...replays, buildRecord(b, { fetchedAt: 2000 })],
    verifications: buildAudit(true, 2000),
  });
  await batch.write({ records: [buildRecord(d, { fetchedAt: 3000 })], verifications: buildAudit(false, 3000) });
  expect((await crawl.read()).statuses).toMatchObject({ '/a': 'succeeded', '/c': 'pending' });
});

test('a failed comparison of links requeues the scanned pages, and is listed for the other batches', async () => {
  const crawl = await startCrawl(['/a']);
  const batch = await crawl.openBatch();
  await batch.write({ newPages: [{ ...crawl.buildLink('/list'), kind: 'scan' }] });
  await batch.write({ records: (await batch.lease()).map((page) => buildRecord(page, { loader: 'http' })) });
  const refutation = { kind: 'link_comparison', origin: ORIGIN };
  await batch.write({ verifications: [{ ...refutation, hasPassed: false, fetchedAt: Date.now() }] });

  await crawl.skipDelays();
  expect(await batch.lease()).toMatchObject([{ kind: 'scan', reextractCount: 1 }]);
  expect((await crawl.read()).statuses).toEqual({ '/a': 'succeeded' });
  const refutations = await listRefutations(store.db, crawl.id, 0);
  expect(refutations).toMatchObject([refutation]);
  expect(await listRefutations(store.db, crawl.id, refutations[0].seq)).toEqual([]);
});

test.each([
  ['running', 'pendingCount'],
  ['cancelled', 'failedCount'],
])('a failed comparison in a %s crawl invalidates more pages than one transaction holds', async (status, countName) => {
  const pageCount = MAX_REQUEUED_PAGES + 10;
  const crawl = await startCrawl(['/a'], { succeededCount: pageCount + 1 });
  await store.db.$executeRaw`
    INSERT INTO crawl_pages (id, crawl_id, url, source, kind, status, loader, fetched_at)
    SELECT gen_random_uuid(), ${crawl.id}::uuid, CASE WHEN n = 0 THEN 'https://other.test' ELSE ${ORIGIN} END || '/' || n,
      'discovered', 'extract', 'succeeded', 'http', now() - n / 7 * interval '1 second'
    FROM generate_series(0, ${pageCount}::int) AS n`;
  const batch = await crawl.openBatch();
  await batch.write({
    verifications: [{ kind: 'comparison', origin: ORIGIN, hasPassed: false, fetchedAt: Date.now() }],
  });
  if (status === 'cancelled') await cancelCrawl(store.db, { id: crawl.id, workspaceId: store.workspaceId });

  expect((await listActiveCrawls(store.db)).map(({ id }) => id)).toContain(crawl.id);
  while ((await crawl.advance()).kind === 'partial');
  const expectedCrawl = { status, isClosing: false, succeededCount: 1, [countName]: pageCount + 1 };
  expect(await store.db.crawl.findUnique({ where: { id: crawl.id } })).toMatchObject(expectedCrawl);
  expect(await store.db.crawlPage.count({ where: { crawlId: crawl.id, status: 'succeeded' } })).toBe(1);
});

test('the last replay is verified once before the end, and keeps its result if that is impossible', async () => {
  const crawl = await startCrawl(['/a', '/b']);
  const batch = await crawl.openBatch();
  const pages = await batch.lease();
  await batch.write({
    records: pages.map((page, index) => buildRecord(page, { method: 'plan', fetchedAt: 1000 - index })),
  });
  expect(await crawl.advance()).toEqual({ kind: 'due' });
  const tail = await batch.lease();
  expect(tail).toMatchObject([{ id: pages[1].id, needsVerification: true, storedResult: '{}' }]);

  await batch.write({ records: [buildRecord(tail[0], { status: 'failed', result: null })] });
  expect(await crawl.advance()).toMatchObject({ kind: 'ended', status: 'succeeded' });
  expect((await crawl.read()).succeededCount).toBe(2);
  expect(await store.db.crawlPage.findUnique({ where: { id: tail[0].id } })).toMatchObject({ result: '{}' });
});

test('concurrent reservations never exceed the token budget, and return with a write or a release', async () => {
  const crawl = await startCrawl(['/a'], { tokenBudget: 500_000 });
  const batches = await Promise.all([1, 2, 3, 4].map(() => crawl.openBatch()));
  const reservations = await Promise.all(batches.map(({ ref }) => reserveTokens(store.db, ref, 2_000_000)));
  const [first, second] = batches.filter((_, index) => reservations[index]);
  expect(reservations.filter(Boolean)).toEqual([1, 2].map(() => ({ tokenCount: 200_000, isRemainder: false })));

  await first.write({ usage: { ...USAGE, input_tokens: 399_990 }, releasedTokens: 200_000 });
  expect(await reserveTokens(store.db, first.ref, 2_000_000)).toBeUndefined();
  await second.release();
  expect(await reserveTokens(store.db, first.ref, 2_000_000)).toEqual({ tokenCount: 100_000, isRemainder: true });
});

test('a cancellation fails the pending pages, also those in flight', async () => {
  const crawl = await startCrawl(['/a', '/b']);
  const batch = await crawl.openBatch();
  const [page] = await batch.lease(1);
  expect(await cancelCrawl(store.db, { id: crawl.id, workspaceId: store.workspaceId })).toBe(true);
  await batch.write({ records: [buildRecord(page)] });
  expect(await crawl.read()).toMatchObject({ status: 'cancelled', isClosing: false, failedCount: 2 });
});

test.each([
  [{ status: 'failed', httpStatus: 500 }, 'failed'],
  [{ status: 'skipped', httpStatus: 404 }, 'failed'],
  [{ status: 'skipped', httpStatus: 200 }, 'succeeded'],
])('a crawl whose only page is %j has %s', async (fields, expectedStatus) => {
  const crawl = await startCrawl(['/a']);
  const batch = await crawl.openBatch();
  await batch.write({ records: (await batch.lease()).map((page) => buildRecord(page, fields)) });
  expect(await crawl.advance()).toMatchObject({ kind: 'ended', status: expectedStatus });
});

test("a disabled workspace's crawl stays queued", async () => {
  const { id: workspaceId } = await store.db.workspace.create({ data: { name: 'disabled', enabled: false } });
  const crawl = await startCrawl(['/a'], { workspaceId });
  expect((await crawl.read()).status).toBe('queued');
  expect(await listActiveCrawls(store.db)).not.toContainEqual({ id: crawl.id, workspaceId });
});
