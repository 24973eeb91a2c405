import type { IdRegistry } from '../ids.ts';
import type { Cell } from '../model/page-model.ts';
import { isTotalLabel } from '../records/record-set.ts';
import type { DocumentBlock } from './document.ts';
import { hasValues, isMergedRow, listCells } from './grid-cells.ts';
import { findHeaderRange } from './grid-header.ts';
import {
  buildTableBlocks,
  createNoteBlock,
  type DocumentTable,
  getRowTexts,
  joinHeaderRows,
  SAMPLE_ROW_COUNT,
  type TableRow,
} from './table-blocks.ts';
import { isFootnote } from './table-rows.ts';

/** In a narrower table, a last row with one cell may be a record with missing values. */
const MIN_WIDTH_FOR_UNMARKED_NOTES = 4;

/** Separates a grid with merged cells into title rows, a header, records, and trailing totals and notes. */
export function buildGridBlocks(
  grid: TableRow[],
  options: Pick<DocumentTable, 'kind' | 'label'>,
  ids: IdRegistry,
): DocumentBlock[] {
  const createNotes = (noteRows: TableRow[]): DocumentBlock[] =>
    noteRows.filter((row) => row.some(Boolean)).map((row) => createNoteBlock(getRowTexts(listCells(row))));
  const rows = grid.filter((row) => row.some(Boolean));
  if (rows.length < 2) {
    const hasTypedValue = rows[0]?.some((cell) => cell?.value !== undefined);
    return hasTypedValue ? buildTableBlocks({ ...options, header: [], rows }, ids) : createNotes(rows);
  }
  const width = Math.max(...rows.slice(0, SAMPLE_ROW_COUNT).map((row) => listCells(row).length));
  const { start, end } = findHeaderRange(rows.slice(0, SAMPLE_ROW_COUNT), width);
  const headerRows = rows.slice(start, end).map(getRowTexts);
  const headerKeys = new Set(headerRows.map((texts) => texts.join('\t')));
  const remainingRows = grid.slice(grid.indexOf(rows[end] ?? []));
  const bodyLength = findBodyLength(remainingRows, width);
  if (end >= rows.length || bodyLength === 0) return createNotes(rows);
  const body = remainingRows
    .slice(0, bodyLength)
    .filter((row) => row.some(Boolean) && !(width > 1 && headerKeys.has(getRowTexts(row).join('\t'))));
  return [
    ...createNotes(rows.slice(0, start)),
    ...buildTableBlocks({ ...options, ...extractSections(joinHeaderRows(headerRows), body) }, ids),
    ...createNotes(remainingRows.slice(bodyLength)),
  ];
}

/** Replaces each row that is one cell merged across the table with a `section` column in the rows below it. */
function extractSections(header: string[], body: TableRow[]): Pick<DocumentTable, 'header' | 'rows'> {
  const width = body.reduce((maxLength, row) => Math.max(maxLength, row.length), header.length);
  const isSectionRow = (row: TableRow): boolean => row.length === width && isMergedRow(row);
  if (!body.some(isSectionRow) || isSectionRow(body.at(-1) ?? [])) return { header, rows: body };
  let section: Cell | null = null;
  const rows = body.flatMap((row) => {
    if (!isSectionRow(row)) return [[...Array.from({ length: width }, (_, index) => row[index] ?? null), section]];
    section = row.at(-1) ?? null;
    return [];
  });
  return { header: [...Array.from({ length: width }, (_, index) => header[index] ?? ''), 'section'], rows };
}

/** Returns the number of leading `rows` that remain without the trailing notes and totals. */
function findBodyLength(rows: TableRow[], width: number): number {
  const isSparse = (row: TableRow): boolean => listCells(row).length <= width / 2 && !hasValues(row);
  const isTotal = (row: TableRow): boolean => isTotalLabel(row.find(Boolean)?.text);
  const tailStart = rows.findLastIndex((row) => !isSparse(row) && !isTotal(row)) + 1;
  const records = rows.slice(0, tailStart).filter((row) => row.some(Boolean));
  const firstColumn = records[0]?.findIndex(Boolean) ?? 0;
  const isNote = (row: TableRow): boolean =>
    !row.some(Boolean) || isTotal(row) || isMergedRow(row) || isFootnote(getRowTexts(listCells(row)));
  const tail = rows.slice(tailStart);
  // Scattered text below a table without sparse rows is a note even without a marker.
  const isScattered = tail.some((row) => row.some(Boolean) && !row[firstColumn]);
  if (isScattered && width >= MIN_WIDTH_FOR_UNMARKED_NOTES && !records.some(isSparse)) return tailStart;
  const noteIndex = tail.findIndex(isNote);
  return noteIndex < 0 ? rows.length : tailStart + noteIndex;
}
