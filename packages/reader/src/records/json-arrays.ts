import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';

const MAX_DEPTH = 20;
const MAX_ARRAYS = 500;

/** The objects of all arrays that have the same path and first keys. */
export interface JsonArray {
  /** Dotted, without array indexes. */
  path: string;
  records: JsonObject[];
  /** The object that contains the last of the arrays, with properties such as a total. */
  container: JsonObject | undefined;
}

/** Finds the arrays of objects in `sources`. The pages of a result, and lists nested in groups, are concatenated. */
export function findJsonArrays(sources: { name: string; value: Json }[]): JsonArray[] {
  const arrays = new Map<string, JsonArray>();
  function visitValue(value: Json, path: string, container: JsonObject | undefined, depth: number): void {
    if (depth > MAX_DEPTH) return;
    if (isJsonObject(value)) {
      for (const [key, child] of Object.entries(value)) {
        if (typeof child === 'object') visitValue(child, `${path}.${key}`, value, depth + 1);
      }
    }
    if (!Array.isArray(value)) return;
    const records = value.filter(isJsonObject);
    const key = `${path} ${Object.keys(records[0] ?? {})
      .slice(0, 2)
      .join()}`;
    if (records.length > value.length / 2 && (arrays.has(key) || arrays.size < MAX_ARRAYS)) {
      const array = arrays.get(key) ?? { path, records: [], container };
      for (const record of records) array.records.push(record);
      arrays.set(key, Object.assign(array, { container }));
    }
    for (const item of value) visitValue(item, path, undefined, depth + 1);
  }
  for (const { name, value } of sources) visitValue(value, name, undefined, 0);
  return [...arrays.values()];
}

/** Returns the strings and numbers of `record` by dotted path, without those in nested arrays. */
export function listScalars(record: JsonObject, maxDepth: number, prefix = ''): [path: string, value: Json][] {
  return Object.entries(record).flatMap(([key, value]): [string, Json][] => {
    if (isJsonObject(value)) return maxDepth > 0 ? listScalars(value, maxDepth - 1, `${prefix}${key}.`) : [];
    return value === null || value === '' || Array.isArray(value) ? [] : [[prefix + key, value]];
  });
}
