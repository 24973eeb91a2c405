import type { OpenAI } from 'openai';
import type { CallUsage } from '../call-usage.ts';
import { createRefusalError } from '../errors.ts';
import type { FinishReason, ModelReply } from '../model.ts';
import { createInterruptedError } from '../server-errors.ts';
import type { UsageRecorder } from '../usage.ts';

/** Gemini ends a streamed tool call with `stop`. */
const FINISH_REASONS: Partial<Record<string, FinishReason>> = {
  tool_calls: 'complete',
  stop: 'complete',
  length: 'max_tokens',
};

/** Compatible servers omit fields that the SDK's types declare as required. */
type Chunk = { choices?: Partial<OpenAI.ChatCompletionChunk.Choice>[]; usage?: OpenAI.CompletionUsage | null };
type ToolCallDelta = Partial<OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall>;

interface PartialToolCall {
  index: number | undefined;
  id: string | undefined;
  name: string;
  argumentsJson: string;
}

/** Assembles a streamed completion. Throws `ModelError` on a refusal, or if the stream ends without a finish reason. */
export async function readModelReply(chunks: AsyncIterable<Chunk>, recordUsage: UsageRecorder): Promise<ModelReply> {
  const partialCalls: PartialToolCall[] = [];
  let text = '';
  let stopReason: string | undefined;
  let isRefusal = false;
  // The counts arrive in the last chunk, but an interrupted stream is billed too.
  recordUsage({ inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 });
  for await (const { choices, usage } of chunks) {
    if (usage) recordUsage(toCallUsage(usage));
    const { delta, finish_reason: chunkStopReason } = choices?.[0] ?? {};
    if (typeof delta?.content === 'string') text += delta.content;
    isRefusal ||= Boolean(delta?.refusal);
    for (const callDelta of delta?.tool_calls ?? []) appendToolCallDelta(partialCalls, callDelta);
    // Some gateways send a finish reason in several chunks. A later one must not hide a truncation.
    if (chunkStopReason && stopReason !== 'length') stopReason = chunkStopReason;
  }

  if (isRefusal) throw createRefusalError();
  if (stopReason?.startsWith('content_filter')) throw createRefusalError('content_filter');
  if (stopReason === undefined || stopReason === 'error') throw createInterruptedError();
  const finishReason = FINISH_REASONS[stopReason] ?? 'retry';
  if (finishReason !== 'complete') return { finishReason, calls: [], text };
  const calls = partialCalls.map(({ name, argumentsJson }) => ({ name, input: tryParseJson(argumentsJson || '{}') }));
  if (calls.some(({ input }) => input === undefined)) return { finishReason: 'max_tokens', calls: [], text };
  return { finishReason, calls, text };
}

/** Gemini omits `index` or repeats it for every call, so a name after a finished call also starts a new one. */
function appendToolCallDelta(calls: PartialToolCall[], { index, id, function: functionDelta }: ToolCallDelta): void {
  const name = functionDelta?.name ?? '';
  const argumentsJson = functionDelta?.arguments ?? '';
  const call = calls.findLast((candidate) => index === undefined || candidate.index === index);
  const isNewCall =
    !call || (name && call.name && ((id && id !== call.id) || (argumentsJson && tryParseJson(call.argumentsJson))));
  if (isNewCall) {
    if (name || argumentsJson || id) calls.push({ index, id, name, argumentsJson });
    return;
  }
  call.name ||= name;
  call.argumentsJson += argumentsJson;
}

/** Never repairs `json`, because that would turn a truncated array into a valid one. */
function tryParseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function toCallUsage(usage: OpenAI.CompletionUsage): CallUsage {
  const inputTokens = usage.prompt_tokens || 0;
  return {
    inputTokens,
    cacheReadTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? 0,
    // Gemini counts reasoning tokens only in `total_tokens`.
    outputTokens: Math.max(usage.completion_tokens || 0, (usage.total_tokens || 0) - inputTokens),
  };
}
