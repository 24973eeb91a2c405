import { findAlignedColumns } from './columns.ts';
import { type Fragment, getExtent, getMedian, getOverlap, isQuantity, type TextLine } from './fragments.ts';
import type { Span } from './lines.ts';
import { isCaptionLabel, isJustifiedProse } from './prose.ts';
import type { Ruling } from './rulings.ts';

/** Vertical distances between baselines, as multiples of the font size. */
const MAX_ROW_DISTANCE = 4.2;
const MAX_WRAP_DISTANCE = 1.5;
const MAX_CENTERED_DISTANCE = 0.9;
const MAX_HEADER_DISTANCE = 2.2;
const MAX_SINGLE_CELL_LINES = 8;
const MIN_SENTENCE_CHARS = 45;

/** Returns the runs of `lines` whose text is aligned in columns. Text in `obstacles` ends a run. */
export function findAlignedRegions(lines: TextLine[], obstacles: Fragment[], rulings: Ruling[]): TextLine[][] {
  const runs: TextLine[][] = [];
  for (const line of lines) {
    const previous = runs.at(-1)?.at(-1);
    const isAdjacent =
      previous &&
      previous.y - line.y < Math.max(previous.size, line.size) * MAX_ROW_DISTANCE &&
      !obstacles.some(
        (obstacle) =>
          obstacle.y < previous.y &&
          obstacle.y > line.y &&
          getOverlap(obstacle, getExtent([...previous.fragments, ...line.fragments])) > 0,
      );
    if (isAdjacent) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs.flatMap(splitRun).map((region) => removeCaption(region, rulings));
}

/** Removes the leading single-cell lines that lie above a ruling across the whole table. */
function removeCaption(region: TextLine[], rulings: Ruling[]): TextLine[] {
  const { left, right } = getExtent(region.flatMap(({ fragments }) => fragments));
  const firstRowY = region.find(isMultiCell)?.y ?? 0;
  const topY = Math.min(
    ...rulings
      .filter(
        ({ isHorizontal, position, start, end }) =>
          isHorizontal && position > firstRowY && start < left + 2 && end > right - 2,
      )
      .map(({ position }) => position),
  );
  return region.filter(({ y }) => y < topY);
}

function getMaxOrder(line: TextLine | undefined): number {
  return Math.max(...(line?.fragments ?? []).map(({ order }) => order));
}

function isMultiCell({ fragments }: TextLine): boolean {
  return fragments.length > 1;
}

/** Splits `run` at lines that cannot be rows, and then examines each part with its own columns. */
function splitRun(run: TextLine[]): TextLine[][] {
  const columns = findAlignedColumns(run.filter(isMultiCell));
  if (columns.length < 2) return [];
  const breakIndex = run.findIndex((line) => isSentence(line, columns));
  if (breakIndex >= 0) {
    const parts: TextLine[][] = [[]];
    for (const line of run) {
      if (isSentence(line, columns)) parts.push([]);
      else parts.at(-1)?.push(line);
    }
    return parts.flatMap(splitRun);
  }
  const splitIndex = findNextTableIndex(run);
  if (splitIndex > 0) return [run.slice(0, splitIndex), run.slice(splitIndex)].flatMap(splitRun);
  return [trimRegion(run, columns)];
}

/** Returns true for a caption, note or paragraph line: long text that extends from the first column across others. */
function isSentence(line: TextLine, columns: Span[]): boolean {
  const { fragments } = line;
  const [firstColumn, secondColumn] = columns as [Span, Span];
  const [label, title] = fragments;
  if (isJustifiedProse(line) || (title && fragments.length === 2 && isCaptionLabel(label?.text))) return true;
  return (
    fragments.length <= 2 &&
    fragments.some(
      ({ text, left, right }) =>
        text.length >= MIN_SENTENCE_CHARS &&
        left < firstColumn.right &&
        right > (secondColumn.left + secondColumn.right) / 2,
    )
  );
}

/** Returns the index at which a second table starts: after a gap and with its own header, or after unaligned text. */
function findNextTableIndex(run: TextLine[]): number {
  const hasQuantity = (line: TextLine | undefined): boolean =>
    line?.fragments.slice(1).some(({ text }) => isQuantity(text)) ?? false;
  const rowIndexes = run.flatMap((line, index) => (isMultiCell(line) ? index : []));
  const getGap = (index: number): number => (run[index - 1]?.y ?? 0) - (run[index]?.y ?? 0);
  const rowDistance = Math.max(getMedian(rowIndexes.slice(1).map(getGap)), (run[0]?.size ?? 0) * 1.1);
  const getFont = (index: number): string | undefined => run[index]?.fragments.at(-1)?.font;
  const isNameRow = (index: number): boolean =>
    run[index]?.fragments.slice(1).every(({ text }) => /^\P{Ll}.*\p{L}{2}/u.test(text) && !isQuantity(text)) ?? false;
  let hasSeenQuantity = false;
  for (const [position, index] of rowIndexes.entries()) {
    const previousIndex = rowIndexes[position - 1] ?? index;
    const gapIndexes = Array.from({ length: index - previousIndex }, (_, offset) => previousIndex + offset + 1);
    const gapIndex = gapIndexes.find((lineIndex) => getGap(lineIndex) > rowDistance * 1.5);
    const maxOrder = getMaxOrder(run[previousIndex]);
    // Lines that are drawn before the last cell of the previous row are its wrapped text.
    const singleCellCount = run.slice(previousIndex + 1, index).filter((line) => getMaxOrder(line) > maxOrder).length;
    const isHeader =
      hasSeenQuantity &&
      (getFont(index) !== getFont(previousIndex) ||
        singleCellCount > 0 ||
        gapIndexes.some((line) => getGap(line) > rowDistance * 2.2)) &&
      isNameRow(index) &&
      rowIndexes.slice(position + 1, position + 5).some((rowIndex) => hasQuantity(run[rowIndex]));
    if (isHeader && gapIndex) return gapIndex;
    if (singleCellCount > MAX_SINGLE_CELL_LINES) return gapIndex ?? index;
    hasSeenQuantity ||= hasQuantity(run[index]);
  }
  return -1;
}

/** Removes the single-cell lines at both ends, except for group headers and wrapped text of the last row. */
function trimRegion(run: TextLine[], columns: Span[]): TextLine[] {
  let start = run.findIndex(isMultiCell);
  let end = run.findLastIndex(isMultiCell) + 1;
  const isNear = (upperLine: TextLine | undefined, lowerLine: TextLine | undefined, distance: number): boolean =>
    !!upperLine &&
    !!lowerLine &&
    upperLine.y - lowerLine.y < lowerLine.size * distance &&
    Math.abs(upperLine.size - lowerLine.size) < 1;
  const isGroupHeader = ({ fragments: [fragment] }: TextLine): boolean =>
    !!fragment && fragment.left > (columns[0]?.right ?? 0);
  const isWrappedText = ({ fragments: [fragment] }: TextLine): boolean =>
    !!fragment &&
    columns.filter((column) => getOverlap(column, fragment) > 0).length === 1 &&
    fragment.left > (columns[0]?.left ?? 0) - 2 &&
    !/^\S+:|^[*†]/.test(fragment.text);
  const getMaxDistanceAbove = (line: TextLine | undefined): number =>
    line && isGroupHeader(line) ? MAX_HEADER_DISTANCE : MAX_CENTERED_DISTANCE;
  while (isNear(run[start - 1], run[start], getMaxDistanceAbove(run[start - 1]))) start--;
  // Text that is drawn before the last cell of its row, or that starts mid-sentence, may be spaced more widely.
  const maxOrder = getMaxOrder(run[end - 1]);
  const maxWrapDistance = getMaxWrapDistance(run.slice(start, end));
  const getMaxDistance = (fragment: Fragment | undefined): number =>
    fragment && (fragment.order < maxOrder || /^\p{Ll}/u.test(fragment.text)) ? MAX_HEADER_DISTANCE : maxWrapDistance;
  while (isNear(run[end - 1], run[end], getMaxDistance(run[end]?.fragments[0])) && isWrappedText(run[end] as TextLine))
    end++;
  return run.slice(start, end);
}

/** Exceeds `MAX_WRAP_DISTANCE` if the cells of `region` have a wide line spacing, and its rows a wider one. */
function getMaxWrapDistance(region: TextLine[]): number {
  const distances = region.slice(1).map(({ y, size }, index) => ((region[index]?.y ?? y) - y) / size);
  const lineSpacing = Math.min(...distances) * 1.05;
  const hasWiderRows = distances.filter((distance) => distance > lineSpacing).length > distances.length / 4;
  return hasWiderRows && lineSpacing < MAX_HEADER_DISTANCE
    ? Math.max(lineSpacing, MAX_WRAP_DISTANCE)
    : MAX_WRAP_DISTANCE;
}
