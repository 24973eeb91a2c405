import { createAnthropicSearch } from '@trawl/llm/anthropic/search';
import type { ModelClient } from '@trawl/llm/model';
import { WEB_SEARCH_PRICE_USD } from '@trawl/llm/prices';
import type { WebSearch } from '@trawl/llm/search';
import type { UsageMeter } from '@trawl/llm/usage';
import type { RunnerSettings } from '../settings.ts';
import { createBraveSearch } from './brave.ts';
import { createSearxngSearch } from './searxng.ts';

export const SEARCH_SETTINGS_HINT = 'set TRAWL_SEARCH_URL or BRAVE_API_KEY for the worker, or give suggested_urls';

interface JobSearchOptions {
  settings: RunnerSettings;
  model: ModelClient;
  signal: AbortSignal;
  usageMeter: UsageMeter;
  /** Called if the search provider is unsupported. */
  onUnsupported: (reason: string) => void;
}

/** Returns the configured search provider with usage accounting, or undefined if there is none. */
export function createJobSearch(options: JobSearchOptions): WebSearch | undefined {
  const provider = selectSearchProvider(options);
  if (!provider) return undefined;
  return async (query) => {
    const outcome = await provider.search(query);
    if (outcome.kind === 'found') options.usageMeter.recordSearch(provider.priceUsd);
    else if (outcome.isUnsupported) options.onUnsupported(outcome.reason);
    return outcome;
  };
}

function selectSearchProvider(options: JobSearchOptions): { search: WebSearch; priceUsd: number } | undefined {
  const { settings, model, signal } = options;
  if (settings.TRAWL_SEARCH_URL) return { search: createSearxngSearch(settings.TRAWL_SEARCH_URL, signal), priceUsd: 0 };
  // Brave's price depends on the subscription, so it is not part of a job's cost.
  if (settings.BRAVE_API_KEY) return { search: createBraveSearch(settings.BRAVE_API_KEY, signal), priceUsd: 0 };
  if (settings.TRAWL_MODEL_PROVIDER !== 'anthropic') return undefined;
  return { search: createAnthropicSearch(model), priceUsd: WEB_SEARCH_PRICE_USD };
}
