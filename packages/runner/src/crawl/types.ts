import type { Answer, Task } from '@trawl/agent/task';
import type { Usage, Warning } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import type { CacheValidators } from '@trawl/fetch/http-loader';
import type { NetworkServices } from '@trawl/fetch/request-policy';
import type { PlanStore } from '../plans/plan-store.ts';
import type { LoadStep } from '../revalidation/load-log.ts';
import type { ReadState } from '../revalidation/read-state.ts';
import type { RunnerServices } from '../run-job.ts';
import type { RunHooks } from '../runner.ts';

/** The part of a crawl that applies to each of its pages. */
export interface CrawlRequest extends Omit<Task, 'seeds' | 'tokenBudget'> {
  workspaceId?: string;
  tier: string;
  /** Per page. It excludes the wait for a browser session. */
  timeoutS: number;
  /** The `URL.host` of each of the caller's URLs. Only a redirect of a caller's URL may lead to another host. */
  hosts: string[];
  /** The `exclude` globs. */
  excludedPaths?: string[] | undefined;
  /** If false, the outcome of an `extract` page has no `links`. */
  collectsLinks: boolean;
  /** True if no monitor will use the `pageState` of a page, which saves computing it. */
  skipsReadState?: boolean;
  hasModelResponded?: boolean;
}

/** A crawl takes no learning lease, and counts its replays in batches. */
export interface CrawlPlanStore extends Omit<PlanStore, 'tryAcquireLease'> {
  recordReplays(count: number): Promise<void>;
}

export interface CrawlHooks extends Pick<RunHooks, 'signal' | 'onModelAttempt'> {
  /** Called once per origin. Unset if the crawl does not reuse plans. */
  getPlanStore?: ((origin: string) => CrawlPlanStore) | undefined;
  /**
   * Called at most once per page, before its agent starts. Returns the tokens that it may spend, 0 if none remain, or
   * undefined to defer the page.
   */
  reserveTokens(url: string, pageSignal: AbortSignal): Promise<number | undefined>;
}

export interface CrawlServices extends Omit<RunnerServices, 'guard'> {
  /** For requests without a browser. */
  network: NetworkServices;
  /** The browser's user agent. */
  userAgent: string;
}

/** What a later run needs to detect that a page has not changed. JSON-serializable. */
export interface PageState extends ReadState, CacheValidators {
  resultDigest?: string;
  /** Set, like the cache validators, only if the outcome depends on nothing but the raw HTML. */
  htmlDigest?: string;
  /** The links on the crawl's hosts, which a 304 lacks. */
  links?: string[];
  /** For a replay in Chromium and one of raw HTML. Compared only if the plan can no longer answer the page. */
  replayedLoads?: LoadStep[] | undefined;
  indexDigest?: string | undefined;
}

export interface PageRequest {
  url: string;
  /** robots.txt applies only to a discovered URL. */
  source: 'caller' | 'discovered';
  /** A `scan` page is loaded only for its links. */
  kind: 'extract' | 'scan';
  previousState?: PageState | undefined;
  /** Set after a failed verification: the page is loaded in Chromium, with the latest plan. */
  isReextraction?: boolean | undefined;
  /** Only the model may answer. */
  forbidsReplay?: boolean | undefined;
  /** Audits a replay of this page, and compares its raw HTML with Chromium. */
  forceVerification?: boolean | undefined;
  /** The stored result of the page that is verified. Another thread, with other learned styles, may have replayed it. */
  storedReplay?: { result: JsonObject; isFromHtml: boolean } | undefined;
}

/**
 * A sampled check of earlier outcomes. If it fails, these pages must be extracted again:
 * - `audit`: those that succeeded with method `plan` since the last passed `audit`.
 * - `comparison`: all with loader `http`, because a script may change only some pages.
 * - `link_comparison`: all `scan` pages with loader `http`.
 * - `skip_audit`: all that were skipped with method `plan`.
 */
export interface Verification {
  kind: 'audit' | 'comparison' | 'link_comparison' | 'skip_audit';
  hasPassed: boolean;
  /** For a `skip_audit`: the layout of the audited page. */
  layoutFeatures?: string[];
}

export type SkipReason = 'not_found' | 'no_record' | 'robots' | 'off_site' | 'refused' | 'unreadable';

export type FailureReason =
  | 'guard'
  | 'network'
  | 'http'
  | 'blocked'
  | 'timeout'
  | 'too_large'
  | 'browser'
  | 'model'
  /** The agent found no valid result within its limits. */
  | 'agent'
  | 'invalid_schema'
  /** `reserveTokens` returned 0, or too few tokens. */
  | 'token_budget'
  /** The page must wait for its host or for tokens. It does not count as an attempt. */
  | 'deferred'
  /** `hooks.signal` aborted. */
  | 'stopped'
  | 'internal';

export type PageVerdict =
  | ({ status: 'succeeded' } & Answer)
  /** The outcome that came with `previousState` still applies. */
  | { status: 'unchanged' }
  /** `isPartial`: a part of the page did not load, so links may be missing. */
  | { status: 'scanned'; isPartial?: boolean }
  | { status: 'skipped'; reason: SkipReason; error: string }
  /** `error` is returned to the API client; `cause` is an unexpected exception and is only logged. */
  | {
      status: 'failed';
      reason: FailureReason;
      error: string;
      isTransient: boolean;
      retryAfterMs?: number;
      cause?: unknown;
    };

export interface PageDetails {
  /** Null if the page did not load. */
  finalUrl: string | null;
  canonicalUrl: string | null;
  title: string;
  httpStatus: number | null;
  loader: 'http' | 'chromium';
  /** Absolute and distinct, on any host. */
  links: string[];
  pageState: PageState | null;
  /** `usage.method` is the page's method. */
  usage: Usage;
  warnings: Warning[];
  verifications: Verification[];
}

export type PageOutcome = PageVerdict & PageDetails;

/** Extracts pages of one crawl. */
export interface PageExtractor {
  /** Never rejects. Calls may be concurrent. */
  extractPage(page: PageRequest): Promise<PageOutcome>;
  /** Stores the pending replay counts. */
  flush(): Promise<void>;
  /** Flushes, and closes the browser sessions and connections. */
  close(): Promise<void>;
}
