import { hasHtmlBody, isHtmlResponse } from '@trawl/fetch/content-type';
import { createResponseTimeoutError, createTruncatedResponseError, ignoreError, LoadError } from '@trawl/fetch/errors';
import type { FetchResult } from '@trawl/fetch/fetch-bytes';
import { raceWithSignal } from '@trawl/fetch/race-with-signal';
import type { Protocol } from 'puppeteer';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';
import { createWriteError } from '../read-only/check-controls.ts';
import type { WriteGuard } from '../read-only/write-guard.ts';
import { downloadInterceptedResponse, parseResponseHeaders } from './intercepted-response.ts';
import type { NavigationState, NonHtmlOutcome } from './navigation-state.ts';
import type { PageEvents } from './page-events.ts';
import { createSubframeRequestHandler } from './subframe-navigation.ts';
import { checkPausedRequest, handleScriptedRequest, isResponseEvent } from './write-interception.ts';

const RESPONSE_TIMEOUT_MS = 30_000;
const DOCUMENT_TIMEOUT_MS = 55_000;

export function trackNavigation(
  cdp: CDPSession,
  mainFrameId: string,
  events: PageEvents,
  guard: WriteGuard,
): NavigationState {
  /** The main frame's current request. Each redirect replaces it. */
  let currentRequest = {
    networkId: '',
    url: '',
    controller: new AbortController(),
    timer: undefined as NodeJS.Timeout | undefined,
  };
  let response: Pick<NavigationState, 'status' | 'headers' | 'refetch'> = {
    status: 200,
    headers: new Headers(),
    refetch: null,
  };
  let previousPhase: NavigationState['phase'] = 'parsed';
  let committedLoaderId = '';
  let retryCount = 0;

  const navigation: NavigationState = {
    phase: 'parsed',
    phaseStartedAt: 0,
    commitCount: 0,
    url: 'about:blank',
    ...response,
    isErrorPage: false,
    isTruncated: false,
    needsResubmission: false,
    nonHtmlOutcome: null,
    policy: null,
    releaseSlot() {
      clearTimeout(currentRequest.timer);
      currentRequest.controller.abort();
    },
  };

  function setPhase(phase: NavigationState['phase']): void {
    navigation.phase = phase;
    navigation.phaseStartedAt = Date.now();
    events.notifyWaiters();
  }

  function recordOutcome(nonHtmlOutcome: NonHtmlOutcome): void {
    if (nonHtmlOutcome instanceof LoadError) nonHtmlOutcome.details.url ??= currentRequest.url;
    navigation.nonHtmlOutcome ??= nonHtmlOutcome;
  }

  function startTimeout(timeoutMs: number): void {
    clearTimeout(currentRequest.timer);
    currentRequest.timer = setTimeout(() => {
      recordOutcome(createResponseTimeoutError(timeoutMs));
      navigation.releaseSlot();
      setPhase('parsed');
      cdp.send('Page.stopLoading').catch(ignoreError);
    }, timeoutMs);
  }

  const continueRequest = (requestId: string): Promise<void> => cdp.send('Fetch.continueRequest', { requestId });
  /** Aborts the request, which leaves the current document in the frame. */
  function abortRequest({ requestId, networkId }: Protocol.Fetch.RequestPausedEvent): Promise<void> {
    // A download has no `networkId` and emits no loading events, so its slot is released here.
    if (!networkId && !currentRequest.networkId) {
      navigation.releaseSlot();
      setPhase(previousPhase);
    }
    return cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  }

  function fulfillRequest(
    requestId: string,
    responseCode: number,
    headers: Record<string, string>,
    body = '',
  ): Promise<void> {
    const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
    return cdp.send('Fetch.fulfillRequest', { requestId, responseCode, responseHeaders, body });
  }

  async function handleRequest(event: Protocol.Fetch.RequestPausedEvent): Promise<void> {
    const {
      requestId,
      networkId = '',
      request: { url },
    } = event;
    navigation.releaseSlot();
    if (networkId !== currentRequest.networkId) retryCount = 0;
    if (navigation.phase !== 'requesting') previousPhase = navigation.phase;
    currentRequest = { networkId, url, controller: new AbortController(), timer: undefined };
    navigation.needsResubmission = false;
    setPhase('requesting');
    if (!navigation.policy) return abortRequest(event);
    const writeReason = checkPausedRequest(guard, event);
    if (writeReason) throw createWriteError(`The request was not sent, because ${writeReason}`);
    const { signal } = currentRequest.controller;
    await raceWithSignal(navigation.policy.checkRequest(url, signal), signal);
    startTimeout(RESPONSE_TIMEOUT_MS);
    return continueRequest(requestId);
  }

  async function handleResponse(event: Protocol.Fetch.RequestPausedEvent): Promise<void> {
    const { requestId, request, responseStatusCode: status } = event;
    const { policy } = navigation;
    if (!policy) return abortRequest(event);
    if (status === undefined) {
      if (event.networkId) return continueRequest(requestId);
      throw policy.createNetworkError(request.url, `the download failed (${event.responseErrorReason})`);
    }
    const headers = parseResponseHeaders(event);
    if (status >= 300 && status < 400 && headers.has('location')) return continueRequest(requestId);

    if (policy.checkRetry({ url: request.url, method: request.method, status, headers }, retryCount)) {
      retryCount++;
      // A 307 to the same URL repeats the request with its body, and applies the request policy again.
      return fulfillRequest(requestId, 307, { location: request.url });
    }
    const refetch = (): Promise<FetchResult> => policy.refetch(request, AbortSignal.timeout(DOCUMENT_TIMEOUT_MS));
    response = { status, headers, refetch: request.method === 'GET' ? refetch : null };
    if (isHtmlResponse(headers) && event.networkId) return continueRequest(requestId);

    startTimeout(DOCUMENT_TIMEOUT_MS);
    const document = await downloadInterceptedResponse(cdp, event, headers, () =>
      policy.refetch(request, currentRequest.controller.signal),
    );
    if (hasHtmlBody(document) && event.networkId) {
      const charset = /;.*/.exec(document.contentType ?? '')?.[0] ?? '';
      const body = Buffer.from(document.bytes).toString('base64');
      return fulfillRequest(requestId, status, { 'content-type': `text/html${charset}` }, body);
    }
    recordOutcome({ document, status });
    return abortRequest(event);
  }

  const handleSubframeRequest = createSubframeRequestHandler(cdp, navigation, guard);
  cdp.on('Fetch.requestPaused', (event) => {
    if (event.resourceType !== 'Document') return handleScriptedRequest(cdp, guard, event);
    if (event.frameId !== mainFrameId) return handleSubframeRequest(event);
    (isResponseEvent(event) ? handleResponse(event) : handleRequest(event)).catch((error: unknown) => {
      if ((event.networkId ?? '') === currentRequest.networkId && !currentRequest.controller.signal.aborted) {
        recordOutcome(error instanceof LoadError ? error : createTruncatedResponseError());
      }
      abortRequest(event).catch(ignoreError);
    });
  });
  cdp.on('Network.loadingFinished', ({ requestId }) => {
    if (requestId === currentRequest.networkId) navigation.releaseSlot();
  });
  cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled }) => {
    if (requestId !== currentRequest.networkId) return;
    navigation.releaseSlot();
    navigation.needsResubmission = errorText.endsWith('ERR_CACHE_MISS');
    if (requestId === committedLoaderId) navigation.isTruncated = !canceled;
    else if (!canceled && navigation.policy) {
      const { status } = response;
      const isEmptyError = /HTTP_RESPONSE_CODE_FAILURE|INVALID_AUTH/.test(errorText);
      const emptyDocument = { bytes: new Uint8Array(), contentType: undefined, url: currentRequest.url };
      recordOutcome(
        isEmptyError
          ? { document: emptyDocument, status }
          : navigation.policy.createNetworkError(currentRequest.url, errorText),
      );
    }
    // A failed request is followed by an error page commit; a cancelled request emits no further event.
    if (navigation.phase === 'parsing') setPhase('parsed');
    else if (navigation.phase === 'requesting' && canceled) setPhase(previousPhase);
  });
  cdp.on('Page.frameNavigated', ({ frame }) => {
    if (frame.id !== mainFrameId) return;
    committedLoaderId = frame.unreachableUrl ? '' : frame.loaderId;
    const url = frame.unreachableUrl ?? frame.url + (frame.urlFragment ?? '');
    Object.assign(navigation, response, {
      url,
      isErrorPage: !!frame.unreachableUrl,
      isTruncated: false,
      commitCount: navigation.commitCount + 1,
    } satisfies Partial<NavigationState>);
    // A script may have started another navigation already: events from different processes can be reordered.
    const isSuperseded =
      navigation.phase === 'requesting' &&
      frame.loaderId !== currentRequest.networkId &&
      !currentRequest.controller.signal.aborted;
    if (isSuperseded) return void (previousPhase = 'parsed');
    clearTimeout(currentRequest.timer);
    setPhase('parsing');
  });
  cdp.on('Page.domContentEventFired', () => {
    previousPhase = 'parsed';
    if (navigation.phase === 'parsing') setPhase('parsed');
  });

  return navigation;
}
