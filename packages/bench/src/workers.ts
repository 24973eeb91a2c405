import assert from 'node:assert/strict';
import { Trawl } from '@trawl/client/client';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { startSite } from '@trawl/testkit/site';
import { startStack, type TestService } from '@trawl/testkit/stack';
import { listDescendantPids, measurePeakMemoryMb } from './measure/memory.ts';
import { type Comparison, measureDuration } from './measure/statistics.ts';
import { PRODUCT, PRODUCT_TASK, extractProduct, SMALL_PAGES } from './small-pages.ts';

const WORKER_CONCURRENCY = 32;
const MODEL_LATENCY_MS = 10_000;
const JOB_COUNT = WORKER_CONCURRENCY * 8;

export interface WorkerMeasurements {
  peakConcurrency: number;
  peakMemoryMb: number;
  scaling: Comparison;
}

/**
 * Measures one saturated worker's memory and the throughput of two workers, at a model latency of `MODEL_LATENCY_MS`.
 */
export async function measureWorkers(): Promise<WorkerMeasurements> {
  await using disposables = new AsyncDisposableStack();
  let [pendingCallCount, peakConcurrency] = [0, 0];
  const site = disposables.adopt(await startSite(SMALL_PAGES), (resource) => resource.close());
  const model = disposables.adopt(await startMockModel(), (resource) => resource.close());
  model.setScript(({ text, closed }) => {
    peakConcurrency = Math.max(peakConcurrency, ++pendingCallCount);
    closed.addEventListener('abort', () => pendingCallCount--);
    return { calls: [createFinishCall(extractProduct(text))], delayMs: MODEL_LATENCY_MS };
  });
  const env = { ...model.env, TRAWL_ALLOW_PRIVATE: site.host, TRAWL_WORKER_CONCURRENCY: String(WORKER_CONCURRENCY) };
  const stack = disposables.adopt(await startStack({ env }), (resource) => resource.stop());
  const trawl = new Trawl(stack);

  async function measureJobsPerSecond(jobCount: number): Promise<number> {
    const runJob = async (): Promise<void> =>
      assert.deepEqual(await trawl.extract({ ...PRODUCT_TASK, urls: [site.url('/small')] }), PRODUCT);
    return (jobCount * 1000) / (await measureDuration(() => Promise.all(Array.from({ length: jobCount }, runJob)))).ms;
  }

  const { pid } = stack.services.worker as TestService;
  const singleWorker = {
    peakMemoryMb: await measurePeakMemoryMb(
      () => [pid, ...listDescendantPids(pid)],
      measureJobsPerSecond(WORKER_CONCURRENCY * 2),
    ),
    peakConcurrency,
  };
  const oneWorkerRates = [await measureJobsPerSecond(JOB_COUNT)];
  await stack.spawnService('worker');
  await measureJobsPerSecond(WORKER_CONCURRENCY * 2);
  const twoWorkerRates = [await measureJobsPerSecond(JOB_COUNT * 2)];
  return {
    ...singleWorker,
    scaling: {
      label: 'Jobs a second, two workers against one',
      trawl: twoWorkerRates,
      baseline: oneWorkerRates,
      target: { atLeast: 1.8 },
    },
  };
}
