import { createTextCell, type TableRow } from '../table-blocks.ts';
import type { TextLine } from './fragments.ts';
import { buildHeader, countHeaderLines } from './header.ts';
import { joinWrappedText, type TableLayout, type TableLine } from './layout.ts';
import type { Span } from './lines.ts';
import { groupRows } from './rows.ts';

export interface PdfRow {
  texts: string[];
  /** True for a heading inside the table, whose text is its only cell. */
  isSection: boolean;
}

export interface PdfTable {
  columns: Span[];
  header: string[];
  rows: PdfRow[];
}

/** Builds the header and rows of a table. A `headerLineCount` of 0 reads a continuation that repeats no header. */
export function buildTable(layout: TableLayout, headerLineCount = countHeaderLines(layout)): PdfTable {
  const { columns, lines } = layout;
  const lineGroups = groupRows(lines.slice(headerLineCount), layout);
  const rows = lineGroups.map((group): PdfRow => {
    const texts = columns.map((_, columnIndex) => joinWrappedText(group.map((line) => line.texts[columnIndex] ?? '')));
    return { texts, isSection: texts.filter(Boolean).length === 1 && isHeading(group, lineGroups) };
  });
  for (const columnIndex of columns.keys()) fillRowSpans(rows, lineGroups, columnIndex);
  return { columns, header: headerLineCount > 0 ? buildHeader(layout, headerLineCount) : [], rows };
}

/** A row with one cell is a heading if it spans columns, or if its font is not that of the column's other cells. */
function isHeading([line]: TableLine[], lineGroups: TableLine[][]): boolean {
  const fragment = line?.fragments[0];
  if (!fragment || !/\p{L}/u.test(fragment.text)) return false;
  const hasSameStyle = ({ fragments }: TextLine): boolean =>
    fragments.length > 1 &&
    fragments.some(
      ({ font, size, left, right }) =>
        font === fragment.font &&
        Math.abs(size - fragment.size) < 0.5 &&
        left < fragment.right &&
        right > fragment.left,
    );
  const sameStyleCount = lineGroups.filter((group) => group.some(hasSameStyle)).length;
  return (
    fragment.lastColumn > fragment.firstColumn || fragment.text.endsWith(':') || sameStyleCount < lineGroups.length / 5
  );
}

/** Repeats the text of a cell that spans rows, which is one that the rulings between those rows do not cross. */
function fillRowSpans(rows: PdfRow[], lineGroups: TableLine[][], columnIndex: number): void {
  let start = 0;
  for (let end = 1; end <= rows.length; end++) {
    const isRuledAbove = lineGroups[end]?.[0]?.isRuledAbove ?? [];
    if (!isRuledAbove[columnIndex] && isRuledAbove.filter(Boolean).length > 1) continue;
    const spannedRows = rows.slice(start, end);
    const texts = spannedRows.map((row) => row.texts[columnIndex] ?? '');
    // If every row has a number or starts a name, the rulings are merely incomplete.
    if (!texts.every((text) => /^[^\p{Ll}]/u.test(text))) {
      for (const row of spannedRows) row.texts[columnIndex] = joinWrappedText(texts);
    }
    start = end;
  }
}

/** Converts `table` to cells. Section headings become a last column, named `section`. */
export function convertTable({ columns, header, rows }: PdfTable): { header: string[]; rows: TableRow[] } {
  const lastRecordIndex = rows.findLastIndex(({ isSection }) => !isSection);
  // A heading without rows below it remains a row, so that its text is not lost.
  const isSection = (row: PdfRow, index: number): boolean => row.isSection && index < lastRecordIndex;
  let sectionTexts: string[] = [];
  const cellRows = rows.flatMap((row, index) => {
    if (!isSection(row, index)) return [[...row.texts, sectionTexts.join(' / ')].map(createTextCell)];
    sectionTexts = [...(rows[index - 1]?.isSection ? sectionTexts : []), row.texts.join('')];
    return [];
  });
  const names = columns.map((_, index) => header[index] ?? '');
  return { header: rows.some(isSection) ? [...names, 'section'] : header, rows: cellRows };
}
