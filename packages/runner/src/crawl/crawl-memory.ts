import { createStyleProfile, type StyleProfile } from '@trawl/reader/html/style-profile';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { createDeclinedLayouts, type DeclinedLayouts } from './declined-layouts.ts';
import { createHtmlTrust, type HtmlTrust } from './html-trust.ts';
import type { PageRequest, Verification } from './types.ts';

const MAX_ORIGINS = 100;
/** A template needs two examples, so further concurrent model calls would be wasted. */
const LEARNING_CONCURRENCY = 2;
const UNCHANGED_SAMPLE_INTERVAL = 100;

/** What a crawl has learned about one origin, beyond its plan. */
export interface OriginMemory {
  /** Limits the concurrent agent runs while their answers may make others unnecessary. */
  limitAgents: LimitFunction;
  agentRunCount: number;
  styles: StyleProfile;
  htmlTrust: Record<PageRequest['kind'], HtmlTrust>;
  declinedLayouts: DeclinedLayouts;
  /** Returns true for the pages that are extracted although their HTML may be unchanged, starting with the first. */
  takeUnchangedSample(): boolean;
}

/** Outlives the extractors of a crawl's batches. Losing it costs some browser loads and model calls. */
export interface CrawlMemory {
  getOriginMemory(origin: string): OriginMemory;
  /** Distrusts what a failed verification, in this or another thread, has shown to be wrong. */
  applyRefutation(refutation: Omit<Verification, 'hasPassed'> & { origin: string }): void;
}

export function createCrawlMemory(): CrawlMemory {
  const memories = new LRUCache<string, OriginMemory>({ max: MAX_ORIGINS, memoMethod: createOriginMemory });
  return {
    getOriginMemory: (origin) => memories.memo(origin),
    applyRefutation({ origin, kind, layoutFeatures }) {
      const { htmlTrust, declinedLayouts } = memories.memo(origin);
      if (kind === 'comparison') htmlTrust.extract.revoke();
      if (kind === 'link_comparison') htmlTrust.scan.revoke();
      if (layoutFeatures) declinedLayouts.recordAnswer({ features: new Set(layoutFeatures) });
    },
  };
}

function createOriginMemory(): OriginMemory {
  let unchangedCount = 0;
  return {
    limitAgents: pLimit(LEARNING_CONCURRENCY),
    agentRunCount: 0,
    styles: createStyleProfile(),
    htmlTrust: { extract: createHtmlTrust(), scan: createHtmlTrust() },
    declinedLayouts: createDeclinedLayouts(),
    takeUnchangedSample: () => unchangedCount++ % UNCHANGED_SAMPLE_INTERVAL === 0,
  };
}
