import { type DomNode, sumBy } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';
import { isTotalLabel } from './record-set.ts';
import type { GridRow } from './table-grid.ts';

const SAMPLED_ROWS = 20;
/** Allows for rounding in a displayed sum or mean. */
const RELATIVE_TOLERANCE = 0.005;

/** Returns true if the `tfoot` rows in `footer` continue `body`: they have its kinds of cells, and do not summarize it. */
export function isDataFooter(footer: GridRow[], body: GridRow[]): boolean {
  if (footer.length === 0) return false;
  const bodyLayouts = new Set(body.slice(-SAMPLED_ROWS).map(getRowLayout));
  const [label] = footer[0]?.cells ?? [];
  // A single row with a plain label may be any kind of summary.
  const hasRecordKey = footer.length > 1 || (label !== undefined && /link|digit/.test(getCellKind(label)));
  return (
    hasRecordKey &&
    footer.every((row) => bodyLayouts.has(getRowLayout(row)) && !hasTotalLabel(row) && !isAggregateRow(row, body))
  );
}

function getRowLayout({ cells }: GridRow): string {
  return cells.map((cell, index) => (!cell || cell === cells[index - 1] ? 'span' : getCellKind(cell))).join();
}

function getCellKind(cell: DomNode): string {
  if (!cell.hasContent) return 'empty';
  const isBold = cell.tag === 'th' || cell.findDescendant(({ tag }) => tag === 'b' || tag === 'strong') !== undefined;
  return `${isBold ? 'bold ' : ''}${cell.linkCount > 0 ? 'link' : /\d/.test(getText(cell)) ? 'digit' : 'text'}`;
}

function hasTotalLabel({ cells }: GridRow): boolean {
  return cells.slice(0, 2).some((cell) => cell && isTotalLabel(getText(cell).split(' ')[0]));
}

/** Returns true if a number in `row` is its column's sum, or all are the column's mean, minimum or maximum. */
function isAggregateRow(row: GridRow, body: GridRow[]): boolean {
  const columns = row.cells.flatMap((cell, index) => {
    const value = parseNumber(cell);
    const values = Number.isNaN(value) ? [] : body.map(({ cells }) => parseNumber(cells[index]) || 0);
    if (new Set(values).size < 2) return [];
    const isClose = (other: number): boolean => Math.abs(value - other) <= Math.abs(other) * RELATIVE_TOLERANCE;
    const sum = sumBy(values, Number);
    const sorted = values.toSorted((a, b) => a - b);
    const isStatistic = isClose(sum / values.length) || value === sorted[0] || value === sorted.at(-1);
    return { isSum: index > 0 && isClose(sum), isStatistic };
  });
  return columns.some(({ isSum }) => isSum) || (columns.length > 0 && columns.every(({ isStatistic }) => isStatistic));
}

function parseNumber(cell: DomNode | undefined): number {
  return parseAmount(cell && getText(cell));
}

/** Returns NaN unless `text` is an amount. A comma before one or two final digits is a decimal separator. */
export function parseAmount(text = ''): number {
  const digits = /^\P{L}{0,2}?(-?\d[\d.,]*)\D{0,4}$/u.exec(text)?.[1];
  return digits ? Number(digits.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.')) : NaN;
}
