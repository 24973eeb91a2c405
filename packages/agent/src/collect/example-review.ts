import type { Json } from '@trawl/contract/json';
import { toSingleLine } from '@trawl/contract/text';
import { matchesExample } from '@trawl/extract/locators/example-values';
import { getMembers } from '@trawl/extract/locators/fit-field';
import type { ListField } from '@trawl/extract/locators/list-locator';
import type { ConvertedRow } from '@trawl/extract/mapping/assemble-row';
import type { OutputColumn } from '@trawl/extract/mapping/compile-mapping';
import type { ExampleList } from './example-lists.ts';
import { getRowValue, type ReviewNote } from './mapping-review.ts';
import type { CollectOutcome } from './outcome.ts';
import { MAX_EXAMPLES, quoteTexts } from './warnings.ts';

/** Two neighbouring rows often share a value by coincidence. */
const MIN_EXAMPLES_WITH_SHARED_VALUE = 3;

export function reviewExampleList(list: ExampleList, outcome: CollectOutcome): ReviewNote[] {
  const { emptyNames, alternativeRowCount, fields } = list;
  const { convertedRows, mapping } = outcome;
  const notes: (ReviewNote | false)[] = [
    alternativeRowCount !== undefined && {
      message: `Some rows may be groups of several items, of which the first page would have ${alternativeRowCount}.`,
      hint: 'If so, add an example that is not the first of its group.',
      warningCode: 'possibly_incomplete',
    },
    emptyNames.length > 0 && {
      message: `No example has ${emptyNames.join(', ')}, so no row has.`,
      hint: 'If an item does, add it to the examples.',
    },
    outcome.paginator.records.length === fields[0]?.values.length && {
      message: 'The examples are the only rows that were found.',
    },
  ];
  const columns = fields.flatMap((field) => {
    const output = mapping.outputs.find(({ name }) => name === field.name);
    return output ? { field, output } : [];
  });
  for (const { field, output } of columns) {
    const emptyRows = convertedRows.filter(({ cells }) => !cells.get(output)?.source.cell);
    if (emptyRows.length === 0 || field.values.includes(null)) continue;
    const texts = emptyRows
      .slice(0, MAX_EXAMPLES)
      .map(({ record }) => record.cells.find((cell) => cell?.text)?.text ?? '');
    notes.push({
      message: `${field.name} was not found in ${emptyRows.length} rows, such as ${quoteTexts(texts)}. They may have it in other markup.`,
      hint: 'If so, add one of them to the examples.',
      warningCode: 'values_not_found',
    });
  }
  const keepsAllRows =
    mapping.filters.length === 0 && mapping.limit === Infinity && outcome.status.kind !== 'truncated';
  if (keepsAllRows)
    notes.push(...findChangedExamples(columns, convertedRows), ...findExtraRows(list, columns[0], convertedRows));
  return notes.filter((note) => note !== false);
}

/** Reports the rows that the examples may not stand for: those in another part of the page, or with another name. */
function findExtraRows(
  { outsideTexts }: ExampleList,
  firstColumn: { field: ListField; output: OutputColumn } | undefined,
  rows: ConvertedRow[],
): ReviewNote[] {
  const createNotes = (difference: string, texts: string[]): ReviewNote[] =>
    texts.length === 0
      ? []
      : [
          {
            message: `${texts.length} rows ${difference}, such as ${quoteTexts([...new Set(texts)].slice(0, MAX_EXAMPLES))}.`,
            hint: 'If they are not items, exclude them with where.',
            warningCode: 'unusual_rows',
          },
        ];
  if (outsideTexts.length > 0) return createNotes('are in another part of the page than the examples', outsideTexts);
  if (!firstColumn) return [];
  const { field, output } = firstColumn;
  const [example] = field.values;
  const sharedCount = field.values.filter((value) => value === example).length;
  if (field.type !== 'text' || sharedCount < Math.max(field.values.length, MIN_EXAMPLES_WITH_SHARED_VALUE)) return [];
  const otherValues = rows.map((row) => getRowValue(row, output)).filter((value) => !equalsExample(value, field, 0));
  return createNotes(
    `lack the ${field.name} that all examples share`,
    otherValues.filter((value) => typeof value === 'string'),
  );
}

/** Compares each example with its closest row after conversion, which also checks times, nulls and explicit rules. */
function findChangedExamples(
  columns: { field: ListField; output: OutputColumn }[],
  rows: ConvertedRow[],
): ReviewNote[] {
  return [...(columns[0]?.field.values.keys() ?? [])].flatMap((index) => {
    let closest: { row: ConvertedRow; changed: typeof columns } | undefined;
    for (const row of rows) {
      const changed = columns.filter(({ field, output }) => !equalsExample(getRowValue(row, output), field, index));
      if (changed.length === 0) return [];
      if (changed.length < (closest?.changed.length ?? Infinity)) closest = { row, changed };
    }
    const { row, changed = [] } = closest ?? {};
    const values = changed.map(
      ({ output }) => `${output.name}: ${toSingleLine(JSON.stringify(row ? getRowValue(row, output) : null), 160)}`,
    );
    return { message: `No row equals example ${index + 1}. The closest has ${values.join(', ')}.` };
  });
}

function equalsExample(value: Json, { values, type }: ListField, index: number): boolean {
  const [expected, actual] = [getMembers(values[index] ?? null), [value ?? []].flat()];
  return (
    expected.length === actual.length &&
    expected.every((example, memberIndex) => {
      const member = actual[memberIndex];
      if (typeof member !== 'string') return member === example;
      return type === 'text'
        ? matchesExample(member, example, { type, locale: null })
        : Date.parse(member) === Date.parse(String(example));
    })
  );
}
