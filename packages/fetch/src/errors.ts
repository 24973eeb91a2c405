import type { LoadFailure } from './page-loader.ts';

/** The loader failed to start or has crashed. `message` is safe to show to the API caller. */
export class LoaderUnavailableError extends Error {
  readonly code: 'BROWSER_UNAVAILABLE' | 'BROWSER_NO_SANDBOX' | 'BROWSER_LOST';

  constructor(code: LoaderUnavailableError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'LoaderUnavailableError';
    this.code = code;
  }
}

/**
 * Aborts a page load. Loaders convert it to a `LoadFailure` and never throw it to their callers.
 * `message` reaches API callers, so it states only the cause: advice for the model belongs in the agent.
 */
export class LoadError extends Error {
  readonly reason: LoadFailure['reason'];
  readonly details: Partial<Pick<LoadFailure, 'url' | 'status' | 'retryAfterMs'>>;

  constructor(reason: LoadFailure['reason'], message: string, details: LoadError['details'] = {}) {
    super(message);
    this.name = 'LoadError';
    this.reason = reason;
    this.details = details;
  }

  toFailure(url: string): LoadFailure {
    return { kind: 'failed', reason: this.reason, url, ...this.details, message: this.message };
  }
}

export function createTruncatedResponseError(): LoadError {
  return new LoadError('network', 'The response was truncated.');
}

export function createResponseTimeoutError(timeoutMs: number): LoadError {
  return new LoadError('timeout', `The site took more than ${timeoutMs / 1000} s to answer.`);
}

export function createTabClosedError(): LoadError {
  return new LoadError('gone', 'That tab is closed.');
}

export function createTooLargeError(resourceType: string, limit: string): LoadError {
  return new LoadError('too_large', `The ${resourceType} is over the limit of ${limit}.`);
}

export function formatMebibytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MiB`;
}

/** No-op rejection handler for operations whose result is not needed. */
export function ignoreError(): void {}
