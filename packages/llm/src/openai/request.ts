import type { OpenAI } from 'openai';
import type { ModelRequest } from '../model.ts';
import type { ProviderOptions } from '../provider.ts';
import { toOpenApiSchema } from './openapi-schema.ts';

/** The request fields on which Chat Completions servers disagree. */
export interface Dialect {
  /** OpenAI's reasoning models reject `max_tokens`, and Ollama ignores `max_completion_tokens`. */
  maxTokensField: 'max_tokens' | 'max_completion_tokens';
  acceptsStreamOptions: boolean;
  /** Gemini can reject the JSON Schema keywords that OpenAPI lacks. */
  acceptsJsonSchema: boolean;
  effort: ProviderOptions['effort'];
}

export function toCompletionParams(
  { system, tools, content, maxTokens }: ModelRequest,
  modelId: string,
  dialect: Dialect,
): OpenAI.ChatCompletionCreateParamsStreaming {
  return {
    model: modelId,
    stream: true,
    [dialect.maxTokensField]: maxTokens,
    ...(dialect.acceptsStreamOptions && { stream_options: { include_usage: true } }),
    ...(dialect.effort && { reasoning_effort: dialect.effort }),
    // Plain strings, because some chat templates do not accept content parts.
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: content.map(({ text }) => text).join('\n') },
    ],
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => {
        const schema = { ...inputSchema, type: 'object' };
        const parameters = dialect.acceptsJsonSchema ? schema : toOpenApiSchema(schema);
        return { type: 'function', function: { name, description, parameters } };
      }),
    }),
  };
}

/** Returns `dialect` without the field that `errorMessage` rejects, or undefined if it rejects none of them. */
export function adaptDialect(dialect: Dialect, errorMessage: string): Dialect | undefined {
  if (dialect.maxTokensField === 'max_tokens' && /use 'max_completion_tokens'/i.test(errorMessage)) {
    return { ...dialect, maxTokensField: 'max_completion_tokens' };
  }
  if (dialect.acceptsStreamOptions && errorMessage.includes('stream_options')) {
    return { ...dialect, acceptsStreamOptions: false };
  }
  if (dialect.acceptsJsonSchema && /function_?declaration/i.test(errorMessage)) {
    return { ...dialect, acceptsJsonSchema: false };
  }
  // Some OpenAI models reason by default, but accept tools on this endpoint only without reasoning.
  if (!dialect.effort && /tools with reasoning_effort/i.test(errorMessage)) return { ...dialect, effort: 'none' };
  return undefined;
}

/** Accepts a server's origin or its full endpoint URL in place of the base URL. */
export function normalizeBaseUrl(baseUrl: string): string {
  const url = new URL(baseUrl);
  const defaultPath = url.hostname.endsWith('.azure.com') ? '/openai/v1' : '/v1';
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/?$/, '') || defaultPath;
  return url.href;
}
