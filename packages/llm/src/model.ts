import type { SearchOutcome } from './search.ts';

export interface ToolDefinition {
  name: string;
  description: string;
  /** JSON Schema of the tool's arguments. */
  inputSchema: Record<string, unknown>;
}

export interface TextBlock {
  text: string;
  /** Marks the end of a prefix that later requests repeat, so that the provider can cache it. */
  cacheable?: boolean;
}

/** A single-turn request. Replies are never sent back, so no provider-specific reasoning state needs to be preserved. */
export interface ModelRequest {
  system: string;
  tools: ToolDefinition[];
  /** The blocks of the user message. */
  content: TextBlock[];
  maxTokens: number;
  /** Enables the provider's web search tool, for one query. */
  webSearch?: boolean;
}

export type ModelInput = Pick<ModelRequest, 'system' | 'tools' | 'content'>;

export interface ToolCall {
  name: string;
  input: unknown;
}

/** `retry` covers every other stop reason: the reply is unusable, and the same request may succeed. */
export type FinishReason = 'complete' | 'max_tokens' | 'context_overflow' | 'retry';

export interface ModelReply {
  finishReason: FinishReason;
  /** Empty unless `finishReason` is `complete`. */
  calls: ToolCall[];
  text: string;
  /** Set if the provider ran a web search. */
  searchOutcome?: SearchOutcome;
}

/** One job's connection to its model. */
export interface ModelClient {
  /**
   * Retries transient errors until the job ends, and lowers `maxTokens` to what the model and the token limit allow.
   * Throws `ModelError` if no reply is obtained, and `TokenLimitError` if the request could exceed the token limit.
   */
  sendRequest(request: ModelRequest): Promise<ModelReply>;
  /** Returns the estimated tokens that the context window has left for more input. Infinity if its size is unknown. */
  getFreeContextTokens(input: ModelInput): number;
  /** Returns the estimated tokens to remove from `input.content` to fit the window and the token limit, or 0. */
  getExcessTokens(input: ModelInput): number;
}
