import { parseRetryAfterMs } from '@trawl/contract/retry-after';
import { toSingleLine } from '@trawl/contract/text';
import { MalformedReplyError, ModelError, RequestSizeError } from './errors.ts';
import type { ModelTarget } from './provider.ts';
import { parseSizeError } from './size-errors.ts';

/** llama.cpp and Ollama report this with status 500, although the server is healthy. */
const MALFORMED_REPLY = /failed to parse (input|tool call)|error parsing tool call/i;
/** Ollama's messages refer to the effort as "reasoning" or "think". */
const EFFORT_REJECTION = /effort|(reasoning|think) value|support thinking/i;

/** An error response or a mid-stream error event, in provider-neutral form. */
export interface ServerFailure {
  /** The HTTP status or, for a mid-stream error, its equivalent. */
  status: number;
  message: string;
  headers: Headers | undefined;
  isSpendLimit: boolean;
}

export interface ErrorContext {
  target: ModelTarget;
  apiKey: string;
  /** The names of the settings that error messages refer to. */
  apiKeySetting: string;
  baseUrlSetting: string;
}

export function createUnreachableError(baseUrlSetting?: string): ModelError {
  const message = `the model's server could not be reached${baseUrlSetting ? `: check ${baseUrlSetting}` : ''}`;
  return new ModelError(message, { isRetryable: true, isUnreachable: true });
}

export function createInterruptedError(): ModelError {
  return new ModelError("the model's reply stream ended prematurely", { isRetryable: true });
}

/** Converts `failure` to a `ModelError` whose message does not contain the API key. */
export function createServerError(failure: ServerFailure, context: ErrorContext): ModelError {
  const { status, message, headers, isSpendLimit } = failure;
  if (isSpendLimit) return new ModelError("the model account's spend limit has been reached");
  // Checked before the other patterns, because this message quotes the model's output.
  if (MALFORMED_REPLY.test(message)) return new MalformedReplyError("the model's tool call was malformed");
  // The server's message is omitted, because it can quote part of the key. Gemini reports an invalid key with 400.
  if (status === 401 || (status === 400 && /api key not valid|valid api key/i.test(message))) {
    return new ModelError(`the model's server refused the API key: check ${context.apiKeySetting}`);
  }
  const serverMessage = [status, message.replaceAll(context.apiKey, '[key]')].filter(Boolean).join(': ');
  const setting = findRejectedSetting(failure, context.target);
  const hint = setting ? `: check ${setting}` : '';
  const description = `${describeCause(status, context)} (${toSingleLine(serverMessage, 300)})${hint}`;
  const limits = parseSizeError(message, status);
  if (limits) return new RequestSizeError(description, limits);
  return new ModelError(description, {
    isRetryable: [408, 409, 429].includes(status) || (status >= 500 && !isToolSupportError(message)),
    retryAfterMs: parseRetryAfterMs(headers?.get('retry-after')),
  });
}

/** llama.cpp reports this configuration error with status 500. */
function isToolSupportError(message: string): boolean {
  return message.includes('--jinja');
}

function describeCause(status: number, { target, baseUrlSetting }: ErrorContext): string {
  const causesByStatus: Record<number, string> = {
    402: 'the model account has a billing problem',
    403: `the API key may not use the model ${target.modelId}`,
    404: `the model ${target.modelId} was not found: check ${target.modelSetting} and ${baseUrlSetting}`,
    413: "the request was too large for the model's server",
    429: "the model's rate limit was reached",
  };
  return (
    causesByStatus[status] ?? (status >= 500 ? "the model's server failed" : "the model's server rejected the request")
  );
}

/** Returns the name of the setting whose value the server rejected, if its message identifies one. */
function findRejectedSetting({ status, message }: ServerFailure, target: ModelTarget): string | undefined {
  if (status === 403) return target.modelSetting;
  if (status !== 400 && status !== 422) return undefined;
  if (EFFORT_REJECTION.test(message)) return 'TRAWL_MODEL_EFFORT';
  return message.includes(target.modelId) ? target.modelSetting : undefined;
}
