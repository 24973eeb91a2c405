import type { PageLoader } from '@trawl/fetch/page-loader';
import pMap from 'p-map';
import { openPageWithRetry } from '../pagination/open-with-retry.ts';
import type { DetailPageFailure, StopReason } from '../pagination/status.ts';
import { type DetailPage, parseDetailPage } from './detail-properties.ts';

/** Caches detail pages by URL, so that a corrected mapping does not reload them. A 404 or 410 is cached as null. */
export interface DetailPageCache {
  /** Loads the uncached `urls`. Throws `DetailPageLoadError` if any of them fails. */
  loadPages(urls: string[]): Promise<void>;
  getPage(url: string): DetailPage | null | undefined;
  getAllPages(): (DetailPage | null)[];
}

export class DetailPageLoadError extends Error {
  readonly reason: StopReason;

  constructor(unloadedCount: number, cause: DetailPageFailure) {
    super(`${unloadedCount} detail pages were not loaded: ${cause.code}`);
    this.reason = { code: 'detail_pages_failed', unloadedCount, cause };
  }
}

/** One more than the per-host concurrency limit, so that parsing a page overlaps with loading the next. */
const LOAD_CONCURRENCY = 5;

export function createDetailPageCache(
  loader: PageLoader,
  deadline: number,
  onProgress?: (loadedCount: number, totalCount: number) => void,
): DetailPageCache {
  const pagesByUrl = new Map<string, DetailPage | null>();

  async function loadPage(url: string): Promise<DetailPageFailure | undefined> {
    if (Date.now() > deadline) return { code: 'deadline_exceeded' };
    const page = await openPageWithRetry(loader, url);
    if (page.kind === 'failed') {
      if (page.status !== 404 && page.status !== 410) return { code: 'load_failed', message: page.message };
      pagesByUrl.set(url, null);
      return undefined;
    }
    await page.tab?.close();
    if (page.isPartial) return { code: 'partial_detail_page', url };
    pagesByUrl.set(url, parseDetailPage(page.view));
    return undefined;
  }

  return {
    getPage: (url) => pagesByUrl.get(url),
    getAllPages: () => [...pagesByUrl.values()],
    async loadPages(urls) {
      const getUncachedUrls = (): string[] => [...new Set(urls)].filter((url) => !pagesByUrl.has(url));
      let firstFailure: DetailPageFailure | undefined;
      const totalCount = pagesByUrl.size + getUncachedUrls().length;
      await pMap(
        getUncachedUrls(),
        async (url) => {
          const failure = firstFailure ?? (await loadPage(url));
          firstFailure ??= failure;
          if (!firstFailure) onProgress?.(pagesByUrl.size, totalCount);
        },
        { concurrency: LOAD_CONCURRENCY },
      );
      if (firstFailure) throw new DetailPageLoadError(getUncachedUrls().length, firstFailure);
    },
  };
}
