import { isDeepStrictEqual } from 'node:util';
import { configureHeap } from '@trawl/reader/threads/heap-limit';
import type { Outcome } from '@trawl/runner/runner';
import { startSite } from '@trawl/testkit/site';
import { createCardsCase, type ListCase, createTableCase } from './list-cases.ts';
import { createListScript } from './list-script.ts';
import { startLocalRunner } from './local-runner.ts';
import { listDescendantPids, measurePeakMemoryMb } from './measure/memory.ts';
import { formatNumber, measureDuration } from './measure/statistics.ts';
import { sumTokenUsage, type Exchange, recordExchanges } from './measure/tokens.ts';

const TARGET = { calls: 3, input: 15_000, output: 1000 };

/** Extracts complete lists with the agent and Chromium, and reports exactness, tokens, time and memory. */
export async function runListsBenchmark(): Promise<Record<string, string>[]> {
  // A worker runs its jobs with this setting.
  configureHeap();
  const site = await startSite();
  const { runner, model, close } = await startLocalRunner();

  async function measureList(list: ListCase, waitsForReport: boolean): Promise<Record<string, string>> {
    const exchanges: Exchange[] = [];
    Object.assign(site.routes, list.routes);
    model.setScript(recordExchanges(createListScript({ waitsForReport }), exchanges));
    const task = {
      description: list.description,
      schema: list.schema,
      seeds: [site.url(list.path)],
      tier: 'default',
      timeoutS: 600,
    };
    const runAgent = (): Promise<Outcome> =>
      runner.runJob(task, { signal: new AbortController().signal, onStep: () => {} });
    const { ms, value: outcome } = await measureDuration(runAgent);
    const { calls, input, output } = sumTokenUsage(exchanges);
    // Memory sampling adds latency, so it uses a separate run.
    const memoryRun = runAgent();
    const [nodeMb, chromiumMb] = await Promise.all([
      measurePeakMemoryMb(() => [process.pid], memoryRun),
      measurePeakMemoryMb(() => listDescendantPids(process.pid), memoryRun),
    ]);
    const isExact =
      outcome.status === 'succeeded' &&
      isDeepStrictEqual(outcome.result, { items: list.getExpectedItems(site.origin) }) &&
      outcome.evidence.every(({ found }) => found);
    const isWithinBudget = calls <= TARGET.calls && input <= TARGET.input && output <= TARGET.output;
    return {
      list: list.name,
      exact: isExact ? 'yes' : outcome.status === 'failed' ? outcome.error : 'NO',
      calls: formatNumber(calls),
      'tokens in': formatNumber(input),
      'tokens out': formatNumber(output),
      target: isExact && isWithinBudget ? 'met' : 'MISSED',
      ms: formatNumber(ms),
      'Node MB': formatNumber(nodeMb),
      'Chromium MB': formatNumber(chromiumMb),
    };
  }

  try {
    await measureList(createTableCase(50), false);
    const rows = [];
    // Ascending size, because a process does not release its peak memory.
    for (const list of [createCardsCase(40), createTableCase(5000)])
      rows.push(await measureList(list, false), await measureList(list, true));
    return [...rows, await measureList(createTableCase(50_000), false)];
  } finally {
    await Promise.all([close(), site.close()]);
  }
}
