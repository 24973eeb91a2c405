import { setImmediate } from 'node:timers/promises';
import type { Paginator } from '../pagination/paginator.ts';
import type { PaginationStatus } from '../pagination/status.ts';
import { ABSENT } from '../values/conversion.ts';
import { parseLocale } from '../values/locale.ts';
import type { ConvertedRow, DiscardedValue } from './assemble-row.ts';
import { isExpensiveColumn, resolveColumnCells, type ColumnSources } from './column-sources.ts';
import { type Column, getFieldIndex, type CompiledMapping } from './compile-mapping.ts';
import { convertColumn } from './convert-column.ts';
import { DetailPageLoadError } from './detail-pages.ts';
import { compareValues, matchesFilter } from './filters.ts';
import { convertMembersColumn } from './nested-arrays.ts';
import { removeDuplicateRows } from './repeated-rows.ts';

interface ConvertedList {
  convertedRows: ConvertedRow[];
  /** Those of `convertedRows`, and those on which a filter or the order depended. */
  discardedValues: DiscardedValue[];
  status: PaginationStatus;
}

/** Paginates as far as `mapping` requires, then converts, filters and sorts the rows. */
export async function convertRows(
  paginator: Paginator,
  mapping: CompiledMapping,
  columnSources: Omit<ColumnSources, 'fields'>,
): Promise<ConvertedList> {
  const { limit } = mapping;
  // Validate field names first, so that an unknown name fails before any page is loaded.
  for (const { rule } of getAllColumns(mapping))
    for (const name of [rule.from ?? []].flat()) getFieldIndex(paginator.fields, name);
  try {
    // The record count that yields `limit` rows is known only after filtering. Doubling keeps the total work linear.
    for (let recordCount = mapping.sort ? Infinity : limit; ; recordCount *= 2) {
      const status = await paginator.collectRecords(recordCount);
      // A `WeakRef` retains its target until the event loop turns, and pagination has one to the page's element tree.
      await setImmediate();
      const { convertedRows, discardedValues, isExhausted } = await convertRecords(
        paginator,
        mapping,
        { ...columnSources, fields: paginator.fields },
        recordCount,
      );
      if (!mapping.sort && convertedRows.length >= limit)
        return { convertedRows, discardedValues, status: { kind: 'complete', reason: { code: 'limit_reached' } } };
      if (status && isExhausted) return { convertedRows, discardedValues, status };
    }
  } catch (error) {
    if (error instanceof DetailPageLoadError)
      return {
        convertedRows: [],
        discardedValues: [],
        status: { kind: 'truncated', reason: error.reason, retryable: true },
      };
    throw error;
  }
}

/** Detail and LLM-derived columns cost a request per row, so filters and the limit are applied before them if possible. */
async function convertRecords(
  paginator: Paginator,
  mapping: CompiledMapping,
  columnSources: ColumnSources,
  recordCount: number,
): Promise<Omit<ConvertedList, 'status'> & { isExhausted: boolean }> {
  const { filters, sort, limit, isLenient } = mapping;
  const columns = getAllColumns(mapping);
  let convertedRows: ConvertedRow[] = paginator.records.map((record) => ({ record, cells: new Map() }));
  const discardedValues = new Set<DiscardedValue>();

  function recordDiscardedValues(column: Column): void {
    for (const { cells } of convertedRows) {
      const discardedValue = cells.get(column)?.discardedValue;
      if (discardedValue) discardedValues.add(discardedValue);
    }
  }

  async function fillColumn(column: Column): Promise<void> {
    if (!columns.delete(column)) return;
    const sources = await resolveColumnCells(
      convertedRows.map((convertedRow) => convertedRow.record),
      column,
      columnSources,
    );
    const lang = column.rule.ask === undefined ? (sources.find((source) => source.lang)?.lang ?? paginator.lang) : 'en';
    const conversions = column.memberOutputs
      ? convertMembersColumn(sources, column.memberOutputs, parseLocale(lang))
      : convertColumn(sources, column, parseLocale(lang));
    for (const [index, source] of sources.entries()) {
      const conversion = conversions[index] ?? ABSENT;
      const cell =
        isLenient && conversion.kind === 'ambiguous'
          ? { conversion: ABSENT, discardedValue: { columnName: column.name, text: source.cell?.text ?? '' } }
          : { conversion };
      convertedRows[index]?.cells.set(column, { source, ...cell });
    }
  }

  async function applyFilters(isExpensive: boolean): Promise<void> {
    for (const filter of filters.filter(({ column }) => isExpensiveColumn(column) === isExpensive)) {
      await fillColumn(filter.column);
      recordDiscardedValues(filter.column);
      convertedRows = convertedRows.filter(({ cells }) =>
        matchesFilter(cells.get(filter.column)?.conversion ?? ABSENT, filter),
      );
    }
  }

  for (const column of columns) if (!isExpensiveColumn(column)) await fillColumn(column);
  await applyFilters(false);
  if (mapping.isUnique) convertedRows = removeDuplicateRows(convertedRows, mapping.outputs);
  const isExhausted = convertedRows.length <= recordCount;
  convertedRows = convertedRows.slice(0, recordCount);
  await applyFilters(true);
  if (sort) {
    await fillColumn(sort.column);
    recordDiscardedValues(sort.column);
    convertedRows = sortRows(convertedRows, sort);
  }
  convertedRows = convertedRows.slice(0, limit);
  for (const column of columns) await fillColumn(column);
  for (const output of mapping.outputs) recordDiscardedValues(output);
  return { convertedRows, discardedValues: [...discardedValues], isExhausted };
}

function getAllColumns({ outputs, filters, sort }: CompiledMapping): Set<Column> {
  return new Set([...outputs, ...filters.map((filter) => filter.column), ...(sort ? [sort.column] : [])]);
}

/** Rows without a value sort last. Rows with an ambiguous value sort first, so that a limit cannot hide them. */
function sortRows(
  convertedRows: ConvertedRow[],
  { column, descending }: NonNullable<CompiledMapping['sort']>,
): ConvertedRow[] {
  const rankByKind = { ambiguous: 0, value: 1, absent: 2 };
  return convertedRows.toSorted((first, second) => {
    const [a, b] = [first.cells.get(column)?.conversion ?? ABSENT, second.cells.get(column)?.conversion ?? ABSENT];
    if (a.kind !== 'value' || b.kind !== 'value') return rankByKind[a.kind] - rankByKind[b.kind];
    return compareValues(a.value, b.value) * (descending ? -1 : 1);
  });
}
