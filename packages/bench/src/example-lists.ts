import { createGuard } from '@trawl/egress/guard';
import type { LoadResult, PageLoaderFactory, Tab } from '@trawl/fetch/page-loader';
import { createIdRegistry } from '@trawl/reader/ids';
import type { PageView } from '@trawl/reader/page-view';
import { createRunner } from '@trawl/runner/create-runner';
import { RunnerSettings } from '@trawl/runner/settings';
import { createFinishCall, createToolCall, type MockModel, startMockModel } from '@trawl/testkit/mock-model';
import { type CorpusCase, loadCorpus, normalizeText } from './corpus-pages.ts';
import { loadViews } from './corpus-views.ts';

type LabelledRecord = Record<string, string | null>;

interface ListCase extends CorpusCase {
  fields: { name: string; type: 'text' | 'url' | 'date' }[];
  records: LabelledRecord[];
  ground_truth_issue?: string;
}

interface CaseResult {
  rows: LabelledRecord[];
  /** True if the first `finish` was skipped, so that the model received the `collect` result. */
  wasReported: boolean;
  hasWarning: boolean;
  summary: string;
}

/**
 * Runs a job for each case, on the stored page model, and prints the cases that are not exact and a summary. A case is
 * exact if each expected record has a row of its own whose values contain the record's.
 */
export async function runExamplesBenchmark(directory: string, names: string[], cachePath?: string): Promise<void> {
  const cases = (await loadCorpus(directory)) as ListCase[];
  const views = await loadViews(cases, cachePath);
  const model = await startMockModel();
  const counts = {
    cases: 0,
    exact: 0,
    'exact, no extra rows': 0,
    'exact in one call': 0,
    refused: 0,
    'not exact, no warning': 0,
    'short, no warning': 0,
  };
  for (const [index, listCase] of cases.entries()) {
    const view = views[index];
    if (!view || listCase.ground_truth_issue || (names.length > 0 && !names.some((name) => listCase.id.includes(name))))
      continue;
    const { rows, wasReported, hasWarning, summary } = await runCase(listCase, view, model);
    const { length: expectedCount } = listCase.records;
    const missedCount = countMissedRecords(listCase, rows);
    const isSilent = missedCount > 0 && rows.length > 0 && !hasWarning;
    counts.cases++;
    counts.exact += Number(missedCount === 0);
    counts['exact, no extra rows'] += Number(missedCount === 0 && rows.length === expectedCount);
    counts['exact in one call'] += Number(missedCount === 0 && !wasReported);
    counts.refused += Number(rows.length === 0);
    counts['not exact, no warning'] += Number(isSilent);
    counts['short, no warning'] += Number(isSilent && rows.length < expectedCount);
    if (missedCount > 0 || wasReported || rows.length !== expectedCount)
      console.log(
        `${listCase.id}: ${rows.length} rows for ${expectedCount} records, ${missedCount} missed. ${summary}`,
      );
  }
  await model.close();
  console.table(counts);
}

async function runCase(
  { description, fields, records }: ListCase,
  view: PageView,
  model: MockModel,
): Promise<CaseResult> {
  const findUrl = (path: string): string =>
    view.targets.find(({ url }) => url && normalizeUrl(url) === normalizeUrl(path))?.url ?? path;
  const toExample = (record: LabelledRecord): LabelledRecord =>
    Object.fromEntries(
      fields.map(({ name, type }): [string, string | null] => {
        const value = record[name] || null;
        return [name, value && type === 'url' ? findUrl(value) : value];
      }),
    );
  const examples = records.filter((_, index) => index < 2 || index === records.length - 1).map(toExample);
  const properties = Object.fromEntries(
    fields.map(({ name, type }) => [name, { type: ['string', 'null'], ...(type === 'date' && { format: 'date' }) }]),
  );
  const schema = { type: 'object', properties: { items: { type: 'array', items: { type: 'object', properties } } } };
  const finishCall = createFinishCall({ items: { $rows: 'examples' } });
  model.setScript([
    [createToolCall('collect', { examples, next: 'none', failed: 'null' }), finishCall],
    finishCall,
    finishCall,
    createFinishCall({}, false),
  ]);

  const guard = createGuard({ allow: [new URL(view.url).host], resolve: () => Promise.resolve([]) });
  const runner = createRunner({ browser: createStoredPageLoader(view), guard, ...RunnerSettings.parse(model.env) });
  const summaries: string[] = [];
  const outcome = await runner.runJob(
    { description, schema, seeds: [view.url], tier: 'default', timeoutS: 600 },
    { signal: new AbortController().signal, onStep: ({ summary }) => summaries.push(summary) },
  );
  await runner.close();
  const wasReported = model.requests.length > 1;
  if (outcome.status !== 'succeeded') return { rows: [], wasReported, hasWarning: false, summary: summaries[1] ?? '' };
  const summary = outcome.warnings.map(({ message }) => message.slice(0, 160)).join(' ');
  return {
    rows: outcome.result.items as LabelledRecord[],
    wasReported,
    hasWarning: outcome.warnings.length > 0,
    summary,
  };
}

/** Returns `view` for every URL, with a tab on which no action has an effect. */
function createStoredPageLoader(view: PageView): PageLoaderFactory {
  const close = (): Promise<void> => Promise.resolve();
  const loadPage = (): Promise<LoadResult> =>
    Promise.resolve({ kind: 'read', view, status: 200, tab, notices: [], atEnd: true });
  const tab: Tab = { performAction: loadPage, close };
  return {
    openSession: () => Promise.resolve({ ids: createIdRegistry(), pagesLoaded: 1, openPage: loadPage, close }),
    getUserAgent: async () => '',
    waitUntilReady: close,
    close,
  };
}

/** Assigns rows greedily: to the records with the most values first, and equal rows before containing ones. */
function countMissedRecords({ fields, records }: ListCase, rows: LabelledRecord[]): number {
  const normalizeValues = (record: LabelledRecord): string[] =>
    fields.map(({ name, type }) => (record[name] ? (type === 'url' ? normalizeUrl : normalizeText)(record[name]) : ''));
  const unusedRows = new Set(rows.map(normalizeValues));
  const countValues = (values: string[]): number => values.filter(Boolean).length;
  return records
    .map(normalizeValues)
    .sort((a, b) => countValues(b) - countValues(a))
    .filter((expected) => {
      const candidates = [...unusedRows].filter((row) => expected.every((value, index) => row[index]?.includes(value)));
      const row =
        candidates.find((candidate) => expected.every((value, index) => !value || candidate[index] === value)) ??
        candidates[0];
      return !row || !unusedRows.delete(row);
    }).length;
}

function normalizeUrl(href: string): string {
  const url = URL.parse(href, 'http://host/');
  return url ? normalizeText(url.pathname + url.search) : '';
}
