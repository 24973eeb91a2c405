import type { DomNode } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';
import { isBoldLabel } from './labels.ts';

const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
/** Bounds the grid size, which `rowspan` and `colspan` could otherwise inflate from little markup. */
const MAX_COLUMNS = 200;
const MAX_CELLS = 3_000_000;
export const SAMPLED_ROWS = 50;

export interface GridRow {
  node: DomNode;
  /** One per column. A spanning cell is repeated at each position that it covers. */
  cells: (DomNode | undefined)[];
}

export interface Grid {
  head: GridRow[];
  body: GridRow[];
  width: number;
}

export function collectRows(node: DomNode, rows: DomNode[] = []): DomNode[] {
  for (const child of node.children) {
    if (child.visibility === 'hidden' || child.tag === 'caption') continue;
    if (isRow(child)) rows.push(child);
    else collectRows(child, rows);
  }
  return rows;
}

export function getRowCells(row: DomNode): DomNode[] {
  if (row.tag === 'tr')
    return row.children.filter(({ tag, visibility }) => (tag === 'td' || tag === 'th') && visibility !== 'hidden');
  return row.children.flatMap((child) =>
    child.visibility === 'hidden' ? [] : CELL_ROLES.has(child.role ?? '') ? [child] : getRowCells(child),
  );
}

/** Collects a table's nodes outside its caption and cells, such as hidden rows or a pagination control. */
export function collectNonCellNodes(node: DomNode, nodes: DomNode[] = []): DomNode[] {
  for (const child of node.children) {
    const isCell =
      child.tag === 'td' || child.tag === 'th' || child.tag === 'caption' || CELL_ROLES.has(child.role ?? '');
    if ((child.textLength === 0 && child.children.length === 0) || (isCell && child.visibility !== 'hidden')) continue;
    if (
      child.hasContent &&
      (isRow(child) || child.findDescendant((descendant) => isRow(descendant) || CELL_ROLES.has(descendant.role ?? '')))
    )
      collectNonCellNodes(child, nodes);
    else nodes.push(child);
  }
  return nodes;
}

function isRow({ tag, role }: DomNode): boolean {
  return tag === 'tr' || role === 'row';
}

export function isHeaderCell(cell: DomNode): boolean {
  return cell.tag === 'th' || cell.role === 'columnheader';
}

export function getSpan(cell: DomNode, name: 'rowspan' | 'colspan'): number {
  if (!cell.attributes) return 1;
  const span = parseInt(cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`) ?? '1');
  return span === 0 && name === 'rowspan' ? Infinity : Math.max(1, span || 1);
}

/** Resolves spans into a grid. Returns undefined above `MAX_CELLS`, and the table is then rendered as text. */
export function buildGrid(table: DomNode): Grid | undefined {
  let activeSpans: { cell: DomNode; remainingRows: number }[] = [];
  let [width, maxRowLength] = [0, 0];
  const rows = collectRows(table).map((node, index, rowNodes): GridRow => {
    if (maxRowLength * rowNodes.length > MAX_CELLS) return { node, cells: [] };
    // A span ends with its row group.
    if (node.tag === 'tr' && node.parent !== rowNodes[index - 1]?.parent) activeSpans = [];
    const cells: GridRow['cells'] = activeSpans.map((span) => (span.remainingRows-- > 0 ? span.cell : undefined));
    const rowCells = getRowCells(node);
    let column = 0;
    for (const cell of rowCells) {
      while (cells[column]) column++;
      const end = Math.max(column + 1, Math.min(column + getSpan(cell, 'colspan'), MAX_COLUMNS));
      const remainingRows = getSpan(cell, 'rowspan') - 1;
      if (rowCells.length > 1 || column > 0) width = Math.max(width, column + 1);
      for (; column < end; column++) {
        cells[column] = cell;
        if (remainingRows > 0) activeSpans[column] = { cell, remainingRows };
      }
    }
    maxRowLength = Math.max(maxRowLength, cells.length);
    return { node, cells };
  });
  if (maxRowLength * rows.length > MAX_CELLS) return undefined;
  const nonEmptyRows = expandTitleRows(
    rows.filter(({ node }) => node.hasContent),
    width,
  );
  const headLength = countHeaderRows(nonEmptyRows);
  return { head: nonEmptyRows.slice(0, headLength), body: nonEmptyRows.slice(headLength), width: Math.max(width, 1) };
}

/** Converts a row whose only content is a spanning, header or bold cell, such as a title, into a full-width row. */
function expandTitleRows(rows: GridRow[], width: number): GridRow[] {
  const isMostRows = (predicate: (cell: DomNode) => boolean): boolean =>
    rows.filter(({ cells: [first] }) => first && predicate(first)).length > rows.length / 2;
  const hasRowHeaders = isMostRows(isHeaderCell);
  let hasBoldRowLabels: boolean | undefined;
  return rows.map((row, index) => {
    const { cells } = row;
    const contentCell = cells.find((cell) => cell?.hasContent);
    if (contentCell?.parent !== row.node) return row;
    if (cells.some((cell) => cell && cell !== contentCell && (cell.hasContent || isHeaderCell(cell)))) return row;
    const isSpanning = cells.indexOf(contentCell) !== cells.lastIndexOf(contentCell);
    const isTitle = isHeaderCell(contentCell)
      ? index > 0 && contentCell === cells[0] && (isSpanning || !hasRowHeaders)
      : (index > 0 && isSpanning) ||
        (contentCell === cells[0] &&
          width > 1 &&
          isBoldLabel(contentCell) &&
          !(hasBoldRowLabels ??= isMostRows(isBoldLabel)));
    return isTitle ? { ...row, cells: Array.from({ length: Math.max(width, cells.length) }, () => contentCell) } : row;
  });
}

/** Returns true for a row with one cell that spans all columns, such as a title or a note. */
export function isFullWidthRow({ cells }: GridRow, width: number): boolean {
  return width > 1 && cells.length > 1 && cells.every((cell) => cell === cells[0]);
}

function countHeaderRows(rows: GridRow[]): number {
  const isHeaderRow = ({ node, cells }: GridRow): boolean =>
    node.parent?.tag === 'thead' || cells.every((cell) => !cell?.hasContent || isHeaderCell(cell));
  const end = rows.findIndex((row) => !isHeaderRow(row));
  const markedHeaderCount = rows.slice(0, end < 0 ? 1 : end).findLastIndex((row) => !isFullWidthRow(row, 2)) + 1;
  return markedHeaderCount > 0 || !hasImplicitHeader(rows) ? markedHeaderCount : 1;
}

/** A first row of `td` cells is a header if only it is bold or has a "head" class, or if it has text above numbers. */
function hasImplicitHeader([first, ...rest]: GridRow[]): boolean {
  const [second] = rest;
  if (!first || !second || isFullWidthRow(first, 2) || first.cells.some((cell) => (cell?.textLength ?? 0) > 60))
    return false;
  const isBold = ({ cells }: GridRow): boolean =>
    cells.every(
      (cell) =>
        !cell?.textLength ||
        cell.findDescendant(
          ({ tag, textLength }) => (tag === 'b' || tag === 'strong') && textLength === cell.textLength,
        ),
    );
  if (
    (isBold(first) && !isBold(second)) ||
    (/head/i.test(first.node.classAndId) && !/head/i.test(second.node.classAndId))
  )
    return true;
  const hasDigit = (cell: DomNode | undefined): boolean => cell !== undefined && /\d/.test(getText(cell));
  const isNumeric = (column: number): boolean =>
    rest.slice(0, SAMPLED_ROWS).every(({ cells }) => hasDigit(cells[column]));
  const isPlain = first.cells.every((cell) => cell?.textLength && !hasDigit(cell) && cell.linkCount === 0);
  return isPlain && rest.length > 1 && first.cells.filter((_, column) => isNumeric(column)).length >= 2;
}
