import type { CrawlCounts } from '@trawl/contract/crawls';
import type { Crawl } from './generated/client.ts';

export function toCrawlCounts(crawl: Pick<Crawl, `${keyof CrawlCounts}Count`>): CrawlCounts {
  return {
    pending: crawl.pendingCount,
    succeeded: crawl.succeededCount,
    skipped: crawl.skippedCount,
    failed: crawl.failedCount,
  };
}
