import { ignoreError } from '@trawl/fetch/errors';
import type { Protocol } from 'puppeteer';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';
import type { JobWriteState, WriteGuard } from '../read-only/write-guard.ts';

type RequestPausedEvent = Protocol.Fetch.RequestPausedEvent;

const DOCUMENT_PATTERNS: Protocol.Fetch.RequestPattern[] = [
  { resourceType: 'Document', requestStage: 'Request' },
  { resourceType: 'Document', requestStage: 'Response' },
];
/** The resource types whose method or body a script controls. */
const SCRIPTED_PATTERNS = (['XHR', 'Fetch', 'Ping'] as const).map((resourceType) => ({ resourceType }));

/** Intercepts documents, and also the requests of scripts while `guard` is active. */
export function updateInterception(cdp: CDPSession, guard: WriteGuard): Promise<void> {
  return cdp.send('Fetch.enable', { patterns: [...DOCUMENT_PATTERNS, ...(guard.isActive ? SCRIPTED_PATTERNS : [])] });
}

export function isResponseEvent({ responseStatusCode, responseErrorReason }: RequestPausedEvent): boolean {
  return responseStatusCode !== undefined || responseErrorReason !== undefined;
}

/** Returns the reason why `guard` refuses the paused request, if it does. */
export function checkPausedRequest(guard: WriteGuard | undefined, event: RequestPausedEvent): string | undefined {
  if (!guard?.isActive || isResponseEvent(event)) return undefined;
  const { method, url, headers, hasPostData, postDataEntries = [] } = event.request;
  const chunks = postDataEntries.flatMap(({ bytes }) => (bytes === undefined ? [] : Buffer.from(bytes, 'base64')));
  const isOpaque = hasPostData && chunks.length === 0;
  return guard.checkRequest({ method, url, headers, body: isOpaque ? null : Buffer.concat(chunks).toString() });
}

/** Continues or fails a script's request. `AccessDenied` makes the traffic monitor count it as a failed request. */
export function handleScriptedRequest(cdp: CDPSession, guard: WriteGuard | undefined, event: RequestPausedEvent): void {
  const { requestId } = event;
  (checkPausedRequest(guard, event)
    ? cdp.send('Fetch.failRequest', { requestId, errorReason: 'AccessDenied' })
    : cdp.send('Fetch.continueRequest', { requestId })
  ).catch(ignoreError);
}

/** Resumes a shared worker or service worker, whose requests belong to no tab, under the job's latest guard. */
export function attachWorker(cdp: CDPSession, jobState: JobWriteState): void {
  cdp.on('Fetch.requestPaused', (event) => handleScriptedRequest(cdp, jobState.latestGuard, event));
  cdp.send('Fetch.enable', { patterns: SCRIPTED_PATTERNS }).catch(ignoreError);
  cdp.send('Runtime.runIfWaitingForDebugger').catch(ignoreError);
}
