import { type PlacedFragment, splitBefore, type TableLine } from './layout.ts';

/** Row boundaries inferred from content stream order. Both sets are empty unless the table is drawn cell by cell. */
export interface DrawingOrder {
  /** The lines whose text is interleaved with that of earlier lines, which means that they share a row. */
  interleavedLines: Set<TableLine>;
  /** The lines at which drawing returns to an earlier column. */
  rowStartLines: Set<TableLine>;
}

/** A table is drawn column by column if one group of interleaved lines exceeds both of these. */
const MAX_ROW_LINES = { count: 2, ratio: 0.6 };

/** Most programs draw all lines of a cell before the next cell, which identifies the rows of an unruled table. */
export function analyzeDrawingOrder(lines: TableLine[]): DrawingOrder {
  const orders = lines.map(({ fragments }) => fragments.map(({ order }) => order));
  const minLaterOrders = orders.map((lineOrders) => Math.min(...lineOrders));
  for (let index = lines.length - 2; index >= 0; index--) {
    minLaterOrders[index] = Math.min(...minLaterOrders.slice(index, index + 2));
  }
  let maxOrder = -1;
  const groups = splitBefore(lines, (_, index) => {
    maxOrder = Math.max(maxOrder, ...(orders[index - 1] ?? []));
    return (minLaterOrders[index] ?? 0) > maxOrder;
  });
  const maxLineCount = Math.max(MAX_ROW_LINES.count, lines.length * MAX_ROW_LINES.ratio);
  if (groups.length === lines.length || groups.some(({ length }) => length > maxLineCount)) {
    return { interleavedLines: new Set(), rowStartLines: new Set() };
  }
  const listDrawn = (group: TableLine[] = []): PlacedFragment[] =>
    group.flatMap(({ fragments }) => fragments).sort((a, b) => a.order - b.order);
  const rowGroups = groups.filter(
    (group, index) => (listDrawn(group)[0]?.firstColumn ?? 0) < (listDrawn(groups[index - 1]).at(-1)?.firstColumn ?? 0),
  );
  return {
    interleavedLines: new Set(groups.flatMap((group) => group.slice(1))),
    rowStartLines: new Set(rowGroups.flatMap((group) => group.slice(0, 1))),
  };
}
