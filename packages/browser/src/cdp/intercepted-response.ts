import { downloadDocument } from '@trawl/fetch/download-document';
import { ignoreError } from '@trawl/fetch/errors';
import type { FetchResult } from '@trawl/fetch/fetch-bytes';
import type { DocumentSource } from '@trawl/reader/read-document';
import type { Protocol } from 'puppeteer';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';

const CHUNK_BYTES = 1024 * 1024;

/**
 * Reads the body of an intercepted response into memory. Chromium sent the request, so it passed the egress guard and
 * included the job's cookies and form data. `refetch` is needed because CDP reports a truncated body as a normal EOF.
 */
export function downloadInterceptedResponse(
  cdp: CDPSession,
  { requestId, request, responseStatusCode: status = 0 }: Protocol.Fetch.RequestPausedEvent,
  headers: Headers,
  refetch: () => Promise<FetchResult>,
): Promise<DocumentSource> {
  const { url, method } = request;
  return downloadDocument({ url, method, status, headers, readBody: () => streamBody(cdp, requestId), refetch });
}

async function* streamBody(cdp: CDPSession, requestId: string): AsyncGenerator<Buffer> {
  const { stream: handle } = await cdp.send('Fetch.takeResponseBodyAsStream', { requestId });
  try {
    for (;;) {
      const { data, base64Encoded, eof } = await cdp.send('IO.read', { handle, size: CHUNK_BYTES });
      yield Buffer.from(data, base64Encoded ? 'base64' : 'utf8');
      if (eof) return;
    }
  } finally {
    cdp.send('IO.close', { handle }).catch(ignoreError);
  }
}

export function parseResponseHeaders({ responseHeaders = [] }: Protocol.Fetch.RequestPausedEvent): Headers {
  const headers = new Headers();
  for (const { name, value } of responseHeaders) {
    if (!/^[\w-]+$/.test(name)) continue;
    const ascii = value.replace(/[^ -~]/gu, (char) => encodeURI(char.toWellFormed()));
    if (name.toLowerCase() === 'link') headers.append(name, ascii);
    else headers.set(name, ascii);
  }
  return headers;
}
