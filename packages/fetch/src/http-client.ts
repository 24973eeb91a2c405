import { addAbortListener } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { LIMITS } from '@trawl/contract/limits';
import { createGuardedAgents } from '@trawl/egress/agents';
import type { Guard } from '@trawl/egress/guard';
import { MAX_HEADER_BYTES } from '@trawl/egress/upstream-proxy';
import decompressResponse from 'decompress-response';
import { isHtmlResponse } from './content-type.ts';
import { createResponseTimeoutError, createTooLargeError, formatMebibytes, LoadError } from './errors.ts';
import { convertHeaders } from './fetch-bytes.ts';
import { createNetworkError, type RequestPolicy } from './request-policy.ts';

/** Below the idle timeout of common servers, so that a request rarely meets a closing connection. */
const IDLE_TIMEOUT_MS = 4000;
const ACCEPT_ENCODING = 'gzip, deflate, br, zstd';
/** An explicit reason, because the default one captures a stack trace for every request. */
const REQUEST_ENDED = new Error('the request has ended');

export interface HttpResponse {
  status: number;
  headers: Headers;
  setCookies: string[];
  /** The decompressed body. Undefined unless it is HTML; any other body is not downloaded. */
  htmlBytes: Buffer | undefined;
}

interface RequestOptions {
  headers: Record<string, string>;
  timeoutMs: number;
  policy: RequestPolicy;
}

/** Sends GET requests over guarded keep-alive connections. It uses `node:http`, because `got` doubles their CPU time. */
export interface HttpClient {
  /** Follows no redirect. Rejects with a `LoadError`, unless the client's signal has aborted. */
  sendRequest(url: string, options: RequestOptions): Promise<HttpResponse>;
  close(): void;
}

export function createHttpClient(guard: Guard, signal: AbortSignal): HttpClient {
  const agents = createGuardedAgents(guard, { keepAlive: true, timeout: IDLE_TIMEOUT_MS });

  function fetchResponse(
    url: string,
    { headers, timeoutMs }: RequestOptions,
    loadSignal: AbortSignal,
  ): Promise<HttpResponse> {
    const { promise, resolve, reject } = Promise.withResolvers<HttpResponse>();
    const isSecure = url.startsWith('https:');
    const request = (isSecure ? https : http).get(url, {
      agent: isSecure ? agents.https : agents.http,
      headers: { ...headers, 'accept-encoding': ACCEPT_ENCODING },
      maxHeaderSize: MAX_HEADER_BYTES,
    });
    function failRequest(error: NodeJS.ErrnoException | LoadError): void {
      const { message } = error;
      reject(error instanceof LoadError ? error : createNetworkError(message, { code: error.code, message }));
      request.destroy();
    }
    const timer = setTimeout(() => failRequest(createResponseTimeoutError(timeoutMs)), timeoutMs);
    const abortListener = addAbortListener(loadSignal, () => failRequest(REQUEST_ENDED));
    request.on('error', failRequest).on('response', (message) => {
      readResponse(message.on('error', failRequest)).then(resolve, failRequest);
    });
    return promise.finally(() => {
      clearTimeout(timer);
      abortListener[Symbol.dispose]();
    });
  }

  return {
    async sendRequest(url, options) {
      const loadController = new AbortController();
      const abortListener = addAbortListener(signal, () => loadController.abort(signal.reason));
      try {
        await options.policy.checkRequest(url, loadController.signal);
        return await fetchResponse(url, options, loadController.signal);
      } finally {
        abortListener[Symbol.dispose]();
        loadController.abort(REQUEST_ENDED);
      }
    },
    close() {
      agents.http.destroy();
      agents.https.destroy();
    },
  };
}

async function readResponse(message: http.IncomingMessage): Promise<HttpResponse> {
  const status = message.statusCode ?? 0;
  const headers = convertHeaders(message.headers);
  const head = { status, headers, setCookies: message.headers['set-cookie'] ?? [] };
  if (isHtmlResponse(headers)) return { ...head, htmlBytes: await bufferBody(decompressResponse(message)) };
  // Reading an empty body returns the connection to the pool.
  if (status === 304 || headers.get('content-length') === '0') message.resume();
  else message.destroy();
  return { ...head, htmlBytes: undefined };
}

function bufferBody(body: http.IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let byteCount = 0;
    body.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      if ((byteCount += chunk.length) <= LIMITS.pageBytes) return;
      reject(createTooLargeError('page', formatMebibytes(LIMITS.pageBytes)));
      body.destroy();
    });
    body.on('error', reject).on('end', () => resolve(Buffer.concat(chunks, byteCount)));
  });
}
