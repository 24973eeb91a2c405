import { setImmediate } from 'node:timers/promises';

/** A chunk of this size is parsed in a few milliseconds. */
const CHUNK_CHARS = 256 * 1024;

/** Serializes `items` as JSON arrays of about `CHUNK_CHARS` characters each. */
export function serializeChunks(items: unknown[]): string[] {
  const chunks: string[] = [];
  let pendingItems: string[] = [];
  let pendingChars = 0;
  items.forEach((item, index) => {
    const json = JSON.stringify(item);
    pendingItems.push(json);
    pendingChars += json.length;
    if (pendingChars < CHUNK_CHARS && index < items.length - 1) return;
    chunks.push(`[${pendingItems.join(',')}]`);
    [pendingItems, pendingChars] = [[], 0];
  });
  return chunks;
}

/** Parses the result of `serializeChunks`, yielding to the event loop between chunks. */
export async function parseChunks<Item>(chunks: string[], signal?: AbortSignal): Promise<Item[]> {
  const items: Item[] = [];
  for (const [index, chunk] of chunks.entries()) {
    if (index > 0) await setImmediate();
    signal?.throwIfAborted();
    for (const item of JSON.parse(chunk) as Item[]) items.push(item);
  }
  return items;
}
