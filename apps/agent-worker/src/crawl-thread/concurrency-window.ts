import type { PageSummary } from './page-processor.ts';

const INITIAL_SIZE = 4;
/** An extractor has four browser sessions. Further pages would only wait for one, out of reach of other workers. */
const MAX_SIZE = { http: 16, chromium: 5 };
/** A page that takes more than this fraction of its timeout may have waited for its host behind the other pages. */
const SLOW_PAGE_FRACTION = 1 / 2;
const PREFETCH = { durationMs: 1200, maxCount: 400 };

/** Adapts how many pages a batch runs at once, and how many it leases in advance. */
export interface ConcurrencyWindow {
  readonly size: number;
  /** About the pages that end within `PREFETCH.durationMs`. */
  readonly prefetchCount: number;
  recordPage(durationMs: number, loader: PageSummary['loader']): void;
}

export function createConcurrencyWindow(timeoutS: number): ConcurrencyWindow {
  let size = INITIAL_SIZE;
  /** When the recent pages ended, oldest first. */
  const endTimes: number[] = [];

  return {
    get size() {
      return size;
    },
    get prefetchCount() {
      return Math.max(size, endTimes.length);
    },
    recordPage(durationMs, loader) {
      const now = performance.now();
      endTimes.push(now);
      while (endTimes.length > PREFETCH.maxCount || (endTimes[0] ?? now) < now - PREFETCH.durationMs) endTimes.shift();
      if (!loader) return;
      if (durationMs > timeoutS * 1000 * SLOW_PAGE_FRACTION) size = Math.ceil(size / 2);
      else size += Math.sign(MAX_SIZE[loader] - size);
    },
  };
}
