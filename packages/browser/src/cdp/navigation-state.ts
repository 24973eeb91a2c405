import type { LoadError } from '@trawl/fetch/errors';
import type { FetchResult } from '@trawl/fetch/fetch-bytes';
import type { RequestPolicy } from '@trawl/fetch/request-policy';
import type { DocumentSource } from '@trawl/reader/read-document';

export interface NavigationPolicy extends RequestPolicy {
  /** Creates the error for a failed request to `url`, from the proxy's connection error or else from `errorText`. */
  createNetworkError(url: string, errorText: string): LoadError;
}

/** The result of a navigation that produced an error or a non-HTML document. */
export type NonHtmlOutcome = LoadError | { document: DocumentSource; status: number };

/** Navigation state of a tab's main frame. */
export interface NavigationState {
  /** `requesting`: the response is not committed yet. `parsing`: committed, but DOMContentLoaded has not fired. */
  phase: 'requesting' | 'parsing' | 'parsed';
  phaseStartedAt: number;
  /** Number of documents committed in the frame. */
  commitCount: number;
  url: string;
  status: number;
  headers: Headers;
  /** Repeats the request for the committed document outside Chromium. Null unless it was a GET request. */
  refetch: (() => Promise<FetchResult>) | null;
  /** The committed document is Chromium's network error page. */
  isErrorPage: boolean;
  /** The body of the committed response ended prematurely. */
  isTruncated: boolean;
  /** A history navigation reached a POST response that is not in the cache. */
  needsResubmission: boolean;
  nonHtmlOutcome: NonHtmlOutcome | null;
  /** If null, all main-frame requests are aborted. */
  policy: NavigationPolicy | null;
  /** Releases the host's concurrency slot without waiting for the response to end. */
  releaseSlot(): void;
}
