import type { IdRegistry } from '../ids.ts';
import type { Cell } from '../model/page-model.ts';
import { URL_TEXT } from '../records/json-values.ts';
import { createRecordSet } from '../records/record-set.ts';
import { checkCellCount, type DocumentBlock } from './document.ts';
import { isUnitRow } from './table-rows.ts';
import { splitTotalRows } from './total-rows.ts';

export const SAMPLE_ROW_COUNT = 60;

export type TableRow = (Cell | null)[];

export interface DocumentTable {
  /** `csv` for a data file or a sheet; `table` for a table inside a text document. */
  kind: 'csv' | 'table';
  label: string;
  /** One name per column. Empty if the table has no header. */
  header: string[];
  rows: TableRow[];
}

/** Returns the blocks of `table`. Its total rows become a second record set. */
export function buildTableBlocks(table: DocumentTable, ids: IdRegistry): DocumentBlock[] {
  return splitTotalRows(table).flatMap((part) => buildRecordSetBlocks(part, ids));
}

/** Returns the record set of a table without its empty columns, preceded by any header text that its fields omit. */
function buildRecordSetBlocks({ kind, label, header, rows }: DocumentTable, ids: IdRegistry): DocumentBlock[] {
  const [firstRow = [], ...sampleRows] = rows.slice(0, SAMPLE_ROW_COUNT).map(getRowTexts);
  const hasUnits = header.length > 0 && isUnitRow(firstRow, sampleRows);
  const body = hasUnits ? rows.slice(1) : rows;
  const length = body.reduce((maxLength, row) => Math.max(maxLength, row.length), header.length);
  checkCellCount(length * body.length);
  const usedColumns = Array.from({ length }, (_, columnIndex) => columnIndex).filter(
    (columnIndex) => header[columnIndex] || body.some((row) => row[columnIndex]),
  );
  const columns = usedColumns.map((columnIndex, outputIndex) => {
    const name = header[columnIndex] || `column ${outputIndex + 1}`;
    return { key: name, name, cells: body.map((row) => row[columnIndex] ?? null) };
  });
  const signature = `${kind}:${header.filter(Boolean).join()}`;
  const set = createRecordSet({ kind, label, signature, columns, recordCount: body.length }, ids);

  const blocks: DocumentBlock[] = [];
  const addHeaderRow = (rowLabel: string, texts: string[]): number =>
    blocks.push({ kind: 'row', label: rowLabel, cells: usedColumns.map((columnIndex) => texts[columnIndex] ?? '') });
  const removeSeparators = (name = ''): string => name.replace(/[\s|[\]]/g, '');
  const isTruncated = ({ name }: { name: string }, index: number): boolean =>
    removeSeparators(name).length > removeSeparators(set.fields[index]?.name).length;
  if (columns.some(isTruncated)) addHeaderRow('Columns', header);
  if (hasUnits) addHeaderRow('Units', firstRow);
  return [...blocks, { kind: 'table', set }];
}

/** Joins the rows of a multi-level header into one name per column. A spanning cell is repeated in `rows`. */
export function joinHeaderRows(rows: string[][]): string[] {
  const length = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, columnIndex) =>
    [...new Set(rows.flatMap((row) => row[columnIndex] || []))].join(' / '),
  );
}

export function getRowTexts(row: TableRow): string[] {
  return Array.from(row, (cell) => cell?.text ?? '');
}

/** Returns the block for a title, note or total row, which is not a record. */
export function createNoteBlock(texts: string[]): DocumentBlock {
  return { kind: 'row', cells: texts.filter(Boolean) };
}

export function createTextCell(text: string | undefined): Cell | null {
  if (!text) return null;
  return URL_TEXT.test(text) ? { text, url: text } : { text };
}
