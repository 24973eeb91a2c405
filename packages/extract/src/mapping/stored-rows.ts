import type { Warning } from '@trawl/contract/jobs';
import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import type { CitationMap, RowCitations } from '../evidence/citations.ts';

export interface Row {
  value: Json;
  citations: RowCitations;
}

/** The rows of one record set, mapped for one array of the schema. */
export interface Collection {
  set: string;
  /** The array's dotted path, without indexes. */
  into: string;
  rows: Row[];
  /** Set if the rows must not be used in a result. */
  error?: { kind: 'truncated' | 'failed_rows'; message: string };
  /** Reported to the caller if the rows are used. */
  warnings?: Omit<Warning, 'path'>[];
  /** The other record sets of the page that have the same fields. */
  siblingSets?: { id: string; rowCount: number }[];
}

/** A job's collections. Mapping a set into the same array again replaces its rows. */
export type Collections = Map<string, Collection>;

export function storeCollection(collections: Collections, collection: Collection): void {
  collections.set(`${collection.set} ${collection.into}`, collection);
}

/** An array of a result for which rows were collected, with the collections that it uses. */
export interface ResolvedArray {
  pointer: string;
  into: string;
  collections: Collection[];
}

export type RowResolution =
  | { kind: 'resolved'; result: JsonObject; cited: CitationMap; arrays: ResolvedArray[] }
  | { kind: 'refused'; message: string };

/** Replaces each `{"$rows": set}` with the stored rows. Inside an array, the rows are spliced in. */
export function resolveRows(result: JsonObject, collections: Collections): RowResolution {
  const cited: CitationMap = new Map();
  const usedCollections = new Set<Collection>();
  const arrays: ResolvedArray[] = [];
  const errors: string[] = [];
  const allCollections = [...collections.values()];

  function takeRows(set: string, { into, collections: arrayCollections }: ResolvedArray): Row[] {
    const setCollections = allCollections.filter((candidate) => candidate.set === set);
    const collection = setCollections.find((candidate) => candidate.into === into) ?? setCollections.at(-1);
    if (!collection) errors.push(`No rows are stored for ${set}; call collect on it first.`);
    else if (collection.error) errors.push(`The rows of ${set} cannot be used. ${collection.error.message}`);
    else if (usedCollections.has(collection))
      errors.push(`The rows of ${set} are used twice; collect it once for each array.`);
    else usedCollections.add(collection);
    if (collection) arrayCollections.push(collection);
    return collection?.rows ?? [];
  }

  function resolveArray(items: Json[], pointer: string, into: string): Json[] {
    const truncatedCollection = allCollections.find(
      (collection) => collection.into === into && collection.error?.kind === 'truncated',
    );
    if (truncatedCollection && !items.some(getReferencedSetId))
      errors.push(`${into} would hold only part of its list. ${truncatedCollection.error?.message}`);
    const array: ResolvedArray = { pointer, into, collections: [] };
    const resolved: Json[] = [];
    for (const item of items) {
      const set = getReferencedSetId(item);
      if (set === undefined) resolved.push(resolveValue(item, appendPointerKey(pointer, resolved.length), into));
      for (const { value, citations } of set === undefined ? [] : takeRows(set, array)) {
        cited.set(appendPointerKey(pointer, resolved.length), citations);
        resolved.push(value);
      }
    }
    if (array.collections.length > 0 || allCollections.some((collection) => collection.into === into))
      arrays.push(array);
    return resolved;
  }

  function resolveObject(object: JsonObject, pointer: string, into: string): JsonObject {
    return Object.fromEntries(
      Object.entries(object).map(([key, value]) => [
        key,
        resolveValue(value, appendPointerKey(pointer, key), into ? `${into}.${key}` : key),
      ]),
    );
  }

  function resolveValue(value: Json, pointer: string, into: string): Json {
    if (Array.isArray(value)) return resolveArray(value, pointer, into);
    if (getReferencedSetId(value) !== undefined) return resolveArray([value], pointer, into);
    return isJsonObject(value) ? resolveObject(value, pointer, into) : value;
  }

  const resolved = resolveObject(result, '', '');
  return errors.length > 0
    ? { kind: 'refused', message: errors.join('\n') }
    : { kind: 'resolved', result: resolved, cited, arrays };
}

function getReferencedSetId(value: Json): string | undefined {
  return isJsonObject(value) && typeof value.$rows === 'string' && Object.keys(value).length === 1
    ? value.$rows
    : undefined;
}
