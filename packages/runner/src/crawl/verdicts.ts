import { JobError } from '@trawl/agent/job-error';
import { LoaderUnavailableError } from '@trawl/fetch/errors';
import type { LoadFailure } from '@trawl/fetch/page-loader';
import { ModelError } from '@trawl/llm/errors';
import { SchemaError } from '@trawl/schema/errors';
import { toFailure } from '../run-job.ts';
import type { FailureReason, PageVerdict, SkipReason } from './types.ts';

type Failure = Extract<PageVerdict, { status: 'failed' }>;

/** Ends a page with `verdict` from inside a strategy. */
export class VerdictError extends Error {
  readonly verdict: Failure;

  constructor(verdict: Failure) {
    super(verdict.error);
    this.verdict = verdict;
  }
}

export function createSkip(reason: SkipReason, error: string): PageVerdict {
  return { status: 'skipped', reason, error };
}

export function createLayoutSkip({ declineCount }: { declineCount: number }): PageVerdict {
  return createSkip('no_record', `the page has the layout of ${declineCount} pages on which the model found no answer`);
}

export function createFailure(reason: FailureReason, error: string, isTransient = false): Failure {
  return { status: 'failed', reason, error, isTransient };
}

export function createDeferral(error: string, retryAfterMs: number): Failure {
  return { ...createFailure('deferred', error, true), retryAfterMs };
}

/** A page is skipped only if the failure shows that it has no record, or that it must not be read. */
export function classifyLoadFailure({ reason, status = 0, message: error, retryAfterMs }: LoadFailure): PageVerdict {
  switch (reason) {
    case 'http':
      if (status === 404 || status === 410) return createSkip('not_found', error);
      return { ...createFailure(reason, error, status >= 500 || status === 408 || status === 429), retryAfterMs };
    case 'robots':
      if (retryAfterMs !== undefined) return createDeferral(error, retryAfterMs);
      // `status` is that of an unreachable robots.txt.
      return status > 0 ? createFailure('http', error, true) : createSkip(reason, error);
    case 'off_site':
    case 'refused':
    case 'unreadable':
      return createSkip(reason, error);
    case 'network':
    case 'timeout':
      return createFailure(reason, error, true);
    case 'crashed':
    case 'gone':
      return createFailure('browser', error, true);
    case 'guard':
    case 'blocked':
    case 'too_large':
      return createFailure(reason, error);
  }
}

export function classifyError(error: unknown): Failure {
  if (error instanceof VerdictError) return error.verdict;
  const failure = { ...createFailure('internal', ''), ...toFailure(error) };
  if (error instanceof LoaderUnavailableError) return { ...failure, reason: 'browser', isTransient: true };
  if (error instanceof SchemaError) return { ...failure, reason: 'agent' };
  if (error instanceof ModelError)
    return { ...failure, reason: 'model', isTransient: error.isRetryable, retryAfterMs: error.retryAfterMs };
  if (!(error instanceof JobError)) return failure;
  return createFailure('agent', error.detail ? `${error.message}: ${error.detail}` : error.message);
}
