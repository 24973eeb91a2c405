import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { sanitizeForPostgres } from '@trawl/db/sanitize';
import { createGuardedAgents } from '@trawl/egress/agents';
import type { Guard } from '@trawl/egress/guard';
import got, { type PlainResponse, type Request, type RequestError } from 'got';
import type { SignedRequest } from './prepare-request.ts';

const TIMEOUT_MS = 10_000;
const MAX_RESPONSE_BYTES = 1024;

export type SendResult =
  | { kind: 'delivered' | 'rejected'; statusCode: number; responseBody: string; latencyMs: number }
  | { kind: 'blocked' | 'timed_out' | 'unreachable'; message: string };

/** Sends `request` once. Reports failures in the result and never rejects. */
export type SendRequest = (request: SignedRequest) => Promise<SendResult>;

/** `ca`, if set, replaces the default certificate authorities. */
export function createSender(guard: Guard, ca?: string): SendRequest {
  const client = got.extend({
    agent: createGuardedAgents(guard),
    https: { certificateAuthority: ca },
    // With `Connection: close`, a server that responds early resets the connection, which can discard its response.
    headers: { connection: 'keep-alive' },
    http2: false,
    retry: { limit: 0 },
    followRedirect: false,
    throwHttpErrors: false,
    decompress: false,
  });

  return async ({ url, headers, body }) => {
    if (URL.parse(url)?.protocol !== 'https:') return { kind: 'blocked', message: 'webhook URL must use HTTPS' };
    const startedAt = performance.now();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    let request: Request | undefined;
    try {
      request = client.stream.post(url, { headers, body, signal });
      const [{ statusCode }] = (await once(request, 'response')) as [PlainResponse];
      const latencyMs = Math.round(performance.now() - startedAt);
      const kind = statusCode >= 200 && statusCode < 300 ? 'delivered' : 'rejected';
      // A receiver may respond before reading the body. Closing the connection now would truncate the upload.
      if (kind === 'delivered') await finished(request, { readable: false }).catch(() => {});
      return { kind, statusCode, latencyMs, responseBody: await readResponseBody(request) };
    } catch (error) {
      if (signal.aborted) return { kind: 'timed_out', message: `request timed out after ${TIMEOUT_MS}ms` };
      return classifyRequestError(error as RequestError, body.length);
    } finally {
      request?.destroy();
    }
  };
}

function classifyRequestError({ code, message }: RequestError, bodyBytes: number): SendResult {
  if (code === 'EGRESS_BLOCKED') return { kind: 'blocked', message };
  if (code === 'EPROTO') {
    return { kind: 'unreachable', message: 'the TLS handshake failed; the receiver may not serve HTTPS on that port' };
  }
  // Some servers reject a large body by closing the connection, so their 413 response is never received.
  if (code === 'EPIPE' || code === 'ECONNRESET') {
    return {
      kind: 'unreachable',
      message: `the receiver closed the connection on a body of ${bodyBytes} bytes (${code})`,
    };
  }
  return { kind: 'unreachable', message };
}

/**
 * Returns up to `MAX_RESPONSE_BYTES` of the response body as text. Ignores read errors: the status determines the
 * outcome.
 */
async function readResponseBody(request: Request): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of request as AsyncIterable<Buffer>) {
      bytes = Buffer.concat([bytes, chunk.subarray(0, MAX_RESPONSE_BYTES - bytes.length)]);
      if (bytes.length === MAX_RESPONSE_BYTES) break;
    }
  } catch {
    // Keeps the bytes received before the error.
  }
  // Truncates again after decoding, because U+FFFD (3 bytes) is longer than the invalid byte that it replaces.
  const text = sanitizeForPostgres(new TextDecoder().decode(bytes, { stream: true }));
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(MAX_RESPONSE_BYTES)).read);
}
