import type { ErrorBody } from '@trawl/contract/error-body';
import type { ErrorCode } from '@trawl/contract/errors';

interface ApiErrorOptions {
  details?: ErrorBody['details'];
  headers?: Record<string, string>;
}

/** An error whose `code` and `message` are safe to send to the client. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly options: ApiErrorOptions;

  constructor(code: ErrorCode, message: string, options: ApiErrorOptions = {}) {
    super(message);
    this.code = code;
    this.options = options;
  }
}

export function createInvalidFieldsError(details: NonNullable<ErrorBody['details']>): ApiError {
  const summary = details.map(({ field, message }) => `${field}: ${message}`).join('; ');
  return new ApiError('INVALID_REQUEST', summary, { details });
}

export function createInvalidFieldError(field: string, message: string): ApiError {
  return createInvalidFieldsError([{ field, message }]);
}

export function throwNotFound(resourceName: string): never {
  throw new ApiError('NOT_FOUND', `${resourceName} not found`);
}

export function createUnavailableError(message: string): ApiError {
  return new ApiError('UNAVAILABLE', message, { headers: { 'Retry-After': '1' } });
}
