import type { Cell } from '../model/page-model.ts';
import { isTotalLabel } from '../records/record-set.ts';
import { hasValues, isValue, listCells } from './grid-cells.ts';
import { getRowTexts, SAMPLE_ROW_COUNT, type TableRow } from './table-blocks.ts';

/** Splits the rows of a sheet into tables, which can lie beside or below each other. */
export function splitGrid(rows: TableRow[]): TableRow[][] {
  return splitAtBlankRows(rows).flatMap((grid) => {
    const parts = splitAtBlankColumn(grid);
    return parts ? parts.flatMap(splitGrid) : [grid];
  });
}

/** A table starts after a blank row, with a header whose columns differ in type from the data above or below it. */
function splitAtBlankRows(rows: TableRow[]): TableRow[][] {
  const grids: TableRow[][] = [];
  let start = 0;
  let lastDataIndex = -1;
  let blankIndex = -1;
  rows.forEach((row, index) => {
    const cellCount = listCells(row).length;
    if (cellCount === 0) blankIndex = index;
    if (cellCount < 2) return;
    if (hasValues(row)) lastDataIndex = index;
    else if (lastDataIndex >= start && blankIndex > lastDataIndex) {
      const nextRow = rows[index + 1] ?? [];
      if (!isHeaderOf(row, nextRow) && !startsTextTable(row, nextRow, rows[lastDataIndex] ?? [])) return;
      grids.push(rows.slice(start, blankIndex));
      start = blankIndex;
    }
  });
  return [...grids, rows.slice(start)];
}

/** "n/a" and "-" are missing values, not names. */
function isName(cell: Cell | null | undefined): boolean {
  return /[\p{L}\d]{3}|\p{Lo}/u.test(cell?.text ?? '');
}

/** Returns true if `row` has a name above every value of `nextRow`. */
function isHeaderOf(row: TableRow, nextRow: TableRow): boolean {
  const names = row.filter((_, index) => isValue(nextRow[index]));
  return names.some(isName) && nextRow.every((cell, index) => !isValue(cell) || row[index]);
}

/** Returns true if `row` and `nextRow` have different texts in a column in which `dataRow` has a value. */
function startsTextTable(row: TableRow, nextRow: TableRow, dataRow: TableRow): boolean {
  const hasText = (index: number): boolean =>
    isName(row[index]) && /\p{L}{2}/u.test(nextRow[index]?.text ?? '') && row[index]?.text !== nextRow[index]?.text;
  return !hasValues(nextRow) && dataRow.some((cell, index) => isValue(cell) && hasText(index));
}

/** Returns the two sides of the first blank column that separates tables, or undefined. */
function splitAtBlankColumn(rows: TableRow[]): TableRow[][] | undefined {
  const sampleRows = rows.filter(isMultiCell).slice(0, SAMPLE_ROW_COUNT);
  const width = Math.max(0, ...sampleRows.map(({ length }) => length));
  const isUsed = (index: number): boolean => sampleRows.some((row) => row[index]);
  for (let index = 2; index < width - 2; index++) {
    if (isUsed(index) || !isUsed(index + 1) || sampleRows.some((row) => isValue(row[index + 1]))) continue;
    const left = rows.map((row) => row.slice(0, index));
    const right = rows.map((row) => row.slice(index));
    if (areSeparateTables(left, right)) return [left, right];
  }
  return undefined;
}

/** A blank column can also be a spacer within one table, so the sides must end on different rows or share a header. */
function areSeparateTables(left: TableRow[], right: TableRow[]): boolean {
  const [leftExtent, rightExtent] = [getTableExtent(left), getTableExtent(right)];
  if (!leftExtent || !rightExtent) return false;
  return leftExtent.end !== rightExtent.end || leftExtent.header === rightExtent.header;
}

/** Returns undefined unless `rows` contain a header and records without a gap, which sparse columns would have. */
function getTableExtent(rows: TableRow[]): { header: string; end: number } | undefined {
  const isTableRow = (row: TableRow): boolean => isMultiCell(row) && !isTotalLabel(row.find(Boolean)?.text);
  const [start, end] = [rows.findIndex(isTableRow), rows.findLastIndex(isTableRow)];
  if (end <= start || !rows.slice(start, end).every((row) => row.some(Boolean))) return undefined;
  return { header: getRowTexts(listCells(rows[start] ?? [])).join('\t'), end };
}

function isMultiCell(row: TableRow): boolean {
  return listCells(row).length > 1;
}
