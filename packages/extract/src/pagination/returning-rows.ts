import { compareByOffset, type RowSnapshot } from './row-snapshots.ts';

/** A row of one document. `index` is its position among all rows that the document has rendered. */
export interface IndexedRow extends RowSnapshot {
  index?: number;
}

/**
 * Extends `matches` to rows of `batch` that an earlier snapshot had, but the previous one did not. Virtualized lists
 * move their overscan when scrolling starts and stops, so a row can leave the DOM and return. Such a row is adjacent to
 * a matched row both in `batch` and in `documentRows`.
 */
export function matchReturningRows<T extends IndexedRow>(batch: T[], matches: Map<T, T>, documentRows: T[]): void {
  const matchedIndexes = new Set(matches.values().map(({ index }) => index));
  // In a single column, the offset identifies a row whose text has changed.
  const isSingleColumn = new Set(batch.map(({ offset }) => offset)).size === batch.length;
  const isSameRow = (current: T, earlier: T): boolean =>
    current.text === earlier.text || (isSingleColumn && current.offset === earlier.offset);

  function extendMatches(rows: T[], step: 1 | -1): void {
    let adjacentRow: T | undefined;
    for (const current of rows) {
      const isUnmatched = !matches.has(current) && !matchedIndexes.has(adjacentRow?.index);
      if (adjacentRow && isUnmatched && isSameRow(current, adjacentRow)) {
        matches.set(current, adjacentRow);
        matchedIndexes.add(adjacentRow.index);
      }
      adjacentRow = documentRows[(matches.get(current)?.index ?? NaN) + step];
    }
  }

  const visualOrder = batch.toSorted(compareByOffset);
  extendMatches(visualOrder, 1);
  extendMatches(visualOrder.reverse(), -1);
}
