import { UnreadableDocumentError } from '@trawl/reader/documents/document';
import { detectBinaryFormat } from '@trawl/reader/documents/formats';
import type { Sheet } from '@trawl/reader/documents/workbook';
import Papa from 'papaparse';
import { printDiagnostic } from '../terminal.ts';
import { createInputError } from './input-error.ts';
import { normalizeColumnName } from './placeholders.ts';
import { decodeInput, readBytes } from './read-text.ts';
import { MAX_HEADER_SCAN_ROWS } from './table.ts';

/** Reads a text file, or converts the first visible sheet of a workbook that has `requiredColumns` to delimited text. */
export async function readTableText(path: string, requiredColumns: string[]): Promise<string> {
  const bytes = await readBytes(path);
  if (!detectBinaryFormat({ bytes })) return decodeInput(bytes, path);
  const sheets = (await parseSheets(bytes, path)).filter(
    ({ isHidden, rows }) => !isHidden && rows.flat().some(Boolean),
  );
  const matchingSheets = sheets.filter((sheet) => hasColumns(sheet, requiredColumns));
  const [sheet, ...otherSheets] = matchingSheets.length > 0 ? matchingSheets : sheets;
  if (!sheet) throw createInputError(`${path} is empty`);
  if (otherSheets.length > 0) {
    const otherNames = otherSheets.map(({ name }) => JSON.stringify(name)).join(', ');
    printDiagnostic(`${path}: reading the sheet ${JSON.stringify(sheet.name)} and ignoring ${otherNames}`);
  }
  const width = sheet.rows.reduce((maxLength, row) => Math.max(maxLength, row.length), 0);
  const rows = sheet.rows.map((row) => Array.from({ length: width }, (_, index) => row[index]?.text ?? ''));
  // Quoting prevents the other delimiters in a cell from being detected as the file's delimiter.
  return Papa.unparse(rows, { newline: '\n', quotes: (text: string) => /[;\t|]/.test(text) });
}

async function parseSheets(bytes: Uint8Array, path: string): Promise<Sheet[]> {
  const { detectOfficeFormat } = await import('@trawl/reader/documents/archives');
  const { parseWorkbook } = await import('@trawl/reader/documents/workbook');
  try {
    if (detectOfficeFormat(bytes) === 'workbook') return parseWorkbook(bytes);
  } catch (error) {
    throw error instanceof UnreadableDocumentError ? createInputError(`${path}: ${error.message}`) : error;
  }
  throw createInputError(`${path} is neither text nor an Excel workbook; save it as .csv or .xlsx`);
}

function hasColumns({ rows }: Sheet, columns: string[]): boolean {
  return rows.slice(0, MAX_HEADER_SCAN_ROWS).some((row) => {
    const names = new Set(row.map((cell) => normalizeColumnName(cell?.text ?? '')));
    return columns.every((column) => names.has(normalizeColumnName(column)));
  });
}
