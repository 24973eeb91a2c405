import { crossesBaseline, getExtent, getOverlap, isQuantity, type TextLine } from './fragments.ts';
import type { Span } from './lines.ts';
import type { Ruling } from './rulings.ts';

/** Returns the extent of the text in each column. Vertical rulings separate columns, and so does consistent spacing. */
export function findColumns(lines: TextLine[], rulings: Ruling[]): Span[] {
  const extent = getExtent(lines.flatMap(({ fragments }) => fragments));
  const verticals = rulings.filter(
    ({ isHorizontal, position }) => !isHorizontal && position > extent.left && position < extent.right,
  );
  const boundaries = [...Map.groupBy(verticals, ({ position }) => position)]
    .filter(([, segments]) => {
      const crossedLines = lines.filter((line) => segments.some((segment) => crossesBaseline(segment, line)));
      return crossedLines.length > lines.length * 0.3;
    })
    .map(([position]) => position)
    .sort((a, b) => a - b);
  if (boundaries.length === 0) return findAlignedColumns(lines);
  return [-Infinity, ...boundaries].flatMap((left, index) => {
    const right = boundaries[index] ?? Infinity;
    const cellLines = lines
      .map((line) => ({
        ...line,
        fragments: line.fragments.filter((span) => span.left > left - 2 && span.right < right + 2),
      }))
      .filter(({ fragments }) => fragments.length > 0);
    if (cellLines.length === 0) return [];
    const multiCellLines = cellLines.filter(
      ({ fragments }) => fragments.length > 1 && fragments.slice(1).some(({ text }) => isQuantity(text)),
    );
    const hasUnruledColumns = multiCellLines.length >= Math.max(2, cellLines.length / 2);
    return hasUnruledColumns
      ? findAlignedColumns(cellLines)
      : getExtent(cellLines.flatMap(({ fragments }) => fragments));
  });
}

/** Processes the lines with the most fragments first, so that a cell spanning several columns does not merge them. */
export function findAlignedColumns(lines: TextLine[]): Span[] {
  const columns: Span[] = [];
  const countQuantities = ({ fragments }: TextLine): number => fragments.filter(({ text }) => isQuantity(text)).length;
  const sortedLines = lines.toSorted(
    (a, b) => b.fragments.length - a.fragments.length || countQuantities(b) - countQuantities(a),
  );
  for (const { fragments } of sortedLines) {
    for (const { left, right } of fragments) {
      const [column, secondColumn] = columns.filter((span) => getOverlap(span, { left, right }) > 0);
      if (!column) columns.push({ left, right });
      else if (!secondColumn) Object.assign(column, getExtent([column, { left, right }]));
    }
  }
  columns.sort((a, b) => a.left - b.left);
  for (let index = findFalseBoundary(columns, lines); index > 0; index = findFalseBoundary(columns, lines)) {
    columns.splice(index - 1, 2, getExtent(columns.slice(index - 1, index + 1)));
  }
  return columns;
}

/**
 * Returns the index of a column that belongs to the previous one, or -1: more lines cross their boundary than have
 * text on both sides of it. This joins a header that is aligned differently from its values, and justified words.
 */
function findFalseBoundary(columns: Span[], lines: TextLine[]): number {
  const candidates = columns.flatMap((column, index) => {
    const previous = columns[index - 1];
    if (!previous) return [];
    let [separatedCount, crossingCount] = [0, 0];
    for (const { fragments } of lines) {
      const [before, after] = [previous, column].map((span) => fragments.filter((text) => getOverlap(text, span) > 0));
      if (!before?.length || !after?.length) continue;
      if (before.at(-1) !== after[0]) separatedCount++;
      else if (!isQuantity(after[0]?.text ?? '')) crossingCount++;
    }
    const isFalse = separatedCount === 0 || crossingCount > separatedCount;
    return isFalse ? { index, gap: column.left - previous.right } : [];
  });
  return candidates.sort((a, b) => a.gap - b.gap)[0]?.index ?? -1;
}
