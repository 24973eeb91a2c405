import type { DomNode } from '../dom/dom-node.ts';
import { createSlot, type Slot } from './align-slots.ts';
import { getSimpleCellText, createTableCell } from './cells.ts';
import { buildColumns } from './columns.ts';
import { isDataFooter } from './footer-rows.ts';
import { getHeaderText } from './footnote-markers.ts';
import { type Column, isQualifiedTotalLabel, isTotalLabel } from './record-set.ts';
import { type Grid, buildGrid, type GridRow, isFullWidthRow } from './table-grid.ts';

/** The model copies a shorter table directly and needs no subfield columns. */
const MIN_ROWS_FOR_SUBFIELDS = 6;

export interface Table {
  node: DomNode;
  /** An adjacent table merged into this one, as with a frozen column or a sticky header. */
  continuation?: DomNode;
  grid: Grid;
  /** One per column; an empty string if the column has no header. */
  headers: string[];
  /** The record rows, excluding titles, notes, totals and repeated headers. */
  rows: GridRow[];
  /** Maps a record row to the full-width detail row that follows it. */
  details: Map<GridRow, GridRow>;
}

export function readTables(nodes: DomNode[]): Table[] {
  const tables: Table[] = [];
  for (const node of nodes.toSorted((a, b) => a.index - b.index)) {
    const grid = buildGrid(node);
    if (!grid) continue;
    const last = tables.at(-1);
    if (last && isFrozenColumnOf(last, node, grid))
      tables[tables.length - 1] = { ...createTable(last.node, joinGrids(last.grid, grid)), continuation: node };
    else if (last && isDetachedHeaderOf(last, node, grid))
      tables[tables.length - 1] = { ...createTable(node, { ...grid, head: last.grid.head }), continuation: last.node };
    else tables.push(createTable(node, grid));
  }
  return tables;
}

function isFrozenColumnOf({ node, grid, continuation }: Table, next: DomNode, nextGrid: Grid): boolean {
  const hasSharedContainer = [next.parent, next.parent?.parent, next.parent?.parent?.parent].some(
    (container) =>
      container &&
      container.textLength === node.textLength + next.textLength &&
      node.closest((ancestor) => ancestor === container),
  );
  return (
    hasSharedContainer &&
    !continuation &&
    grid.width === 1 &&
    nextGrid.width > 1 &&
    grid.body.length > 1 &&
    grid.body.length === nextGrid.body.length
  );
}

/** A sticky header is often a separate table. */
function isDetachedHeaderOf({ node, grid }: Table, next: DomNode, nextGrid: Grid): boolean {
  const isHeaderOnly = grid.head.length > 0 && grid.body.length === 0;
  return (
    isHeaderOnly &&
    nextGrid.head.length === 0 &&
    grid.width === nextGrid.width &&
    next.textOffset === node.textOffset + node.textLength
  );
}

function joinGrids(left: Grid, right: Grid): Grid {
  const prependColumn = (rows: GridRow[], leftRows: GridRow[]): GridRow[] =>
    rows.map(({ node, cells }, index) => ({ node, cells: [leftRows[index]?.cells[0], ...cells] }));
  return {
    head: prependColumn(right.head, left.head),
    body: prependColumn(right.body, left.body),
    width: right.width + 1,
  };
}

function createTable(node: DomNode, grid: Grid): Table {
  const head = grid.head.filter((row) => !isFullWidthRow(row, grid.width));
  const headers = Array.from({ length: grid.width }, (_, column) => {
    const cells = new Set(head.flatMap(({ cells: row }) => row[column] ?? []));
    return [...cells].map(getHeaderText).filter(Boolean).join(' / ');
  });
  const headerTexts = head.map(({ cells }) => cells.map(getNormalizedCellText));
  const isRepeatedHeader = ({ cells }: GridRow): boolean =>
    headerTexts.some(
      (texts) => texts.some(Boolean) && texts.every((text, index) => text === getNormalizedCellText(cells[index])),
    );
  const { body = [], footer = [] } = Object.groupBy(
    grid.body.filter((row) => !isFullWidthRow(row, grid.width) && !isRepeatedHeader(row)),
    (row) => (row.node.parent?.tag === 'tfoot' ? 'footer' : 'body'),
  );
  const dataRows = isDataFooter(footer, body) ? [...body, ...footer].sort((a, b) => a.node.index - b.node.index) : body;
  const mayHaveTotals = grid.width > 2 || head.length > 0;
  const rows = dataRows.filter((row) => !(mayHaveTotals && isTotalRow(row, row === dataRows.at(-1))));
  return { node, grid, headers, rows, details: findDetailRows(grid, rows) };
}

function getNormalizedCellText(cell: DomNode | undefined): string {
  return cell ? (getSimpleCellText(cell) ?? getHeaderText(cell)).toLowerCase() : '';
}

/** Before the last row, "Total" may be an ordinary category, so a qualifier, class name or span is also required. */
function isTotalRow({ node, cells }: GridRow, isLast: boolean): boolean {
  const label = cells.find((cell) => cell?.textLength);
  const labelText = label && label.textLength < 40 && label.linkCount === 0 ? getNormalizedCellText(label) : '';
  if (!isTotalLabel(labelText)) return false;
  return isLast || isQualifiedTotalLabel(labelText) || /total|sum/i.test(node.classAndId) || cells[0] === cells[1];
}

/** Full-width rows are details, not titles, if the body starts with a record and enough records are followed by one. */
function findDetailRows({ body, width }: Grid, rows: GridRow[]): Map<GridRow, GridRow> {
  const details = new Map<GridRow, GridRow>();
  if (body[0] !== rows[0] || body.length === rows.length) return details;
  const records = new Set(rows);
  body.forEach((row, index) => {
    const next = body[index + 1];
    if (records.has(row) && next && isFullWidthRow(next, width) && next.node.parent?.tag !== 'tfoot')
      details.set(row, next);
  });
  return details.size >= Math.max(Math.min(2, rows.length), rows.length / 4) ? details : new Map<GridRow, GridRow>();
}

/** Returns one column per table column, followed by subfield columns for cells with several values. */
export function buildTableColumns(headers: string[], rows: GridRow[], templates: Map<number, Slot>): Column[] {
  const subfieldColumns: Column[] = [];
  const columns = headers.map((header, index) => {
    const name = header || `column ${index + 1}`;
    const nodes = rows.map(({ cells }) => cells[index]);
    const template = templates.get(index) ?? createSlot('');
    templates.set(index, template);
    const hasMultipleLeaves = (node: DomNode | undefined): boolean => node !== undefined && node.leafCount > 1;
    const hasStruck = nodes.some((node) => hasMultipleLeaves(node) && node?.findDescendant(({ isStruck }) => isStruck));
    const cells = nodes.map((node) => (node ? createTableCell(node) : null));
    if (
      template.children.length > 0 ||
      hasStruck ||
      (rows.length >= MIN_ROWS_FOR_SUBFIELDS && nodes.filter(hasMultipleLeaves).length > rows.length / 2)
    ) {
      const cellColumns = buildColumns(
        nodes.map((node) => (node ? [node] : [])),
        template,
      );
      const isEntireCell = (subfield: Column): boolean => subfield.key === '.';
      subfieldColumns.push(
        ...cellColumns
          .filter((subfield) => !isEntireCell(subfield))
          .map((subfield) => ({ ...subfield, key: name + subfield.key, name: `${name}.${subfield.name}` })),
      );
    }
    return { key: name, name, cells };
  });
  return [...columns, ...subfieldColumns];
}
