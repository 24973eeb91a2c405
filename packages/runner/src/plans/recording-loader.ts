import { wrapLoader } from '@trawl/extract/wrap-loader';
import type { LoadedPage, LoadResult, PageAction, PageLoader, Tab } from '@trawl/fetch/page-loader';
import type { PageView } from '@trawl/reader/page-view';

/** The load or action that produced a view. Views are referenced by id, so that a list's pages are not retained. */
export type ViewOrigin = { id: number; notices: string[] } & (
  | { url: string }
  | { action: PageAction; sourceId: number | undefined }
);

export interface RecordingLoader {
  loader: PageLoader;
  getOrigin(view: PageView): ViewOrigin | undefined;
  /** Makes the next load of the seed return its first load, unless that tab has been used since. */
  reuseSeed(): void;
}

/** Wraps `loader` to record the origin of each view. */
export function createRecordingLoader(loader: PageLoader, seedUrl: string): RecordingLoader {
  const origins = new WeakMap<PageView, ViewOrigin>();
  const wrappedTabs = new WeakMap<Tab, Tab>();
  const viewIdsByTab = new WeakMap<Tab, number>();
  let viewCount = 0;
  let seed: { result: LoadResult; isUsed: boolean; isReusable: boolean } | undefined;

  function recordResult(
    result: LoadResult,
    cause: { url: string } | { action: PageAction; sourceId: number | undefined },
  ): LoadResult {
    if (result.kind === 'failed') return result;
    const origin = origins.get(result.view) ?? { ...cause, id: viewCount++, notices: normalizeNotices(result) };
    origins.set(result.view, origin);
    if (result.tab) viewIdsByTab.set(result.tab, origin.id);
    return { ...result, tab: result.tab && wrapTab(result.tab) };
  }

  function wrapTab(tab: Tab): Tab {
    function markUsed(): void {
      if (seed?.result.kind === 'read' && seed.result.tab === wrappedTab) seed.isUsed = true;
    }
    const wrappedTab: Tab = wrappedTabs.get(tab) ?? {
      async performAction(action) {
        markUsed();
        const sourceId = viewIdsByTab.get(tab);
        return recordResult(await tab.performAction(action), { action, sourceId });
      },
      close() {
        markUsed();
        return tab.close();
      },
    };
    wrappedTabs.set(tab, wrappedTab);
    return wrappedTab;
  }

  return {
    loader: wrapLoader(loader, async (url, options) => {
      if (url === seedUrl && seed?.isReusable && !seed.isUsed) {
        seed.isReusable = false;
        return seed.result;
      }
      const result = recordResult(await loader.openPage(url, options), { url });
      if (url === seedUrl) seed ??= { result, isUsed: false, isReusable: false };
      return result;
    }),
    getOrigin: (view) => origins.get(view),
    reuseSeed() {
      if (seed) seed.isReusable = true;
    },
  };
}

/** Removes the parts of a page's notices that differ between loads. */
export function normalizeNotices({ notices }: LoadedPage): string[] {
  return notices.map((notice) => notice.replace(/\?\S+|\d+/g, ''));
}
