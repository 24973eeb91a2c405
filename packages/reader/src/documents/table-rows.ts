import { TABLE_NOTE_PATTERNS } from '@trawl/lexicon/table-labels';
import { buildAlternation } from '@trawl/lexicon/terms';
import { UNIT_LABEL_PATTERNS, UNIT_PATTERNS } from '@trawl/lexicon/units';

const FOOTNOTE_START = new RegExp(String.raw`^[#*]|^${buildAlternation(TABLE_NOTE_PATTERNS)}\b`, 'i');
const NUMBER = /^[-+\p{Sc} ]*\d[\d.,:/ -]*%?$/u;
const UNIT_TERM = `${buildAlternation(UNIT_PATTERNS)}[23²³]?`;
const UNIT = new RegExp(String.raw`^(?:[([]\D.{0,20}[)\]]|${UNIT_TERM}(?:[ /·]+${UNIT_TERM}){0,3})$`, 'u');
const UNIT_LABEL = new RegExp(`^${buildAlternation(UNIT_LABEL_PATTERNS)}:?$`, 'i');

/** Spreadsheets pad a footnote to the full width, so only its text distinguishes it from a row with one value. */
export function isFootnote([firstCell = '']: string[]): boolean {
  return FOOTNOTE_START.test(firstCell);
}

/** Returns true for a number other than a year or a month, which may be a column name. */
export function isNumericValue(text: string): boolean {
  return NUMBER.test(text) && !/^(19|20)\d\d([-/]\d\d){0,2}$/.test(text);
}

/** A row is data if it has numbers other than years, unless it also has text in a numeric column. */
export function isHeader(firstRow: string[], rest: string[][]): boolean {
  const isNumeric = (columnIndex: number): boolean => rest.some((row) => NUMBER.test(row[columnIndex] ?? ''));
  return (
    !firstRow.some(isNumericValue) ||
    firstRow.some((cell, columnIndex) => cell && !NUMBER.test(cell) && isNumeric(columnIndex))
  );
}

/** A row of units has no numbers, has a known unit above a numeric column, and has no name in a text column. */
export function isUnitRow(row: string[], rest: string[][]): boolean {
  const isNumeric = (columnIndex: number): boolean => {
    const texts = rest.flatMap((cells) => cells[columnIndex] || []);
    return texts.filter((text) => NUMBER.test(text)).length > texts.length / 2;
  };
  const isUnitCell = (text: string, columnIndex: number): boolean =>
    isNumeric(columnIndex) ? !NUMBER.test(text) : /^[-–]?$/.test(text) || UNIT_LABEL.test(text) || UNIT.test(text);
  return row.some((text, columnIndex) => UNIT.test(text) && isNumeric(columnIndex)) && row.every(isUnitCell);
}
