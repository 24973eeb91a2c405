import type { SearchOutcome } from '@trawl/llm/search';

const TIMEOUT_MS = 15_000;

export interface SearchRequest {
  /** Names the service in failure reasons. */
  serviceName: string;
  /** Operator configuration, so requests to it bypass the egress guard. */
  url: URL | string;
  searchParams: Record<string, string>;
  headers?: Record<string, string>;
  /** Retries of a 429 response. */
  retryCount?: number;
  signal: AbortSignal;
  /** May throw if `body` is malformed. */
  parseResponse: (statusCode: number, body: string) => SearchOutcome;
}

/** Sends a query to a search service, and converts every error but an abort to a failed outcome. */
export async function requestSearch(request: SearchRequest): Promise<SearchOutcome> {
  const { serviceName, url, searchParams, headers, retryCount = 0, signal, parseResponse } = request;
  const { default: got, RequestError } = await import('got');
  try {
    const { statusCode, body } = await got(url, {
      searchParams,
      headers: { ...headers },
      // SearXNG responds to a query containing `!!` with a redirect to an arbitrary site.
      followRedirect: false,
      throwHttpErrors: false,
      retry: { limit: retryCount, statusCodes: [429] },
      timeout: { request: TIMEOUT_MS },
      signal,
    });
    return parseResponse(statusCode, body);
  } catch (error) {
    signal.throwIfAborted();
    const reason = error instanceof RequestError ? `could not be reached (${error.code})` : 'sent no search results';
    return { kind: 'failed', reason: `${serviceName} ${reason}` };
  }
}
