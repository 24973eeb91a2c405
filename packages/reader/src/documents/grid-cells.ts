import type { Cell } from '../model/page-model.ts';
import type { TableRow } from './table-blocks.ts';
import { isNumericValue } from './table-rows.ts';

export const YEAR_OR_DATE = /^(19|20)\d\d(-|$)/;

/** Returns the distinct cells of `row`, so that a merged range counts once. */
export function listCells(row: TableRow): Cell[] {
  return row.filter((cell, index): cell is Cell => cell !== null && cell !== row[index - 1]);
}

export function isMergedRow(row: TableRow): boolean {
  return listCells(row).length === 1 && row.filter(Boolean).length > 1;
}

export function isValue(cell: Cell | null | undefined): boolean {
  if (!cell) return false;
  return isNumericValue(cell.text) || (cell.value !== undefined && !YEAR_OR_DATE.test(cell.text));
}

export function hasValues(row: TableRow): boolean {
  return row.some(isValue);
}
