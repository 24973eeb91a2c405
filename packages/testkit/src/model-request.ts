export interface ContentBlock {
  type: string;
  text?: string;
  [field: string]: unknown;
}

export interface MessagesBody {
  model: string;
  max_tokens: number;
  stream?: boolean;
  system?: string | ContentBlock[];
  tools?: { name: string; type?: string; description?: string; input_schema?: Record<string, unknown> }[];
  tool_choice?: { type: string };
  thinking?: { type: string };
  messages: { role: string; content: string | ContentBlock[] }[];
}

export interface ChatBody {
  model: string;
  max_tokens?: number;
  max_completion_tokens?: number;
  stream?: boolean;
  tools?: { function: { name: string; description: string; parameters: Record<string, unknown> } }[];
  messages: { role: string; content: string }[];
}

/** Converts a Chat Completions request, so that one script and one set of constraints serve both APIs. */
export function toMessagesBody(body: ChatBody): MessagesBody {
  return {
    model: body.model,
    max_tokens: body.max_completion_tokens ?? body.max_tokens ?? 0,
    stream: body.stream,
    system: body.messages.find(({ role }) => role === 'system')?.content,
    tools: body.tools?.map(({ function: { parameters, ...tool } }) => ({ ...tool, input_schema: parameters })),
    messages: body.messages.filter(({ role }) => role !== 'system'),
  };
}

const toContentBlocks = (content: string | ContentBlock[] = []): ContentBlock[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

export function getPromptText(body: MessagesBody): string {
  return body.messages.flatMap(({ content }) => toContentBlocks(content).flatMap(({ text }) => text ?? [])).join('\n');
}

/** Returns the first Messages API constraint that `body` violates. */
export function findRequestViolation(body: MessagesBody): string | undefined {
  const { messages, max_tokens: maxTokens, tools = [] } = body;
  const turns = messages.map(({ content }) => toContentBlocks(content));
  const schemas = tools.map((tool) => tool.input_schema).filter((schema) => schema !== undefined);
  const joinBlockIds = (turn: ContentBlock[] | undefined, type: string, field: string): string =>
    String((turn ?? []).flatMap((block) => (block.type === type ? String(block[field]) : [])).sort());

  let breakpointCount = 0;
  let isWellFormed = true;
  JSON.stringify(body, (key, value: unknown) => {
    if (key === 'cache_control' && value) breakpointCount += 1;
    if (typeof value === 'string' && !value.isWellFormed()) isWellFormed = false;
    return value;
  });

  const rules: Record<string, boolean> = {
    'stream must be true': body.stream === true,
    'max_tokens is out of range': Number.isInteger(maxTokens) && maxTokens > 0 && maxTokens <= 128_000,
    'sampling parameters are not supported': !['temperature', 'top_p', 'top_k'].some((name) => name in body),
    'a tool call cannot be forced': [undefined, 'auto', 'none'].includes(body.tool_choice?.type),
    'thinking cannot be switched': [undefined, 'adaptive'].includes(body.thinking?.type),
    'a reply cannot be prefilled': messages.at(-1)?.role === 'user',
    'a message is empty': turns.every((turn) => turn.length > 0),
    'a text block is empty': [toContentBlocks(body.system), ...turns].flat().every(({ text }) => text?.trim() !== ''),
    'a string contains a lone surrogate': isWellFormed,
    'there are over four cache breakpoints': breakpointCount <= 4,
    'a tool name is malformed': tools.every(({ name }) => /^[a-zA-Z0-9_-]{1,128}$/.test(name)),
    'tool names repeat': new Set(tools.map(({ name }) => name)).size === tools.length,
    'a tool input is not one object': schemas.every(
      (schema) => schema.type === 'object' && !['anyOf', 'oneOf', 'allOf'].some((keyword) => keyword in schema),
    ),
    'a tool input has a malformed key': schemas
      .flatMap((schema) => Object.keys(schema.properties ?? {}))
      .every((key) => /^[a-zA-Z0-9_.-]{1,64}$/.test(key)),
    'tool calls and results do not match': turns.every(
      (turn, index) =>
        joinBlockIds(turn, 'tool_result', 'tool_use_id') === joinBlockIds(turns[index - 1], 'tool_use', 'id'),
    ),
  };
  return Object.keys(rules).find((violation) => !rules[violation]);
}
