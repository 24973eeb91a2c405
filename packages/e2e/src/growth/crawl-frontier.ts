import { randomUUID } from 'node:crypto';
import type { Db } from '@trawl/db/client';
import { listActiveCrawls, measureCrawlBacklog } from '@trawl/db/frontier/active-crawls';
import { advanceCrawl } from '@trawl/db/frontier/advance-crawl';
import { type BatchWrite, createBatchWrite } from '@trawl/db/frontier/batch-write';
import { createBatch, type LeasedPage, releaseBatch } from '@trawl/db/frontier/batches';
import { writeBatch } from '@trawl/db/frontier/write-batch';
import { readCrawlOutcomes } from '@trawl/db/monitors/read-outcomes';
import { readCrawlPages } from '@trawl/db/read-crawl-pages';
import { addCrawl } from '@trawl/testkit/crawls';
import type { Store } from '@trawl/testkit/store';
import type { Operations } from './operations.ts';

export const PAGES_PER_WRITE = 100;
const INSERT_BATCH_SIZE = 10_000;
const ORIGIN = 'https://shop.example';
const RESULT = {
  sku: 'K-17',
  name: 'Copper kettle, 1.7 l',
  brand: 'Tinware',
  price: 49.9,
  rating: 4.6,
  stock: 'In stock',
};

/** Inserts a running crawl with `pageCount` pages, of which the first half has succeeded, and returns its id. */
export async function addLargeCrawl(store: Store, pageCount: number): Promise<string> {
  const doneCount = Math.floor(pageCount / 2);
  const counts = { succeededCount: doneCount, pendingCount: pageCount - doneCount };
  const id = await addCrawl(store, [], { status: 'running', maxPages: 2_000_000, ...counts });
  for (let from = 1; from <= pageCount; from += INSERT_BATCH_SIZE)
    await store.db.$executeRaw`
    INSERT INTO crawl_pages (id, crawl_id, url, source, kind, status, method, result, content_key, fetched_at)
    SELECT gen_random_uuid(), ${id}::uuid, ${ORIGIN} || '/' || n, 'discovered', 'extract',
      coalesce(done.status, 'pending'), done.method, done.result, done.content_key, done.fetched_at
    FROM generate_series(${from}::int, ${Math.min(from + INSERT_BATCH_SIZE - 1, pageCount)}::int) AS n LEFT JOIN LATERAL (
      SELECT 'succeeded'::crawl_page_status AS status, 'plan' AS method, ${JSON.stringify(RESULT)} AS result,
        md5(n::text) AS content_key, now() - interval '1 hour' AS fetched_at WHERE n <= ${doneCount}) AS done ON true`;
  return id;
}

/** With `hasDiscovery`, each page is checked for duplicates and links to a new URL. */
function buildWrite(pages: LeasedPage[], hasDiscovery: boolean): BatchWrite {
  const write = createBatchWrite();
  for (const { id, url, kind, seq, needsVerification } of pages) {
    const linkId = randomUUID();
    const evidence = Object.entries(RESULT).map(([name, value]) => ({
      path: `/${name}`,
      found: true,
      url,
      quote: `${name}: ${value}`,
    }));
    const page = { id, url, kind, seq, needsVerification, finalUrl: url, fetchedAt: Date.now() };
    const outcome = {
      method: 'plan',
      loader: 'http',
      result: JSON.stringify(RESULT),
      evidence: JSON.stringify(evidence),
    };
    write.records.push({ ...page, ...outcome, status: 'succeeded', contentKey: hasDiscovery ? linkId : undefined });
    if (hasDiscovery) write.newPages.push({ id: linkId, url: `${ORIGIN}/${linkId}`, kind: 'extract', depth: 1 });
  }
  return write;
}

/** Runs a batch that leases and stores `PAGES_PER_WRITE` pages `writeCount` times, without loading them. */
export async function simulateBatch(db: Db, crawlId: string, writeCount: number, hasDiscovery: boolean): Promise<void> {
  const batch = { id: randomUUID(), crawlId };
  await createBatch(db, batch);
  let pages: LeasedPage[] = [];
  for (let index = 0; index <= writeCount; index++) {
    const leaseCount = index < writeCount ? PAGES_PER_WRITE : 0;
    ({ pages } = await writeBatch(db, batch, index + 1, buildWrite(pages, hasDiscovery), leaseCount));
  }
  await releaseBatch(db, batch, { hasCrashed: false });
}

/** Returns the operations on crawl `crawlId` whose cost must be independent of its number of pages. */
export function prepareCrawlOperations(crawlId: string): Operations {
  async function failAudit(db: Db): Promise<void> {
    const batch = { id: randomUUID(), crawlId };
    await createBatch(db, batch);
    for (const [index, hasPassed] of [true, false].entries()) {
      const verification = { kind: 'audit', origin: ORIGIN, hasPassed, fetchedAt: Date.now() - 60_000 } as const;
      await writeBatch(db, batch, index + 1, { ...createBatchWrite(), verifications: [verification] });
    }
  }
  return {
    'crawl: lease and store pages': (db) => simulateBatch(db, crawlId, 1, true),
    'crawl: requeue after a failed audit': failAudit,
    'crawl: check for its end': (db) => advanceCrawl(db, crawlId),
    'crawl: list pages': (db) => readCrawlPages(db, crawlId, {}, 100),
    'crawl: read outcomes for a monitor': (db) => readCrawlOutcomes(db, crawlId, 'succeeded'),
    'crawl: reconciler and metrics': (db) => listActiveCrawls(db).then(() => measureCrawlBacklog(db)),
  };
}
