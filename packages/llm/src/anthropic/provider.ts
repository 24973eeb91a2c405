import { Anthropic } from '@anthropic-ai/sdk';
import type { CallUsage } from '../call-usage.ts';
import { type ModelProvider, PLACEHOLDER_API_KEY, type ProviderOptions } from '../provider.ts';
import { toModelError } from './errors.ts';
import { toModelReply } from './reply.ts';
import { toMessageParams } from './request.ts';

const SETTING_NAMES = { apiKeySetting: 'ANTHROPIC_API_KEY', baseUrlSetting: 'ANTHROPIC_BASE_URL' };

/** Creates the adapter for the Messages API. */
export function createAnthropicProvider(options: ProviderOptions): ModelProvider {
  const { apiKey = PLACEHOLDER_API_KEY, baseUrl, effort } = options;
  const isThirdPartyServer = baseUrl !== undefined && new URL(baseUrl).hostname !== 'api.anthropic.com';
  const sdk = new Anthropic({
    apiKey,
    baseURL: baseUrl?.replace(/\/v1\/?$/, '') ?? null,
    // The SDK sends only `Authorization`, and some gateways read only `x-api-key`.
    defaultHeaders: isThirdPartyServer ? { authorization: `Bearer ${apiKey}`, 'x-api-key': apiKey } : {},
    // The SDK does not retry mid-stream errors, and does retry spend limit errors, which are permanent.
    maxRetries: 0,
  });

  return {
    isThirdPartyServer,
    async sendRequest(request, { target, signal, recordUsage }) {
      const rawInputs = new Map<number, string>();
      try {
        const stream = sdk.messages.stream(toMessageParams(request, target.modelId, effort), { signal });
        stream.on('streamEvent', (event, { usage }) => {
          // Recorded per event, because an interrupted stream is billed too.
          recordUsage(toCallUsage(usage));
          if (event.type === 'content_block_delta' && event.delta.type === 'input_json_delta') {
            rawInputs.set(event.index, (rawInputs.get(event.index) ?? '') + event.delta.partial_json);
          }
        });
        return toModelReply(await stream.finalMessage(), rawInputs);
      } catch (error) {
        throw toModelError(error, { target, apiKey, ...SETTING_NAMES });
      }
    },
  };
}

function toCallUsage(usage: Anthropic.Usage): CallUsage {
  const cacheReadTokens = usage.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0;
  return {
    inputTokens: (usage.input_tokens || 0) + cacheReadTokens + cacheWriteTokens,
    cacheReadTokens,
    cacheWriteTokens,
    outputTokens: usage.output_tokens || 0,
  };
}
