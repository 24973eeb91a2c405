import { setTimeout as sleep } from 'node:timers/promises';
import type { PageView } from '@trawl/reader/page-view';
import { createFinishCall } from '@trawl/testkit/mock-model';
import type { CorpusServer } from '../corpus-pages.ts';
import { readViews } from '../corpus-views.ts';
import type { Comparison } from '../measure/statistics.ts';
import { type Exchange, sumTokenUsage } from '../measure/tokens.ts';
import { startCaptureTimer } from './capture-timer.ts';
import { createFactScript, findFacts } from './fact-script.ts';
import {
  COOLDOWN_MS,
  type Harness,
  mapSides,
  runInterleaved,
  type RunResult,
  runExtraction,
  type Side,
} from './harness.ts';
import type { RealPage } from './real-pages.ts';
import { buildSampleResult } from './sample-result.ts';

const WARM_UP_PAGE_COUNT = 20;

/** Each figure covers all model calls of a job. Trawl's script reads on until it has been shown every fact. */
export async function* compareOnRealPages(
  harness: Harness,
  pages: RealPage[],
  server: CorpusServer,
): AsyncGenerator<Comparison> {
  function runPage(side: Side, page: RealPage, view?: PageView): Promise<RunResult> {
    const { description, json_schema: schema, facts } = page;
    const result = buildSampleResult(schema, facts[0] ?? '');
    const trawl = view ? createFactScript(view, facts, result) : () => createFinishCall(result);
    const task = { url: server.getPageUrl(page), description, schema };
    return runExtraction(harness, side, task, { trawl, peer: () => result });
  }

  const views = await readViews(pages, server);
  // Both extractors are long-running servers, so cold starts are not measured.
  for (const page of pages.slice(-WARM_UP_PAGE_COUNT)) {
    for (const side of ['baseline', 'trawl'] as const) await runPage(side, page);
  }
  const captureTimer = startCaptureTimer(server.host);
  const captureTimes: number[] = [];
  const runs = await runInterleaved(pages.length, async (side, index) => {
    const page = pages[index] as RealPage;
    if (side === 'baseline') return runPage(side, page);
    captureTimes.push(await captureTimer.measureCapture(server.getPageUrl(page)));
    await sleep(COOLDOWN_MS);
    return runPage(side, page, views[index]);
  }).finally(() => captureTimer.close());

  function compareTotals(label: string, getValue: (exchanges: Exchange[], index: number) => number): Comparison {
    return { label, ...mapSides(runs, ({ exchanges }, index) => getValue(exchanges, index)), useSum: true };
  }
  const countFacts = (exchanges: Exchange[], index: number): number =>
    findFacts(exchanges.map(({ request }) => request.text).join('\n'), pages[index]?.facts ?? []).length;
  const factCount = pages.flatMap(({ facts }) => facts).length;

  yield compareTotals(`${pages.length} real pages: model calls`, ({ length }) => length);
  yield { ...compareTotals('Input tokens', (exchanges) => sumTokenUsage(exchanges).input), target: { atMost: 0.25 } };
  yield { ...compareTotals(`Of ${factCount} facts, those shown`, countFacts), target: { atLeast: 1 } };
  yield compareTotals('First request alone: input tokens', (exchanges) => sumTokenUsage(exchanges.slice(0, 1)).input);
  yield compareTotals('First request alone: facts', (exchanges, index) => countFacts(exchanges.slice(0, 1), index));
  const times = mapSides(runs, ({ ms }) => ms);
  yield { label: 'Median time, ms', ...times, target: { atMost: 0.4 } };
  yield { label: "Chromium's load and snapshot alone, ms", ...times, trawl: captureTimes };
}
