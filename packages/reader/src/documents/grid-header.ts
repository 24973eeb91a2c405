import type { Cell } from '../model/page-model.ts';
import { hasValues, isMergedRow, listCells, YEAR_OR_DATE } from './grid-cells.ts';
import { getRowTexts, joinHeaderRows, type TableRow } from './table-blocks.ts';
import { isHeader } from './table-rows.ts';

/**
 * The header is the first row with the most non-empty cells above the data, plus the adjacent rows that its merged
 * cells span.
 */
export function findHeaderRange(rows: TableRow[], width: number): { start: number; end: number } {
  const isWide = (row: TableRow): boolean => listCells(row).length > width / 2;
  // A year or date is a column name unless the cell below it is one too.
  const isDate = (cell: Cell | null | undefined): boolean => YEAR_OR_DATE.test(cell?.text ?? '');
  const hasDates = (row: TableRow, nextRow: TableRow = []): boolean =>
    row.some(isDate) && row.every((cell, index) => !isDate(cell) || isDate(nextRow[index]));
  const dataIndex = rows.findIndex((row, index) => isWide(row) && (hasValues(row) || hasDates(row, rows[index + 1])));
  const firstColumn = Math.min(...rows.filter(isWide).map((row) => row.findIndex(Boolean)));
  // The first column often has no name.
  const scores = rows
    .slice(0, dataIndex < 0 ? undefined : dataIndex)
    .map((row) => (isWide(row) || listCells(row).length > 1 ? row.slice(firstColumn + 1).filter(Boolean).length : -1));
  const bestScore = Math.max(-1, ...scores);
  // Without numeric data, a later row with more cells may be a record below a header with an unnamed column.
  const minScore = dataIndex < 0 ? bestScore * 0.7 : bestScore;
  if (bestScore < (width - 1) / 2) {
    const [firstRow = [], ...rest] = rows.slice(Math.max(0, dataIndex)).map(getRowTexts);
    return {
      start: Math.max(0, dataIndex),
      end:
        Math.max(0, dataIndex) +
        Number(!hasDates(rows[dataIndex] ?? [], rows[dataIndex + 1]) && isHeader(firstRow, rest)),
    };
  }
  let start = scores.findIndex((score) => score >= minScore);
  let end = start + 1;
  const isMerged = (rowIndex: number, columnIndex: number): boolean => {
    const { [columnIndex]: cell, [columnIndex - 1]: left, [columnIndex + 1]: right } = rows[rowIndex] ?? [];
    return !!cell && (cell === left || cell === right || cell === rows[rowIndex + 1]?.[columnIndex]);
  };
  const isGroupRow = (rowIndex: number): boolean =>
    listCells(rows[rowIndex] ?? []).length < (rows[rowIndex] ?? []).filter(Boolean).length &&
    (rows[rowIndex] ?? []).every((cell, columnIndex) => !cell || isMerged(rowIndex, columnIndex));
  const isTitle = (row: TableRow = []): boolean => isMergedRow(row) && Boolean(row[firstColumn]);
  const hasSubheader = (rowIndex: number): boolean =>
    (rows[rowIndex] ?? []).some((cell, index, row) => {
      const { [index]: below, [index + 1]: belowRight } = rows[rowIndex + 1] ?? [];
      return cell && cell === row[index + 1] && below && belowRight && below !== belowRight;
    });
  const hasUniqueNames = (): boolean =>
    new Set(joinHeaderRows(rows.slice(start, end).map(getRowTexts)).filter(Boolean)).size >= width;
  while (isGroupRow(start - 1) && !isTitle(rows[start - 1]) && !hasUniqueNames()) start--;
  while (end < Math.min(scores.length, rows.length - 1) && hasSubheader(end - 1)) end++;
  // A partly merged row above a row that names every column is a note.
  const lastNames = new Set(getRowTexts(rows[end - 1] ?? []).filter(Boolean));
  if (end - start > 1 && lastNames.size >= width && !isGroupRow(start)) start = end - 1;
  return { start, end };
}
