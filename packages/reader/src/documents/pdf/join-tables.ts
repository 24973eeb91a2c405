import { TABLE_CONTINUATION_PATTERNS } from '@trawl/lexicon/table-labels';
import { buildAlternation } from '@trawl/lexicon/terms';
import { buildTable, type PdfRow, type PdfTable } from './build-table.ts';
import { isChart } from './chart-axes.ts';
import { getExtent, getOverlap, isQuantity, type TextLine } from './fragments.ts';
import { joinWrappedText } from './layout.ts';
import type { TableRegion } from './page-tables.ts';

export interface JoinedTable extends PdfTable {
  /** One for each page that the table is on. */
  regions: TableRegion[];
}

const CONTINUATION = new RegExp(buildAlternation(TABLE_CONTINUATION_PATTERNS), 'i');
/** The number of lines of notes or unrecognized running text that may interrupt a table at a page break. */
const MAX_INTERRUPTING_LINES = 4;
const MIN_WRAPPED_CHARS = 30;
const MIN_UNRULED_ROWS = 3;
const MIN_FILL_RATIO = 0.35;
const LIST_MARKER = /^(?:\(?\w{1,3}[.)]|\W{1,2}|o)?$/;

/** Builds the tables of a document. A table that continues on the following pages becomes one table. */
export function joinTables(regionsByPage: TableRegion[][]): JoinedTable[] {
  const tables: JoinedTable[] = [];
  let openTable: JoinedTable | undefined;
  for (const regions of regionsByPage) {
    const pageTables = regions.map((region): JoinedTable => {
      const previous = openTable;
      if (previous && appendContinuation(previous, region)) {
        openTable = undefined;
        return previous;
      }
      const table = { ...buildTable(region.layout), regions: [region] };
      // Shared field names let the collection report the other parts of a list that captions or notes interrupt.
      const lastTable = tables.at(-1);
      if (
        table.header.length === 0 &&
        lastTable?.columns.length === table.columns.length &&
        matchColumns(table, lastTable)
      ) {
        table.header = lastTable.header;
      }
      tables.push(table);
      return table;
    });
    openTable = pageTables.findLast(isPlausibleTable) ?? pageTables.at(-1);
  }
  return tables.filter(isPlausibleTable);
}

/** Appends the rows of `region` to `table` and returns true if `region` continues it. */
function appendContinuation(table: JoinedTable, region: TableRegion): boolean {
  const { layout, linesAbove } = region;
  const isDeclared = linesAbove.some(({ fragments }) => fragments.some(({ text }) => CONTINUATION.test(text)));
  const linesBelow = table.regions.at(-1)?.linesBelow ?? [];
  if (linesAbove.length > MAX_INTERRUPTING_LINES || (!isDeclared && linesBelow.length > MAX_INTERRUPTING_LINES))
    return false;

  let part = buildTable(layout);
  const normalizeHeader = (names: string[]): string => names.join('').replace(/[\s/]/g, '');
  const repeatsHeader = part.header.length > 0 && normalizeHeader(part.header) === normalizeHeader(table.header);
  const hasCaption = linesAbove.some(
    ({ size, y }) => y - (layout.lines[0]?.y ?? 0) < size * 4 && size >= (layout.lines[0]?.size ?? 0),
  );
  if (hasCaption && !isDeclared) return false;
  if (!repeatsHeader && part.header.length > 0) {
    if (hasOwnHeader(part, region, table)) return false;
    part = buildTable(layout, 0);
  }
  const columnIndexes =
    repeatsHeader && part.columns.length === table.columns.length
      ? [...part.columns.keys()]
      : matchColumns(part, table);
  if (!columnIndexes) return false;
  const rows = part.rows.map((row) => ({
    ...row,
    texts: table.columns.map((_, index) => row.texts[columnIndexes.indexOf(index)] ?? ''),
  }));
  const [lastRow, firstRow] = [table.rows.at(-1), rows[0]];
  if (lastRow && firstRow && isWrappedRemainder(firstRow, lastRow)) {
    lastRow.texts = lastRow.texts.map((text, index) => joinWrappedText([text, firstRow.texts[index] ?? '']));
    rows.shift();
  }
  table.rows.push(...rows);
  table.regions.push(region);
  return true;
}

/** A header names every numeric column. With fewer than two of those, the font decides if `table` has a header font. */
function hasOwnHeader({ header }: PdfTable, { layout }: TableRegion, table: JoinedTable): boolean {
  const getFont = (line: TextLine | undefined): string | undefined => line?.fragments.at(-1)?.font;
  const { lines = [] } = table.regions[0]?.layout ?? {};
  const bodyFont = getFont(lines[Math.ceil((lines.length - 1) / 2)]);
  const isName = (index: number): boolean => Boolean(header[index]) && !isQuantity(header[index] ?? '');
  const nameCount = layout.numericColumns.every(isName) ? layout.numericColumns.length : 0;
  return nameCount > 1 || (getFont(lines[0]) === bodyFont ? nameCount > 0 : getFont(layout.lines[0]) !== bodyFont);
}

/** Returns the index in `table` of each column of `part`, which lacks the columns that are empty on its page. */
function matchColumns(part: PdfTable, table: PdfTable): number[] | undefined {
  const matchWithOffset = (offset: number): number[] | undefined => {
    const indexes = part.columns.map(({ left, right }) => {
      const overlaps = table.columns.map((column) =>
        getOverlap(column, { left: left + offset, right: right + offset }),
      );
      return Math.max(...overlaps) > 0 ? overlaps.indexOf(Math.max(...overlaps)) : -1;
    });
    const isOrdered = indexes.every((index, position) => index > (indexes[position - 1] ?? -1));
    return isOrdered && indexes.length > table.columns.length / 2 ? indexes : undefined;
  };
  // Facing pages have different margins.
  return matchWithOffset(0) ?? matchWithOffset(getExtent(table.columns).left - getExtent(part.columns).left);
}

/** Returns true if the first row of a page is the rest of `lastRow`, which the page break divided. */
function isWrappedRemainder({ texts, isSection }: PdfRow, lastRow: PdfRow): boolean {
  const isAfterFullLine = texts.every(
    (text, index) => !text || (lastRow.texts[index]?.length ?? 0) >= MIN_WRAPPED_CHARS,
  );
  const isContinued = !texts[0] || /^\p{Ll}/u.test(texts[0]) || isAfterFullLine;
  return !isSection && isContinued && texts.includes('') && !texts.some(isQuantity);
}

/** Rejects lists, columns of prose, and the scattered labels of a chart. */
function isPlausibleTable({ columns, header, rows, regions }: JoinedTable): boolean {
  if (regions.every(({ layout }) => isChart(layout))) return false;
  const isRuled = regions.some((region) => region.isRuled);
  const records = rows.filter(({ texts }) => texts.filter(Boolean).length > 1);
  if (records.length === 0 || records.length + Math.sign(header.length) < (isRuled ? 2 : MIN_UNRULED_ROWS))
    return false;
  const texts = rows.flatMap((row) => (row.isSection ? [] : row.texts));
  if (texts.filter(Boolean).length < texts.length * MIN_FILL_RATIO) return false;
  if (isRuled) return true;
  const isList = columns.length === 2 && records.every((row) => LIST_MARKER.test(row.texts[0] ?? ''));
  const isProseColumn = (index: number): boolean =>
    records.filter((row) => (row.texts[index]?.split(' ').length ?? 0) > 4).length > records.length / 2;
  return !isList && ![...columns.keys()].every(isProseColumn);
}
