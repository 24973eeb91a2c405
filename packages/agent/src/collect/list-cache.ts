import { asksForEveryPage } from '@trawl/extract/coverage/requested-rows';
import type { ListLocator } from '@trawl/extract/locators/list-locator';
import type { ListSource } from '@trawl/extract/mapping/collect-rows';
import type { LlmColumnResolver } from '@trawl/extract/mapping/column-sources';
import { type CombinedPaginator, createCombinedPaginator } from '@trawl/extract/mapping/combined-paginator';
import { createDetailPageCache } from '@trawl/extract/mapping/detail-pages';
import { locateRecordSet } from '@trawl/extract/mapping/located-record-set';
import { mergeSiblingLists } from '@trawl/extract/mapping/merge-sibling-lists';
import { transformViews } from '@trawl/extract/mapping/transform-views';
import { findUndetectedRecordTexts } from '@trawl/extract/mapping/undetected-records';
import type { StoredPage } from '@trawl/extract/page-store';
import type { LocatedRecordSet } from '@trawl/extract/pagination/list-surroundings';
import { findMatchingRecordSet } from '@trawl/extract/pagination/match-record-set';
import { createPaginator, type PaginatorOptions } from '@trawl/extract/pagination/paginator';
import type { NextPageOption } from '@trawl/extract/pagination/state-machine';
import type { PageView } from '@trawl/reader/page-view';
import type { AgentContext } from '../context.ts';
import { normalizeId } from '../text.ts';
import { ToolError } from '../tools/tool-error.ts';
import { createLlmColumnResolver } from './llm-column-resolver.ts';
import { createParts, resolvePartSources } from './resolve-parts.ts';

/** The rows to load: a detected record set of `page`, or those of `locator`. */
export interface ListRequest {
  id: string;
  page: StoredPage;
  locator?: ListLocator;
  next: string | undefined;
  each: string[] | undefined;
}

/** The pages and model answers obtained for one list. A corrected mapping reuses them. */
export interface CachedList {
  /** The request's `locator`, `next` and `each` as JSON. */
  requestKey: string;
  /** The id of the record set that merges this table's repeated column groups into one list. */
  mergedSetId: string | undefined;
  source: ListSource;
  resolveLlmColumn: LlmColumnResolver;
  /** The texts on all loaded pages that may be rows but are not in the list. */
  omittedTexts: Set<string>;
  /** Set if the request has `each`. */
  parts?: Pick<CombinedPaginator, 'emptyLabels' | 'repeatedLabels'> & {
    incompleteReason: string | undefined;
    /** The labels of the further lists with the same fields that parts have. */
    addedListLabels: Set<string>;
  };
}

export interface ListCache {
  /** Returns the list of `request.id`. Pagination restarts if the request differs from the previous one for it. */
  getList(request: ListRequest): Promise<CachedList>;
}

/** Pagination stops this long before the job's deadline, so that the model can respond to a truncated list. */
const DEADLINE_MARGIN_MS = 3000;
const PROGRESS_INTERVAL_MS = 2000;

export function createListCache({
  job,
  trace,
  browsing,
  queryModel,
}: Pick<AgentContext, 'job' | 'trace' | 'browsing' | 'queryModel'>): ListCache {
  const listsByKey = new Map<string, CachedList>();

  function createProgressReporter(id: string): (summary: string) => void {
    let reportedAt = Date.now();
    return (summary) => {
      if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = Date.now();
      trace.reportProgress(`collect ${id}: ${summary} so far`);
    };
  }

  async function getList({ id, page, locator, next, each }: ListRequest): Promise<CachedList> {
    // The key includes the page id, because an action creates a new page on which the set may have different rows.
    const key = `${page.id} ${id}`;
    const requestKey = JSON.stringify([locator, next, each]);
    const cachedList = listsByKey.get(key);
    if (cachedList?.requestKey === requestKey) return cachedList;

    const { view: pageView } = page;
    const located = locator
      ? locateRecordSet(locator, pageView)
      : { view: pageView, set: pageView.recordSets.find((set) => set.id === id), omittedTexts: [] };
    const { view, set } = located;
    if (!set) throw new ToolError(`${id} is not a record set.`);
    const nextPageOption = next === undefined ? undefined : parseNextPageOption(next, view);
    await cachedList?.source.paginator.close();

    const deadline = job.budget.deadline - DEADLINE_MARGIN_MS;
    const partSources =
      each && (await resolvePartSources(each, browsing.pageStore, { loader: browsing.loader, deadline }));
    const partUrls = new Set(partSources?.links.map(({ url }) => url.split('#')[0]));
    const omittedTexts = new Set(located.omittedTexts);
    const addUndetectedTexts = (list: LocatedRecordSet): void => {
      // A tree locator compares markup itself.
      if (locator?.kind !== 'tree') for (const text of findUndetectedRecordTexts(list)) omittedTexts.add(text);
    };
    const addedListLabels = new Set<string>();
    const start = { view, set };
    if (!each) addUndetectedTexts(start);
    function transformView(loadedView: PageView): PageView {
      const result = locator ? locateRecordSet(locator, loadedView) : { view: loadedView, omittedTexts: [] };
      for (const text of result.omittedTexts) omittedTexts.add(text);
      if (!partSources) return result.view;
      const partSet = findMatchingRecordSet(result.view, start);
      if (partSet) addUndetectedTexts({ view: result.view, set: partSet });
      const { view: partView, labels } = mergeSiblingLists(result.view, start);
      for (const label of labels) addedListLabels.add(label);
      // A "Next" link to another part must not be followed as pagination, which would collect that part twice.
      return { ...partView, targets: partView.targets.filter(({ url }) => !partUrls.has(url?.split('#')[0])) };
    }
    const transformer = transformViews(browsing.loader, transformView, new WeakMap([[pageView, view]]));
    const reportProgress = createProgressReporter(id);
    const options: PaginatorOptions = {
      loader: transformer.loader,
      start: {
        view,
        isPartial: page.isPartial,
        get tab() {
          return page.tab && transformer.transformTab(page.tab);
        },
      },
      set,
      next: nextPageOption,
      expectsAllPages: asksForEveryPage(job.task.description),
      deadline,
      onStartTabChanged: () => (page.tab = null),
      onProgress: (rowCount, pageCount) => reportProgress(`${rowCount} rows from ${pageCount} pages`),
    };
    const combinedPaginator = partSources && createCombinedPaginator(createParts(partSources, transformer), options);
    const detailPages =
      cachedList?.source.detailPages ??
      createDetailPageCache(browsing.loader, deadline, (loadedCount, totalCount) =>
        reportProgress(`${loadedCount} of ${totalCount} detail pages`),
      );
    const list: CachedList = {
      requestKey,
      mergedSetId: view.recordSets.find(({ sourceTableId }) => sourceTableId === set.id)?.id,
      source: { paginator: combinedPaginator ?? createPaginator(options), detailPages },
      resolveLlmColumn: cachedList?.resolveLlmColumn ?? createLlmColumnResolver(queryModel, job.task),
      omittedTexts,
      parts: combinedPaginator && {
        emptyLabels: combinedPaginator.emptyLabels,
        repeatedLabels: combinedPaginator.repeatedLabels,
        incompleteReason: partSources.incompleteReason,
        addedListLabels,
      },
    };
    listsByKey.set(key, list);
    return list;
  }

  return { getList };
}

function parseNextPageOption(next: string, view: PageView): NextPageOption {
  if (next === 'none') return next;
  if (/^https?:\/\/.*\{n\}/.test(next)) return { template: next };
  const control = view.targets.find((target) => target.id === normalizeId(next) && !target.hidden);
  if (!control)
    throw new ToolError(`next must be "none", a URL with {n} for the page number, or a control on the set's page.`);
  return control;
}
