import type { OpenAI } from 'openai';
import type { ModelReply, ModelRequest } from '../model.ts';
import { type AttemptOptions, type ModelProvider, PLACEHOLDER_API_KEY, type ProviderOptions } from '../provider.ts';
import { toModelError } from './errors.ts';
import { readModelReply } from './reply.ts';
import { adaptDialect, type Dialect, normalizeBaseUrl, toCompletionParams } from './request.ts';

const SETTING_NAMES = { apiKeySetting: 'OPENAI_API_KEY', baseUrlSetting: 'OPENAI_BASE_URL' };
const DEFAULT_BASE_URL = 'https://api.openai.com/v1';
const VENDOR_HOSTNAME = /\.(openai|azure)\.com$/;

/** Creates the adapter for the Chat Completions API. */
export function createOpenAiProvider(options: ProviderOptions): ModelProvider {
  const { apiKey = PLACEHOLDER_API_KEY, baseUrl = DEFAULT_BASE_URL, effort } = options;
  const isThirdPartyServer = !VENDOR_HOSTNAME.test(new URL(baseUrl).hostname);
  const maxTokensField = isThirdPartyServer ? 'max_tokens' : 'max_completion_tokens';
  const defaultDialect: Dialect = { maxTokensField, acceptsStreamOptions: true, acceptsJsonSchema: true, effort };
  const dialectsByModelId = new Map<string, Dialect>();
  let sdk: OpenAI | undefined;

  async function sendRequest(request: ModelRequest, attemptOptions: AttemptOptions): Promise<ModelReply> {
    const { target, signal, recordUsage } = attemptOptions;
    // Imported on first use, so that processes with another provider do not load it.
    const { OpenAI: sdkClass } = await import('openai');
    sdk ??= new sdkClass({ apiKey, baseURL: normalizeBaseUrl(baseUrl), maxRetries: 0, logLevel: 'off' });
    const dialect = dialectsByModelId.get(target.modelId) ?? defaultDialect;
    try {
      const params = toCompletionParams(request, target.modelId, dialect);
      return await readModelReply(await sdk.chat.completions.create(params, { signal }), recordUsage);
    } catch (cause) {
      const error = toModelError(cause, sdkClass, { target, apiKey, ...SETTING_NAMES });
      const adaptedDialect = error.isRetryable ? undefined : adaptDialect(dialect, error.message);
      if (!adaptedDialect) throw error;
      dialectsByModelId.set(target.modelId, adaptedDialect);
      return sendRequest(request, attemptOptions);
    }
  }

  return { isThirdPartyServer, sendRequest };
}
