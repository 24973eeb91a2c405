import type { Anthropic } from '@anthropic-ai/sdk';
import type { ModelRequest, TextBlock } from '../model.ts';
import type { ProviderOptions } from '../provider.ts';

const WEB_SEARCH_TOOL = { type: 'web_search_20250305', name: 'web_search', max_uses: 1 } as const;

export function toMessageParams(
  request: ModelRequest,
  modelId: string,
  effort: ProviderOptions['effort'],
): Anthropic.MessageStreamParams {
  return {
    model: modelId,
    // The Messages API has no level below `low`.
    ...(effort && { output_config: { effort: effort === 'none' || effort === 'minimal' ? 'low' : effort } }),
    max_tokens: request.maxTokens,
    tools: toToolParams(request),
    system: [toTextBlockParam({ text: request.system, cacheable: true })],
    messages: [{ role: 'user', content: request.content.map(toTextBlockParam) }],
  };
}

function toToolParams({ tools, webSearch }: ModelRequest): Anthropic.ToolUnion[] {
  const toolParams = tools.map(({ name, description, inputSchema }): Anthropic.Tool => ({
    name,
    description,
    input_schema: { ...inputSchema, type: 'object' },
  }));
  return webSearch ? [...toolParams, WEB_SEARCH_TOOL] : toolParams;
}

function toTextBlockParam({ text, cacheable }: TextBlock): Anthropic.TextBlockParam {
  return { type: 'text', text, ...(cacheable && { cache_control: { type: 'ephemeral' } }) };
}
