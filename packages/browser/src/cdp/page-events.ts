import type { LoadError } from '@trawl/fetch/errors';

/** Callbacks through which the navigation and traffic trackers signal their page. */
export interface PageEvents {
  /** Resolves the pending `waitForEvent` call, if any. */
  notifyWaiters(): void;
  /** Closes the page and aborts its signal with `cause`. */
  abortPage(cause: LoadError): void;
}
