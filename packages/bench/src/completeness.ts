import { findUndetectedRecordTexts } from '@trawl/extract/mapping/undetected-records';
import { describeStatus } from '@trawl/extract/pagination/describe-status';
import { createPaginator } from '@trawl/extract/pagination/paginator';
import type { PageLoader, Tab } from '@trawl/fetch/page-loader';
import { createIdRegistry } from '@trawl/reader/ids';
import type { PageView, RecordSet } from '@trawl/reader/page-view';
import { type CorpusCase, loadCorpus, normalizeText } from './corpus-pages.ts';
import { loadViews } from './corpus-views.ts';

type ListPage = CorpusCase & { records: Record<string, string | null>[] };

export interface CompletenessResult {
  id: string;
  /**
   * `paginated`: a control links to a page that is not in the corpus, so completeness cannot be evaluated. `alarm`: the
   * list would be flagged as possibly incomplete, which requires another model call.
   */
  outcome: 'complete' | 'paginated' | 'alarm' | 'no_list';
  detail: string;
}

/** Paginates the list of each saved page in `directory`. Page models are stored in `cachePath` and reused. */
export async function* measureCompleteness(directory: string, cachePath?: string): AsyncGenerator<CompletenessResult> {
  const pages = (await loadCorpus(directory)) as ListPage[];
  const views = await loadViews(pages, cachePath);
  for (const [index, page] of pages.entries()) {
    const view = views[index];
    const sets = view ? findExpectedSets(view, page) : [];
    yield {
      id: page.id,
      ...(view && sets[0] ? await paginateSavedPage(view, sets[0], sets) : { outcome: 'no_list', detail: '' }),
    };
  }
}

/** Returns the sets that contain expected records, those with the most first. */
function findExpectedSets({ recordSets }: PageView, { records }: ListPage): RecordSet[] {
  const keys = records.map((record) =>
    Object.values(record)
      .map((value) => normalizeText(value ?? ''))
      .filter(Boolean),
  );
  return recordSets
    .map((set) => {
      const text = normalizeText(JSON.stringify(set.records.map(({ cells }) => cells)));
      return { set, matchCount: keys.flat().filter((key) => key.length > 4 && text.includes(key)).length };
    })
    .filter(({ matchCount }) => matchCount > 0)
    .sort((a, b) => b.matchCount - a.matchCount)
    .map(({ set }) => set);
}

/** The page has no scripts and no successor, so every URL and click that pagination tries is only recorded. */
async function paginateSavedPage(
  view: PageView,
  set: RecordSet,
  expectedSets: RecordSet[],
): Promise<Omit<CompletenessResult, 'id'>> {
  const attempts: string[] = [];
  const tab: Tab = {
    performAction(action) {
      if (action.do === 'click' && 'id' in action)
        attempts.push(`click "${view.targets.find(({ id }) => id === action.id)?.label}"`);
      return Promise.resolve({ kind: 'read', view, tab, status: 200, notices: [], atEnd: true });
    },
    close: () => Promise.resolve(),
  };
  const loader: PageLoader = {
    ids: createIdRegistry(),
    pagesLoaded: 0,
    openPage(url) {
      attempts.push(`open "${view.targets.find((target) => target.url === url)?.label}" ${url}`);
      return Promise.resolve({ kind: 'failed', reason: 'http', status: 404, url, message: 'not in the corpus' });
    },
    close: () => Promise.resolve(),
  };
  const paginator = createPaginator({ loader, start: { view, tab }, set, deadline: Infinity });
  const status = await paginator.collectRecords(Infinity);
  const unexpectedSiblings = paginator.siblingSets?.filter((sibling) => !expectedSets.includes(sibling)) ?? [];
  const isPaginated = attempts.length > 0 && status?.kind !== 'complete';
  const alarms = [
    status && status.kind !== 'complete' && !isPaginated && describeStatus(status),
    paginator.firstPageNumber > 1 && `starts at page ${paginator.firstPageNumber}`,
    ...findUndetectedRecordTexts({ view, set }).map((text) => `undetected record "${text.slice(0, 60)}"`),
    ...unexpectedSiblings.map(({ label, records }) => `sibling set "${label}" with ${records.length} rows`),
  ].filter(Boolean);
  const outcome = alarms.length > 0 ? 'alarm' : isPaginated ? 'paginated' : 'complete';
  return { outcome, detail: [`${set.records.length} rows`, ...alarms, ...attempts].join('; ') };
}
