import type { PageView } from '@trawl/reader/page-view';
import { loadCorpus, serveCorpus } from './corpus-pages.ts';
import { type PageScore, scorePage } from './corpus-score.ts';
import { readViews } from './corpus-views.ts';

/** Loads every page of the corpus in Chromium and reports fact recall and token count of the page views. */
export async function runCorpusBenchmark(directory: string): Promise<string> {
  const pages = await loadCorpus(directory);
  const server = await serveCorpus(pages);
  const views = await readViews(pages, server).finally(() => server.close());
  return formatReport(pages.map((page, index) => scorePage(page, views[index] as PageView))).join('\n');
}

function formatReport(scores: PageScore[]): string[] {
  const sumScores = (getValue: (score: PageScore) => number): number =>
    scores.reduce((total, score) => total + getValue(score), 0);
  const formatPercentage = (numerator: number, denominator: number): string =>
    `${((numerator / denominator) * 100).toFixed(1)}% (${numerator} of ${denominator})`;
  const factCount = sumScores((score) => score.factCount);
  const firstRequestFactCount = factCount - sumScores(({ deferredFacts }) => deferredFacts.length);
  const listPageCount = sumScores(({ mainListIndex }) => Number(mainListIndex !== undefined));
  const rows = {
    Pages: scores.length,
    'Facts in the whole view': formatPercentage(
      factCount - sumScores(({ missingFacts }) => missingFacts.length),
      factCount,
    ),
    'Facts in the first request, long record sets aside': formatPercentage(
      firstRequestFactCount,
      factCount - sumScores(({ sampledFacts }) => sampledFacts.length),
    ),
    'Facts in the first request, of all': formatPercentage(firstRequestFactCount, factCount),
    'Page tokens (o200k_base)': sumScores(({ tokenCount }) => tokenCount).toLocaleString('en'),
    'Main list found as a record set': formatPercentage(
      sumScores(({ mainListIndex = -1 }) => Number(mainListIndex >= 0)),
      listPageCount,
    ),
    'Main list ranked first': formatPercentage(
      sumScores(({ mainListIndex }) => Number(mainListIndex === 0)),
      listPageCount,
    ),
  };
  return Object.entries(rows).map(([label, value]) => `${label.padEnd(52)}${value}`);
}
