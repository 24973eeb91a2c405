import type { LoadResult, PageLoader, Tab } from '@trawl/fetch/page-loader';
import type { PageView } from '@trawl/reader/page-view';
import { wrapLoader } from '../wrap-loader.ts';

export interface ViewTransformer {
  loader: PageLoader;
  transformTab: (tab: Tab) => Tab;
}

/** Wraps `loader` so that it and its tabs return `transform(view)`. Equal (`===`) views and tabs remain equal. */
export function transformViews(
  loader: PageLoader,
  transform: (view: PageView) => PageView,
  transformedViews = new WeakMap<PageView, PageView>(),
): ViewTransformer {
  const transformedTabs = new WeakMap<Tab, Tab>();

  function transformResult(result: LoadResult): LoadResult {
    if (result.kind === 'failed') return result;
    const view = transformedViews.get(result.view) ?? transform(result.view);
    transformedViews.set(result.view, view);
    return { ...result, view, tab: result.tab && transformTab(result.tab) };
  }

  function transformTab(tab: Tab): Tab {
    const transformedTab = transformedTabs.get(tab) ?? {
      performAction: async (action) => transformResult(await tab.performAction(action)),
      close: () => tab.close(),
    };
    transformedTabs.set(tab, transformedTab);
    return transformedTab;
  }

  return {
    loader: wrapLoader(loader, async (url, options) => transformResult(await loader.openPage(url, options))),
    transformTab,
  };
}
