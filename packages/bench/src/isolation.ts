import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Trawl } from '@trawl/client/client';
import type { Job } from '@trawl/contract/jobs';
import { createFinishCall, createToolCall, type ModelHandler, startMockModel } from '@trawl/testkit/mock-model';
import { createStaticRoute, startSite } from '@trawl/testkit/site';
import { startStack, type TestService } from '@trawl/testkit/stack';
import { quantile } from 'simple-statistics';
import { createTableCase } from './list-cases.ts';
import { createListScript } from './list-script.ts';
import { measurePeakMemoryMb } from './measure/memory.ts';
import { formatNumber, measureDuration } from './measure/statistics.ts';
import { extractProduct, PRODUCT, PRODUCT_TASK, SMALL_PAGES } from './small-pages.ts';

const IDLE_JOB_COUNT = 30;
const LIGHT_JOB_INTERVAL_MS = 200;
const CSV_BYTES_PER_ROW = 50;
const TOTAL_SCHEMA = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] };

function buildCsv(megabytes: number): string {
  const rows = Array.from(
    { length: (megabytes * 1e6) / CSV_BYTES_PER_ROW },
    (_, index) => `SKU-${index},Hex bolt M${index % 97},${index % 1000}.25,Warehouse ${index % 13},${index * 7}`,
  );
  return ['sku,name,price,location,stock', ...rows].join('\n');
}

/** Measures the latency of small-page jobs on an idle worker, and while the same worker runs one heavy job. */
export async function* measureIsolation(): AsyncGenerator<Record<string, string>> {
  await using disposables = new AsyncDisposableStack();
  const table = createTableCase(50_000);
  const site = disposables.adopt(await startSite({ ...SMALL_PAGES, ...table.routes }), (resource) => resource.close());
  const model = disposables.adopt(await startMockModel(), (resource) => resource.close());
  const env = { ...model.env, TRAWL_ALLOW_PRIVATE: site.host };
  const stack = disposables.adopt(await startStack({ env }), (resource) => resource.stop());
  const trawl = new Trawl(stack);
  const { pid } = stack.services.worker as TestService;

  let heavyScript: ModelHandler = createListScript();
  model.setScript((request) =>
    request.text.includes(PRODUCT_TASK.description)
      ? createFinishCall(extractProduct(request.text))
      : heavyScript(request),
  );

  async function measureLightJob(): Promise<number> {
    const { ms, value } = await measureDuration(() => trawl.extract({ ...PRODUCT_TASK, urls: [site.url('/small')] }));
    assert.deepEqual(value, PRODUCT);
    await sleep(LIGHT_JOB_INTERVAL_MS);
    return ms;
  }

  /** The model opens every file, and answers with a total that is in none, so the evidence search reads them all. */
  function runCsvJob(fileCount: number, megabytes: number): Promise<Job> {
    site.routes['/stock.csv'] = createStaticRoute(buildCsv(megabytes), 'text/csv');
    const urls = Array.from({ length: fileCount }, (_, index) => site.url(`/stock.csv?part=${index}`));
    const replies = [createToolCall('open', { urls })];
    heavyScript = () => replies.shift() ?? createFinishCall({ total: 987_654_321.5 });
    return trawl.run({
      description: 'The total stock',
      schema: TOTAL_SCHEMA,
      urls: [site.url('/small')],
      timeoutS: 600,
    });
  }

  const idleLatencies: number[] = [];
  while (idleLatencies.length < IDLE_JOB_COUNT) idleLatencies.push(await measureLightJob());
  const idleMs = quantile(idleLatencies, 0.5);

  const { description, schema } = table;
  const heavyJobs: Record<string, () => Promise<Job>> = {
    [table.name]: () => trawl.run({ description, schema, urls: [site.url(table.path)], timeoutS: 600 }),
    '12 CSV files of 1.3 MB': () => runCsvJob(12, 1.3),
    '50 CSV files of 6 MB': () => runCsvJob(50, 6),
  };
  for (const [name, runHeavyJob] of Object.entries(heavyJobs)) {
    let isRunning = true;
    const heavyRun = measureDuration(runHeavyJob).finally(() => (isRunning = false));
    const peakMemoryMb = measurePeakMemoryMb(() => [pid], heavyRun);
    const latencies: number[] = [];
    do latencies.push(await measureLightJob());
    while (isRunning);
    const { ms, value: job } = await heavyRun;
    yield {
      'heavy job': name,
      outcome: job.error ?? job.status,
      ms: formatNumber(ms),
      'worker MB': formatNumber(await peakMemoryMb),
      'light jobs': formatNumber(latencies.length),
      'idle ms': formatNumber(idleMs),
      'median × idle': formatNumber(quantile(latencies, 0.5) / idleMs),
      'p95 × idle': formatNumber(quantile(latencies, 0.95) / idleMs),
      'slowest × idle': formatNumber(quantile(latencies, 1) / idleMs),
    };
  }
}
