import { crossesBaseline, getOverlap, isQuantity } from './fragments.ts';
import { isRuledAcross, joinWrappedText, type PlacedFragment, type TableLayout, type TableLine } from './layout.ts';

const MAX_HEADER_LINES = 10;
/** A year, a range or a column number, any of which can be a column name. */
const NUMERIC_NAME = /^(?:\p{L}{0,3} ?(?:19|20)\d\d(?:\W{1,3}\d{1,4})?\D{0,3}|\(\d\d?\)|\p{L}{1,3}\d|\w\w?[-–]\d\d?)$/u;
const MISSING_VALUE = /^(?:[-–—.…]+|n[/.]?a\.?)$/i;

function isDataLine({ texts }: TableLine, { numericColumns }: TableLayout): boolean {
  const values = numericColumns.flatMap((columnIndex) => texts[columnIndex] || []);
  const dataValues = values.filter(
    (text) => MISSING_VALUE.test(text) || (isQuantity(text) && !NUMERIC_NAME.test(text)),
  );
  const isCounter = values.length > 2 && values.every((text, index) => text === String(index + 1));
  return !isCounter && dataValues.length > 0 && dataValues.length >= values.length / 2;
}

/** Returns the number of lines that name the columns, using rulings, the first numeric values, and fonts. */
export function countHeaderLines(layout: TableLayout): number {
  const lines = layout.lines.slice(0, MAX_HEADER_LINES);
  const firstRuledIndex = lines.findIndex((line) => line.isRuledAbove[0] && isRuledAcross(line));
  const hasName = ({ texts }: TableLine): boolean =>
    layout.numericColumns.some(
      (index) => /^\p{L}{2}\D*$/u.test(texts[index] ?? '') && !MISSING_VALUE.test(texts[index] ?? ''),
    );
  // Column names can be numbers, so a line above the first ruling also needs a label and no name above numbers.
  const dataIndex = lines.findIndex(
    (line, index) =>
      isDataLine(line, layout) && (index >= Math.max(1, firstRuledIndex) || (line.texts[0] && !hasName(line))),
  );
  const maxCount = dataIndex < 0 ? lines.length : dataIndex;
  const spansColumns = (line: TableLine): boolean =>
    line.fragments.some((fragment) => getHeaderColumns(fragment, line, layout).length > 1);
  const ruledIndexes = lines.flatMap((line, index) => (isRuledAcross(line) && index <= maxCount ? index : []));
  const ruledCount = ruledIndexes.find(
    (index, position) =>
      lines[index]?.isRuledAbove[0] && !lines.slice(ruledIndexes[position - 1] ?? 0, index).every(spansColumns),
  );
  if (ruledCount) return ruledCount;

  const bodyFontIndex = findBodyFontIndex(lines.slice(0, maxCount + 1), layout);
  if (bodyFontIndex > 0) return bodyFontIndex;
  const isRowStart = ({ texts }: TableLine, index: number): boolean => index > 0 && /^[^\p{Ll}(]/u.test(texts[0] ?? '');
  let count = dataIndex < 0 ? Math.max(1, lines.findIndex(isRowStart)) : dataIndex;
  // A single cell below the column names is a section heading, or the start of the first row's wrapped text.
  const startsBody = (line: TableLine | undefined): boolean =>
    line?.fragments.length === 1 &&
    !/^[\p{Ll}(]/u.test(line.fragments[0]?.text ?? '') &&
    !layout.numericColumns.includes(line.fragments[0]?.firstColumn ?? 0);
  while (count > 1 && startsBody(lines[count - 1])) count--;
  return count;
}

/** Returns the index of the first line without the first line's font, once most columns have a name, or -1. */
function findBodyFontIndex(lines: TableLine[], { columns }: TableLayout): number {
  const headerFont = lines[0]?.fragments.at(-1)?.font;
  const namedColumns = new Set<number>();
  return lines.findIndex(({ fragments }) => {
    // Row labels can be as bold as the header.
    const isBodyFont = fragments.every(
      ({ font, firstColumn }) => font !== headerFont || (firstColumn === 0 && fragments.length > 1),
    );
    if (isBodyFont && namedColumns.size >= columns.length - 1) return true;
    for (const { firstColumn } of fragments) namedColumns.add(firstColumn);
    return false;
  });
}

/** Returns one name per column. The name of a column group precedes those of its columns. */
export function buildHeader(layout: TableLayout, lineCount: number): string[] {
  const partsByColumn = layout.columns.map((): { key: string; texts: string[] }[] => []);
  for (const line of layout.lines.slice(0, lineCount)) {
    for (const fragment of line.fragments) {
      const columnIndexes = getHeaderColumns(fragment, line, layout);
      const key = columnIndexes.join();
      for (const parts of columnIndexes.flatMap((columnIndex) => [partsByColumn[columnIndex] ?? []])) {
        if (parts.at(-1)?.key === key) parts.at(-1)?.texts.push(fragment.text);
        else parts.push({ key, texts: [fragment.text] });
      }
    }
  }
  return partsByColumn.map((parts) => parts.map(({ texts }) => joinWrappedText(texts)).join(' / '));
}

/** Returns the columns that a header cell covers: those between its vertical rulings or above its underline. */
function getHeaderColumns(
  fragment: PlacedFragment,
  line: TableLine,
  { columns, lines, rulings }: TableLayout,
): number[] {
  const positions = rulings
    .filter((ruling) => !ruling.isHorizontal && crossesBaseline(ruling, line))
    .map(({ position }) => position);
  const ruledCell = {
    left: Math.max(...positions.filter((x) => x < fragment.left + 2)),
    right: Math.min(...positions.filter((x) => x > fragment.right - 2)),
  };
  const underlines = rulings
    .filter(({ isHorizontal, position }) => isHorizontal && position < line.y && position > line.y - line.size * 2)
    .map(({ start, end }) => ({ left: start, right: end }));
  const cell = [ruledCell, ...underlines].find(
    (span) =>
      getOverlap(span, fragment) > 0 &&
      span.left > (columns[0]?.left ?? 0) &&
      lines
        .slice(0, lines.indexOf(line) + 1)
        .every(({ fragments }) => fragments.filter((other) => getOverlap(span, other) > 0).length <= 1),
  );
  return [...columns.entries()]
    .filter(
      ([index, { left, right }]) =>
        (index >= fragment.firstColumn && index <= fragment.lastColumn) ||
        (cell && getOverlap(cell, { left, right }) > (right - left) / 2),
    )
    .map(([index]) => index);
}
