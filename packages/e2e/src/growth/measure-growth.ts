import { openStore } from '@trawl/testkit/store';
import { addHistory, vacuumAndAnalyze } from './history.ts';
import { prepareOperations, countRowsRead } from './operations.ts';

const JOB_COUNTS = [1000, 1_000_000];
const INSERT_BATCH_SIZE = 50_000;
const RUN_COUNT = 101;

/** Measures latency and rows read of each routine operation at each of `JOB_COUNTS`. */
export async function measureGrowth(): Promise<Record<string, Record<string, number>>> {
  await using disposables = new AsyncDisposableStack();

  // The databases are measured in alternation, so that changes in machine load affect both equally.
  const installations = [];
  for (const size of JOB_COUNTS) {
    console.error(`Storing ${size.toLocaleString('en')} jobs`);
    const store = disposables.adopt(await openStore(), (opened) => opened.close());
    const webhook = await store.addWebhook();
    for (let from = 1; from <= size; from += INSERT_BATCH_SIZE) {
      await addHistory(store, webhook.id, from, Math.min(size, from + INSERT_BATCH_SIZE - 1));
    }
    const operations = await prepareOperations(store, webhook.id);
    await vacuumAndAnalyze(store);
    installations.push({ size: size.toLocaleString('en'), db: store.db, operations });
  }

  const table: Record<string, Record<string, number>> = {};
  for (const name of Object.keys(installations[0]!.operations)) {
    const trials = installations.map(({ operations, ...rest }) => ({
      ...rest,
      run: operations[name]!,
      ms: [] as number[],
    }));
    for (let round = 0; round < RUN_COUNT; round++) {
      for (const { db, run, ms } of trials) {
        const start = performance.now();
        await run(db);
        ms.push(performance.now() - start);
      }
    }
    const row: Record<string, number> = (table[name] = {});
    for (const { size, db, run, ms } of trials) {
      row[`median ms at ${size}`] = Number(ms.sort((a, b) => a - b)[RUN_COUNT >> 1]!.toFixed(2));
      row[`rows read at ${size}`] = await countRowsRead(db, run);
    }
  }
  return table;
}
