import { LoadError } from '@trawl/fetch/errors';
import { openResponse, type StreamedResponse } from '@trawl/fetch/fetch-bytes';
import { buildClientHeaders } from '@trawl/fetch/languages';
import type { SessionSettings } from '@trawl/fetch/page-loader';
import { findRedirectLocation } from '@trawl/fetch/redirects';
import { createNetworkError, createRequestPolicies, type NetworkServices } from '@trawl/fetch/request-policy';
import { parseSitemap, type SitemapEntries } from './parse-sitemap.ts';

/** The number of index levels that are followed. The protocol has one, and some sites nest them. */
export const MAX_SITEMAP_DEPTH = 3;
const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 120_000;
const RETRYABLE_CLIENT_STATUSES = new Set([408, 429]);
const DENIED_STATUSES = new Set([401, 403]);

export interface SitemapContext {
  network: NetworkServices;
  userAgent: string;
  settings?: SessionSettings;
  signal: AbortSignal;
}

/** Returns the sitemaps that the robots.txt of `origin` names, and `/sitemap.xml`. Rejects if robots.txt is unreachable. */
export async function listSitemapUrls(origin: string, context: SitemapContext): Promise<string[]> {
  const result = await context.network.robotsCache.fetchRules(
    origin,
    buildClientHeaders(context.userAgent, context.settings?.locale),
  );
  if (result.kind !== 'rules') {
    const { status, error } = result;
    throw createNetworkError(`${origin}/robots.txt is unreachable (${error?.message ?? `HTTP ${status}`})`, error);
  }
  return [...new Set([...result.rules.sitemapUrls, `${origin}/sitemap.xml`])];
}

/**
 * Yields the entries of the sitemap at `url` while it downloads. Yields nothing if there is no such sitemap or
 * robots.txt forbids it, and rejects with a `LoadError` if its entries are unknown or incomplete.
 */
export async function* readSitemap(url: string, context: SitemapContext): AsyncGenerator<SitemapEntries> {
  const endController = new AbortController();
  const signal = AbortSignal.any([context.signal, endController.signal, AbortSignal.timeout(TIMEOUT_MS)]);
  try {
    const sitemap = await requestSitemap(url, { ...context, signal });
    if (sitemap) yield* parseSitemap(sitemap.body, sitemap.url);
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof LoadError && error.reason === 'robots' && error.details.status === undefined) return;
    if (error instanceof LoadError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw createNetworkError(message, { code, message: signal.aborted ? 'timed out' : message });
  } finally {
    endController.abort();
  }
}

/** Follows redirects one by one, so that each passes the request policy. */
async function requestSitemap(
  firstUrl: string,
  context: SitemapContext,
): Promise<(StreamedResponse & { url: string }) | undefined> {
  const { network, userAgent, settings, signal } = context;
  const policy = createRequestPolicies(network, userAgent, settings).agent;
  const requestHeaders = buildClientHeaders(userAgent, settings?.locale);
  let url = firstUrl;
  for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
    // The host's slot is released once the headers arrive, since the caller may read the body slowly.
    const slotController = new AbortController();
    const response = await policy
      .checkRequest(url, AbortSignal.any([signal, slotController.signal]))
      .then(() => openResponse(network.guard, url, { headers: requestHeaders, maxRedirects: 0, signal }))
      .finally(() => slotController.abort());
    const { status, headers } = response;
    if (status < 300) return { ...response, url };
    if (status >= 500 || RETRYABLE_CLIENT_STATUSES.has(status)) {
      // Pauses the host after a 429 or 503. The caller schedules the retry.
      policy.checkRetry({ url, status, headers }, 0);
      throw new LoadError('http', `The sitemap gave HTTP ${status}.`, { status });
    }
    if (DENIED_STATUSES.has(status)) throw new LoadError('blocked', `The sitemap gave HTTP ${status}.`, { status });
    const location = findRedirectLocation(response);
    if (!location) return undefined;
    url = new URL(location, url).href;
  }
  return undefined;
}
