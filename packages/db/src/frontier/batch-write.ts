import type { StopReason } from '@trawl/contract/crawls';
import type { Usage, Warning } from '@trawl/contract/jobs';
import { toSingleLine } from '@trawl/contract/text';
import { computeCrawlPageId } from '../crawl-page-id.ts';
import type { CrawlPage } from '../generated/client.ts';
import type { LeasedPage } from './batches.ts';

/** The last of a page's repeated extractions uses neither HTTP nor a plan, so no verification invalidates it. */
export const MAX_REEXTRACT_COUNT = 2;

/** The `reason` of an `overflow` page, and of a sitemap or scan that is postponed while there is one. */
export const PAGE_LIMIT_REASON = 'max_pages';

const MAX_WARNING_CHARS = 500;

export type NewPage = Pick<CrawlPage, 'id' | 'url' | 'kind' | 'depth'>;

/** The outcome of a leased page. JSON values are serialized, and other text is sanitized for Postgres. */
export interface PageRecord
  extends
    Pick<LeasedPage, 'id' | 'url' | 'kind' | 'seq' | 'needsVerification'>,
    Partial<
      Pick<
        CrawlPage,
        'finalUrl' | 'httpStatus' | 'reason' | 'method' | 'loader' | 'result' | 'evidence' | 'error' | 'warnings'
      >
    >,
    Partial<Pick<CrawlPage, 'pageState' | 'contentKey'>> {
  status: 'succeeded' | 'skipped' | 'failed';
  /** The start of the attempt, in epoch milliseconds. */
  fetchedAt: number;
  /** The page id of `finalUrl`, if that is another URL of the crawl. */
  redirectTargetId?: string;
  /** True unless the page names another URL as canonical. */
  isCanonical?: boolean;
  /** True if the outcome is copied from a monitor's previous run. */
  isUnchanged?: boolean;
}

export interface PageRetry {
  id: string;
  delayMs: number;
  /** False if the page was postponed without a failed request. */
  isAttempt: boolean;
}

export interface VerificationRecord {
  kind: 'audit' | 'comparison' | 'link_comparison' | 'skip_audit';
  hasPassed: boolean;
  layoutFeatures?: string[];
  origin: string;
  /** When the verified page was fetched, in epoch milliseconds. */
  fetchedAt: number;
}

/** What a batch has produced since its last write. */
export interface BatchWrite {
  records: PageRecord[];
  retries: PageRetry[];
  newPages: NewPage[];
  verifications: VerificationRecord[];
  usage: Pick<
    Usage,
    'model' | 'model_calls' | 'input_tokens' | 'cached_input_tokens' | 'output_tokens' | 'pages' | 'cost_usd'
  >;
  /** The reservations of the pages in `usage`. */
  releasedTokens: number;
  trapState?: string;
  /** True if the crawl follows links up to a `max_depth`. */
  hasDepthLimit?: boolean;
  /** Causes for which the crawl may have missed URLs. */
  discoveryWarnings: Warning[];
  /** Fails the crawl once its batches have ended. */
  failure?: { error: string; stopReason?: StopReason };
}

export function createBatchWrite(): BatchWrite {
  return {
    records: [],
    retries: [],
    newPages: [],
    verifications: [],
    usage: {
      model: null,
      model_calls: 0,
      input_tokens: 0,
      cached_input_tokens: 0,
      output_tokens: 0,
      pages: 0,
      cost_usd: 0,
    },
    releasedTokens: 0,
    discoveryWarnings: [],
  };
}

export function createDiscoveryWarning(message: string): Warning {
  return { code: 'incomplete_discovery', path: '', message: toSingleLine(message, MAX_WARNING_CHARS) };
}

/** Returns the frontier row of the sitemap at `url`. At depth 0 it is a robots.txt, which lists the origin's sitemaps. */
export function createSitemapPage(crawlId: string, url: string, depth: number): NewPage {
  return { id: computeCrawlPageId(crawlId, `sitemap ${url}`), url, kind: 'sitemap', depth };
}
