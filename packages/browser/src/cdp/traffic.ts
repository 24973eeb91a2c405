import { LIMITS } from '@trawl/contract/limits';
import { formatMebibytes, createTooLargeError } from '@trawl/fetch/errors';
import { isLaterPageRequest } from '@trawl/lexicon/page-parameters';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';
import { getDomain } from 'tldts';
import { getEndpointKey, type JsonResponseStore, trackJsonResponses } from './json-responses.ts';
import type { PageEvents } from './page-events.ts';

const DATA_TYPES = new Set(['XHR', 'Fetch']);
const TRACKED_TYPES = new Set([...DATA_TYPES, 'Document', 'Script', 'Stylesheet', 'EventSource']);
/** Excludes 400 and 404, which many sites return for a page number past the end of a list. */
const isErrorStatus = (status: number): boolean => status >= 500 || [401, 403, 408, 429].includes(status);

export interface TrackedRequest {
  url: string;
  type: string;
  startedAt: number;
  /** Started since the load or the last action. */
  isFresh: boolean;
  /** True for a WebSocket or EventSource that has received a message; it may never close. */
  hasReceivedMessage: boolean;
}

/** Tracks the requests that can change a tab's content. */
export interface TrafficMonitor {
  getPendingRequests(): TrackedRequest[];
  listJsonResponses: JsonResponseStore['listResponses'];
  /** Timestamp of the last network activity. */
  readonly lastActivityAt: number;
  /** Description of a failed data request that has not been retried successfully. */
  readonly failure: string | undefined;
  /** True if a fresh same-site data request is pending. */
  readonly hasPendingDataRequest: boolean;
  /** Clears `isFresh` on all pending requests, so that they are not attributed to the next action. */
  markActionStart(): void;
}

export function trackTraffic(cdp: CDPSession, mainFrameId: string, events: PageEvents): TrafficMonitor {
  const requests = new Map<
    string,
    TrackedRequest & { frameId?: string | undefined; byteCount: number; isPagination?: boolean }
  >();
  /** URLs that have returned JSON to this page, without query strings and numeric segments. */
  const dataEndpoints = new Set<string>();
  /** Keyed by URL. Pagination failures persist across actions, because pages prefetch and rarely retry. */
  const failures = new Map<string, { message: string; isPersistent?: boolean }>();
  const jsonResponses = trackJsonResponses(cdp, mainFrameId);
  let pageUrl = '';
  let lastActivityAt = 0;

  function addRequest(id: string, url: string, type: string, frameId?: string, isPagination?: boolean): void {
    lastActivityAt = Date.now();
    requests.set(id, {
      url,
      type,
      frameId,
      isPagination,
      startedAt: lastActivityAt,
      isFresh: true,
      hasReceivedMessage: false,
      byteCount: 0,
    });
  }

  function removeRequest({ requestId }: { requestId: string }): void {
    if (!requests.delete(requestId)) return;
    lastActivityAt = Date.now();
    events.notifyWaiters();
  }

  function handleMessage({ requestId }: { requestId: string }): void {
    const request = requests.get(requestId);
    if (request) request.hasReceivedMessage = true;
    events.notifyWaiters();
  }

  function isSameSiteDataRequest({ isFresh, type, url }: TrackedRequest): boolean {
    return isFresh && DATA_TYPES.has(type) && getSite(url) === getSite(pageUrl);
  }

  /** Cross-site failures count only for endpoints that have returned JSON, to exclude analytics and ad requests. */
  function isKnownDataEndpoint({ isFresh, type, url }: TrackedRequest): boolean {
    return isFresh && DATA_TYPES.has(type) && dataEndpoints.has(getEndpointKey(url));
  }

  function recordResult(id: string, errorText: string | null): void {
    const request = requests.get(id);
    if (request && !errorText) failures.delete(request.url);
    else if (request && (request.isPagination || isSameSiteDataRequest(request) || isKnownDataEndpoint(request)))
      failures.set(request.url, { message: `${errorText} from ${request.url}`, isPersistent: request.isPagination });
  }

  cdp.on('Network.requestWillBeSent', ({ requestId, request, type = '', frameId }) => {
    if (!TRACKED_TYPES.has(type)) return;
    const isPagination =
      frameId === mainFrameId && DATA_TYPES.has(type) && isLaterPageRequest(request.url, request.postData);
    addRequest(requestId, request.url, type, frameId, isPagination);
  });
  cdp.on('Network.responseReceived', ({ requestId, frameId, response: { status, mimeType, url } }) => {
    if (frameId === mainFrameId && status === 200 && mimeType.includes('json')) dataEndpoints.add(getEndpointKey(url));
    recordResult(requestId, isErrorStatus(status) ? `HTTP ${status}` : null);
  });
  cdp.on('Network.dataReceived', ({ requestId, dataLength }) => {
    const request = requests.get(requestId);
    if (!request) return;
    if (!DATA_TYPES.has(request.type) && request.type !== 'EventSource') lastActivityAt = Date.now();
    // `dataLength` is the decompressed size, so the limit also applies to compression bombs.
    request.byteCount += dataLength;
    if (request.byteCount > LIMITS.pageBytes)
      events.abortPage(createTooLargeError('page', formatMebibytes(LIMITS.pageBytes)));
  });
  cdp.on('Network.loadingFinished', removeRequest);
  cdp.on('Network.loadingFailed', (event) => {
    if (!event.canceled && !event.blockedReason) recordResult(event.requestId, event.errorText);
    removeRequest(event);
  });
  cdp.on('Network.webSocketCreated', ({ requestId, url }) => addRequest(requestId, url, 'WebSocket'));
  cdp.on('Network.webSocketFrameReceived', handleMessage);
  cdp.on('Network.eventSourceMessageReceived', handleMessage);
  cdp.on('Network.webSocketClosed', removeRequest);

  // Chromium does not always emit a completion event for the requests of a detached document.
  cdp.on('Page.frameDetached', ({ frameId }) => {
    for (const [requestId, request] of requests) if (request.frameId === frameId) removeRequest({ requestId });
  });
  cdp.on('Page.frameNavigated', ({ frame }) => {
    if (frame.id !== mainFrameId) return;
    pageUrl = frame.url;
    dataEndpoints.clear();
    failures.clear();
    for (const id of requests.keys()) if (id !== frame.loaderId) requests.delete(id);
  });

  return {
    getPendingRequests: () => [...requests.values()],
    listJsonResponses: () => jsonResponses.listResponses(),
    get lastActivityAt() {
      return lastActivityAt;
    },
    get failure() {
      return failures.values().next().value?.message;
    },
    get hasPendingDataRequest() {
      return requests.values().some(isSameSiteDataRequest);
    },
    markActionStart() {
      jsonResponses.markActionStart();
      for (const [url, { isPersistent }] of failures) if (!isPersistent) failures.delete(url);
      for (const request of requests.values()) request.isFresh = false;
    },
  };
}

function getSite(url: string): string | undefined {
  return getDomain(url, { allowPrivateDomains: true }) ?? URL.parse(url)?.hostname;
}
