import { MIMEType } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { isJsonObject, type JsonObject } from '@trawl/contract/json';
import { LIMITS } from '@trawl/contract/limits';
import type { Request } from 'express';
import getRawBody, { type RawBodyError } from 'raw-body';
import { ApiError, createInvalidFieldError } from './api-error.ts';
import { type MemberSource, parseMemberSources } from './json-source.ts';

export interface RawBody {
  value: JsonObject;
  sources: Map<string, MemberSource>;
}

export async function readBody(req: Request, maxBytes: number = LIMITS.requestBytes): Promise<RawBody> {
  const charset = parseJsonCharset(req.headers['content-type']);
  const bytes = await readBytes(req, maxBytes);
  if (bytes.length === 0) throw createInvalidFieldError('body', 'must be a JSON object, but is empty');

  const text = decodeBody(bytes, getBOMEncoding(bytes) ?? charset);
  const value = parseObject(text);
  const sources = parseMemberSources(text);
  for (const [field, { depth }] of sources) {
    if (depth > LIMITS.schemaDepth)
      throw createInvalidFieldError(field, `is nested more than ${LIMITS.schemaDepth} levels deep`);
  }
  return { value, sources };
}

/** Uses `raw-body` because Express's parsers read an oversized body to its end before responding with 413. */
async function readBytes(req: Request, maxBytes: number): Promise<Buffer> {
  const { 'content-length': length, 'content-encoding': encoding = 'identity' } = req.headers;
  if (encoding !== 'identity')
    throw createInvalidFieldError('Content-Encoding', 'is not supported; send the body uncompressed');
  try {
    return await getRawBody(req, { length, limit: maxBytes });
  } catch (error) {
    // Discards the remaining body, because some clients read the response only after the upload completes.
    req.resume();
    const { status, message } = error as RawBodyError;
    throw status === 413
      ? new ApiError('TOO_LARGE', `The request body is larger than ${maxBytes} bytes`)
      : createInvalidFieldError('body', `could not be read: ${message}`);
  }
}

function parseJsonCharset(contentType: string | undefined): string {
  try {
    const { essence, params } = new MIMEType(contentType ?? '');
    if (/^application\/(.+\+)?json$/.test(essence)) return params.get('charset') ?? 'utf-8';
  } catch {
    // A malformed `contentType` gets the same error as an unsupported one.
  }
  throw createInvalidFieldError('Content-Type', `must be application/json, but is ${contentType ?? 'missing'}`);
}

function decodeBody(bytes: Buffer, charset: string): string {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    throw createInvalidFieldError(
      'body',
      `cannot be decoded as ${charset}; send UTF-8, or name its charset in Content-Type`,
    );
  }
}

function parseObject(text: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw createInvalidFieldError('body', `is not valid JSON: ${(error as SyntaxError).message}`);
  }
  if (!isJsonObject(value)) throw createInvalidFieldError('body', 'must be a JSON object');
  return value;
}
