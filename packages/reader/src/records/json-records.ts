import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { checkCellCount } from '../documents/document.ts';
import type { IdRegistry } from '../ids.ts';
import type { RecordSetModel } from '../model/page-model.ts';
import type { JsonEntry } from './json-entry.ts';
import { createJsonCell, formatJsonValue, isLeaf } from './json-values.ts';
import { type Column, createRecordSet } from './record-set.ts';

/** Deeper values are kept as JSON text, which bounds recursion. */
const MAX_DEPTH = 40;
/** Keys beyond this count are merged into one "(other)" field. */
const MAX_FIELDS = 200;
const MIN_LISTED_VALUES = 20;
const MAX_NESTED_LISTS = 3;
const MAX_PARENT_FIELDS = 4;

interface FlattenOptions {
  ids: IdRegistry;
  /** A shorter array of objects is flattened into individual values. */
  minRecords: number;
}

/** Lists every scalar, array of scalars and record set in `root` in source order, with paths under `rootPath`. */
export function flattenJson(root: Json, rootPath: string, { ids, minRecords }: FlattenOptions): JsonEntry[] {
  const entries: JsonEntry[] = [];
  function visitValue(value: Json, path: string, depth: number): void {
    const records = depth < MAX_DEPTH ? findRecords(value, minRecords) : undefined;
    if (records) {
      entries.push({ path, set: createJsonSet(applyHeaderRow(records), path, ids), isNested: false });
      for (const [name, nested] of findNestedRecords(records)) {
        const nestedPath = joinPath(path, name);
        entries.push({ path: nestedPath, set: createJsonSet(nested, nestedPath, ids), isNested: true });
      }
    } else if (isLeaf(value) || depth >= MAX_DEPTH) entries.push({ path, value });
    else
      for (const [key, child] of Object.entries(value as JsonObject)) visitValue(child, joinPath(path, key), depth + 1);
  }
  visitValue(root, rootPath, 0);
  return entries;
}

function findRecords(value: Json, minRecords: number): Json[] | undefined {
  if (Array.isArray(value)) {
    if (value.length < (isLeaf(value) ? MIN_LISTED_VALUES : minRecords)) return undefined;
    // A short array that wraps long lists, such as product categories, is not itself a record set.
    return value.length <= 3 && value.some(containsRecords) ? undefined : value;
  }
  // Some sources key their records by id.
  const entries = isJsonObject(value) ? Object.entries(value) : [];
  const getKeySignature = (nestedValue: Json | undefined): string =>
    isJsonObject(nestedValue) ? Object.keys(nestedValue).slice(0, 2).join() : '';
  const firstKeySignature = getKeySignature(entries[0]?.[1]);
  if (
    entries.length < 5 ||
    !firstKeySignature ||
    !entries.every(([, nestedValue]) => getKeySignature(nestedValue) === firstKeySignature)
  )
    return undefined;
  return entries.map(([key, nestedValue]) => ({ _key: key, ...(nestedValue as JsonObject) }));
}

export function createJsonSet(records: Json[], path: string, ids: IdRegistry): RecordSetModel {
  const columns = new Map<string, Column>();
  records.forEach((record, index) => {
    for (const [name, value] of flattenRecord(record)) {
      const isExtra = !columns.has(name) && columns.size >= MAX_FIELDS;
      const key = isExtra ? '(other)' : name;
      const column = columns.get(key) ?? { key, name: key, cells: [] };
      columns.set(key, column);
      column.cells[index] = isExtra
        ? { text: `${column.cells[index]?.text ?? ''}${name}: ${formatJsonValue(value)}; ` }
        : createJsonCell(value);
    }
  });
  const columnList = [...columns.values()];
  checkCellCount(columnList.length * records.length);
  return createRecordSet(
    { kind: 'json', label: path, signature: `json:${path}`, columns: columnList, recordCount: records.length },
    ids,
  );
}

function joinPath(path: string, key: string): string {
  return path ? `${path}.${key}` : key;
}

function containsRecords(value: Json): boolean {
  const isLong = (nestedValue: Json): boolean =>
    Array.isArray(nestedValue) && nestedValue.length > 10 && !isLeaf(nestedValue);
  return isLong(value) || (isJsonObject(value) && Object.values(value).some(isLong));
}

/** Converts array rows to objects if the first row is a header, detected by a name above a numeric column. */
function applyHeaderRow(records: Json[]): Json[] {
  const [names] = records;
  const isName = (value: Json): value is string => typeof value === 'string' && /\p{L}/u.test(value);
  if (!Array.isArray(names) || !names.every(isName) || new Set(names).size < names.length) return records;
  const rows = records.slice(1);
  if (!rows.every((row): row is Json[] => Array.isArray(row) && row.length <= names.length)) return records;
  const isNumeric = (index: number): boolean => {
    const values = rows.flatMap((row) => row[index] ?? []).filter((value) => value !== '');
    return values.length > 1 && values.every((value) => !Number.isNaN(Number(value)));
  };
  if (!names.some((name, index) => /\p{L}{2}/u.test(name) && isNumeric(index))) return records;
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index] ?? null])));
}

/** Flattens each nested array of objects, such as order items, adding the first scalar fields of the parent record. */
function findNestedRecords(records: Json[]): [name: string, nested: Json[]][] {
  const lists = new Map<string, Json[]>();
  for (const record of records) {
    const entries = isJsonObject(record) ? Object.entries(record) : [];
    for (const [name, value] of entries) {
      if (!Array.isArray(value) || isLeaf(value) || (!lists.has(name) && lists.size >= MAX_NESTED_LISTS)) continue;
      const parent = Object.fromEntries(
        entries
          .filter(([, nestedValue]) => typeof nestedValue !== 'object' && String(nestedValue).length <= 200)
          .slice(0, MAX_PARENT_FIELDS),
      );
      const nested = lists.get(name) ?? [];
      for (const item of value) if (isJsonObject(item)) nested.push({ parent, ...item });
      lists.set(name, nested);
    }
  }
  return [...lists].filter(([, nested]) => nested.length > records.length);
}

/** Returns a record's values by dotted path. A nested array remains one value. */
function flattenRecord(record: Json): Map<string, Json> {
  const fields = new Map<string, Json>();
  function visitValue(value: Json, path: string, depth: number): void {
    if (isLeaf(value) || depth >= MAX_DEPTH || Array.isArray(value)) fields.set(path, value);
    else
      for (const [key, child] of Object.entries(value as JsonObject)) visitValue(child, joinPath(path, key), depth + 1);
  }
  if (Array.isArray(record)) record.forEach((value, index) => visitValue(value, `column ${index + 1}`, 1));
  else visitValue(record, isJsonObject(record) ? '' : 'value', 0);
  return fields;
}
