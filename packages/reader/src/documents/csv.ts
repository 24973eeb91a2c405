import Papa from 'papaparse';
import type { IdRegistry } from '../ids.ts';
import { isTotalLabel } from '../records/record-set.ts';
import { checkCellCount, type DocumentContent, UnreadableDocumentError } from './document.ts';
import { buildTableBlocks, createNoteBlock, createTextCell, SAMPLE_ROW_COUNT } from './table-blocks.ts';
import { isFootnote, isHeader } from './table-rows.ts';

/** The comma is last because, in a tie, it is more likely to be a decimal mark. */
const DELIMITERS = ['\t', ';', '|', ','];
/** Matches two or more leading "#" lines. A single such line, or a last one without a space after "#", may be the header. */
const COMMENTS = /^(?:#.*\n){1,500}#(?: .*)?\n(?=[^#])/;

/** Parses a spreadsheet export: any delimiter, title rows above the header, footnotes, and empty rows and columns. */
export function readCsv(source: string, ids: IdRegistry): DocumentContent {
  const delimiterDirective = /^"?sep=(.)"?\r?\n/i.exec(source);
  const normalizedSource = source.slice(delimiterDirective?.[0].length).replace(/\r\n?/g, '\n');
  const comments = COMMENTS.exec(normalizedSource)?.[0] ?? '';
  const text = normalizedSource.slice(comments.length);
  const delimiter = delimiterDirective?.[1] ?? detectDelimiter(text);
  const rows = parseRows(text, delimiter);
  const modalWidth = getModalWidth(rows.slice(0, SAMPLE_ROW_COUNT));
  // Some exporters write a trailing delimiter on data rows but not on the header.
  const width =
    modalWidth > 2 && rows.slice(0, SAMPLE_ROW_COUNT).every((row) => !row[modalWidth - 1])
      ? modalWidth - 1
      : modalWidth;
  const isNote = (row: string[]): boolean => width > 1 && countNonEmptyCells(row) <= 1;
  const maxCellCount = Math.max(...rows.slice(0, SAMPLE_ROW_COUNT).map(countNonEmptyCells));
  const start = Math.max(
    0,
    rows.findIndex((row) => row.length >= width && !isNote(row) && countNonEmptyCells(row) > maxCellCount / 2),
  );
  const end =
    rows.findLastIndex((row) => !isTotalLabel(row[0]) && !(isNote(row) && (row.length < width || isFootnote(row)))) + 1;
  const firstRow = rows[start] ?? [];
  const header = isHeader(firstRow, rows.slice(start + 1, start + SAMPLE_ROW_COUNT)) ? firstRow : [];
  const isRepeatedHeader = (row: string[]): boolean =>
    header.length > 1 && header.every((name, columnIndex) => name === row[columnIndex]);
  const body = rows.slice(header === firstRow ? start + 1 : start, end).filter((row) => !isRepeatedHeader(row));
  const label = rows[0] !== firstRow ? (rows[0]?.find(Boolean) ?? '') : '';
  const blocks = [
    ...rows.slice(0, start).map(createNoteBlock),
    ...buildTableBlocks({ kind: 'csv', label, header, rows: body.map((row) => row.map(createTextCell)) }, ids),
    ...rows.slice(end).map(createNoteBlock),
  ];
  return { blocks: comments ? [{ kind: 'text', text: comments.trimEnd() }, ...blocks] : blocks };
}

/** An unbalanced quote merges the following rows. If so, reparses without quoting and requires equal row lengths. */
function parseRows(text: string, delimiter: string): string[][] {
  const quoted = splitRows(text, delimiter, '"');
  if (!quoted.errorCode) return quoted.rows;
  const { rows } = splitRows(text, delimiter, '\0');
  if (
    rows.every((row) => row.length === rows[0]?.length) &&
    (delimiter === '\t' || quoted.errorCode === 'InvalidQuotes')
  ) {
    return rows.map((row) => row.map((cell) => /^"([^"]*)"$/.exec(cell)?.[1] ?? cell));
  }
  throw new UnreadableDocumentError(
    `Row ${quoted.rows.length + 1} of this table opens a quote that it does not close, so its rows cannot be told apart.`,
  );
}

function splitRows(
  text: string,
  delimiter: string,
  quoteChar: string,
): { rows: string[][]; errorCode: string | undefined } {
  const rows: string[][] = [];
  const containsMergedRows = (cell: string): boolean =>
    cell.includes('\n') && cell.split(delimiter).length >= (rows.at(-1)?.length ?? 0);
  let cellCount = 0;
  let errorCode: string | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    skipEmptyLines: 'greedy',
    // Fast mode splits the entire text before `step` can enforce the cell limit.
    fastMode: false,
    step({ data, errors }, parser) {
      errorCode = errors.find(({ code }) => code === 'MissingQuotes' || data.some(containsMergedRows))?.code;
      if (errorCode) return parser.abort();
      checkCellCount((cellCount += data.length));
      rows.push(data.map((cell) => cell.trim()));
    },
  });
  return { rows, errorCode };
}

/** Returns the delimiter that yields the most rows of equal length. Papa Parse's detection fails on title rows. */
function detectDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 200_000), {
      delimiter,
      preview: SAMPLE_ROW_COUNT,
      skipEmptyLines: 'greedy',
    });
    const width = getModalWidth(data);
    return width > 1 && !(delimiter === '|' && data[0]?.length === 1)
      ? data.filter((row) => row.length === width).length
      : 0;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function getModalWidth(rows: string[][]): number {
  const groups = [...Map.groupBy(rows, (row) => row.length)];
  const [bestGroup] = groups.sort(
    ([a, rowsA], [b, rowsB]) => rowsB.length * Math.min(b, 2) - rowsA.length * Math.min(a, 2) || b - a,
  );
  return bestGroup?.[0] ?? 0;
}

function countNonEmptyCells(row: string[]): number {
  return row.filter(Boolean).length;
}
