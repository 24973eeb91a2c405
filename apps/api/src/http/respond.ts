import { once } from 'node:events';
import type { Response } from 'express';

/** Serialized JSON, as one string or as a stream of chunks. */
export type JsonText = string | AsyncIterable<string | Uint8Array>;

/** Sets `no-store` because responses contain results and secrets, and `nosniff` because they contain untrusted text. */
export function setResponseHeaders(res: Response, status: number, contentType: string): void {
  res.status(status).setHeader('Content-Type', contentType);
  res.setHeader('Cache-Control', 'no-store').setHeader('X-Content-Type-Options', 'nosniff');
}

export async function sendJson(res: Response, status: number, body: object | JsonText): Promise<void> {
  setResponseHeaders(res, status, 'application/json; charset=utf-8');
  if (typeof body === 'string') res.end(body);
  else if (Symbol.asyncIterator in body) await sendChunks(res, body);
  else res.end(JSON.stringify(body));
}

/**
 * Writes `chunks` to `res` with backpressure. Unlike `pipeline`, it does not destroy `res` if reading the first chunk
 * throws, so the error handler can still send a response.
 */
export async function sendChunks(res: Response, chunks: AsyncIterable<string | Uint8Array>): Promise<void> {
  const signal = createCloseSignal(res);
  for await (const chunk of chunks) {
    if (!res.write(chunk)) await once(res, 'drain', { signal }).catch(() => {});
    if (signal.aborted) return;
  }
  res.end();
}

function createCloseSignal(res: Response): AbortSignal {
  if (res.closed) return AbortSignal.abort();
  const controller = new AbortController();
  res.once('close', () => controller.abort());
  return controller.signal;
}

/** Yields `prefix`, `json` and `suffix`, as one chunk if `json` is a string. */
export async function* concatJson(prefix: string, json: JsonText, suffix = ''): AsyncGenerator<string | Uint8Array> {
  if (typeof json === 'string') {
    yield prefix + json + suffix;
    return;
  }
  yield prefix;
  yield* json;
  if (suffix) yield suffix;
}

/** Streams `{"data": [...items], ...extraFields}`. */
export async function* streamJsonList<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  serializeItem: (item: Item) => JsonText,
  extraFields?: object,
): AsyncGenerator<string | Uint8Array> {
  let hasWrittenItem = false;
  for await (const item of items) {
    yield* concatJson(hasWrittenItem ? ',' : '{"data":[', serializeItem(item));
    hasWrittenItem = true;
  }
  yield `${hasWrittenItem ? '' : '{"data":['}]${extraFields ? `,${JSON.stringify(extraFields).slice(1)}` : '}'}`;
}
