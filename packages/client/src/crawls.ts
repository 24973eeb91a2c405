import type { Crawl, CrawlList, CrawlPage, CrawlPageList, CrawlPageStatus, CreateCrawl } from '@trawl/contract/crawls';
import type { JobStatus } from '@trawl/contract/jobs';
import type { Evidence } from '@trawl/contract/trace';
import { TrawlError } from './errors.ts';
import type { EvidenceFilter } from './jobs.ts';
import { waitUntilTerminal } from './long-poll.ts';
import { iteratePaginated } from './paginate.ts';
import { withRetries } from './retry.ts';
import type { CallOptions, CreateOptions, Transport } from './transport.ts';

export interface CrawlFilter<Status = JobStatus> extends CallOptions {
  status?: Status | undefined;
  /** The number of items per request. */
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface CrawlWaitOptions extends CallOptions {
  /** Called about once a second, and with the terminal crawl. */
  onProgress?: ((crawl: Crawl) => void) | undefined;
}

export interface ExportOptions extends CallOptions {
  /** Defaults to `jsonl`. */
  format?: 'jsonl' | 'csv' | undefined;
  /** Defaults to `succeeded`. */
  status?: CrawlPageStatus | 'all' | undefined;
  /** If false, a CSV cell that a spreadsheet would run as a formula gets no `'` prefix. */
  escapeFormulas?: boolean | undefined;
}

export interface Crawls {
  create(crawl: CreateCrawl, options?: CreateOptions): Promise<Crawl>;
  /** If `wait` is set, long-polls for up to that many seconds until the crawl has a terminal status. */
  get(id: string, options?: CallOptions & { wait?: number | undefined }): Promise<Crawl>;
  /** Resolves with the crawl once it has a terminal status. */
  wait(id: string, options?: CrawlWaitOptions): Promise<Crawl>;
  /** Yields every crawl that matches `filter`, newest first. */
  list(filter?: CrawlFilter): AsyncGenerator<Crawl>;
  /** Returns one response of `list`. */
  fetchList(filter?: CrawlFilter): Promise<CrawlList>;
  /** Yields every page that matches `filter`, in the order of discovery. */
  listPages(id: string, filter?: CrawlFilter<CrawlPageStatus>): AsyncGenerator<CrawlPage>;
  /** Returns one response of `listPages`. */
  fetchPageList(id: string, filter?: CrawlFilter<CrawlPageStatus>): Promise<CrawlPageList>;
  getPage(id: string, pageId: string, options?: CallOptions): Promise<CrawlPage>;
  listEvidence(id: string, pageId: string, filter?: EvidenceFilter): AsyncGenerator<Evidence>;
  /** Yields the text of the export in chunks. Throws `CONNECTION_FAILED` if it is truncated. */
  export(id: string, options?: ExportOptions): AsyncGenerator<string>;
  cancel(id: string, options?: CallOptions): Promise<Crawl>;
  /** Permanently deletes a crawl that has a terminal status. */
  delete(id: string, options?: CallOptions): Promise<void>;
}

export function createCrawlsApi(transport: Transport): Crawls {
  const fetchList: Crawls['fetchList'] = ({ signal, ...query } = {}) =>
    transport.callRoute('listCrawls', { query, signal });
  const fetchPageList: Crawls['fetchPageList'] = (id, { signal, ...query } = {}) =>
    transport.callRoute('listCrawlPages', { params: { id }, query, signal });

  return {
    create: (body, options) => transport.callRoute('createCrawl', { ...options, body }),
    get: (id, { wait, signal } = {}) => transport.callRoute('getCrawl', { params: { id }, query: { wait }, signal }),
    wait: (id, options) => waitUntilTerminal(transport, 'getCrawl', { id }, options),
    fetchList,
    list: (filter = {}) => iteratePaginated((cursor = filter.cursor) => fetchList({ ...filter, cursor })),
    fetchPageList,
    listPages: (id, { limit = 1000, ...filter } = {}) =>
      iteratePaginated((cursor = filter.cursor) => fetchPageList(id, { ...filter, limit, cursor })),
    getPage: (id, pageId, options) =>
      transport.callRoute('getCrawlPage', { ...options, params: { id, page_id: pageId } }),
    listEvidence: (id, pageId, { signal, limit = 10_000, ...query } = {}) =>
      iteratePaginated((cursor) =>
        transport.callRoute('listCrawlPageEvidence', {
          params: { id, page_id: pageId },
          query: { ...query, limit, cursor },
          signal,
        }),
      ),
    export: (id, options = {}) => streamExport(transport, id, options),
    cancel: (id, options) => transport.callRoute('cancelCrawl', { ...options, params: { id } }),
    delete: (id, options) => transport.callRoute('deleteCrawl', { ...options, params: { id } }),
  };
}

async function* streamExport(
  transport: Transport,
  id: string,
  { format, status, escapeFormulas, signal }: ExportOptions,
): AsyncGenerator<string> {
  const request = { params: { id }, query: { format, status, escape_formulas: escapeFormulas }, signal };
  const openReader = (): Promise<ReadableStreamDefaultReader<string>> =>
    transport.sendRequest('exportCrawl', request, async ({ body }) =>
      body!.pipeThrough(new TextDecoderStream('utf-8', { ignoreBOM: true })).getReader(),
    );
  const reader = await withRetries(openReader, { retries: transport.retryCount, isIdempotent: true, signal });
  try {
    for (;;) {
      const { done, value } = await reader.read().catch((cause: unknown) => {
        signal?.throwIfAborted();
        throw new TrawlError('CONNECTION_FAILED', `the export of crawl ${id} is incomplete: the connection closed`, {
          cause,
        });
      });
      if (done) return;
      yield value;
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}
