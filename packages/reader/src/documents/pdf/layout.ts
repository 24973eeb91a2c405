import { findColumns } from './columns.ts';
import { type Fragment, getExtent, getOverlap, isQuantity, splitFragment, type TextLine } from './fragments.ts';
import type { Span } from './lines.ts';
import type { Ruling } from './rulings.ts';

/** A fragment with the inclusive range of columns that it covers. */
export interface PlacedFragment extends Fragment {
  firstColumn: number;
  lastColumn: number;
}

export interface TableLine extends TextLine {
  fragments: PlacedFragment[];
  /** The text that starts in each column; an empty string if there is none. */
  texts: string[];
  /** For each column, whether a horizontal ruling separates this line from the previous one. */
  isRuledAbove: boolean[];
}

export interface TableLayout {
  columns: Span[];
  lines: TableLine[];
  /** The indexes of the columns, other than the first, that mostly contain quantities. */
  numericColumns: number[];
  /** The rulings within the table's extent. */
  rulings: Ruling[];
}

/** Assigns the text of a table region to columns. */
export function buildLayout(textLines: TextLine[], pageRulings: Ruling[]): TableLayout {
  const extent = getExtent(textLines.flatMap(({ fragments }) => fragments));
  const [top, bottom] = [textLines[0]?.y ?? 0, textLines.at(-1)?.y ?? 0];
  const rulings = pageRulings.filter(({ isHorizontal, position, start, end }) =>
    isHorizontal
      ? position < top && position > bottom && getOverlap(extent, { left: start, right: end }) > 0
      : end > bottom && start < top,
  );
  const columns = findColumns(textLines, rulings);
  const boundaries = columns.slice(1).map(({ left }, index) => (left + (columns[index]?.right ?? left)) / 2);
  const lines = textLines.map((line, lineIndex): TableLine => {
    const fragments = line.fragments
      .flatMap((fragment) => (/^[^\p{L}]+$/u.test(fragment.text) ? splitFragment(fragment, boundaries) : fragment))
      .map((fragment) => placeFragment(fragment, columns, boundaries));
    const texts = columns.map(() => '');
    for (const { firstColumn, text } of fragments) texts[firstColumn] = `${texts[firstColumn]} ${text}`.trim();
    const previousY = textLines[lineIndex - 1]?.y ?? -Infinity;
    const rulingsAbove = rulings.filter(
      ({ isHorizontal, position }) =>
        isHorizontal && position < previousY + line.size * 0.3 && position > line.y + line.size * 0.3,
    );
    const isRuledAbove = columns.map(({ left, right }) =>
      rulingsAbove.some(
        ({ start, end }) => getOverlap({ left, right }, { left: start, right: end }) > (right - left) * 0.9,
      ),
    );
    return { ...line, fragments, texts, isRuledAbove };
  });
  const numericColumns = [...columns.keys()].filter((columnIndex) => {
    const texts = lines.flatMap((line) => line.texts[columnIndex] || []).filter((text) => /[\p{L}\d]/u.test(text));
    // The second half excludes a header of several lines.
    const laterTexts = texts.slice(Math.floor(texts.length / 2));
    return columnIndex > 0 && laterTexts.filter(isQuantity).length > laterTexts.length * 0.6;
  });
  return { columns, lines, numericColumns, rulings };
}

function placeFragment(fragment: Fragment, columns: Span[], boundaries: number[]): PlacedFragment {
  const isCovered = (column: Span): boolean =>
    getOverlap(column, fragment) > Math.min(fragment.size, (column.right - column.left) / 2);
  const firstColumn = columns.findIndex(isCovered);
  if (firstColumn >= 0) return { ...fragment, firstColumn, lastColumn: columns.findLastIndex(isCovered) };
  const nearestColumn = boundaries.filter((x) => x < (fragment.left + fragment.right) / 2).length;
  return { ...fragment, firstColumn: nearestColumn, lastColumn: nearestColumn };
}

/** Returns true if a ruling crosses most columns above `line`. */
export function isRuledAcross({ isRuledAbove }: TableLine): boolean {
  return isRuledAbove.filter(Boolean).length >= isRuledAbove.length / 2;
}

/** Joins the lines of a cell. A line that ends in a hyphen or in Chinese or Japanese text needs no space. */
export function joinWrappedText(texts: string[]): string {
  const endsWithoutSpace = /\S-$|[\p{Ideographic}\p{sc=Hiragana}\p{sc=Katakana}]$/u;
  return texts
    .filter(Boolean)
    .reduce((joined, text) => joined + (!joined || endsWithoutSpace.test(joined) ? '' : ' ') + text, '');
}

/** Splits `lines` before each line that satisfies `isStart`. */
export function splitBefore(lines: TableLine[], isStart: (line: TableLine, index: number) => boolean): TableLine[][] {
  const groups: TableLine[][] = [];
  lines.forEach((line, index) =>
    index === 0 || isStart(line, index) ? groups.push([line]) : groups.at(-1)?.push(line),
  );
  return groups;
}
