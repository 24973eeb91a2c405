import { type CorpusCase, loadCorpus, serveCorpus } from './corpus-pages.ts';
import { readViews } from './corpus-views.ts';
import { type DetectionScore, type ExpectedList, scoreDetection } from './detection-score.ts';

/** One line of `cases.jsonl`. A case with `ground_truth_issue` has wrong labels, and is skipped. */
type DetectionCase = CorpusCase & ExpectedList & { ground_truth_issue?: unknown };

/** Loads every page in `directory` in Chromium, and compares its record sets with the expected records. */
export async function runDetectionBenchmark(directory: string): Promise<string> {
  const cases = ((await loadCorpus(directory)) as DetectionCase[]).filter((page) => !page.ground_truth_issue);
  const server = await serveCorpus(cases);
  const views = await readViews(cases, server).finally(() => server.close());
  const scores = cases.map((page, index) => ({ id: page.id, ...scoreDetection(page, views[index]?.recordSets ?? []) }));
  const sumScores = (key: keyof DetectionScore): number => scores.reduce((total, score) => total + score[key], 0);
  const failures = scores.filter(({ recalledCount, expectedCount }) => recalledCount < expectedCount);
  const exactCount = scores.length - failures.length;
  return [
    ...failures.map(({ id, recalledCount, expectedCount }) => `${id}: ${recalledCount} of ${expectedCount} records`),
    `Exact pages: ${exactCount} of ${scores.length} (${((exactCount / scores.length) * 100).toFixed(1)}%)`,
    `Records recalled: ${sumScores('recalledCount')} of ${sumScores('expectedCount')}`,
    `Extra rows: ${sumScores('extraRowCount')}, on ${scores.filter((score) => score.extraRowCount > 0).length} pages`,
  ].join('\n');
}
