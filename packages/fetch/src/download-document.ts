import { LIMITS } from '@trawl/contract/limits';
import type { DocumentSource } from '@trawl/reader/read-document';
import { parse as parseDisposition } from 'content-disposition';
import { detectBlockedResponse, hasBotCheckHeader } from './block-detection.ts';
import { findMediaType, isLineOrientedType } from './content-type.ts';
import { createTooLargeError, createTruncatedResponseError, formatMebibytes, LoadError } from './errors.ts';
import type { FetchResult } from './fetch-bytes.ts';

/** A response whose headers have been received and whose body has not been read. */
export interface DocumentResponse {
  url: string;
  method: string;
  status: number;
  headers: Headers;
  /** Yields the decompressed body. */
  readBody(): AsyncIterable<Uint8Array>;
  /** Repeats the request. Required only if `readBody` cannot distinguish a truncated body from a complete one. */
  refetch?(): Promise<FetchResult>;
}

/** Reads `response` into memory. Rejects with a `LoadError` for a media file, or an oversized or truncated body. */
export async function downloadDocument(response: DocumentResponse): Promise<DocumentSource> {
  const { url, method, status, headers } = response;
  const blockError = hasBotCheckHeader(headers) && detectBlockedResponse(null, { url, status }, { headers });
  if (blockError) throw blockError;
  const contentType = headers.get('content-type') ?? undefined;
  const mediaType = findMediaType(contentType);
  if (mediaType) throw new LoadError('unreadable', `This is a media file (${mediaType}), with no text to read.`);
  const declaredLength = Number(headers.get('content-length'));
  assertDocumentSize(declaredLength);

  const isLengthVerifiable = headers.has('content-length') && !headers.has('content-encoding');
  const needsRefetch = !isLengthVerifiable && status === 200 && method === 'GET' && isLineOrientedType(contentType);
  const refetched = needsRefetch ? await response.refetch?.() : undefined;
  // A single-use URL returns a different response to the second request.
  const copy = refetched?.status === 200 && refetched.contentType === contentType ? refetched : undefined;
  const bytes = copy?.bytes ?? (await bufferBody(response.readBody()));
  assertDocumentSize(bytes.length);
  if (copy?.isTruncated || (isLengthVerifiable && bytes.length < declaredLength)) throw createTruncatedResponseError();

  const { filename } = parseDisposition(headers.get('content-disposition') ?? '').parameters;
  return { bytes, contentType, url, filename, next: await parseNextLink(headers, url) };
}

function assertDocumentSize(byteCount: number): void {
  if (byteCount > LIMITS.documentBytes) throw createTooLargeError('document', formatMebibytes(LIMITS.documentBytes));
}

async function bufferBody(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    assertDocumentSize((byteCount += chunk.length));
  }
  return Buffer.concat(chunks);
}

async function parseNextLink(headers: Headers, baseUrl: string): Promise<string | undefined> {
  const header = headers.get('link');
  if (!header) return undefined;
  const { parseLinkHeader } = await import('got');
  try {
    const next = parseLinkHeader(header).find(({ parameters }) => /(^|[" ])next($|[" ])/i.test(parameters.rel ?? ''));
    return next && URL.parse(next.reference, baseUrl)?.href;
  } catch {
    // A malformed `Link` header must not fail the download.
    return undefined;
  }
}
