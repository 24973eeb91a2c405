import { sumBy } from '../dom/dom-node.ts';
import type { Field, RecordSetModel } from '../model/page-model.ts';
import type { PageRecord, RecordSet } from '../page-view.ts';
import { estimateTokens, truncateAtWord } from '../tokens.ts';
import { escapeCell, escapeLabel, escapeText } from './notation.ts';

const MAX_INLINE_TOKENS = 4000;
/** The limit for prose such as comment threads, which the model must read in full and cannot infer from samples. */
const MAX_INLINE_PROSE_TOKENS = 14_000;
/** Prose sets with at most this many records are the page's main text, and are never sampled. */
const MAX_UNSAMPLED_RECORDS = 40;
const MAX_UNSAMPLED_TABLE_ROWS = 12;
const MIN_PROSE_CHARS = 250;
/** Beside a sampled main set, a list is rarely what a task asks for, and is sampled above this size. */
const MAX_INLINE_SECONDARY_TOKENS = 800;
const MIN_SAMPLED_SECONDARY_RECORDS = 12;
const MAX_SAMPLE_TOKENS = 400;
const MAX_EXTRA_SAMPLES = 3;
const MAX_EXAMPLE_CHARS = 20;
/** A table's header line lists this many subfields, those with the most values. `read` lists all. */
const MAX_LISTED_SUBFIELDS = 12;

/** Adds the rendered `texts`, one per record, to a copy of `model`. */
export function createRecordSetView(model: RecordSetModel, texts: string[]): RecordSet {
  const records = model.records.map(({ cells, nodeIndexes, backendNodeId, offset }, index) => ({
    cells,
    text: texts[index] ?? '',
    nodeIndexes,
    backendNodeId,
    offset,
  }));
  return { ...model, sampled: shouldSample(records, model.kind, model.isThread ?? false), records };
}

/** Returns true if `set` is a long list on a page whose top-ranked set, `mainSet`, is sampled. */
export function isLongSecondaryList({ kind, records }: RecordSet, mainSet: RecordSet | undefined): boolean {
  if (!mainSet?.sampled || kind === 'table' || records.length < MIN_SAMPLED_SECONDARY_RECORDS) return false;
  return sumBy(records, ({ text }) => estimateTokens(text)) > MAX_INLINE_SECONDARY_TOKENS;
}

function shouldSample(records: PageRecord[], kind: RecordSet['kind'], isThread: boolean): boolean {
  let [tokens, proseTokens] = [0, 0];
  for (const { text, cells } of records) {
    const cost = estimateTokens(text);
    tokens += cost;
    if (tokens > (isThread ? MAX_INLINE_PROSE_TOKENS : MAX_INLINE_TOKENS) && records.length > MAX_UNSAMPLED_RECORDS)
      return true;
    if (tokens > MAX_INLINE_PROSE_TOKENS && kind === 'table' && records.length > MAX_UNSAMPLED_TABLE_ROWS) return true;
    if (isThread || cells.some((cell) => cell && cell.text.length >= MIN_PROSE_CHARS)) proseTokens += cost;
  }
  const isProse = kind !== 'csv' && kind !== 'json' && proseTokens >= tokens / 2;
  return tokens > MAX_INLINE_TOKENS && !isProse;
}

/**
 * Renders a set's header line. Card text is not in field order, so `examples` adds a sample value per field.
 * A table column gets one only if it has `+url`, which marks a field that has a link in any record.
 */
export function renderSetHeader(set: RecordSet, { examples }: { examples: boolean }): string {
  // Examples come from the most complete of the first three records, so that they are mutually consistent.
  const countFilledCells = ({ cells }: PageRecord): number => cells.filter(Boolean).length;
  const [mostCompleteRecord] = set.records.slice(0, 3).sort((a, b) => countFilledCells(b) - countFilledCells(a));
  const omittedIndexes = selectOmittedSubfields(set);
  const fields = set.fields.flatMap(({ name, key }, index) => {
    if (omittedIndexes.includes(index)) return [];
    if (!examples || /@(image|link)$/.test(key)) return name;
    const hasUrl = set.records.some(({ cells }) => cells[index]?.url);
    const cell = mostCompleteRecord?.cells[index] ?? set.records.find(({ cells }) => cells[index])?.cells[index];
    if (!cell || (!hasUrl && isTableColumn(set, { name, key }))) return name;
    return `${name}="${escapeCell(escapeLabel(truncateAtWord(cell.text, MAX_EXAMPLE_CHARS)))}"${hasUrl ? '+url' : ''}`;
  });
  if (omittedIndexes.length > 0) fields.push(`… ${omittedIndexes.length} more`);
  return formatSetHeader(set, fields);
}

export function formatSetHeader({ id, records }: RecordSet, fields: string[]): string {
  return `[${id} ${records.length} ${pluralizeRecord(records.length)}${fields.length > 0 ? ': ' : ''}${fields.join(' | ')}]`;
}

function isTableColumn({ kind }: RecordSet, { name, key }: Field): boolean {
  return kind === 'table' && key === name;
}

function selectOmittedSubfields(set: RecordSet): number[] {
  if (set.kind !== 'table' || set.fields.length <= MAX_LISTED_SUBFIELDS) return [];
  return set.fields
    .flatMap((field, index) =>
      isTableColumn(set, field) || field.key.startsWith('@') || field.name.endsWith('_struck')
        ? []
        : { index, valueCount: sumBy(set.records, ({ cells }) => Number(Boolean(cells[index]))) },
    )
    .sort((a, b) => b.valueCount - a.valueCount)
    .slice(MAX_LISTED_SUBFIELDS)
    .map(({ index }) => index);
}

/** Removes from the header lines of `sets` in `text` the fields that only `collect` uses: all but a source's own. */
export function omitInferredFields(text: string, sets: RecordSet[]): string {
  const setsById = new Map(sets.map((set) => [set.id, set]));
  return text.replace(/(?<=^|: )\[(R\d+) \d+ records?: .*\](?=$|shown elsewhere)/gm, (header, id: string) => {
    const set = setsById.get(id);
    if (set?.kind === 'cards' || set?.kind === 'list') return formatSetHeader(set, []);
    // The record sets of documents have no `nodeIndex`, and no inferred fields.
    if (set?.nodeIndex === undefined || set.sourceTableId) return header;
    const names = set.fields.filter((field) => isTableColumn(set, field)).map(({ name }) => name);
    return formatSetHeader(set, names.every((name) => /^column \d+$/.test(name)) ? [] : names);
  });
}

/** Renders a contiguous set: its header, its records or samples, and its closing marker. */
export function renderRecordSet(set: RecordSet, options: { examples: boolean }): string {
  const lines = set.sampled ? renderSamples(set) : set.records.map(({ text }) => text);
  return [renderSetHeader(set, options), ...lines, `[/${set.id}]`].join('\n');
}

/** Renders a one-line reference to a set whose records appear elsewhere in the view. */
export function renderSetReference(set: RecordSet): string {
  return `${escapeText(set.label)}: ${renderSetHeader(set, { examples: set.kind === 'cards' })}shown elsewhere[/${set.id}]`;
}

/** Renders samples, with a marker for each truncation and a count for each gap. */
function renderSamples(set: RecordSet): string[] {
  return selectSampleIndexes(set).flatMap((recordIndex, index, sampleIndexes) => {
    const skippedCount = recordIndex - (sampleIndexes[index - 1] ?? -1) - 1;
    const text = set.records[recordIndex]?.text ?? '';
    const sample =
      estimateTokens(text) > MAX_SAMPLE_TOKENS ? `${truncateAtWord(text, MAX_SAMPLE_TOKENS)} (record continues)` : text;
    return skippedCount > 0 ? [`… ${skippedCount} more ${pluralizeRecord(skippedCount)} …`, sample] : [sample];
  });
}

/** Selects the first three records, the last, and up to `MAX_EXTRA_SAMPLES` with a field that those lack. */
function selectSampleIndexes({ records, fields }: RecordSet): number[] {
  const indexes = new Set([0, 1, 2, records.length - 1].filter((recordIndex) => records[recordIndex]));
  const maxSampleCount = indexes.size + MAX_EXTRA_SAMPLES;
  for (let field = 0; field < fields.length && indexes.size < maxSampleCount; field++) {
    if (indexes.values().some((recordIndex) => records[recordIndex]?.cells[field])) continue;
    const recordIndex = records.findIndex(({ cells }) => cells[field]);
    if (recordIndex >= 0) indexes.add(recordIndex);
  }
  return [...indexes].sort((a, b) => a - b);
}

function pluralizeRecord(count: number): string {
  return count === 1 ? 'record' : 'records';
}
