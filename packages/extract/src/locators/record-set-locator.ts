import type { Cell, RecordModel, RecordSetModel } from '@trawl/reader/model/page-model';
import { type ColumnStrategy, selectColumnLocators } from './column-locators.ts';
import { getMembers, getTransformRank, selectValueTexts } from './fit-field.ts';
import type { CellLocator, Column, ListField, ListLocator } from './list-locator.ts';
import type { ExampleValue, Scalar } from './locator.ts';
import { type LocatedRows, MIN_ROW_SCORE, readRow, rejectHeaderRow } from './read-rows.ts';
import { applyTransform, proposeTransforms } from './text-transforms.ts';

export type RecordSetLocator = Extract<ListLocator, { kind: 'record_set' }>;

const CELL_SOURCES = ['text', 'url', 'value'] as const;

/** Returns the locator that reproduces every example from a record of its own in `set`, if there is one. */
export function induceRecordSetLocator(
  set: RecordSetModel,
  fields: ListField[],
  locale: Intl.Locale | null,
): RecordSetLocator | undefined {
  const exampleRecords: RecordModel[] = [];
  for (const index of fields[0]?.values.keys() ?? []) {
    const unusedRecords = set.records.filter((candidate) => !exampleRecords.includes(candidate));
    const record = findExampleRecord({ ...set, records: unusedRecords }, fields, index, locale);
    if (!record) return undefined;
    exampleRecords.push(record);
  }

  const strategy = createCellStrategy(set, locale);
  const columns: Column<CellLocator>[] = [];
  for (const field of fields) {
    const examples = exampleRecords.map((source, index) => ({ source, value: field.values[index] ?? null }));
    const candidates = examples.flatMap(({ source, value }) => proposeCellLocators(set, source, field, value, locale));
    const locator = selectColumnLocators(
      { candidates, examples, records: set.records, format: field, locale },
      strategy,
    );
    if (!locator) return undefined;
    columns.push({
      ...locator,
      name: field.name,
      isExpected: examples.every(({ value }) => getMembers(value).length > 0),
    });
  }
  return { kind: 'record_set', signature: set.signature, label: set.label, columns };
}

/** Returns the record that has the values of example `index`, with the fewest of them inside longer texts. */
function findExampleRecord(
  set: RecordSetModel,
  fields: ListField[],
  index: number,
  locale: Intl.Locale | null,
): RecordModel | undefined {
  // Texts are compared first, because they are the most selective and the cheapest to compare.
  const valueFields = fields
    .filter(({ values }) => getMembers(values[index] ?? null).length > 0)
    .sort((a, b) => Number(b.type === 'text') - Number(a.type === 'text'));
  let best: { record: RecordModel; substringCount: number } | undefined;
  for (const record of set.records) {
    let substringCount = 0;
    const hasAllValues = valueFields.every((field) => {
      const locators = proposeCellLocators(set, record, field, field.values[index] ?? null, locale);
      substringCount += Number(locators.every(({ transform }) => transform !== undefined));
      return locators.length > 0;
    });
    if (hasAllValues && substringCount < (best?.substringCount ?? Infinity)) best = { record, substringCount };
    if (best?.substringCount === 0) break;
  }
  return best?.record;
}

/** Returns the set of `model` that `locator` describes: by signature, or else by the fields that it reads. */
export function findLocatedSet<Set extends RecordSetModel>(
  locator: RecordSetLocator,
  { recordSets }: { recordSets: Set[] },
): Set | undefined {
  const candidates = recordSets.filter((set) => set.signature === locator.signature);
  return (
    candidates.find((set) => set.label === locator.label) ??
    candidates[0] ??
    recordSets.find((set) => hasLocatedFields(locator, set))
  );
}

export function hasLocatedFields({ columns }: RecordSetLocator, { fields }: RecordSetModel): boolean {
  return (
    columns.length > 1 &&
    columns.every(({ locators }) => fields.some(({ key }) => locators.some((locator) => locator.key === key)))
  );
}

/** Every record of a data document is a row. In a page, records that do not resemble the examples are rejected. */
export function readRecordSetRows(
  { columns }: RecordSetLocator,
  set: RecordSetModel,
  locale: Intl.Locale | null,
): LocatedRows<RecordModel> {
  const strategy = createCellStrategy(set, locale);
  const rows = set.records.map((record) => readRow(columns, record, strategy));
  if (set.kind === 'json' || set.kind === 'csv') return { rows, rejectedRows: [] };
  const isRow = ({ score }: { score: number }): boolean => score >= MIN_ROW_SCORE;
  return rejectHeaderRow({ rows: rows.filter(isRow), rejectedRows: rows.filter((row) => !isRow(row)) });
}

function proposeCellLocators(
  { fields }: RecordSetModel,
  { cells }: RecordModel,
  { type }: ListField,
  example: ExampleValue,
  locale: Intl.Locale | null,
): CellLocator[] {
  if (example === null) return [];
  return fields.flatMap(({ key }, fieldIndex) =>
    CELL_SOURCES.flatMap((source) => {
      const [text, ...laterTexts] = readCellSource(cells[fieldIndex], source);
      const value: Scalar | Scalar[] | undefined =
        Array.isArray(example) && Array.isArray(cells[fieldIndex]?.value) && source === 'value' ? example[0] : example;
      if (text === undefined || value === undefined || (laterTexts.length > 0 && !Array.isArray(example))) return [];
      return proposeTransforms(text, value, { type, locale }).map((transform) => ({ key, source, transform }));
    }),
  );
}

function createCellStrategy(
  { fields }: RecordSetModel,
  locale: Intl.Locale | null,
): ColumnStrategy<CellLocator, RecordModel> {
  const fieldIndexes = new Map(fields.map(({ key }, index) => [key, index]));
  return {
    read({ key, source, transform }, { cells }, format) {
      const texts = readCellSource(cells[fieldIndexes.get(key) ?? -1], source).flatMap((text) =>
        applyTransform(text, transform, locale),
      );
      return selectValueTexts(texts, format, { type: format.type, locale });
    },
    getRank: ({ source, transform }) =>
      2 * getTransformRank(transform) + (source === 'url' && transform ? 8 : 0) + Number(transform?.kind === 'split'),
    isConclusive: () => false,
  };
}

function readCellSource(cell: Cell | null | undefined, source: CellLocator['source']): string[] {
  return [cell?.[source] ?? []]
    .flat()
    .flatMap((value) => (value === null || value === '' || typeof value === 'object' ? [] : String(value)));
}
