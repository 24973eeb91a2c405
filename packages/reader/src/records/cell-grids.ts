import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getFirstText } from './labels.ts';

const MIN_CELLS = 4;
const MIN_REGULAR_SHARE = 0.7;
const COMPARED_LEAF_COUNT = 2;

/** Returns true if each of `cells` is a record: it has several values, and all columns have the same kinds of values. */
export function isCellGrid(cells: DomNode[]): boolean {
  const rows = [...Map.groupBy(cells, ({ parent }) => parent).values()];
  const multiValueCount = cells.filter(({ leafCount }) => leafCount > 1).length;
  if (
    cells.length < Math.max(MIN_CELLS, rows.length * 1.5) ||
    (multiValueCount < cells.length * MIN_REGULAR_SHARE && !areSimilarLinks(cells))
  )
    return false;
  const layouts = new Map(cells.map((cell) => [cell, getLeafKinds(cell, []).join()]));
  const [regularCells = []] = [...Map.groupBy(cells, (cell) => layouts.get(cell)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const regularCellSet = new Set(regularCells);
  const countCells = (row: DomNode[]): number =>
    row[0]?.parent?.children.filter(({ hasContent }) => hasContent).length ?? 0;
  const columns = Map.groupBy(
    rows.flatMap((row) => [...row.entries()]),
    ([columnIndex]) => columnIndex,
  );
  return (
    regularCellSet.size >= cells.length * MIN_REGULAR_SHARE &&
    rows.filter((row) => row.length === countCells(row)).length >= rows.length * MIN_REGULAR_SHARE &&
    columns
      .values()
      .every((column) => column.filter(([, cell]) => regularCellSet.has(cell)).length >= column.length / 2)
  );
}

/** Returns true if the cells are links with distinct texts to one directory. */
function areSimilarLinks(cells: DomNode[]): boolean {
  if (cells.some(({ linkCount, linkTextLength, textLength }) => linkCount !== 1 || linkTextLength < textLength))
    return false;
  const getDirectory = (cell: DomNode): string | undefined =>
    cell
      .findDescendant(({ tag }) => tag === 'a')
      ?.getAttribute('href')
      ?.replace(/[^/=]*\/?$|\d+/g, '');
  return new Set(cells.map(getDirectory)).size === 1 && new Set(cells.map(getFirstText)).size >= cells.length * 0.9;
}

/** Appends the kinds of the first `COMPARED_LEAF_COUNT` values of `node` to `kinds`. */
function getLeafKinds(node: DomNode, kinds: string[]): string[] {
  if (kinds.length >= COMPARED_LEAF_COUNT || !node.hasContent) return kinds;
  if (node.tag === 'img' || node.tag === 'a') kinds.push(node.tag);
  else if (node.tag === TEXT_TAG) kinds.push(node.parent?.tag ?? '');
  else for (const child of node.children) getLeafKinds(child, kinds);
  return kinds;
}
