import type { SearchOutcome, WebSearch } from '@trawl/llm/search';
import { z } from 'zod';
import { requestSearch } from './request-search.ts';

const SearxngResponse = z.object({
  results: z.array(z.object({ url: z.string().nullish(), title: z.string().nullish(), content: z.string().nullish() })),
  unresponsive_engines: z.array(z.unknown()).default([]),
});

const STATUS_MESSAGES: Record<number, string> = {
  403: 'SearXNG has JSON replies switched off (search.formats in its settings)',
  429: "SearXNG's rate limiter refused the query",
};

export function createSearxngSearch(baseUrl: string, signal: AbortSignal): WebSearch {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/(\/search)?\/?$/, '/search');
  return (query) =>
    requestSearch({ serviceName: 'SearXNG', url, searchParams: { q: query, format: 'json' }, signal, parseResponse });
}

function parseResponse(statusCode: number, body: string): SearchOutcome {
  if (statusCode !== 200) {
    return { kind: 'failed', reason: STATUS_MESSAGES[statusCode] ?? `SearXNG answered with status ${statusCode}` };
  }
  const { results, unresponsive_engines: unresponsiveEngines } = SearxngResponse.parse(JSON.parse(body));
  if (results.length === 0 && unresponsiveEngines.length > 0) {
    return {
      kind: 'failed',
      reason: `no results, and ${unresponsiveEngines.length} of SearXNG's engines did not answer`,
    };
  }
  const hits = results.map((hit) => ({ url: hit.url ?? '', title: hit.title ?? '', snippet: hit.content ?? '' }));
  return { kind: 'found', hits };
}
