import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { parsePointer, appendPointerKey } from '@trawl/contract/pointer';
import { formatPointer } from './pointer.ts';

/** A value and its JSON Pointer within the result. */
export interface LocatedValue<T = Json> {
  pointer: string;
  value: T;
}

export interface Column {
  /** JSON Pointer relative to the row. Empty if the rows are primitives. */
  pointer: string;
  numeric: boolean;
  /** Maximum text length of the numbers, and of the other values in the first `SAMPLE_ROW_COUNT` rows. */
  maxTextLength: number;
}

/** Arrays of primitives up to this length render inline instead of as a table. */
const MAX_INLINE_LIST_LENGTH = 12;
const SAMPLE_ROW_COUNT = 200;
const MAX_SUMMARY_CHARS = 400;

/** Partitions `result` into `fields`, which render inline, and `lists`, which render as tables. */
export function partitionResult(result: JsonObject): { fields: LocatedValue[]; lists: LocatedValue<Json[]>[] } {
  const fields: LocatedValue[] = [];
  const lists: LocatedValue<Json[]>[] = [];
  visitMembers(result, '', (pointer, value) => {
    if (Array.isArray(value) && (value.length > MAX_INLINE_LIST_LENGTH || value.some(isContainer)))
      lists.push({ pointer, value });
    else if (pointer !== '') fields.push({ pointer, value });
  });
  return { fields, lists };
}

/** Returns the union of the keys of `rows` in first-seen order. Nested objects are flattened into separate columns. */
export function inferColumns(rows: Json[]): Column[] {
  const columns = new Map<string, Column>();
  rows.forEach((row, index) => {
    visitMembers(row, '', (pointer, value) => {
      let column = columns.get(pointer);
      if (!column) columns.set(pointer, (column = { pointer, numeric: true, maxTextLength: 0 }));
      if (value !== null && typeof value !== 'number') column.numeric = false;
      if (index < SAMPLE_ROW_COUNT || typeof value === 'number')
        column.maxTextLength = Math.max(column.maxTextLength, formatValue(value).length);
    });
  });
  return [...columns.values()];
}

/** Returns undefined if `row` has no value at `column`, or a non-empty object that is flattened into other columns. */
export function getCellValue(row: Json, column: string): Json | undefined {
  const value = parsePointer(column).reduce<Json | undefined>(
    (parent, key) => (isJsonObject(parent) ? getMember(parent, key) : undefined),
    row,
  );
  return isJsonObject(value) && Object.keys(value).length > 0 ? undefined : value;
}

export function resolvePointer(root: Json, pointer: string): Json | undefined {
  return parsePointer(pointer).reduce<Json | undefined>(getMember, root);
}

function getMember(parent: Json | undefined, key: string): Json | undefined {
  return isContainer(parent) && Object.hasOwn(parent, key) ? (parent as JsonObject)[key] : undefined;
}

export function formatValue(value: Json): string {
  if (Array.isArray(value) && value.length > 0 && !value.some(isContainer)) return value.map(formatValue).join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Formats the start of `value` as one line of `key: value` pairs. A list of records appears as its row count. */
export function summarizeValue(value: Json): string {
  if (!isJsonObject(value)) return formatValue(value).slice(0, MAX_SUMMARY_CHARS);
  const { fields, lists } = partitionResult(value);
  return [
    ...fields.map((field) => `${formatPointer(field.pointer)}: ${formatValue(field.value)}`),
    ...lists.map((list) => `${formatPointer(list.pointer)}: list of ${list.value.length.toLocaleString('en')}`),
  ]
    .join(' · ')
    .slice(0, MAX_SUMMARY_CHARS);
}

export function countNulls(value: Json): number {
  if (!isContainer(value)) return value === null ? 1 : 0;
  return Object.values(value).reduce<number>((sum, member) => sum + countNulls(member), 0);
}

export function isContainer(value: Json | undefined): value is Json[] | JsonObject {
  return typeof value === 'object' && value !== null;
}

function visitMembers(value: Json, pointer: string, visit: (pointer: string, value: Json) => void): void {
  const members = isJsonObject(value) ? Object.entries(value) : [];
  if (members.length === 0) visit(pointer, value);
  for (const [key, member] of members) visitMembers(member, appendPointerKey(pointer, key), visit);
}
