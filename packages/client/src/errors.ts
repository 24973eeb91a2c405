import type { ErrorBody } from '@trawl/contract/error-body';
import type { ErrorCode } from '@trawl/contract/errors';
import type { Job } from '@trawl/contract/jobs';

export type TrawlErrorCode =
  | ErrorCode
  | 'CONNECTION_FAILED'
  | 'JOB_FAILED'
  | 'JOB_CANCELLED'
  | 'INVALID_INPUT'
  | 'INVALID_SIGNATURE';

export class TrawlError extends Error {
  override name = 'TrawlError';
  readonly code: TrawlErrorCode;

  constructor(code: TrawlErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An HTTP error response from the API. */
export class ApiError extends TrawlError {
  override name = 'ApiError';
  readonly status: number;
  readonly details: ErrorBody['details'];
  readonly retryAfterS: number;

  constructor(status: number, body: ErrorBody, retryAfterS: number) {
    super(body.code, body.message);
    this.status = status;
    this.details = body.details;
    this.retryAfterS = retryAfterS;
  }
}

/** A job that failed or was cancelled, or whose result does not match the Zod schema. */
export class JobError extends TrawlError {
  override name = 'JobError';
  readonly job: Job;

  constructor(job: Job, message = job.error ?? 'the job was cancelled') {
    super(job.status === 'cancelled' ? 'JOB_CANCELLED' : 'JOB_FAILED', message);
    this.job = job;
  }
}
