import { isHtmlResponse } from '@trawl/fetch/content-type';
import { createTruncatedResponseError, ignoreError, LoadError } from '@trawl/fetch/errors';
import type { RequestPolicy } from '@trawl/fetch/request-policy';
import type { Protocol } from 'puppeteer';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';
import type { WriteGuard } from '../read-only/write-guard.ts';
import { downloadInterceptedResponse, parseResponseHeaders } from './intercepted-response.ts';
import type { NavigationState } from './navigation-state.ts';
import { checkPausedRequest } from './write-interception.ts';

type RequestPausedEvent = Protocol.Fetch.RequestPausedEvent;

const POLICY_TIMEOUT_MS = 45_000;

/**
 * Creates the handler for intercepted subframe requests. Navigations caused by a link click are subject to the request
 * policy and can yield a non-HTML document; all other requests continue unless `guard` refuses them.
 */
export function createSubframeRequestHandler(
  cdp: CDPSession,
  navigation: NavigationState,
  guard: WriteGuard,
): (event: RequestPausedEvent) => void {
  const clickedFrameIds = new Set<string>();
  cdp.on('Page.frameRequestedNavigation', ({ frameId, reason }) => {
    if (reason === 'anchorClick') clickedFrameIds.add(frameId);
    else clickedFrameIds.delete(frameId);
  });

  /** Applies `policy` to a request, or downloads a non-HTML response. Returns false if the request must be aborted. */
  async function shouldContinueRequest(event: RequestPausedEvent, policy: RequestPolicy): Promise<boolean> {
    const { request, responseStatusCode: status } = event;
    if (event.responseErrorReason) return true;
    if (status === undefined) {
      const slotController = new AbortController();
      await policy
        .checkRequest(request.url, AbortSignal.any([slotController.signal, AbortSignal.timeout(POLICY_TIMEOUT_MS)]))
        .finally(() => slotController.abort());
      return true;
    }
    const headers = parseResponseHeaders(event);
    if (status >= 300 && status < 400) return true;
    clickedFrameIds.delete(event.frameId);
    if (isHtmlResponse(headers) || status === 204 || !headers.has('content-type')) return true;
    const refetch = (): ReturnType<RequestPolicy['refetch']> =>
      policy.refetch(request, AbortSignal.timeout(POLICY_TIMEOUT_MS));
    navigation.nonHtmlOutcome ??= { document: await downloadInterceptedResponse(cdp, event, headers, refetch), status };
    return false;
  }

  async function handlePausedRequest(event: RequestPausedEvent): Promise<void> {
    const { requestId, frameId, request } = event;
    if (checkPausedRequest(guard, event)) return cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    const { policy } = navigation;
    const shouldContinue =
      !policy ||
      !clickedFrameIds.has(frameId) ||
      (await shouldContinueRequest(event, policy).catch((error: unknown) => {
        const failure = error instanceof LoadError ? error : createTruncatedResponseError();
        failure.details.url ??= request.url;
        navigation.nonHtmlOutcome ??= failure;
        return false;
      }));
    await (shouldContinue
      ? cdp.send('Fetch.continueRequest', { requestId })
      : cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }));
  }

  return (event) => void handlePausedRequest(event).catch(ignoreError);
}
