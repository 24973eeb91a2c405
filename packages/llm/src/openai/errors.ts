import type { APIError, OpenAI } from 'openai';
import { z } from 'zod';
import { ModelError } from '../errors.ts';
import {
  createInterruptedError,
  createServerError,
  createUnreachableError,
  type ErrorContext,
} from '../server-errors.ts';

const ErrorBody = z.object({
  message: z.string(),
  metadata: z.object({ raw: z.string() }).optional().catch(undefined),
});
/** Gemini wraps the error body in an array. */
const WrappedErrorBody = z.tuple([z.object({ error: ErrorBody })]).transform(([{ error }]) => error);

export function toModelError(error: unknown, sdkClass: typeof OpenAI, context: ErrorContext): ModelError {
  if (error instanceof ModelError) return error;
  if (error instanceof sdkClass.APIConnectionError) return createUnreachableError(context.baseUrlSetting);
  if (!(error instanceof sdkClass.APIError)) return createInterruptedError();
  const apiError = error as APIError;
  const failure = {
    status: apiError.status ?? getMidStreamStatus(apiError),
    message: getServerMessage(apiError) + (apiError.code === 'context_length_exceeded' ? ` [${apiError.code}]` : ''),
    headers: apiError.headers,
    isSpendLimit: [apiError.code, apiError.type].includes('insufficient_quota'),
  };
  return createServerError(failure, context);
}

/** OpenRouter, vLLM and llama.cpp put the HTTP status in `code`. */
function getMidStreamStatus({ code, type }: APIError): number {
  if (Number(code) >= 400) return Number(code);
  return type === 'invalid_request_error' ? 400 : 500;
}

function getServerMessage({ error: body, message }: APIError): string {
  const { data } = ErrorBody.or(WrappedErrorBody).safeParse(body);
  // OpenRouter passes the upstream provider's error in `metadata.raw`.
  return data ? [data.message, data.metadata?.raw].filter(Boolean).join(': ') : message.replace(/^\d{3} /, '');
}
