import { findMainListKey } from '@trawl/client/formats';
import type { Json, JsonObject } from '@trawl/contract/json';

/** In units of `measureText`. Keeps a page below 25,000 tokens, a common tool-output limit in MCP hosts. */
export const MAX_PAGE_SIZE = 40_000;

export type ResultPage = { result: JsonObject } | { result_text: string };

/** Counts 1 for an ASCII character, and 2 for each UTF-8 byte of any other, which may cost one token per byte. */
function measureText(text: string): number {
  return Buffer.byteLength(text) + Buffer.byteLength(text.replaceAll(/\p{ASCII}+/gu, ''));
}

export function measureJson(value: unknown): number {
  return measureText(JSON.stringify(value));
}

/** Splits `result` at row boundaries if possible, so that each page is valid JSON. Otherwise splits its serialized text. */
export function paginateResult(result: JsonObject): ResultPage[] {
  if (measureJson(result) <= MAX_PAGE_SIZE) return [{ result }];
  return splitBetweenRows(result) ?? splitText(JSON.stringify(result));
}

function splitBetweenRows(result: JsonObject): ResultPage[] | undefined {
  const key = findMainListKey(result);
  if (key === undefined) return undefined;
  const rowBudget = MAX_PAGE_SIZE - measureJson({ ...result, [key]: [] });
  const rows = result[key] as Json[];
  if (rowBudget < MAX_PAGE_SIZE / 2 || rows.some((row) => measureJson(row) >= rowBudget)) return undefined;
  return groupBySize(rows, rowBudget, (row) => measureJson(row) + 1).map((group) => ({
    result: { ...result, [key]: group },
  }));
}

/** Measures each piece as a JSON string, because the reply escapes the slice again. */
function splitText(text: string): ResultPage[] {
  const pieces = text.match(/.{1,200}/gsu) ?? [];
  return groupBySize(pieces, MAX_PAGE_SIZE, measureJson).map((group) => ({ result_text: group.join('') }));
}

/** Splits `items` into consecutive groups whose total size is at most `maxSize`, or that have one item. */
export function groupBySize<Item>(items: Item[], maxSize: number, measureItem: (item: Item) => number): Item[][] {
  const groups: Item[][] = [];
  let groupSize = Infinity;
  for (const item of items) {
    const itemSize = measureItem(item);
    if (groupSize + itemSize > maxSize) {
      groups.push([]);
      groupSize = 0;
    }
    groups.at(-1)?.push(item);
    groupSize += itemSize;
  }
  return groups;
}
