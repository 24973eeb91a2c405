import { Readable } from 'node:stream';
import { addLargeCrawl, PAGES_PER_WRITE, simulateBatch } from '@trawl/e2e/growth/crawl-frontier';
import { startStack, type TestStack } from '@trawl/testkit/stack';
import { openStore, type Store } from '@trawl/testkit/store';
import { measureCpuMs, measureMemoryMb, measurePeakMemoryMb } from './measure/memory.ts';

const ROUND_COUNT = 4;
const WRITES_PER_ROUND = 10;

type Column = Record<string, number>;

/** Measures what a page costs in the frontier, and an export, in a half-finished crawl of each of `urlCounts`. */
export async function measureFrontier(urlCounts: number[]): Promise<Record<string, Column>> {
  await using disposables = new AsyncDisposableStack();
  const crawls = [];
  for (const urlCount of urlCounts) {
    console.error(`Storing a crawl of ${urlCount} URLs`);
    const store = disposables.adopt(await openStore(), (opened) => opened.close());
    const stack = disposables.adopt(await startStack({ databases: store, services: ['api'] }), (started) =>
      started.stop(),
    );
    const id = await addLargeCrawl({ ...store, workspaceId: stack.workspaceId }, urlCount);
    crawls.push({ urlCount, store, stack, id, column: {} as Column });
  }

  // The crawls alternate, so that changes in machine load affect all equally. Round 0 warms up.
  for (const hasDiscovery of [true, false]) {
    for (let round = 0; round <= ROUND_COUNT; round++) {
      for (const { store, id, column } of crawls) {
        const costs = await measureBatch(store, id, hasDiscovery);
        for (const [name, ms] of round > 0 ? Object.entries(costs) : []) {
          const label = `${hasDiscovery ? 'discovered' : 'listed'} page: ${name}, µs`;
          column[label] = (column[label] ?? 0) + (ms * 1000) / (ROUND_COUNT * WRITES_PER_ROUND * PAGES_PER_WRITE);
        }
      }
    }
  }

  const table: Record<string, Column> = {};
  for (const { urlCount, stack, id, column } of crawls) {
    for (const [label, value] of Object.entries({ ...column, ...(await measureExport(stack, id)) }))
      (table[label] ??= {})[`${urlCount.toLocaleString('en')} URLs`] = Math.round(value);
  }
  return table;
}

async function measureBatch({ db }: Store, crawlId: string, hasDiscovery: boolean): Promise<Column> {
  const backends = await db.$queryRaw<{ pid: number }[]>`
    SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'`;
  const pids = backends.map(({ pid }) => pid);
  const [startedAt, postgresMs, nodeUsage] = [performance.now(), measureCpuMs(pids), process.threadCpuUsage()];
  await simulateBatch(db, crawlId, WRITES_PER_ROUND, hasDiscovery);
  const { user, system } = process.threadCpuUsage(nodeUsage);
  return {
    time: performance.now() - startedAt,
    'Postgres CPU': measureCpuMs(pids) - postgresMs,
    'Node CPU': (user + system) / 1000,
  };
}

async function measureExport({ url, workspaceId, apiKey, services }: TestStack, crawlId: string): Promise<Column> {
  const pids = [services.api!.pid];
  const [startedAt, initialMb] = [performance.now(), measureMemoryMb(pids)];
  const response = await fetch(`${url}/v1/workspaces/${workspaceId}/crawls/${crawlId}/export`, {
    headers: { authorization: `Bearer ${apiKey}` },
  });
  if (!response.ok || !response.body) throw new Error(`The export gave HTTP ${response.status}`);
  const download = Readable.from(response.body.pipeThrough(new TextDecoderStream())).reduce(
    (lineCount: number, chunk: string) => lineCount + chunk.split('\n').length - 1,
    0,
  );
  const durationMs = download.then(() => performance.now() - startedAt);
  const peakMb = await measurePeakMemoryMb(() => pids, durationMs);
  return {
    'export: pages': await download,
    'export: time, ms': await durationMs,
    'API memory before the export, MB': initialMb,
    'API peak memory during it, MB': peakMb,
  };
}
