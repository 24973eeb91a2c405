import type { ErrorBody } from '@trawl/contract/error-body';
import { ERROR_STATUS } from '@trawl/contract/errors';
import { isDbUnavailable } from '@trawl/db/unavailable';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import { ApiError, createInvalidFieldError, createUnavailableError } from './api-error.ts';
import { sendJson } from './respond.ts';

export const handleUnknownRoute: RequestHandler = ({ method, path }) => {
  throw new ApiError('NOT_FOUND', `No route for ${method} ${path}. The routes are listed at /docs`);
};

export const handleErrors: ErrorRequestHandler = async (error: unknown, _req, res, _next) => {
  const { code, message, options } = toApiError(error, res.locals.requestId);
  if (ERROR_STATUS[code] >= 500) res.locals.failure = error;
  // Destroys the connection so that the client cannot mistake a partial response for a complete one.
  if (res.headersSent) return void res.destroy();
  res.set(options.headers ?? {});
  await sendJson(res, ERROR_STATUS[code], { code, message, details: options.details } satisfies ErrorBody);
};

function toApiError(error: unknown, requestId: string): ApiError {
  if (error instanceof ApiError) return error;
  if (isDbUnavailable(error)) return createUnavailableError('The database is unavailable. Try again shortly');
  // Express and `express.static` set a 4xx `status` on client errors, such as invalid percent-encoding.
  const { status = 500, message } = error as Error & { status?: number };
  if (status < 500) return createInvalidFieldError('request', message);
  return new ApiError('INTERNAL', `Internal server error. The server log has the cause under request id ${requestId}`);
}
