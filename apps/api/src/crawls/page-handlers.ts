import type { JsonObject } from '@trawl/contract/json';
import type { Db } from '@trawl/db/client';
import { type CrawlPageBatch, findCrawlPage, findCrawlPageEvidence, readCrawlPages } from '@trawl/db/read-crawl-pages';
import { matchesEvidenceFilter } from '@trawl/db/read-trace';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import { throwNotFound } from '../http/api-error.ts';
import type { CursorCodec } from '../http/cursor-codec.ts';
import { sendChunks, setResponseHeaders, streamJsonList } from '../http/respond.ts';
import type { Handlers, RequestContext } from '../http/routes.ts';
import { createQueryLimiter } from '../jobs/query-limiter.ts';
import { getCrawl } from './crawl-handlers.ts';
import { createCsvFormat, type ExportFormat, JSONL_FORMAT } from './export-formats.ts';
import { serializeCrawlPage } from './serialize-crawl.ts';

const EXPORT_BATCH_SIZE = 1000;
/** Leaves most of the connection pool to other requests while many exports run. */
const MAX_CONCURRENT_EXPORT_QUERIES = 2;
/** A response that has begun cannot become a 503, so it outlasts a query timeout or a restart of Postgres. */
const EXPORT_RETRY_TIMEOUT_MS = 60_000;

export function createCrawlPageHandlers(
  db: Db,
  cursorCodec: CursorCodec,
): Handlers<'listCrawlPages' | 'getCrawlPage' | 'listCrawlPageEvidence' | 'exportCrawl'> {
  const limitExportQuery = createQueryLimiter(MAX_CONCURRENT_EXPORT_QUERIES);

  async function readExportBatch(context: RequestContext<'exportCrawl'>, afterSeq?: string): Promise<CrawlPageBatch> {
    const filter = { status: context.query.status === 'all' ? undefined : context.query.status, afterSeq };
    const batch = await limitExportQuery(() => readCrawlPages(db, context.ids.id, filter, EXPORT_BATCH_SIZE));
    await context.reauthorize();
    // Throws if the crawl was deleted meanwhile, so that a truncated export does not end like a complete one.
    if (batch.lastSeq === undefined) await getCrawl(db, context);
    return batch;
  }

  async function* streamExport(context: RequestContext<'exportCrawl'>, format: ExportFormat): AsyncGenerator<string> {
    const { res, ids, query } = context;
    let batch = await readExportBatch(context);
    setResponseHeaders(res, 200, format.contentType);
    res.setHeader('Content-Disposition', `attachment; filename="crawl-${ids.id}.${query.format}"`);
    yield format.header;
    for (;;) {
      const { pages, lastSeq } = batch;
      yield* format.formatPages(pages);
      if (lastSeq === undefined) return;
      const signal = AbortSignal.timeout(EXPORT_RETRY_TIMEOUT_MS);
      batch = await retryWhileUnavailable(() => readExportBatch(context, lastSeq), signal);
    }
  }

  return {
    async listCrawlPages(context) {
      const { status, limit, cursor } = context.query;
      const { id } = await getCrawl(db, context);
      const listKey = `crawl pages ${id}`;
      const afterSeq = cursorCodec.decodeCursor(listKey, cursor);
      const { pages, lastSeq } = await readCrawlPages(db, id, { status, afterSeq }, limit);
      return streamJsonList(pages, serializeCrawlPage, { pagination: cursorCodec.buildPagination(listKey, lastSeq) });
    },

    async getCrawlPage(context) {
      const { id } = await getCrawl(db, context);
      return serializeCrawlPage((await findCrawlPage(db, id, context.ids.page_id)) ?? throwNotFound('Page'));
    },

    async listCrawlPageEvidence(context) {
      const { ids, query } = context;
      const { id } = await getCrawl(db, context);
      const listKey = `evidence ${ids.page_id}`;
      const startIndex = Number(cursorCodec.decodeCursor(listKey, query.cursor) ?? 0);
      const filter = { found: query.found && query.found === 'true', path: query.path };
      const entries = ((await findCrawlPageEvidence(db, id, ids.page_id)) ?? throwNotFound('Page')).filter((entry) =>
        matchesEvidenceFilter(entry, filter),
      );
      const endIndex = startIndex + query.limit;
      return {
        data: entries.slice(startIndex, endIndex),
        pagination: cursorCodec.buildPagination(listKey, endIndex < entries.length ? String(endIndex) : undefined),
      };
    },

    async exportCrawl(context) {
      const { jsonSchema } = await getCrawl(db, context);
      const { format, escape_formulas: escapeFormulas } = context.query;
      const exportFormat =
        format === 'csv'
          ? createCsvFormat(JSON.parse(jsonSchema) as JsonObject, escapeFormulas === 'true')
          : JSONL_FORMAT;
      await sendChunks(context.res, streamExport(context, exportFormat));
    },
  };
}
