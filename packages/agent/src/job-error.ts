import { JOB_ERRORS } from '@trawl/contract/errors';

/** Fails a job. `message` becomes the job's `error`, so it must contain no secret or stack trace. */
export class JobError extends Error {
  /** The specific cause, written to the trace when `message` is a fixed error string. */
  readonly detail: string | undefined;

  constructor(message: string, detail?: string) {
    super(message);
    this.detail = detail;
  }
}

export const createBudgetError = (detail: string): JobError => new JobError(JOB_ERRORS.budget, detail);

/** Returns true if `error` reports that the model found no answer. */
export function isUnsatisfiedError(error: unknown): error is JobError {
  return error instanceof JobError && error.message === JOB_ERRORS.unsatisfied;
}
