import { analyzeDrawingOrder, type DrawingOrder } from './drawing-order.ts';
import { type Fragment, isQuantity } from './fragments.ts';
import { isRuledAcross, splitBefore, type TableLayout, type TableLine } from './layout.ts';
import type { Span } from './lines.ts';

/** Lines that are closer than this fraction of the usual distance between rows belong to one row. */
const TIGHT_SPACING_RATIO = 0.88;
/** The greatest distance between the lines of one cell, as a multiple of the font size. */
const MAX_WRAP_DISTANCE = 1.6;
const MAX_TIGHT_WRAP_DISTANCE = 2.2;
/** Exceeds the sum of all other signal scores. */
const INTERLEAVED_SCORE = 10;
const MID_SENTENCE_START = /^[\p{Ll}([&]/u;

interface RowContext {
  layout: TableLayout;
  isAnchor(this: void, line: TableLine): boolean;
  /** The usual distance between the baselines of two rows. */
  rowDistance: number;
  drawingOrder: DrawingOrder;
}

/** Groups the body `lines` into rows, by horizontal rulings if most rows have one, and otherwise by their text. */
export function groupRows(lines: TableLine[], layout: TableLayout): TableLine[][] {
  const bands = splitBefore(lines, (line) => line.isRuledAbove.filter(Boolean).length > 1 || isRuledAcross(line));
  const countRecords = (band: TableLine[]): number =>
    band.filter(
      ({ texts }) =>
        texts[0] &&
        !MID_SENTENCE_START.test(texts[0]) &&
        layout.numericColumns.some((index) => isQuantity(texts[index] ?? '') && !/^[([]/.test(texts[index] ?? '')),
    ).length;
  const hasRuledRows =
    bands.length > (layout.numericColumns.length > 0 ? 2 : 1) &&
    bands.filter((band) => countRecords(band) > 1).length <= bands.length / 5;
  const isAnchor = createAnchorTest(lines, layout);
  const distances = lines.slice(1).map((line, index) => (lines[index]?.y ?? 0) - line.y);
  const rowDistance = distances.sort((a, b) => b - a)[Math.floor((lines.filter(isAnchor).length - 1) / 2)] ?? 0;
  const context = { layout, isAnchor, rowDistance, drawingOrder: analyzeDrawingOrder(lines) };
  return bands.flatMap((band) => (hasRuledRows && countRecords(band) < 2 ? [band] : groupUnruledRows(band, context)));
}

/** An anchor is a line that no row has two of: one with numeric values or, without those, one that starts a name. */
function createAnchorTest(lines: TableLine[], { numericColumns, columns }: TableLayout): (line: TableLine) => boolean {
  const isUsed = (index: number): boolean => lines.filter(({ texts }) => texts[index]).length > 1;
  const keyColumns = numericColumns.filter(isUsed);
  if (keyColumns.length > 0) {
    // A text value such as "on request" may wrap, so it counts only beside a first cell.
    const isValue = (text = '', label = ''): boolean => isQuantity(text) || (text !== '' && /^[^\p{Ll}]/u.test(label));
    return ({ texts }) => keyColumns.some((index) => isValue(texts[index], texts[0]));
  }
  return ({ texts }) =>
    Boolean(texts[0]) && !MID_SENTENCE_START.test(texts[0] ?? '') && texts.filter(Boolean).length > columns.length / 2;
}

/** Splits between lines with no wrapping indicator, and at the lowest link score between consecutive anchors. */
function groupUnruledRows(lines: TableLine[], context: RowContext): TableLine[][] {
  const scores = lines.map((line, index) => scoreLink(lines[index - 1], line, context));
  const startIndexes = new Set(scores.flatMap((score, index) => (score <= 0 ? index : [])));
  const anchorIndexes = lines.flatMap((line, index) => (context.isAnchor(line) ? index : []));
  const anchorGaps = anchorIndexes.slice(1).map((anchorIndex, position) => {
    const start = (anchorIndexes[position] ?? 0) + 1;
    return { anchorIndex, start, candidates: scores.slice(start, anchorIndex + 1) };
  });
  const isBottomAligned = detectBottomAlignment(anchorGaps.map(({ candidates }) => candidates));
  for (const { anchorIndex, start, candidates } of anchorGaps) {
    const minScore = Math.min(...candidates);
    const hasQuantity = context.layout.numericColumns.some((index) =>
      isQuantity(lines[anchorIndex]?.texts[index] ?? ''),
    );
    const offset = isBottomAligned ? candidates.indexOf(minScore) : candidates.lastIndexOf(minScore);
    if (minScore < INTERLEAVED_SCORE || hasQuantity) startIndexes.add(start + offset);
  }
  return splitBefore(lines, (_, index) => startIndexes.has(index));
}

/** Returns true if more rows end with their anchor than start with it, given the link scores between each two anchors. */
function detectBottomAlignment(scoresByGap: number[][]): boolean {
  const votes = scoresByGap.map((scores) => Math.sign((scores.at(-1) ?? 0) - (scores[0] ?? 0)));
  return votes.reduce((sum, vote) => sum + vote, 0) > 0;
}

/** Returns a positive score if `line` appears to continue the row of `previous`. */
function scoreLink(previous: TableLine | undefined, line: TableLine, context: RowContext): number {
  const { layout, isAnchor, rowDistance, drawingOrder } = context;
  const [fragment] = line.fragments;
  if (!previous || !fragment) return 0;
  if (drawingOrder.interleavedLines.has(line)) return INTERLEAVED_SCORE;
  const distance = previous.y - line.y;
  // Lines that overlap vertically belong to vertically centered cells.
  if (distance < line.size * 0.9) return 5 - distance / line.size;
  const isTight = distance < rowDistance * TIGHT_SPACING_RATIO;
  if (distance > line.size * (isTight ? MAX_TIGHT_WRAP_DISTANCE : MAX_WRAP_DISTANCE)) return 0;
  const isMidSentence = MID_SENTENCE_START.test(fragment.text);
  const fragmentAbove = previous.fragments.find(({ firstColumn }) => firstColumn === fragment.firstColumn);
  if (fragmentAbove && fragmentAbove.font !== fragment.font && !isMidSentence) return 0;
  if (drawingOrder.rowStartLines.has(line) && !(isMidSentence && fragment.firstColumn === 0)) return 0;
  const column = layout.columns[fragment.firstColumn];
  const signalScores = [
    isTight ? 2 : 0,
    isMidSentence ? 1 : 0,
    fragmentAbove && column && isLineFull(fragmentAbove, fragment, column) ? 0.5 : 0,
    !isAnchor(line) && fragment.firstColumn > 0 && fragment.firstColumn === fragment.lastColumn ? 0.5 : 0,
  ];
  return signalScores.reduce((sum, signalScore) => sum + signalScore);
}

/** Returns true if the first word of `next` would not fit in `column` after `fragment`. */
function isLineFull(fragment: Fragment, next: Fragment, column: Span): boolean {
  const wordWidth = ((next.right - next.left) * ((next.text.split(' ')[0]?.length ?? 0) + 1)) / next.text.length;
  return /\S \S.*[^:]$/.test(fragment.text) && fragment.right + wordWidth + next.size > column.right;
}
