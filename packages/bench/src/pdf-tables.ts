import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createIdRegistry } from '@trawl/reader/ids';
import { readDocument } from '@trawl/reader/read-document';

interface PdfCase {
  id: string;
  file: string;
  /** The non-empty cell texts of each row of each table, with the header first. */
  tables: string[][][];
}

interface PdfScore {
  file: string;
  labelledRows: number;
  foundRows: number;
  /** Rows that are not records because they are a lower level of the header, and so are part of the field names. */
  rowsInFieldNames: number;
}

/** Yields, for each PDF and then in total, how many labelled rows below the first are contained in one record. */
export async function* runPdfTablesBenchmark(directory: string): AsyncGenerator<PdfScore> {
  const lines = (await readFile(join(directory, 'cases.jsonl'), 'utf8')).trim().split('\n');
  const total: PdfScore = { file: 'total', labelledRows: 0, foundRows: 0, rowsInFieldNames: 0 };
  for (const line of lines) {
    const score = await scoreCase(JSON.parse(line) as PdfCase, directory);
    for (const key of ['labelledRows', 'foundRows', 'rowsInFieldNames'] as const) total[key] += score[key];
    yield score;
  }
  yield { ...total, file: `total: ${((total.foundRows / total.labelledRows) * 100).toFixed(1)}% found` };
}

async function scoreCase({ file, tables }: PdfCase, directory: string): Promise<PdfScore> {
  const source = {
    bytes: await readFile(join(directory, file)),
    contentType: 'application/pdf',
    url: `file:///${file}`,
  };
  const result = await readDocument(source, { ids: createIdRegistry() });
  const sets = result.kind === 'read' ? result.view.recordSets : [];
  const records = sets.flatMap((set) =>
    set.records.map(({ cells }) => normalizeCells(cells.map((cell) => cell?.text))),
  );
  const headers = sets.map(({ fields }) => normalizeCells(fields.flatMap(({ key }) => key.split(' / '))));
  const rows = tables.flatMap((table) => table.slice(1).filter((row) => row.length > 1)).map(normalizeCells);
  const missingRows = rows.filter((row) => !records.some((record) => isSubsequence(row, record)));
  return {
    file,
    labelledRows: rows.length,
    foundRows: rows.length - missingRows.length,
    rowsInFieldNames: missingRows.filter((row) => headers.some((header) => isSubsequence(row, header))).length,
  };
}

/** Keeps only letters and digits, and omits the cells that have none. */
function normalizeCells(texts: (string | undefined)[]): string[] {
  return texts.map((text = '') => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')).filter(Boolean);
}

function isSubsequence(expected: string[], actual: string[]): boolean {
  return actual.reduce((matchCount, text) => matchCount + Number(text === expected[matchCount]), 0) === expected.length;
}
