import type { Json } from '@trawl/contract/json';
import type { IdRegistry } from '../ids.ts';
import { flattenJson } from '../records/json-records.ts';
import type { DocumentContent } from './document.ts';

/** Parses JSON or JSON Lines. Returns undefined for any other text. */
export function parseJson(text: string): Json | undefined {
  const reviver = /\d{16}/.test(text) ? preserveLargeIntegers : undefined;
  const parseValue = (source: string): Json => JSON.parse(source, reviver) as Json;
  for (const parseText of [
    parseValue,
    (lines: string): Json =>
      lines
        .trim()
        .split(/\s*\n\s*/)
        .map(parseValue),
  ]) {
    try {
      return parseText(text);
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Keeps unsafe integers as strings, because a double would round their last digits. */
function preserveLargeIntegers(_key: string, value: unknown, context?: { source?: string }): unknown {
  const isUnsafeInteger =
    typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? '');
  return isUnsafeInteger ? context?.source : value;
}

/** Returns a block for each scalar and for each array of records. */
export function readJson(value: Json, ids: IdRegistry): DocumentContent {
  return { blocks: flattenJson(value, '', { ids, minRecords: 1 }).map((entry) => ({ kind: 'json', entry })) };
}
