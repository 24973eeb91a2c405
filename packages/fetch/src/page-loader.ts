import type { IdRegistry } from '@trawl/reader/ids';
import type { PageView } from '@trawl/reader/page-view';
import type { JobContext } from './job-context.ts';
import type { PageParser } from './page-parser.ts';

/** Creates page loaders. A worker has one factory, shared by all jobs. */
export interface PageLoaderFactory {
  /** Creates a loader with isolated state for one job. Aborting `signal` rejects its pending operations. */
  openSession(signal: AbortSignal, options?: SessionOptions): Promise<PageLoader>;
  /** Resolves when pages can be loaded; otherwise rejects with a `LoaderUnavailableError`. */
  waitUntilReady(): Promise<void>;
  getUserAgent(): Promise<string>;
  close(): Promise<void>;
}

export interface SessionOptions {
  /** Defaults to a new parser on the calling thread. */
  parser?: PageParser;
  settings?: SessionSettings;
}

/** Per-job values for a loader. They cross a thread boundary, so they are plain data. */
export interface SessionSettings extends JobContext {
  /** A canonical BCP 47 language tag. */
  locale?: string;
  /** An IANA time zone name. */
  timezone?: string;
  /** If set, URLs that the agent selects must be on one of these hosts, with or without "www.". */
  allowedHosts?: string[];
  /** Globs of the paths that are never loaded, not even after a redirect. */
  excludedPaths?: string[] | undefined;
}

/** Whether a URL was supplied by the API caller or selected by the agent. */
export type UrlSource = 'caller' | 'agent';

export interface OpenOptions {
  chosenBy: UrlSource;
  /** First deletes the session's cookies, and the web storage and databases of the URL's origin. */
  clearsState?: boolean;
}

/** Loads pages and documents for one job, under the request policy. */
export interface PageLoader {
  /** Allocator of page view ids, shared by all pages of the job. */
  readonly ids: IdRegistry;
  /** Number of pages and documents loaded so far. */
  readonly pagesLoaded: number;
  /** Loads and parses `url`. robots.txt applies only if `chosenBy` is `agent`. */
  openPage(url: string, options: OpenOptions): Promise<LoadResult>;
  /** Never rejects, so callers do not have to await it. */
  close(): Promise<void>;
}

export interface Tab {
  /** Performs `action`, waits for the page to settle and reads it. The tab stays open if a click loads a document. */
  performAction(action: PageAction): Promise<LoadResult>;
  close(): Promise<void>;
}

/** `acceptsConfirm`: accepts the `confirm` dialogs of this action, which are otherwise dismissed. */
export type PageAction =
  /** `defersCapture`: the caller will repeat the action, and accepts a result with `isCaptureDeferred`. */
  | { do: 'click'; id: string; defersCapture?: boolean; acceptsConfirm?: boolean }
  /** For elements that have no id in the page view, such as targets of a delegated click listener. */
  | { do: 'click'; text: string; defersCapture?: boolean; acceptsConfirm?: boolean }
  | { do: 'type'; id: string; text: string; submit?: boolean; acceptsConfirm?: boolean }
  | { do: 'select'; id: string; option: string; acceptsConfirm?: boolean }
  /** Scrolls the container of `node`, or the main container. `next`: one viewport. `past`: aligns `node` to the top, `last`: its last sibling. */
  | { do: 'scroll'; to: 'start' | 'next' | 'past' | 'last' | 'end'; node?: number; defersCapture?: boolean }
  /** Waits up to `seconds` for a change. Returns immediately if no request or timer is pending. */
  | { do: 'wait'; seconds?: number }
  | { do: 'back' };

/** Expected failures are returned as values. Methods reject only on abort or with a `LoaderUnavailableError`. */
export type LoadResult = LoadedPage | LoadFailure;

/** A non-GET or refused request that an action caused. */
export interface ActionRequest {
  method: string;
  /** Without the query string. */
  url: string;
  count: number;
  /** Set if the request was not sent. */
  refusalReason?: string;
}

export interface LoadedPage {
  kind: 'read';
  /** Identical (`===`) to the previous view if a scroll or wait caused no mutation. */
  view: PageView;
  status: number;
  /** Null if the content supports no actions, such as a PDF. After a click that opens a popup, the popup's tab. */
  tab: Tab | null;
  /** Messages for the model about dialogs, login forms and pending requests. */
  notices: string[];
  requests?: ActionRequest[];
  /** The response was incomplete, so the end of the page may be missing. */
  isPartial?: boolean;
  /** Requests or timers started since the load or the last action are pending, so a `wait` may add content. */
  pending?: boolean;
  /** Description of a data request that has failed since the load or the last action. */
  failedRequest?: string;
  /** Set after a scroll: true if the container is scrolled to its end. */
  atEnd?: boolean;
  /** Set after a scroll: the height without text after its `node`, and the container's height unless it is the window. */
  blankExtent?: { pixels: number; containerPixels?: number };
  /** The action added text and can be repeated, and `view` is still that of the last capture. */
  isCaptureDeferred?: boolean;
  /** The document's most recent response with a success status whose JSON body reports an error. */
  errorBody?: { description: string; receivedAt: number; isLaterPage: boolean };
  /** A grid reserves width for columns that it does not render. */
  hasUnrenderedColumns?: boolean;
}

export interface LoadFailure {
  kind: 'failed';
  /** `guard`: a private IP address. `blocked`: a bot check. `refused`: a forbidden action. `gone`: a stale id or tab. */
  reason:
    | 'guard'
    | 'robots'
    | 'off_site'
    | 'network'
    | 'http'
    | 'blocked'
    | 'timeout'
    | 'crashed'
    | 'too_large'
    | 'unreadable'
    | 'refused'
    | 'gone';
  url: string;
  status?: number;
  /** Set if the host allows no request for this long. */
  retryAfterMs?: number;
  requests?: ActionRequest[];
  /** Message for the model that states the cause and suggests a next action. */
  message: string;
}
