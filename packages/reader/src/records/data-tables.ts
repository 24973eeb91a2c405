import { type DomNode, sumBy } from '../dom/dom-node.ts';
import { isCellGrid } from './cell-grids.ts';
import { groupContinuationRows } from './continuation-rows.ts';
import { collectRows, getRowCells, getSpan, isHeaderCell, SAMPLED_ROWS } from './table-grid.ts';

const TABLE_ROLES = new Set(['table', 'grid', 'treegrid']);
const MIN_FULL_ROWS = 4;

/** Distinguishes a data table from a layout table, a card grid or a list of multi-row records. */
export function isDataTable(node: DomNode): boolean {
  if (node.tag === 'table' ? node.role === 'presentation' : !TABLE_ROLES.has(node.role ?? '')) return false;
  const rowNodes = collectRows(node)
    .slice(0, SAMPLED_ROWS)
    .filter(({ hasContent }) => hasContent);
  const rows = rowNodes.map(getRowCells);
  const cells = rows.flat();
  const size = sumBy(cells, (cell) => cell.textLength);
  const [mostCommonRows = []] = [...Map.groupBy(rows, (row) => row.length).values()].sort(
    (a, b) => b.length - a.length,
  );
  const isRegular = (mostCommonRows[0]?.length ?? 0) >= 2 && mostCommonRows.length >= rows.length * 0.7;
  // If many rows are fully populated, a long cell is data and not page layout.
  const hasFullRows =
    isRegular && mostCommonRows.filter((row) => row.every((cell) => cell.textLength > 0)).length >= MIN_FULL_ROWS;
  const isLayoutCell = (cell: DomNode): boolean =>
    (cell.textLength > 3000 && !hasFullRows) ||
    cell.findDescendant(({ tag }) => tag === 'table' || tag === 'h1') !== undefined;
  if (rows[0] && rows[0].length > 1 && rows[0].every((cell) => isHeaderCell(cell) && cell.textLength < 200))
    return true;
  if (cells.length === 0 || sumBy(cells.filter(isLayoutCell), (cell) => cell.textLength) > size / 2) return false;
  if (cells.some(isHeaderCell) || node.children.some(({ tag }) => tag === 'thead')) return true;
  if (isCellGrid(cells.filter(({ hasContent }) => hasContent))) return false;
  if (groupContinuationRows(rowNodes).length > 0) return false;
  if (rows.length < 2) return cells.length > 1 && cells.every((cell) => cell.textLength < 300 && cell.leafCount < 3);
  const isCard = (cell: DomNode): boolean => cell.leafCount >= 3;
  if (cells.filter(isCard).length > cells.length * 0.7) return false;
  if (cells.some((cell) => getSpan(cell, 'rowspan') > 1)) return true;
  return isRegular;
}
