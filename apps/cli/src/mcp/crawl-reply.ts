import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Crawls } from '@trawl/client/crawls';
import type { Crawl, CrawlPage, CrawlPageStatus } from '@trawl/contract/crawls';
import { isTerminal } from '@trawl/contract/status';
import { summarizeWarnings } from './job-reply.ts';
import { groupBySize, MAX_PAGE_SIZE, measureJson } from './result-pages.ts';
import { buildToolResult } from './tool-calls.ts';

const MAX_PAGES_PER_REPLY = 200;

export function summarizeCrawl({
  id,
  status,
  counts,
  error,
  stop_reason: stopReason,
  warnings,
}: Crawl): Record<string, unknown> {
  return {
    crawl_id: id,
    status,
    counts,
    error: error ?? undefined,
    stop_reason: stopReason ?? undefined,
    ...summarizeWarnings(warnings),
  };
}

/** Has no pages until the crawl is terminal, because its results are provisional and a cursor could pass pending pages. */
export async function buildCrawlReply(
  crawls: Crawls,
  crawl: Crawl,
  filter: { status: CrawlPageStatus; cursor?: string | undefined },
): Promise<CallToolResult> {
  const summary = summarizeCrawl(crawl);
  if (!isTerminal(crawl.status))
    return buildToolResult({ ...summary, next: 'Call get_crawl with this crawl_id to go on waiting.' });

  let list = await crawls.fetchPageList(crawl.id, { ...filter, limit: MAX_PAGES_PER_REPLY });
  const [pages = []] = groupBySize(list.data.map(summarizePage), MAX_PAGE_SIZE, measureJson);
  // A cursor points to the end of a response, so the pages that fit are requested again.
  if (pages.length < list.data.length) list = await crawls.fetchPageList(crawl.id, { ...filter, limit: pages.length });
  const { next_cursor: cursor } = list.pagination;
  const continuation = cursor && {
    cursor,
    next: `These are not all the pages. Call get_crawl with this cursor and status ${filter.status}.`,
  };
  return {
    ...buildToolResult({ ...summary, ...continuation, pages }),
    isError: crawl.status === 'failed' && !filter.cursor,
  };
}

function summarizePage({ id, url, result, error, warnings }: CrawlPage): object {
  const page = { url, error: error ?? undefined, ...summarizeWarnings(warnings) };
  const pageWithResult = { ...page, result: result ?? undefined };
  if (measureJson(pageWithResult) <= MAX_PAGE_SIZE) return pageWithResult;
  return {
    ...page,
    page_id: id,
    next: 'The result is too long for this reply. Call get_crawl_page with this page_id.',
  };
}
