import type { Anthropic } from '@anthropic-ai/sdk';
import { createRefusalError } from '../errors.ts';
import type { FinishReason, ModelReply, ToolCall } from '../model.ts';
import type { SearchOutcome } from '../search.ts';

const FINISH_REASONS: Partial<Record<Anthropic.StopReason, FinishReason>> = {
  tool_use: 'complete',
  end_turn: 'complete',
  stop_sequence: 'complete',
  max_tokens: 'max_tokens',
  model_context_window_exceeded: 'context_overflow',
};

/** `rawInputs` holds the streamed JSON text of each tool call, by block index. Throws `ModelError` on a refusal. */
export function toModelReply(message: Anthropic.Message, rawInputs: Map<number, string>): ModelReply {
  const { content, stop_reason: stopReason, stop_details: details } = message;
  if (stopReason === 'refusal') throw createRefusalError(details?.type === 'refusal' ? details.category : undefined);
  const reply: ModelReply = {
    finishReason: (stopReason && FINISH_REASONS[stopReason]) ?? 'retry',
    calls: [],
    text: content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'),
    searchOutcome: findSearchOutcome(content),
  };
  if (reply.finishReason !== 'complete') return reply;
  try {
    return { ...reply, calls: parseToolCalls(content, rawInputs) };
  } catch {
    return { ...reply, finishReason: 'max_tokens' };
  }
}

/** Throws on incomplete JSON. The SDK's `block.input` repairs it, which would turn a truncated array into a valid one. */
function parseToolCalls(content: Anthropic.ContentBlock[], rawInputs: Map<number, string>): ToolCall[] {
  return content.flatMap((block, index) => {
    if (block.type !== 'tool_use') return [];
    const json = rawInputs.get(index);
    return { name: block.name, input: json ? (JSON.parse(json) as unknown) : block.input };
  });
}

function findSearchOutcome(content: Anthropic.ContentBlock[]): SearchOutcome | undefined {
  const results = content.find((block) => block.type === 'web_search_tool_result')?.content;
  if (!results) return undefined;
  if (!Array.isArray(results)) return { kind: 'failed', reason: results.error_code };
  return { kind: 'found', hits: results.map(({ url, title }) => ({ url, title, snippet: '' })) };
}
