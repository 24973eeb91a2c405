import { wrapLoader } from '@trawl/extract/wrap-loader';
import type { LoadedPage, LoadResult, PageLoader, Tab } from '@trawl/fetch/page-loader';
import pLimit from 'p-limit';
import type { StrategyContext } from '../strategies/strategy.ts';
import { computeLoadDigest } from './content-digest.ts';
import type { LoadStep } from './load-log.ts';
import { resolveAction } from './portable-action.ts';

const MAX_CONCURRENT_LOADS = 4;
/** The extraction needs the rest if a late page turns out to have changed. */
const MAX_TIME_SHARE = 0.5;
/** Bounds the tabs that stay open for the extraction. */
const MAX_KEPT_SEEDS = 3;

export interface Repetition {
  isUnchanged: boolean;
  /** For the extraction. Its first load of a seed returns the page that the repetition has loaded. */
  loader: PageLoader;
}

/** Repeats the loads and actions of an earlier run without the model, until one gives different content. */
export async function repeatLoads(
  steps: LoadStep[],
  { loader, task, deadline }: Pick<StrategyContext, 'loader' | 'task' | 'deadline'>,
): Promise<Repetition> {
  const stopAt = Date.now() + (deadline - Date.now()) * MAX_TIME_SHARE;
  const lastUseByTab = new Map(
    steps.flatMap((step, index) => ('tabIndex' in step ? [[step.tabIndex, index] as const] : [])),
  );
  const pagesByTab = new Map<number, LoadedPage & { tab: Tab }>();
  const keptSeeds = new Map<string, LoadResult>();
  let isUnchanged = true;

  async function runStep(step: LoadStep): Promise<LoadResult | undefined> {
    if ('url' in step) return loader.openPage(step.url, { chosenBy: step.chosenBy });
    const page = pagesByTab.get(step.tabIndex);
    return page?.tab.performAction(resolveAction(step, page.view));
  }

  async function repeatStep(step: LoadStep, index: number): Promise<void> {
    const result = isUnchanged && Date.now() < stopAt ? await runStep(step) : undefined;
    isUnchanged &&= result !== undefined && computeLoadDigest(result) === step.digest;
    if (result?.kind !== 'read') return;
    const isSameTab = 'tabIndex' in step && result.tab === pagesByTab.get(step.tabIndex)?.tab;
    const tabIndex = 'tabIndex' in step && (isSameTab || !lastUseByTab.has(index)) ? step.tabIndex : index;
    const isNeededLater = isUnchanged && (lastUseByTab.get(tabIndex) ?? -1) > index;
    if (isNeededLater) {
      if (result.tab && (isSameTab || tabIndex === index)) pagesByTab.set(tabIndex, { ...result, tab: result.tab });
    } else if ('url' in step && task.seeds.includes(step.url) && keptSeeds.size < MAX_KEPT_SEEDS) {
      keptSeeds.set(step.url, result);
    } else {
      pagesByTab.delete(tabIndex);
      await result.tab?.close();
    }
  }

  // An action can change the site's state, so the order then matters.
  await pLimit(lastUseByTab.size > 0 ? 1 : MAX_CONCURRENT_LOADS).map(steps, repeatStep);
  await Promise.all(pagesByTab.values().map(({ tab }) => tab.close()));
  return {
    isUnchanged,
    loader: wrapLoader(loader, async (url, options) => {
      const keptResult = keptSeeds.get(url);
      keptSeeds.delete(url);
      return keptResult ?? loader.openPage(url, options);
    }),
  };
}
