import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import type { PathSegment } from '@trawl/schema/schema-node';
import type { Citation, RowCitations } from '../evidence/citations.ts';
import { buildQuote } from '../evidence/quote.ts';
import { createValueSearch } from '../evidence/value-locator.ts';
import { type SourceRecord, getCellTexts } from '../pagination/record-accumulator.ts';
import type { Conversion } from '../values/conversion.ts';
import type { SourcedCell } from './column-sources.ts';
import type { Column, OutputColumn } from './compile-mapping.ts';
import type { Row } from './stored-rows.ts';

/** A text that is ambiguous, and that `failed: "null"` has turned into an absent value. */
export interface DiscardedValue {
  columnName: string;
  text: string;
}

/** A source record with the converted value of each column, before assembly into a JSON row. */
export interface ConvertedRow {
  record: SourceRecord;
  cells: Map<Column, { source: SourcedCell; conversion: Conversion; discardedValue?: DiscardedValue }>;
}

/** Records up to this length are quoted in full. Longer ones are quoted around the value. */
const MAX_FULL_QUOTE_CHARS = 240;

/** Builds the JSON row from its converted cells, with a citation for each value. */
export function assembleRow({ record, cells }: ConvertedRow, outputs: OutputColumn[]): Row {
  const recordText = getCellTexts(record.cells).join(' ');
  const recordCitation = { url: record.url, quote: buildQuote(recordText, { start: 0, end: recordText.length }) };
  const citations: RowCitations = Object.create(null) as RowCitations;
  let row: Json = {};

  for (const output of outputs) {
    const { source, conversion } = cells.get(output) ?? {};
    const convertedValue = conversion?.kind === 'value' ? conversion.value : undefined;
    const value = convertedValue === undefined ? getFallbackValue(output) : convertedValue;
    if (value === undefined) continue;
    row = setAtPath(row, output.path, value, output.isList && output.path.at(-1)?.schemaNode.type !== 'array');
    // Constants get no citation here: the evidence search locates them, as it does literal values.
    if (convertedValue === undefined || !source) continue;
    const isShortRecord =
      source.sourceText === undefined && recordText.length <= MAX_FULL_QUOTE_CHARS && recordText !== '';
    const isLinkUrl = source.cell?.url !== undefined && convertedValue === source.cell.url;
    const citation =
      output.rule.ask === undefined && isShortRecord && !isLinkUrl
        ? recordCitation
        : createCitation(output, convertedValue, source, source.sourceText ?? recordText);
    citations[output.path.map((segment) => segment.key).join('.')] = citation;
  }
  return { value: row, citations };
}

/** Returns the value for an empty cell, or undefined to omit the property. */
function getFallbackValue({ rule, path }: OutputColumn): Json | undefined {
  const lastSegment = path.at(-1);
  if (
    rule.value !== undefined &&
    (rule.value !== null || lastSegment?.required !== false || lastSegment.schemaNode.nullable)
  )
    return rule.value;
  if (lastSegment?.schemaNode.type === 'array') return [];
  return !lastSegment || lastSegment.required || lastSegment.schemaNode.nullable ? null : undefined;
}

function createCitation(
  { rule }: OutputColumn,
  value: Json,
  { cell, url }: SourcedCell,
  sourceText: string,
): Citation | null {
  if (rule.ask !== undefined) {
    // An LLM-derived value is cited only if it occurs verbatim in `sourceText`.
    const items = [value].flat();
    const scalars = items.filter((item) => typeof item === 'string' || typeof item === 'number');
    const locator = createValueSearch(scalars)({ url, lang: null, text: sourceText, links: [] });
    const locations = scalars.length === items.length ? scalars.map((item) => locator.findNearest(item, 0)) : [];
    const [firstLocation] = locations;
    return firstLocation && 'start' in firstLocation && locations.every(Boolean)
      ? { url, quote: buildQuote(sourceText, firstLocation) }
      : null;
  }
  const text = value === cell?.url ? cell.url : cell?.text || (cell?.url ?? '');
  const quotedText = sourceText.includes(text) ? sourceText : text;
  const matchedText = typeof value === 'string' && quotedText.includes(value) && text.includes(value) ? value : text;
  const start = quotedText.indexOf(text) + text.indexOf(matchedText);
  return { url, quote: buildQuote(quotedText, { start, end: start + matchedText.length }) };
}

/** Sets `value` at a path. With `spreadsItems`, item i of `value` goes to object i of the first array on the path. */
export function setAtPath(
  parent: Json | undefined,
  [segment, ...remainingPath]: PathSegment[],
  value: Json,
  spreadsItems = false,
): Json {
  if (!segment) return value;
  const object = isJsonObject(parent) ? parent : {};
  const child = Object.hasOwn(object, segment.key) ? object[segment.key] : undefined;
  if (segment.schemaNode.type !== 'array' || remainingPath.length === 0)
    return setOwnProperty(object, segment.key, setAtPath(child, remainingPath, value, spreadsItems));
  const items = Array.isArray(child) ? child : [];
  const values = spreadsItems ? [value ?? []].flat() : [value];
  for (const [index, item] of values.entries()) items[index] = setAtPath(items[index], remainingPath, item);
  return setOwnProperty(object, segment.key, items);
}

function setOwnProperty(object: JsonObject, key: string, value: Json): JsonObject {
  // Plain assignment would make "__proto__" the object's prototype.
  if (key === '__proto__') return { ...object, [key]: value };
  object[key] = value;
  return object;
}
