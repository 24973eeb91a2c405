import { addDefaultScheme } from '@trawl/client/default-scheme';
import Papa from 'papaparse';
import { createInputError } from './input-error.ts';
import { readTableText } from './read-table-text.ts';
import { parseTable } from './table.ts';

interface UrlLine {
  number: number;
  url: string;
}

/** Reads one URL per line, or the `url` column of a CSV file or workbook. Skips blank lines, `#` comments and a header line. */
export async function readUrlList(path: string): Promise<string[]> {
  const text = await readTableText(path, ['url']);
  const listLines = parseUrlLines(text);
  const isTable =
    listLines[0] && !isSingleHttpUrl(listLines[0].url) && /(^|[,;\t|])[ "]*url[ "]*([,;\t|]|$)/im.test(text);
  const lines = isTable ? parseUrlColumn(text, path) : listLines;
  if (lines.length === 0) throw createInputError(`${path} contains no URLs`);
  const invalidLine = lines.find(({ url }) => !isSingleHttpUrl(url));
  if (!invalidLine) return lines.map(({ url }) => url);
  const hint = !isTable && /[,;\t|]/.test(invalidLine.url) ? '; in a table, head their column "url"' : '';
  throw createInputError(
    `${path}, line ${invalidLine.number}: ${JSON.stringify(invalidLine.url)} is not one http or https URL${hint}`,
  );
}

function isSingleHttpUrl(url: string): boolean {
  return /^https?:\/\//i.test(url) && URL.canParse(url) && !/\t|[,;]\s|[\s,;]https?:\/\//i.test(url);
}

function parseUrlLines(text: string): UrlLine[] {
  const lines = text
    .split('\n')
    .map((line, index) => ({ number: index + 1, url: addDefaultScheme(unwrapCsvCell(line.trim())) }))
    .filter(({ url }) => url && !url.startsWith('#'));
  return /^[\p{L} _-]+$/u.test(lines[0]?.url ?? '') ? lines.slice(1) : lines;
}

function parseUrlColumn(text: string, path: string): UrlLine[] {
  return parseTable(text, ['url'], path)
    .rows.map(({ number, getCell }) => ({ number, url: addDefaultScheme(getCell('url')) }))
    .filter(({ url }) => url);
}

/** Removes the empty-column delimiters and the quotes that a spreadsheet export adds around a single cell. */
function unwrapCsvCell(line: string): string {
  const cell = line.replace(/^[,;]+|[,;]+$/g, '');
  return cell.startsWith('"')
    ? (Papa.parse<string[]>(cell, { delimiter: '\t' }).data[0]?.join('\t') ?? '').trim()
    : cell;
}
