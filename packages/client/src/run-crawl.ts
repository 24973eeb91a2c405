import type { Crawl, CreateCrawl } from '@trawl/contract/crawls';
import type { JsonObject } from '@trawl/contract/json';
import type { Crawls, CrawlWaitOptions } from './crawls.ts';
import { type Extraction, type Schema, toJobRequest } from './extraction.ts';
import { createAndFollow } from './run.ts';
import type { CreateOptions } from './transport.ts';

/** `schema` describes one page's result. `timeoutS` applies to each page, and `tokenBudget` to the whole crawl. */
export interface CrawlExtraction<S extends Schema = Schema> extends Extraction<S> {
  urls: string[];
  /** Finds more pages on the hosts of `urls`. `{}` uses their sitemaps and links. */
  discover?:
    | { sitemaps?: boolean; links?: boolean; include?: string[]; exclude?: string[]; maxDepth?: number }
    | undefined;
  maxPages?: number | undefined;
}

export interface CrawlOptions extends CreateOptions, CrawlWaitOptions {
  /** Aborting it cancels the crawl. */
  signal?: AbortSignal | undefined;
  onCreated?: ((crawl: Crawl) => void) | undefined;
}

export function toCrawlRequest({ urls, discover, maxPages, ...extraction }: CrawlExtraction<JsonObject>): CreateCrawl {
  return { ...toJobRequest(extraction), urls, discover: toDiscoverRequest(discover), max_pages: maxPages };
}

export function toDiscoverRequest(discover: CrawlExtraction['discover']): CreateCrawl['discover'] {
  if (!discover) return undefined;
  const { maxDepth, ...options } = discover;
  return { ...options, max_depth: maxDepth };
}

/** Creates a crawl and resolves with it once it has a terminal status. */
export function runCrawl(crawls: Crawls, request: CreateCrawl, options: CrawlOptions): Promise<Crawl> {
  const { signal, onProgress } = options;
  return createAndFollow(crawls, request, options, (id) => crawls.wait(id, { signal, onProgress }));
}
