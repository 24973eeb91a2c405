import type { ContentBlock, MessagesBody } from './model-request.ts';

export interface MockToolCall {
  tool: string;
  input: unknown;
}

export interface FullReply {
  text?: string;
  calls?: MockToolCall[];
  /** Content blocks sent verbatim, such as web search results. */
  blocks?: ContentBlock[];
  /** Chat Completions chunks sent verbatim, in place of the other fields. */
  chatChunks?: object[];
  /** A stop reason of the Messages API, which is translated for Chat Completions. */
  stopReason?: string;
  /** Sends only the first half of the last call's input. The stop reason `max_tokens` implies it. */
  truncateLastCall?: boolean;
  stopDetails?: unknown;
  delayMs?: number;
  /** Ends the stream early with an error event of this type or, for `'hang up'`, without further events. */
  interruptWith?: string;
  /** Overrides the token counts, which default to the character count divided by 4. */
  usage?: Record<string, number | null>;
}

/** The Chat Completions equivalents of the Messages API's stop reasons. */
const CHAT_FINISH_REASONS: Record<string, string> = {
  tool_use: 'tool_calls',
  end_turn: 'stop',
  stop_sequence: 'stop',
  max_tokens: 'length',
  refusal: 'content_filter',
};

const estimateTokens = (value: unknown): number => Math.ceil(JSON.stringify(value).length / 4);

function resolveDefaults(reply: FullReply, body: MessagesBody) {
  const { text, calls = [] } = reply;
  const stopReason = reply.stopReason ?? (calls.length > 0 ? 'tool_use' : 'end_turn');
  const serializedCalls = calls.map(({ tool, input }, index) => {
    const json = JSON.stringify(input);
    const isTruncated = (reply.truncateLastCall ?? stopReason === 'max_tokens') && index === calls.length - 1;
    return { name: tool, json: isTruncated ? json.slice(0, json.length / 2) : json };
  });
  const usage: Record<string, number | null> = {
    input_tokens: estimateTokens(body),
    output_tokens: estimateTokens([text, calls]),
    ...reply.usage,
  };
  return { stopReason, serializedCalls, usage };
}

export function formatMessagesStream(reply: FullReply, body: MessagesBody): string {
  const events = [...generateMessagesEvents(reply, body)];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

export function formatChatStream(reply: FullReply, body: MessagesBody): string {
  const chunks = reply.chatChunks ?? [...generateChatChunks(reply, body)];
  const terminator = reply.interruptWith ? '' : 'data: [DONE]\n\n';
  return chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('') + terminator;
}

function* generateMessagesEvents(reply: FullReply, body: MessagesBody): Generator<ContentBlock, void, void> {
  const { text, blocks = [], interruptWith } = reply;
  const { stopReason, serializedCalls, usage } = resolveDefaults(reply, body);
  const parts: [start: ContentBlock, delta?: ContentBlock][] = blocks.map((block) => [block]);
  if (text !== undefined) {
    parts.push([
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ]);
  }
  for (const [index, { name, json }] of serializedCalls.entries()) {
    parts.push([
      { type: 'tool_use', id: `toolu_${index}`, name, input: {} },
      { type: 'input_json_delta', partial_json: json },
    ]);
  }

  const message = {
    id: 'msg_0',
    type: 'message',
    role: 'assistant',
    model: body.model,
    content: [],
    stop_reason: null,
  };
  yield { type: 'message_start', message: { ...message, usage: { ...usage, output_tokens: 1 } } };
  for (const [index, [start, delta]] of parts.entries()) {
    yield { type: 'content_block_start', index, content_block: start };
    if (delta) yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  if (interruptWith === 'hang up') return;
  if (interruptWith) return yield { type: 'error', error: { type: interruptWith, message: interruptWith } };
  yield { type: 'message_delta', delta: { stop_reason: stopReason, stop_details: reply.stopDetails }, usage };
  yield { type: 'message_stop' };
}

function* generateChatChunks(reply: FullReply, body: MessagesBody): Generator<object, void, void> {
  const { text, interruptWith } = reply;
  const { stopReason, serializedCalls, usage } = resolveDefaults(reply, body);
  yield buildChatChunk({ role: 'assistant', content: text ?? null });
  for (const [index, { name, json }] of serializedCalls.entries()) {
    yield buildChatChunk({ tool_calls: [{ index, id: `call_${index}`, function: { name, arguments: '' } }] });
    for (const fragment of [json.slice(0, 5), json.slice(5)]) {
      yield buildChatChunk({ tool_calls: [{ index, function: { arguments: fragment } }] });
    }
  }
  if (interruptWith === 'hang up') return;
  if (interruptWith) return yield { error: { type: interruptWith, message: interruptWith } };
  yield buildChatChunk({}, CHAT_FINISH_REASONS[stopReason] ?? stopReason);
  const details = {
    cached_tokens: usage.cache_read_input_tokens ?? 0,
    cache_write_tokens: usage.cache_creation_input_tokens ?? 0,
  };
  const promptTokens = (usage.input_tokens ?? 0) + details.cached_tokens + details.cache_write_tokens;
  yield {
    choices: [],
    usage: { prompt_tokens: promptTokens, completion_tokens: usage.output_tokens, prompt_tokens_details: details },
  };
}

export function buildChatChunk(delta: object, finishReason: string | null = null): object {
  return { object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason: finishReason }] };
}
