import type { SearchOutcome, WebSearch } from '@trawl/llm/search';
import { decodeHTML } from 'entities';
import { z } from 'zod';
import { requestSearch } from './request-search.ts';

const ENDPOINT = 'https://api.search.brave.com/res/v1/web/search';
const MAX_QUERY_WORDS = 50;
const MAX_QUERY_CHARS = 400;
/** Brave limits requests per second, so a 429 usually clears after a short backoff. */
const RETRY_COUNT = 2;

const BraveResponse = z.object({
  // Absent if there are no results.
  web: z
    .object({ results: z.array(z.object({ url: z.string(), title: z.string(), description: z.string().nullish() })) })
    .nullish(),
});

export function createBraveSearch(apiKey: string, signal: AbortSignal, url = ENDPOINT): WebSearch {
  const headers = { accept: 'application/json', 'x-subscription-token': apiKey };
  return (query) => {
    const q = query.split(/\s+/).slice(0, MAX_QUERY_WORDS).join(' ').slice(0, MAX_QUERY_CHARS);
    const searchParams = { q, count: '10', text_decorations: 'false' };
    return requestSearch({
      serviceName: 'Brave',
      url,
      searchParams,
      headers,
      retryCount: RETRY_COUNT,
      signal,
      parseResponse,
    });
  };
}

function parseResponse(statusCode: number, body: string): SearchOutcome {
  if (statusCode === 200) {
    const hits = (BraveResponse.parse(JSON.parse(body)).web?.results ?? []).map(({ url, title, description }) => ({
      url,
      title: decodeHTML(title),
      snippet: decodeHTML(description ?? ''),
    }));
    return { kind: 'found', hits };
  }
  if (statusCode === 401 || statusCode === 403 || body.includes('SUBSCRIPTION_TOKEN_INVALID')) {
    return { kind: 'failed', reason: 'Brave refused the key in BRAVE_API_KEY', isUnsupported: true };
  }
  const reason = statusCode === 429 ? "Brave's rate limit was reached" : `Brave answered with status ${statusCode}`;
  return { kind: 'failed', reason };
}
