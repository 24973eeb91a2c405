import {
  Crawl,
  CrawlList,
  CrawlPage,
  CrawlPageList,
  CreateCrawl,
  ExportCrawlQuery,
  ListCrawlPagesQuery,
  ListCrawlsQuery,
} from './crawls.ts';
import { ENDPOINTS } from './endpoints.ts';
import { GetJobQuery } from './jobs.ts';
import { LIMITS } from './limits.ts';
import { EvidencePage, EvidenceQuery } from './trace.ts';

/** A part of `ROUTES`. */
export const CRAWL_ROUTES = {
  createCrawl: {
    ...ENDPOINTS.createCrawl,
    summary: 'Create a crawl',
    permission: 'trawl.create',
    status: 201,
    body: CreateCrawl,
    maxBodyBytes: LIMITS.crawlRequestBytes,
    response: Crawl,
  },
  listCrawls: {
    ...ENDPOINTS.listCrawls,
    summary: 'List crawls, newest first',
    permission: 'trawl.list',
    status: 200,
    query: ListCrawlsQuery,
    response: CrawlList,
  },
  getCrawl: {
    ...ENDPOINTS.getCrawl,
    summary: 'Read a crawl, or wait for it to end',
    permission: 'trawl.read',
    status: 200,
    query: GetJobQuery,
    response: Crawl,
  },
  listCrawlPages: {
    ...ENDPOINTS.listCrawlPages,
    summary: "List a crawl's pages in the order of discovery",
    permission: 'trawl.read',
    status: 200,
    query: ListCrawlPagesQuery,
    response: CrawlPageList,
  },
  getCrawlPage: {
    ...ENDPOINTS.getCrawlPage,
    summary: 'Read one page of a crawl',
    permission: 'trawl.read',
    status: 200,
    response: CrawlPage,
  },
  listCrawlPageEvidence: {
    ...ENDPOINTS.listCrawlPageEvidence,
    summary: "List the source of each value of a page's result",
    permission: 'trawl.read',
    status: 200,
    query: EvidenceQuery,
    response: EvidencePage,
  },
  exportCrawl: {
    ...ENDPOINTS.exportCrawl,
    summary: 'Stream every result as JSON Lines or CSV',
    permission: 'trawl.read',
    status: 200,
    query: ExportCrawlQuery,
    fileTypes: ['application/x-ndjson', 'text/csv'],
  },
  cancelCrawl: {
    ...ENDPOINTS.cancelCrawl,
    summary: 'Cancel a queued or running crawl',
    permission: 'trawl.cancel',
    status: 200,
    response: Crawl,
    conflict: 'JOB_ALREADY_TERMINAL',
  },
  deleteCrawl: {
    ...ENDPOINTS.deleteCrawl,
    summary: 'Delete a terminal crawl with its pages and webhook events',
    permission: 'trawl.delete',
    status: 204,
    conflict: 'JOB_NOT_TERMINAL',
  },
} as const;
