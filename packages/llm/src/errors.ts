interface ModelErrorOptions {
  isRetryable?: boolean;
  isUnreachable?: boolean;
  retryAfterMs?: number;
}

/** A model request failed. `message` can become a job's `error`, so it must contain no credential. */
export class ModelError extends Error {
  readonly isRetryable: boolean;
  /** True if no connection to the server could be established. */
  readonly isUnreachable: boolean;
  /** Minimum delay before a retry, as requested by the server. */
  readonly retryAfterMs: number;

  constructor(message: string, options: ModelErrorOptions = {}) {
    super(message);
    this.isRetryable = options.isRetryable ?? false;
    this.isUnreachable = options.isUnreachable ?? false;
    this.retryAfterMs = options.retryAfterMs ?? 0;
  }
}

/** A failed attempt as plain data, which can cross a thread boundary. */
export type AttemptFailure = Pick<ModelError, 'message' | 'isRetryable' | 'isUnreachable' | 'retryAfterMs'>;

export function toAttemptFailure({ message, isRetryable, isUnreachable, retryAfterMs }: ModelError): AttemptFailure {
  return { message, isRetryable, isUnreachable, retryAfterMs };
}

/** The numbers in a server's rejection of an oversized request. Each is undefined if the server does not state it. */
export interface StatedLimits {
  contextTokens?: number;
  maxOutputTokens?: number;
  /** The size of the rejected input, by the server's tokenizer. */
  inputTokens?: number;
}

/** The server rejected the size of the input or of `maxTokens`. A smaller request may succeed. */
export class RequestSizeError extends ModelError {
  readonly limits: StatedLimits;

  constructor(message: string, limits: StatedLimits) {
    super(message);
    this.limits = limits;
  }
}

/** The server could not parse the tool call that its model generated, usually because it was truncated. */
export class MalformedReplyError extends ModelError {}

/** A request was not sent, because it could exceed the job's token limit. */
export class TokenLimitError extends Error {}

export function createRefusalError(category?: string | null): ModelError {
  return new ModelError(`the model refused the request${category ? ` (${category})` : ''}`);
}
