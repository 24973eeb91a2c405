import { wrapLoader } from '@trawl/extract/wrap-loader';
import type { LoadResult, PageLoader, Tab, UrlSource } from '@trawl/fetch/page-loader';
import type { PageView } from '@trawl/reader/page-view';
import { computeLoadDigest } from './content-digest.ts';
import { type PortableAction, toPortableAction } from './portable-action.ts';
import { listViewLines } from './source-lines.ts';

const MAX_STEPS = 2000;
const MAX_LINES = 5000;
/** These failures say nothing about whether the page's content still exists. */
const INCONCLUSIVE_REASONS = new Set([
  'network',
  'http',
  'blocked',
  'timeout',
  'crashed',
  'too_large',
  'unreadable',
  'robots',
]);

/** One load or action, with the digest of its result. A tab is identified by the index of the step that opened it. */
export type LoadStep = { digest: string } & (
  | { url: string; chosenBy: UrlSource }
  | ({ tabIndex: number } & PortableAction)
);

/** Records what an extraction has read. */
export interface LoadLog {
  loader: PageLoader;
  /** Returns undefined if the steps cannot be repeated. */
  getSteps(): LoadStep[] | undefined;
  /** Returns undefined if the pages have too many lines. */
  getLines(): string[] | undefined;
  /** Returns true if a page, or a part of one, has not loaded. */
  isPartial(): boolean;
}

export function createLoadLog(loader: PageLoader): LoadLog {
  const steps: LoadStep[] = [];
  const tabStates = new WeakMap<Tab, { wrappedTab: Tab; tabIndex: number; view: PageView }>();
  const loggedResults = new WeakMap<LoadResult, LoadResult>();
  const failedStepIndexes = new Map<string, number>();
  const linesByDigest = new Map<string, string[]>();
  const partialUrls = new Set<string>();
  let lineCount = 0;
  let isRepeatable = true;

  function recordResult(result: LoadResult, step: LoadStep, requestedUrl: string): LoadResult {
    // A retry replaces the failed load, so that the next run need not fail in the same way.
    const stepIndex = ('url' in step ? failedStepIndexes.get(step.url) : undefined) ?? steps.length;
    if ('url' in step && result.kind === 'failed') failedStepIndexes.set(step.url, stepIndex);
    else if ('url' in step) failedStepIndexes.delete(step.url);
    steps[stepIndex] = step;
    if (isInconclusive(result)) partialUrls.add(requestedUrl);
    else if ('url' in step) partialUrls.delete(requestedUrl);
    if (result.kind === 'failed') return result;

    const { tab, view } = result;
    if (lineCount <= MAX_LINES && !linesByDigest.has(step.digest)) {
      const lines = listViewLines(view);
      linesByDigest.set(step.digest, lines);
      lineCount += lines.length;
    }
    if (!tab) return result;
    const state = { wrappedTab: wrapTab(tab), tabIndex: stepIndex, ...tabStates.get(tab), view };
    tabStates.set(tab, state);
    return { ...result, tab: state.wrappedTab };
  }

  function wrapTab(tab: Tab): Tab {
    return {
      close: () => tab.close(),
      async performAction(action) {
        const { tabIndex, view } = tabStates.get(tab)!;
        const result = await tab.performAction(action);
        if (result.kind === 'failed' && result.reason === 'gone') return result;
        const portableAction = toPortableAction(action, view);
        isRepeatable &&= portableAction !== undefined;
        return recordResult(
          result,
          { tabIndex, action, ...portableAction, digest: computeLoadDigest(result) },
          view.url,
        );
      },
    };
  }

  return {
    loader: wrapLoader(loader, async (url, options) => {
      const result = await loader.openPage(url, options);
      // A loader may return a page that it has already loaded.
      const loggedResult =
        loggedResults.get(result) ??
        recordResult(result, { url, chosenBy: options.chosenBy, digest: computeLoadDigest(result) }, url);
      loggedResults.set(result, loggedResult);
      return loggedResult;
    }),
    getSteps: () => (isRepeatable && steps.length > 0 && steps.length <= MAX_STEPS ? [...steps] : undefined),
    getLines: () => (lineCount <= MAX_LINES ? [...linesByDigest.values()].flat() : undefined),
    isPartial: () => partialUrls.size > 0,
  };
}

function isInconclusive(result: LoadResult): boolean {
  if (result.kind === 'read') return Boolean(result.isPartial || result.failedRequest) || result.status >= 500;
  return INCONCLUSIVE_REASONS.has(result.reason) && result.status !== 404 && result.status !== 410;
}
