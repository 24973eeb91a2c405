import { isLaterPageRequest } from '@trawl/lexicon/page-parameters';
import type { JsonResponse } from '@trawl/reader/model/script-data';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';

/** The most bytes retained for one document, and so also for one response. */
export const MAX_JSON_BYTES = 2 * 1024 * 1024;
const MAX_REQUESTS = 500;

interface JsonRequest {
  url: string;
  /** The value of `actionCount` when the request was sent. */
  actionCount: number;
  isLaterPage: boolean;
  byteCount: number;
  isJson: boolean;
  /** Set once the response has finished. Resolves to undefined if Chromium has evicted the body. */
  body?: Promise<string | undefined>;
}

/** Retains the JSON responses that the scripts of a tab's current document request. */
export interface JsonResponseStore {
  /** Returns the responses in request order. An endpoint with a missing response is omitted, as its rows are incomplete. */
  listResponses(): Promise<JsonResponse[]>;
  /** After this call, a new first page from an endpoint replaces its earlier responses, as a changed filter does. */
  markActionStart(): void;
}

export function trackJsonResponses(cdp: CDPSession, mainFrameId: string): JsonResponseStore {
  const requests = new Map<string, JsonRequest>();
  const incompleteEndpoints = new Set<string>();
  let actionCount = 0;

  function deleteRequests(predicate: (request: JsonRequest) => boolean): void {
    for (const [requestId, request] of requests) if (predicate(request)) requests.delete(requestId);
  }

  function retainResponse(requestId: string, request: JsonRequest): void {
    const endpoint = getEndpointKey(request.url);
    const isSameEndpoint = (other: JsonRequest): boolean => getEndpointKey(other.url) === endpoint;
    if (!request.isLaterPage)
      deleteRequests((other) => other.actionCount < request.actionCount && isSameEndpoint(other));
    const byteCount = requests.values().reduce((total, other) => total + (other.isJson ? other.byteCount : 0), 0);
    if (byteCount > MAX_JSON_BYTES || requests.size > MAX_REQUESTS) incompleteEndpoints.add(endpoint);
    if (incompleteEndpoints.has(endpoint)) return deleteRequests(isSameEndpoint);
    request.body = cdp.send('Network.getResponseBody', { requestId }).then(
      ({ body, base64Encoded }) => (base64Encoded ? Buffer.from(body, 'base64').toString() : body),
      () => void incompleteEndpoints.add(endpoint),
    );
  }

  cdp.on('Network.requestWillBeSent', ({ requestId, request: { url, postData }, type, frameId }) => {
    if (frameId !== mainFrameId || (type !== 'XHR' && type !== 'Fetch') || !url.startsWith('http')) return;
    const isLaterPage = isLaterPageRequest(url, postData);
    requests.set(requestId, { url, actionCount, isLaterPage, byteCount: 0, isJson: false });
  });
  cdp.on('Network.responseReceived', ({ requestId, response: { status, mimeType } }) => {
    const request = requests.get(requestId);
    if (request && status === 200 && mimeType.includes('json')) request.isJson = true;
    else requests.delete(requestId);
  });
  cdp.on('Network.dataReceived', ({ requestId, dataLength }) => {
    const request = requests.get(requestId);
    if (request) request.byteCount += dataLength;
  });
  cdp.on('Network.loadingFinished', ({ requestId }) => {
    const request = requests.get(requestId);
    if (request) retainResponse(requestId, request);
  });
  cdp.on('Network.loadingFailed', ({ requestId }) => void requests.delete(requestId));
  cdp.on('Page.frameNavigated', ({ frame }) => {
    if (frame.id !== mainFrameId) return;
    requests.clear();
    incompleteEndpoints.clear();
  });

  return {
    async listResponses() {
      const responses = await Promise.all(
        [...requests.values()].map(async ({ url, body }) => ({ endpoint: getEndpointKey(url), body: await body })),
      );
      const seenBodies = new Set<string>();
      return responses.flatMap(({ endpoint, body }) => {
        if (body === undefined || incompleteEndpoints.has(endpoint) || seenBodies.has(body)) return [];
        seenBodies.add(body);
        return { name: URL.parse(endpoint)?.pathname ?? '', body };
      });
    },
    markActionStart() {
      actionCount++;
    },
  };
}

/** Returns `url` without its query string and numeric segments. */
export function getEndpointKey(url: string): string {
  return url.replace(/[?#].*/, '').replace(/\/\d+(?=\/|\.json|$)/g, '/');
}
