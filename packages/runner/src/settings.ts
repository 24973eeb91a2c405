import { ModelPrice } from '@trawl/llm/prices';
import { EFFORT_LEVELS } from '@trawl/llm/provider';
import { z } from 'zod';

/** Docker Compose passes an unset variable as an empty string. */
const treatBlankAsUnset = <Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<Schema> =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim() || undefined : value), schema);

const createEnumSetting = <const Values extends readonly string[]>(values: Values) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(', ')}`));

const createTokenCountSetting = (min: number): z.ZodCoercedNumber => {
  const error = `must be a whole number of at least ${min}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error });
};

const ApiKey = z.string().regex(/^[!-~]+$/, 'must contain only ASCII characters, and no spaces');
const HttpUrl = z.url({ protocol: /^https?$/, error: 'must be a URL that starts with http:// or https://' });

const PricesByModelId = z.string().transform((json, context) => {
  try {
    return z.record(z.string(), ModelPrice).parse(JSON.parse(json));
  } catch {
    context.addIssue('must be JSON in US dollars per million tokens, such as {"my-model":{"input":2,"output":10}}');
    return z.NEVER;
  }
});

export const RunnerSettings = z.object({
  TRAWL_MODEL_PROVIDER: treatBlankAsUnset(createEnumSetting(['anthropic', 'openai']).default('anthropic')),
  ANTHROPIC_API_KEY: treatBlankAsUnset(ApiKey.optional()),
  ANTHROPIC_AUTH_TOKEN: treatBlankAsUnset(ApiKey.optional()),
  ANTHROPIC_BASE_URL: treatBlankAsUnset(HttpUrl.optional()),
  OPENAI_API_KEY: treatBlankAsUnset(ApiKey.optional()),
  OPENAI_BASE_URL: treatBlankAsUnset(HttpUrl.optional()),
  /** The default model ids depend on the provider; see `createModels`. */
  TRAWL_MODEL: treatBlankAsUnset(z.string().optional()),
  TRAWL_MODEL_FAST: treatBlankAsUnset(z.string().optional()),
  TRAWL_MODEL_BEST: treatBlankAsUnset(z.string().optional()),
  /** If unset, the context window is learned from the server's errors. */
  TRAWL_MODEL_CONTEXT_TOKENS: treatBlankAsUnset(createTokenCountSetting(4000).optional()),
  TRAWL_MODEL_EFFORT: treatBlankAsUnset(createEnumSetting(EFFORT_LEVELS).optional()),
  TRAWL_MODEL_PRICES: treatBlankAsUnset(PricesByModelId.optional()),
  /** Base URL of a SearXNG server. Takes precedence over `BRAVE_API_KEY`. */
  TRAWL_SEARCH_URL: treatBlankAsUnset(HttpUrl.optional()),
  BRAVE_API_KEY: treatBlankAsUnset(ApiKey.optional()),
  /** Maximum sum of input and output tokens per job. */
  TRAWL_JOB_MAX_TOKENS: treatBlankAsUnset(createTokenCountSetting(10_000).default(2_000_000)),
});
export type RunnerSettings = z.infer<typeof RunnerSettings>;

/** Returns the credential and base URL of the selected provider. */
export function getConnection(settings: RunnerSettings): { apiKey: string | undefined; baseUrl: string | undefined } {
  return settings.TRAWL_MODEL_PROVIDER === 'openai'
    ? { apiKey: settings.OPENAI_API_KEY, baseUrl: settings.OPENAI_BASE_URL }
    : { apiKey: settings.ANTHROPIC_API_KEY ?? settings.ANTHROPIC_AUTH_TOKEN, baseUrl: settings.ANTHROPIC_BASE_URL };
}

/** A base URL alone is sufficient, because a local server may not require an API key. */
export function hasModel(settings: RunnerSettings): boolean {
  const { apiKey, baseUrl } = getConnection(settings);
  return Boolean(apiKey ?? baseUrl);
}

/** Returns the setting to add if `hasModel` is false. */
export function getMissingModelSetting(settings: RunnerSettings): string {
  if (settings.TRAWL_MODEL_PROVIDER === 'openai') return 'OPENAI_API_KEY or OPENAI_BASE_URL';
  return (settings.OPENAI_API_KEY ?? settings.OPENAI_BASE_URL) ? 'TRAWL_MODEL_PROVIDER=openai' : 'ANTHROPIC_API_KEY';
}
