import Papa from 'papaparse';
import { createInputError } from './input-error.ts';
import { normalizeColumnName } from './placeholders.ts';

const DELIMITERS = [',', ';', '\t', '|'];
export const MAX_HEADER_SCAN_ROWS = 20;

export interface Row {
  /** 1-based row number, counting the header and any rows above it. */
  number: number;
  cells: Record<string, string>;
  getCell(this: void, column: string): string;
}

export interface Table {
  columns: string[];
  rows: Row[];
}

/**
 * Parses CSV `text`. Detects the header row and the delimiter by searching for `requiredColumns`, and skips rows
 * above the header. `path` is used only in error messages.
 */
export function parseTable(text: string, requiredColumns: string[], path: string): Table {
  const { delimiter, index: headerIndex, header } = findHeader(text, requiredColumns, path);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors[0]) throw createInputError(`${path}, row ${(errors[0].row ?? 0) + 1}: ${errors[0].message.toLowerCase()}`);

  const keys = header.map(normalizeColumnName);
  const duplicateName = header.find((name, index) => name && keys.indexOf(normalizeColumnName(name)) !== index);
  if (duplicateName) throw createInputError(`${path} has two columns named "${duplicateName}"`);

  const dataRows = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .slice(headerIndex + 1)
    .filter(
      ({ cells }) =>
        cells.some(Boolean) && !keys.every((key, index) => key === normalizeColumnName(cells[index] ?? '')),
    );
  if (dataRows.length === 0) throw createInputError(`${path} has no rows below its header`);
  const columns = header
    .map((name, index) => ({ name: name || `column ${index + 1}`, index }))
    .filter(({ index }) => header[index] || dataRows.some(({ cells }) => cells[index]));

  const rows = dataRows.map(({ number, cells }): Row => {
    if (cells.slice(header.length).some(Boolean)) {
      throw createInputError(
        `${path}, row ${number} has more cells than the header; quote any value that contains ${JSON.stringify(delimiter)}`,
      );
    }
    return {
      number,
      cells: Object.fromEntries(columns.map(({ name, index }) => [name, cells[index] ?? ''])),
      getCell: (column) => cells[keys.indexOf(normalizeColumnName(column))] ?? '',
    };
  });
  return { columns: columns.map(({ name }) => name), rows };
}

function findHeader(
  text: string,
  requiredColumns: string[],
  path: string,
): { delimiter: string; index: number; header: string[] } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: MAX_HEADER_SCAN_ROWS }).data.map((cells, index) => ({
      delimiter,
      index,
      header: cells.map((cell) => cell.trim()),
      missing: requiredColumns.filter(
        (name) => !cells.some((cell) => normalizeColumnName(cell) === normalizeColumnName(name)),
      ),
      width: cells.filter((cell) => cell.trim()).length,
    })),
  );
  const [bestCandidate] = candidates.toSorted(
    (a, b) => a.missing.length - b.missing.length || b.width - a.width || a.index - b.index,
  );
  if (!bestCandidate?.width) throw createInputError(`${path} is empty`);
  if (bestCandidate.missing[0])
    throw createInputError(
      `${path} has no column "${bestCandidate.missing[0]}"; its columns seem to be ${JSON.stringify(bestCandidate.header)}`,
    );
  return bestCandidate;
}
