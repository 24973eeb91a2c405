import { expect, test } from '@jest/globals';
import { openStore } from '@trawl/testkit/store';
import { addLargeCrawl, prepareCrawlOperations } from '../src/growth/crawl-frontier.ts';
import { addHistory, vacuumAndAnalyze } from '../src/growth/history.ts';
import { prepareOperations, countRowsRead } from '../src/growth/operations.ts';

const STORED_JOB_COUNT = 20_000;

test('no routine query scans the stored jobs or crawl pages', async () => {
  await using disposables = new AsyncDisposableStack();
  const store = disposables.adopt(await openStore(), (opened) => opened.close());
  const webhook = await store.addWebhook();
  await addHistory(store, webhook.id, 1, STORED_JOB_COUNT);
  const operations = {
    ...(await prepareOperations(store, webhook.id)),
    ...prepareCrawlOperations(await addLargeCrawl(store, STORED_JOB_COUNT)),
  };
  await vacuumAndAnalyze(store);

  const runUnindexedQuery = (db) => db.job.count({ where: { result: 'none' } });
  expect(await countRowsRead(store.db, runUnindexedQuery)).toBeGreaterThan(STORED_JOB_COUNT);
  // A crawl grows faster than autovacuum updates the statistics.
  const newCrawlId = await addLargeCrawl(store, STORED_JOB_COUNT);
  // The planner then expects the size of an average crawl, for which a sort is cheaper than an ordered scan.
  await store.db.$executeRaw`
    UPDATE pg_statistic SET stadistinct = 300, stakind1 = 0
    WHERE starelid = 'crawl_pages'::regclass AND staattnum = 2`;
  for (const [name, operation] of Object.entries(prepareCrawlOperations(newCrawlId)))
    operations[`${name}, with stale statistics`] = operation;
  const expensiveOperations: string[] = [];
  for (const [name, operation] of Object.entries(operations)) {
    const rowCount = await countRowsRead(store.db, operation);
    if (rowCount > STORED_JOB_COUNT / 8) expensiveOperations.push(`${name} read ${rowCount} rows`);
  }
  expect(expensiveOperations).toEqual([]);
}, 120_000);
