import { LRUCache } from 'lru-cache';
import type { DiscoveredUrl } from './scope.ts';
import { getUrlPattern } from './urls.ts';

/** A pattern is exhausted after this many consecutive pages that had no record and led to nothing new. */
const MAX_UNPRODUCTIVE_PAGES = 100;
const MAX_TRACKED_PATTERNS = 200;
const MAX_PATTERN_LENGTH = 200;

export interface VisitedPage {
  url: string;
  hasRecord: boolean;
}

/**
 * Ends endless URL spaces, such as calendars, filter combinations and empty pagination. Their pages hold no record and
 * link to new URLs of their own family. Links from other pages are never dropped.
 */
export interface TrapDetector {
  /** Returns `links` without those that would extend an exhausted URL space. */
  filterLinks(page: VisitedPage, links: DiscoveredUrl[]): DiscoveredUrl[];
  /** `newLinks` are the page's links that were not in the frontier yet. */
  recordPage(page: VisitedPage, newLinks: readonly DiscoveredUrl[]): void;
  /** If true, the crawl may have missed pages. */
  readonly hasDroppedLinks: boolean;
  serialize(): string;
}

interface PatternState {
  unproductiveCount: number;
  hasRecords: boolean;
}

interface SerializedState {
  patterns: [string, PatternState][];
  hasDroppedLinks: boolean;
}

/** `stateJson` is the output of an earlier detector's `serialize`. */
export function createTrapDetector(stateJson?: string | null): TrapDetector {
  const state = stateJson ? (JSON.parse(stateJson) as SerializedState) : undefined;
  let hasDroppedLinks = state?.hasDroppedLinks ?? false;
  const patterns = new LRUCache<string, PatternState>({ max: MAX_TRACKED_PATTERNS });
  for (const [pattern, patternState] of state?.patterns ?? []) patterns.set(pattern, patternState);
  const getState = (pattern: string): PatternState =>
    patterns.get(pattern.slice(0, MAX_PATTERN_LENGTH)) ?? { unproductiveCount: 0, hasRecords: false };

  function mayLeadToRecords(pagePattern: string, linkPattern: string): boolean {
    const { unproductiveCount, hasRecords } = getState(linkPattern);
    if (hasRecords) return linkPattern !== pagePattern;
    // A calendar's months may link to days under another path, which are exhausted first.
    return getFamily(linkPattern) !== getFamily(pagePattern) && unproductiveCount < MAX_UNPRODUCTIVE_PAGES;
  }

  return {
    filterLinks(page, links) {
      if (page.hasRecord) return links;
      const family = getFamily(getUrlPattern(new URL(page.url)));
      const remainingLinks = links.filter(
        ({ pattern }) => getState(pattern).unproductiveCount < MAX_UNPRODUCTIVE_PAGES || getFamily(pattern) !== family,
      );
      hasDroppedLinks ||= remainingLinks.length < links.length;
      return remainingLinks;
    },
    recordPage(page, newLinks) {
      const pattern = getUrlPattern(new URL(page.url));
      // A pattern with no variable part has one URL.
      if (!/[*?]/.test(pattern)) return;
      const { unproductiveCount, hasRecords } = getState(pattern);
      const isProductive = page.hasRecord || newLinks.some((link) => mayLeadToRecords(pattern, link.pattern));
      patterns.set(pattern.slice(0, MAX_PATTERN_LENGTH), {
        unproductiveCount: isProductive ? 0 : unproductiveCount + 1,
        hasRecords: hasRecords || page.hasRecord,
      });
    },
    get hasDroppedLinks() {
      return hasDroppedLinks;
    },
    serialize: () => JSON.stringify({ patterns: [...patterns.entries()].reverse(), hasDroppedLinks }),
  };
}

/** Returns `pattern` without its query and trailing variable segments, so a calendar's months and days are one family. */
function getFamily(pattern: string): string {
  return pattern.replace(/\?.*/, '').replace(/(?:\/\*)*\/?$/, '');
}
