import { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { ModelError } from '../errors.ts';
import {
  createInterruptedError,
  createServerError,
  createUnreachableError,
  type ErrorContext,
} from '../server-errors.ts';

/** A mid-stream error has a type but no HTTP status. */
const STATUS_BY_ERROR_TYPE: Record<string, number> = {
  rate_limit_error: 429,
  api_error: 500,
  timeout_error: 504,
  overloaded_error: 529,
};

const isApiError = (error: unknown): error is APIError => error instanceof APIError;

export function toModelError(error: unknown, context: ErrorContext): ModelError {
  if (error instanceof ModelError) return error;
  // Clients compare this job error as a fixed string, so it names no setting.
  if (error instanceof APIConnectionError) return createUnreachableError();
  if (!isApiError(error)) return createInterruptedError();
  const failure = {
    status: error.status ?? STATUS_BY_ERROR_TYPE[error.type ?? 'api_error'] ?? 400,
    message: typeof error.apiMessage === 'string' ? error.apiMessage : error.message,
    headers: error.headers,
    isSpendLimit: error.errorCode?.endsWith('spend_limit_reached') ?? false,
  };
  return createServerError(failure, context);
}
