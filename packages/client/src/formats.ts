import { BYTE_ORDER_MARK, formatCsvRows } from '@trawl/contract/csv';
import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';

/** Returns the key of the only array of objects in `result`, or its only key if that value is an array. */
export function findMainListKey(result: JsonObject): string | undefined {
  const entries = Object.entries(result);
  const lists = entries.filter(
    ([, value]) => Array.isArray(value) && (entries.length === 1 || value.some(isJsonObject)),
  );
  return lists.length === 1 ? lists[0]?.[0] : undefined;
}

/** Returns one record per item of the main list, merged with the other fields of `result`. Without one, `[result]`. */
export function toRecords(result: JsonObject): JsonObject[] {
  const key = findMainListKey(result);
  if (key === undefined) return [result];
  const { [key]: items, ...otherFields } = result;
  return (items as Json[]).map((item) =>
    isJsonObject(item) ? mergeWithPrefix(otherFields, item, key) : { ...otherFields, [key]: item },
  );
}

/** Merges `first` and `second`. A key of `second` that also exists in `first` is renamed to `prefix.key`. */
export function mergeWithPrefix(first: JsonObject, second: JsonObject, prefix: string): JsonObject {
  const renamed = Object.entries(second).map(
    ([key, value]) => [Object.hasOwn(first, key) ? `${prefix}.${key}` : key, value] as const,
  );
  return { ...first, ...Object.fromEntries(renamed) };
}

export interface CsvOptions {
  /** Leading and trailing columns. Key order cannot express this, because objects enumerate integer keys first. */
  first?: string[];
  last?: string[];
  /** If false, a cell that a spreadsheet would run as a formula gets no `'` prefix. */
  escapeFormulas?: boolean;
}

export function toJsonLines(records: JsonObject[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** Flattens nested objects to dotted columns and serializes arrays as JSON. Adds a BOM so that Excel detects UTF-8. */
export function toCsv(
  records: JsonObject[],
  { first = [], last = [], escapeFormulas = true }: CsvOptions = {},
): string {
  const rows = records.map((record) => flattenObject(record, '', new Map()));
  const columns = new Set(first);
  for (const row of rows) for (const column of row.keys()) columns.add(column);
  if (columns.size === 0) return '';
  const fields = [...columns].filter((column) => !last.includes(column)).concat(last);
  const table = [fields, ...rows.map((row) => fields.map((field) => row.get(field)))];
  return BYTE_ORDER_MARK + formatCsvRows(table, escapeFormulas);
}

function flattenObject(object: JsonObject, prefix: string, cells: Map<string, Json>): Map<string, Json> {
  for (const [key, value] of Object.entries(object)) {
    let column = prefix + key;
    // Disambiguates colliding column names, as in `{"a.b": 1, "a": {"b": 2}}`.
    while (cells.has(column)) column += '_';
    if (isJsonObject(value)) flattenObject(value, `${column}.`, cells);
    else cells.set(column, value);
  }
  return cells;
}
