import type { IncomingHttpHeaders } from 'node:http';
import { createGuardedAgents } from '@trawl/egress/agents';
import type { Guard } from '@trawl/egress/guard';
import { completeCertificateChain, isIncompleteChainError } from '@trawl/egress/missing-issuers';
import { MAX_HEADER_BYTES } from '@trawl/egress/upstream-proxy';
import type { PlainResponse, RequestError } from 'got';

const MAX_COMPLETED_CHAINS = 3;

export interface FetchOptions {
  headers: Record<string, string>;
  maxBytes: number;
  maxRedirects: number;
  signal: AbortSignal;
}

export interface FetchResult {
  /** Undefined if no response was received. */
  status: number | undefined;
  contentType: string | undefined;
  headers: Headers;
  /** The decompressed body. Exceeds `maxBytes` by at most one chunk. */
  bytes: Buffer;
  isTruncated: boolean;
  /** The reason why the response is missing or truncated. */
  error?: { code: string | undefined; message: string } | undefined;
}

export interface StreamedResponse {
  status: number;
  headers: Headers;
  /** The decompressed body. The connection stays open until it is consumed or the request's `signal` aborts. */
  body: AsyncIterable<Buffer>;
}

/**
 * Sends a GET request through the egress guard, and resolves when the response headers arrive. Like Chromium, it
 * verifies certificates, and downloads the intermediate ones that a server omits.
 */
export async function openResponse(
  guard: Guard,
  url: string,
  options: Omit<FetchOptions, 'maxBytes'>,
): Promise<StreamedResponse> {
  let authorities: string[] | undefined;
  for (let completedCount = 0; ; completedCount++) {
    try {
      return await sendRequest(guard, url, options, authorities);
    } catch (error) {
      if (!isIncompleteChainError(error as RequestError) || completedCount === MAX_COMPLETED_CHAINS) throw error;
      // After a redirect, the failed URL differs from `url`.
      const failedUrl = new URL((error as RequestError).options.url ?? url);
      const completed = await completeCertificateChain(guard, failedUrl, options.signal).catch(() => undefined);
      if (!completed) throw error;
      authorities = [...new Set([...(authorities ?? []), ...completed])];
    }
  }
}

async function sendRequest(
  guard: Guard,
  url: string,
  { headers, maxRedirects, signal }: Omit<FetchOptions, 'maxBytes'>,
  certificateAuthority: string[] | undefined,
): Promise<StreamedResponse> {
  const { default: got } = await import('got');
  const body = got.stream(url, {
    agent: createGuardedAgents(guard),
    headers,
    signal,
    followRedirect: maxRedirects > 0,
    maxRedirects,
    maxHeaderSize: MAX_HEADER_BYTES,
    https: { certificateAuthority },
    throwHttpErrors: false,
  });
  // The error listener also handles an abort while nothing reads `body`.
  const response = await new Promise<PlainResponse>((resolve, reject) => {
    body.once('response', resolve).on('error', reject);
  });
  return { status: response.statusCode, headers: convertHeaders(response.headers), body };
}

export function convertHeaders(headers: IncomingHttpHeaders): Headers {
  return new Headers(Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]));
}

/** Like `openResponse`, but buffers the body. Never rejects. */
export async function fetchBytes(guard: Guard, url: string, options: FetchOptions): Promise<FetchResult> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  let response: StreamedResponse | undefined;
  let error: FetchResult['error'];
  try {
    response = await openResponse(guard, url, options);
    for await (const chunk of response.body) {
      chunks.push(chunk);
      if ((byteCount += chunk.length) > options.maxBytes) break;
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    error = { code, message: options.signal.aborted ? 'timed out' : message };
  }
  const headers = response?.headers ?? new Headers();
  return {
    status: response?.status,
    contentType: headers.get('content-type') ?? undefined,
    headers,
    bytes: Buffer.concat(chunks),
    isTruncated: error !== undefined,
    error,
  };
}
