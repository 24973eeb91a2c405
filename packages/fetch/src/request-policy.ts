import { LIMITS } from '@trawl/contract/limits';
import type { Guard } from '@trawl/egress/guard';
import { isDeletionUrl } from '@trawl/lexicon/deletion-urls';
import { getBackoff, type ResponseHead } from './backoff.ts';
import { LoadError } from './errors.ts';
import { fetchBytes, type FetchResult } from './fetch-bytes.ts';
import { canWait, type HostRateLimiter } from './host-rate-limiter.ts';
import { createHostFilter, getHost } from './hosts.ts';
import { buildClientHeaders } from './languages.ts';
import type { SessionSettings, UrlSource } from './page-loader.ts';
import { compilePathGlobs } from './path-globs.ts';
import { raceWithSignal } from './race-with-signal.ts';
import type { RobotsCache, RobotsResult } from './robots/cache.ts';
import type { RobotsRules } from './robots/rules.ts';

/** Network services shared by all jobs of a worker. */
export interface NetworkServices {
  guard: Guard;
  rateLimiter: HostRateLimiter;
  robotsCache: RobotsCache;
}

/** Decides whether and when a URL may be requested, independently of the transport. */
export interface RequestPolicy {
  /** Resolves when `url` may be requested, or rejects with a `LoadError`. Abort `loadSignal` when the load ends. */
  checkRequest(url: string, loadSignal: AbortSignal): Promise<void>;
  /**
   * Pauses the host if `response` is a 429 or a 503. Returns true if the loader should repeat the request,
   * starting at `checkRequest`. `retryCount` is the number of retries so far.
   */
  checkRetry(response: ResponseHead, retryCount: number): boolean;
  /** Repeats a GET request that has already passed `checkRequest`, without following redirects. */
  refetch(request: { url: string; headers: Record<string, string> }, loadSignal: AbortSignal): Promise<FetchResult>;
}

/** Throws a `LoadError` if the guard blocks `url`. Enforcement is on the connection; this check only fails earlier. */
export function assertUrlAllowed(guard: Guard, url: string): void {
  const blockReason = guard.getBlockReason(url);
  if (blockReason) throw new LoadError('guard', blockReason);
}

/** Creates the error for a failed request. `egressError` takes precedence over the transport's `errorText`. */
export function createNetworkError(errorText: string, egressError?: FetchResult['error']): LoadError {
  if (egressError?.code === 'EGRESS_BLOCKED') return new LoadError('guard', egressError.message);
  const cause = egressError?.message ?? errorText;
  return new LoadError('network', `The page did not load: ${cause}.`);
}

/** Creates a job's policy for each `UrlSource`. Redirects keep the same policy. */
export function createRequestPolicies(
  { guard, rateLimiter, robotsCache }: NetworkServices,
  userAgent: string,
  job: SessionSettings = {},
): Record<UrlSource, RequestPolicy> {
  /** URLs that the caller supplied, and their redirects. They are exempt from robots.txt. */
  const seedUrls = new Set<string>();
  const robotsHeaders = buildClientHeaders(userAgent, job.locale);
  const isAllowedHost = job.allowedHosts && createHostFilter(job.allowedHosts);
  const isExcluded = job.excludedPaths?.length ? compilePathGlobs(job.excludedPaths) : undefined;
  const lastSeedTimeByHost = new Map<string, number>();

  function checkRetry(response: ResponseHead, retryCount: number): boolean {
    const backoff = getBackoff(response, retryCount, job.deadline);
    if (!backoff) return false;
    // A crawl schedules its own retries, and pauses the host only if several pages are unavailable.
    if (job.isBackground && response.status === 503 && !backoff.hasRetryAfter) return false;
    rateLimiter.pauseHost(response.url, job, { status: response.status, delayMs: backoff.delayMs });
    // If the job cannot wait for `Retry-After`, the retry fails in `checkRequest` with a message that states the delay.
    return backoff.isRetryable && (backoff.hasRetryAfter || canWait(job, backoff.delayMs));
  }

  async function fetchRobotsFile(origin: string, loadSignal: AbortSignal): Promise<RobotsResult> {
    const slotController = new AbortController();
    const request = { url: origin, job, signal: AbortSignal.any([loadSignal, slotController.signal]) };
    try {
      // Failures are not cached, so repeated attempts count against the rate limit.
      if (robotsCache.isUnreachable(origin)) await rateLimiter.acquireSlot(request);
      else await rateLimiter.waitForPause(request);
      return await raceWithSignal(robotsCache.fetchRules(origin, robotsHeaders), loadSignal);
    } finally {
      slotController.abort();
    }
  }

  async function loadRobotsRules(origin: string, loadSignal: AbortSignal): Promise<RobotsRules> {
    const url = `${origin}/robots.txt`;
    for (let retryCount = 0; ; retryCount++) {
      const result = await fetchRobotsFile(origin, loadSignal);
      if (result.kind === 'rules') return result.rules;
      const { status = 0, headers, error } = result;
      if (error?.code?.startsWith('EGRESS_')) throw createNetworkError(error.message, error);
      if (error) throw createNetworkError(`${url} is unreachable (${error.message}), which forbids the site for now`);
      if (checkRetry({ url, status, headers }, retryCount) && headers.has('retry-after')) continue;
      const message = `${url} gave HTTP ${status}, which forbids the site for now. Try another.`;
      throw new LoadError('robots', message, { status });
    }
  }

  const createPolicy = (chosenBy: UrlSource): RequestPolicy => ({
    async checkRequest(url, signal) {
      assertUrlAllowed(guard, url);
      if (isExcluded?.(new URL(url))) throw new LoadError('refused', `The crawl excludes the path of ${url}.`);
      if (chosenBy === 'caller') seedUrls.add(url);
      if (seedUrls.has(url)) {
        await rateLimiter.acquireSlot({ url, job, signal });
        lastSeedTimeByHost.set(getHost(url), Date.now());
        return;
      }
      if (isAllowedHost?.(url) === false)
        throw new LoadError('off_site', `${getHost(url)} is outside the crawl's hosts.`);
      if (isDeletionUrl(url)) {
        throw new LoadError('refused', 'The URL names a deletion. Trawl only reads, so this is refused.');
      }
      const { origin } = new URL(url);
      const rules = robotsCache.getFreshRules(origin) ?? (await loadRobotsRules(origin, signal));
      if (!rules.isAllowed(url)) {
        throw new LoadError('robots', "The site's robots.txt forbids this URL.");
      }
      const { crawlDelayMs } = rules;
      const notBefore = (lastSeedTimeByHost.get(getHost(url)) ?? 0) + crawlDelayMs;
      await rateLimiter.acquireSlot({ url, job, signal, crawlDelayMs, notBefore });
    },
    checkRetry,
    refetch: ({ url, headers }, signal) =>
      fetchBytes(guard, url, { headers, maxBytes: LIMITS.documentBytes, maxRedirects: 0, signal }),
  });
  return { caller: createPolicy('caller'), agent: createPolicy('agent') };
}
