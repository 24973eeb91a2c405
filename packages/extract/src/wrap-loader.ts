import type { PageLoader } from '@trawl/fetch/page-loader';

/** Returns a loader that shares the session of `loader`, and opens pages with `openPage`. */
export function wrapLoader(loader: PageLoader, openPage: PageLoader['openPage']): PageLoader {
  return {
    ids: loader.ids,
    get pagesLoaded() {
      return loader.pagesLoaded;
    },
    openPage,
    close: () => loader.close(),
  };
}
