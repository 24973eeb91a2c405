import { decodeHtml, type HtmlSource, readHtmlView } from '@trawl/reader/html/read-html';
import { CookieJar } from 'tough-cookie';
import { detectBlockedResponse } from './block-detection.ts';
import { LoadError } from './errors.ts';
import { createHttpClient, type HttpResponse } from './http-client.ts';
import { buildClientHeaders } from './languages.ts';
import type { LoadFailure, SessionSettings, UrlSource } from './page-loader.ts';
import { findRedirectLocation } from './redirects.ts';
import { createRequestPolicies, type NetworkServices } from './request-policy.ts';

/** Chromium's limit. */
const MAX_REDIRECTS = 20;
const ACCEPT = 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8';
/** The browser's write guard decides whether such a parameter overrides the request's method. */
const METHOD_PARAMETER = /\?.*method/i;

export interface CacheValidators {
  /** The URL of the response that had the validators. They are not sent to any other, as after a changed redirect. */
  validatedUrl?: string | undefined;
  etag?: string | undefined;
  lastModified?: string | undefined;
}

export interface HtmlResponse extends HtmlSource, Omit<CacheValidators, 'validatedUrl'> {
  kind: 'html';
  status: number;
  bytes: Uint8Array;
}

export type HttpLoadResult =
  | HtmlResponse
  | { kind: 'not_modified'; url: string }
  /** The response is a document, has undecodable bytes, or is an instruction to load another URL. */
  | { kind: 'needs_browser' }
  /** `wasRequested` is false if the request policy allowed no request. */
  | (LoadFailure & { wasRequested: boolean });

export interface HttpLoadOptions {
  chosenBy: UrlSource;
  /** Makes the request conditional. */
  validators?: CacheValidators | undefined;
  /** Excludes waits for the host's rate limit. */
  timeoutMs: number;
}

/** Loads HTML without a browser, under the same guard and request policy. */
export interface HttpLoader {
  /** Rejects only if the loader's signal aborts, or with an `HtmlLimitError` for an error page. */
  loadHtml(url: string, options: HttpLoadOptions): Promise<HttpLoadResult>;
  close(): void;
}

export function createHttpLoader(
  network: NetworkServices,
  { userAgent, settings, signal }: { userAgent: string; settings: SessionSettings; signal: AbortSignal },
): HttpLoader {
  const policies = createRequestPolicies(network, userAgent, settings);
  const client = createHttpClient(network.guard, signal);
  const baseHeaders = { ...buildClientHeaders(userAgent, settings.locale), accept: ACCEPT };

  async function loadHtml(startUrl: string, options: HttpLoadOptions): Promise<HttpLoadResult> {
    const { chosenBy, validators, timeoutMs } = options;
    const policy = policies[chosenBy];
    // Like a job, each page starts without cookies. Some sites set one and redirect until it is returned.
    let cookies: CookieJar | undefined;
    let [url, redirectCount, retryCount, wasRequested] = [startUrl, 0, 0, false];
    try {
      for (;;) {
        if (METHOD_PARAMETER.test(url)) return { kind: 'needs_browser' };
        const cookie = cookies?.getCookieStringSync(url);
        const { etag, lastModified } = validators?.validatedUrl === url ? validators : {};
        const requestHeaders = {
          ...baseHeaders,
          ...(cookie && { cookie }),
          ...(etag && { 'if-none-match': etag }),
          ...(lastModified && { 'if-modified-since': lastModified }),
        };
        const response = await client.sendRequest(url, { headers: requestHeaders, timeoutMs, policy });
        const { status, headers, setCookies } = response;
        wasRequested = true;
        const location = findRedirectLocation(response);
        if (!location && !policy.checkRetry({ url, status, headers }, retryCount++))
          return interpretResponse(url, response);
        for (const header of setCookies)
          (cookies ??= new CookieJar()).setCookieSync(header, url, { ignoreError: true });
        if (!location) continue;
        const nextUrl = URL.parse(location, url);
        if (!nextUrl || ++redirectCount > MAX_REDIRECTS) return { kind: 'needs_browser' };
        [url, retryCount] = [nextUrl.href, 0];
      }
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof LoadError) return { ...error.toFailure(url), wasRequested };
      throw error;
    }
  }

  return { loadHtml, close: () => client.close() };
}

function interpretResponse(url: string, { status, headers, htmlBytes }: HttpResponse): HttpLoadResult {
  if (status === 304) return { kind: 'not_modified', url };
  const getHeader = (name: string): string | undefined => headers.get(name) ?? undefined;
  const source = htmlBytes && {
    url,
    html: decodeHtml(htmlBytes, getHeader('content-type') ?? ''),
    contentLanguage: getHeader('content-language'),
  };
  const errorView = source && status >= 400 ? readHtmlView(source) : null;
  const responseError = detectBlockedResponse(errorView, { url, status }, { headers });
  if (responseError) throw responseError;
  if (!source || status !== 200 || headers.has('refresh')) return { kind: 'needs_browser' };
  // Chromium detects an undeclared legacy encoding, and reads a declaration after the first 1,024 bytes.
  if (source.html.includes('\uFFFD')) return { kind: 'needs_browser' };
  const validators = { etag: getHeader('etag'), lastModified: getHeader('last-modified') };
  return { kind: 'html', ...source, ...validators, status, bytes: htmlBytes };
}
