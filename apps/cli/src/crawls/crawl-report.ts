import type { Trawl } from '@trawl/client/client';
import type { Crawl, CrawlCounts, StopReason } from '@trawl/contract/crawls';
import { formatElapsedTime, formatUsage, printWarnings } from '../remote/job-report.ts';
import { formatSingleLine } from '../remote/output.ts';
import { printDiagnostic } from '../terminal.ts';

const MAX_LISTED_PAGES = 5;

const STOP_MESSAGES: Record<StopReason, string> = {
  max_pages: 'The crawl stopped at --max-pages, so more pages may exist.',
  token_budget: 'The crawl stopped at --token-budget.',
  url_limit: 'The crawl stopped at the limit of pages that are scanned for links, so more pages may exist.',
};

export function formatCounts({ succeeded, skipped, failed }: CrawlCounts): string {
  return `${succeeded} succeeded, ${skipped} skipped, ${failed} failed`;
}

export function formatCrawlSummary(crawl: Crawl): string {
  const { status, counts, usage } = crawl;
  return `Crawl ${status} after ${formatElapsedTime(crawl)}. Pages: ${formatCounts(counts)}; ${formatUsage(usage)}.`;
}

/** Prints why the results may be incomplete, to stderr and even with `--quiet`. */
export async function printCrawlProblems({ crawls }: Trawl, crawl: Crawl): Promise<void> {
  const { id, counts, error, stop_reason: stopReason } = crawl;
  printWarnings(crawl);
  // Skipped pages are expected, unless they are all that the crawl found.
  const status = counts.failed > 0 ? 'failed' : counts.succeeded === 0 ? 'skipped' : undefined;
  if (status && crawl.status !== 'cancelled') {
    const { data: pages } = await crawls.fetchPageList(id, { status, limit: MAX_LISTED_PAGES });
    for (const page of pages)
      printDiagnostic(formatSingleLine(`Page ${status}: ${page.url}: ${page.error ?? page.reason}`));
    const remainingCount = counts[status] - pages.length;
    if (remainingCount > 0)
      printDiagnostic(`For ${remainingCount} more, see \`trawl crawls pages ${id} --status ${status}\`.`);
  }
  if (stopReason) printDiagnostic(STOP_MESSAGES[stopReason]);
  if (error && stopReason !== 'token_budget') printDiagnostic(formatSingleLine(`trawl: ${error}`));
}
