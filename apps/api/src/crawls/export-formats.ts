import { BYTE_ORDER_MARK, formatCsvRows } from '@trawl/contract/csv';
import type { Warning } from '@trawl/contract/jobs';
import type { Json, JsonObject } from '@trawl/contract/json';
import type { CrawlPageRow } from '@trawl/db/read-crawl-pages';
import { createResultTable } from './result-table.ts';
import { serializeCrawlPage } from './serialize-crawl.ts';

const CHUNK_CHARS = 65_536;
const TRAILING_COLUMNS = ['trawl_status', 'trawl_error', 'trawl_fetched_at', 'trawl_warnings', 'trawl_other'];

export interface ExportFormat {
  contentType: string;
  header: string;
  formatPages(pages: CrawlPageRow[]): Iterable<string>;
}

export const JSONL_FORMAT: ExportFormat = {
  contentType: 'application/x-ndjson; charset=utf-8',
  header: '',
  formatPages: (pages) => joinIntoChunks(pages.values().map((page) => `${serializeCrawlPage(page)}\n`)),
};

/** The columns are `url`, those of `schema`, and `TRAILING_COLUMNS`. `trawl_other` has the undeclared values. */
export function createCsvFormat(schema: JsonObject, escapeFormulas: boolean): ExportFormat {
  const table = createResultTable(schema, ['url', ...TRAILING_COLUMNS]);

  function* formatPage({ url, status, error, fetchedAt, warnings, result }: CrawlPageRow): Generator<string> {
    const warningText = (JSON.parse(warnings ?? '[]') as Warning[]).map(({ message }) => message).join(' ');
    const outcomeCells = [status, error, fetchedAt?.toISOString(), warningText];
    for (const { cells, otherValues } of table.toRows(JSON.parse(result ?? '{}') as JsonObject)) {
      const otherCell: Json = otherValues.size > 0 ? Object.fromEntries(otherValues) : null;
      yield formatCsvRows([[url, ...cells, ...outcomeCells, otherCell]], escapeFormulas);
    }
  }

  return {
    contentType: 'text/csv; charset=utf-8',
    header: BYTE_ORDER_MARK + formatCsvRows([['url', ...table.columns, ...TRAILING_COLUMNS]], escapeFormulas),
    formatPages: (pages) => joinIntoChunks(pages.values().flatMap(formatPage)),
  };
}

/** Joins `lines` into chunks of about `CHUNK_CHARS`. A list repeats its page's values, so a batch may be much larger. */
function* joinIntoChunks(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
