import assert from 'node:assert/strict';
import { createFinishCall } from '@trawl/testkit/mock-model';
import type { Site } from '@trawl/testkit/site';
import pMap from 'p-map';
import { measurePeakMemoryMb } from '../measure/memory.ts';
import { type Comparison, measureDuration } from '../measure/statistics.ts';
import { PRODUCT, PRODUCT_TASK, extractProduct } from '../small-pages.ts';
import type { ExtractionTask } from './extractor.ts';
import { type Harness, runInterleaved, combineScripts, type Side } from './harness.ts';

const CONCURRENCY = 4;

export async function* compareOnSmallPages(harness: Harness, site: Site): AsyncGenerator<Comparison> {
  async function runJobs(side: Side, jobCount: number, path: string, peer?: ExtractionTask['peer']): Promise<number> {
    harness.model.setScript(
      combineScripts({ trawl: ({ text }) => createFinishCall(extractProduct(text)), peer: extractProduct }),
    );
    const runJob = async (): Promise<void> =>
      assert.deepEqual(await harness[side].extract({ ...PRODUCT_TASK, url: site.url(path), peer }), [PRODUCT]);
    return (await measureDuration(() => pMap(Array.from({ length: jobCount }), runJob, { concurrency: CONCURRENCY })))
      .ms;
  }
  const newTab = { newTab: true } as const;

  // Warm-up: both extractors are long-running servers, so cold starts are not measured.
  await runInterleaved(1, (side) => runJobs(side, 150, '/small'));
  yield {
    label: 'Jobs a second, 4 at once, against new tabs',
    ...(await runInterleaved(5, async (side) => 40_000 / (await runJobs(side, 40, '/small', newTab)))),
    target: { atLeast: 2 },
  };
  yield {
    label: 'Peak browser memory, 4 at once, MB',
    ...(await runInterleaved(3, (side) =>
      measurePeakMemoryMb(() => harness[side].getBrowserPids(), runJobs(side, 24, '/small', newTab)),
    )),
    target: { atMost: 0.5 },
  };
  yield {
    label: 'Small page against a reused tab, ms',
    ...(await runInterleaved(31, (side) => runJobs(side, 1, '/small'))),
    target: { atMost: 1 },
  };
  for (const [path, delayedPhase] of Object.entries({ '/late': 'requested', '/slow': 'answered' })) {
    yield {
      label: `Data ${delayedPhase} after 300 ms against networkidle, ms`,
      ...(await runInterleaved(7, (side) => runJobs(side, 1, path, { networkIdle: true }))),
      target: { atMost: 0.6 },
    };
  }
}
