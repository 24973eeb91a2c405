// SheetJS publishes no current release to npm, so this is a pinned republication of one. Its alternatives return no
// sheets for a workbook with namespace prefixes, or do not read merged cells and number formats.
import { type CellObject, read, SSF, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Cell } from '../model/page-model.ts';
import { checkCellCount, UnreadableDocumentError } from './document.ts';
import { createTextCell, type TableRow } from './table-blocks.ts';

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Indexed as in the sheet. All positions of a merged range contain the same `Cell` object. */
  rows: TableRow[];
}

/** The part of the library's untyped number format module that is used here. */
interface NumberFormats {
  is_date(format: string): boolean;
  parse_date_code(serial: number, options: { date1904: boolean }): Record<'y' | 'm' | 'd', number> | null;
}

const numberFormats = SSF as NumberFormats;
const SECONDS_PER_DAY = 86_400;
/** Excel's precision. Further digits are floating-point error. */
const SIGNIFICANT_DIGITS = 15;

/** Parses an XLSX or XLS file. Formulas are not evaluated: a formula cell has the result that was saved with it. */
export function parseWorkbook(bytes: Uint8Array): Sheet[] {
  const { SheetNames: names, Sheets: sheets, Workbook: properties } = loadWorkbook(bytes);
  const date1904 = Boolean(properties?.WBProps?.date1904);
  let cellCount = 0;
  const countCells = (count: number): void => checkCellCount((cellCount += count));
  return names.map((name, index) => {
    const sheet = sheets[name];
    // The library omits a sheet that it fails to parse.
    if (!sheet) throw new UnreadableDocumentError(`The sheet "${name}" of this workbook is corrupt.`);
    const isHidden = Boolean(properties?.Sheets?.[index]?.Hidden);
    return { name, isHidden, rows: sheet['!type'] === 'chart' ? [] : convertRows(sheet, date1904, countCells) };
  });
}

function loadWorkbook(bytes: Uint8Array): WorkBook {
  try {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return read(buffer, { dense: true, cellNF: true, cellHTML: false, sheetStubs: true });
  } catch (cause) {
    const { message } = cause as Error;
    const reason = /password|encrypt/i.test(message)
      ? 'it is encrypted and needs a password'
      : `it is not a valid Excel workbook or DOCX document (${message})`;
    throw new UnreadableDocumentError(`This Office file cannot be read: ${reason}.`, { cause });
  }
}

function convertRows(sheet: WorkSheet, date1904: boolean, countCells: (count: number) => void): TableRow[] {
  const sourceRows = (sheet['!data'] ?? []) as ((CellObject | undefined)[] | undefined)[];
  const rows = Array.from(sourceRows, (sourceRow = []): TableRow => {
    const cells = sourceRow.map((cell) => (cell ? convertCell(cell, date1904) : null));
    const length = cells.findLastIndex(Boolean) + 1;
    countCells(length);
    return Array.from({ length }, (_, columnIndex) => cells[columnIndex] ?? null);
  });
  const width = rows.reduce((maxLength, row) => Math.max(maxLength, row.length), 0);
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const cell = rows[start.r]?.[start.c];
    for (const row of cell ? rows.slice(start.r, end.r + 1) : []) {
      const endIndex = Math.min(end.c + 1, width);
      countCells(Math.max(0, endIndex - row.length));
      while (row.length < endIndex) row.push(null);
      row.fill(cell ?? null, start.c, endIndex);
    }
  }
  return rows;
}

function convertCell(source: CellObject, date1904: boolean): Cell | null {
  const cell = convertValue(source, date1904);
  const url = source.l?.Target;
  return cell && url && /^(https?|mailto):/i.test(url) ? { ...cell, url } : cell;
}

function convertValue(source: CellObject, date1904: boolean): Cell | null {
  const { t: type, v: value, w: formattedText = '', z: format = 'General', f: formula } = source;
  if (type === 'e') return { text: formattedText || '#ERROR', value: null };
  if (type === 'z' || value === undefined) return formula ? { text: `=${formula}`, value: null } : null;
  if (typeof value === 'boolean') return { text: value ? 'TRUE' : 'FALSE', value };
  if (typeof value !== 'number') return createTextCell(getFullText(source).replace(/\r\n?/g, '\n').trim());
  const isDate = numberFormats.is_date(String(format));
  const isoText = isDate ? formatIsoDate(value, String(format), date1904) : undefined;
  if (isoText) return { text: isoText, value: isoText };
  if (isDate && formattedText) return { text: formattedText };
  const number = Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS));
  // The General format rounds to 11 characters, which turns a barcode into 4.00638E+12.
  const isFormatted = /\d/.test(formattedText) && !/^(general|@)$/i.test(String(format));
  return { text: isFormatted ? formattedText.trim() : String(number), value: number };
}

/** The library omits the formatted runs after a shared string's plain text, so those are read from the XML in `r`. */
function getFullText({ v: value, r: xml }: CellObject): string {
  if (typeof xml !== 'string' || !/<\/t>\s*<r>/.test(xml)) return String(value);
  const runs = DomUtils.getElementsByTagName('r', parseDocument(xml, { xmlMode: true }));
  return String(value) + DomUtils.textContent(DomUtils.getElementsByTagName('t', runs));
}

/** Returns an ISO 8601 date, time or local date-time. Returns undefined for a duration or an invalid `serial`. */
function formatIsoDate(serial: number, format: string, date1904: boolean): string | undefined {
  if (serial < 0 || /\[(h+|m+|s+)\]/i.test(format)) return undefined;
  const seconds = Math.round(serial * SECONDS_PER_DAY);
  const date = numberFormats.parse_date_code(Math.floor(seconds / SECONDS_PER_DAY), { date1904 });
  if (!date) return undefined;
  const time = new Date((seconds % SECONDS_PER_DAY) * 1000).toISOString().slice(11, 19);
  const tokens = format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
  const hasTime = /[hs]/i.test(tokens);
  if (hasTime && !/[dy]/i.test(tokens) && serial < 1) return time;
  const day = [date.y, date.m, date.d].map((part) => String(part).padStart(2, '0')).join('-');
  return hasTime ? `${day}T${time}` : day;
}
