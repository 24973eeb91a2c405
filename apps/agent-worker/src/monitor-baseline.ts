import type { Db } from '@trawl/db/client';
import type { CrawlDefinition } from '@trawl/db/frontier/active-crawls';
import type { LeasedPage } from '@trawl/db/frontier/batches';
import { JOB_PAGE_KEY, listBaselineOutcomes, type StoredOutcome } from '@trawl/db/monitors/baseline';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import { getPageKey } from '@trawl/discovery/urls';
import type { BatchPage } from './crawl-thread/protocol.ts';

/** Returns the outcome of the previous run of a job's monitor, if any. */
export async function findJobBaseline(db: Db, monitorId: string | null): Promise<StoredOutcome | undefined> {
  if (monitorId === null) return undefined;
  return (await retryWhileUnavailable(() => listBaselineOutcomes(db, monitorId, [JOB_PAGE_KEY])))[0];
}

/** Adds to each page its outcome in the previous run of the crawl's monitor. */
export async function addPageBaselines(
  db: Db,
  { monitorId, discover }: CrawlDefinition,
  pages: LeasedPage[],
): Promise<BatchPage[]> {
  if (monitorId === null || pages.length === 0) return pages;
  const urlKeys = pages.map(({ url }) => getPageKey(url, discover !== null));
  const outcomes = await retryWhileUnavailable(() => listBaselineOutcomes(db, monitorId, urlKeys));
  return pages.map((page, index) => (page.kind === 'extract' ? { ...page, baseline: outcomes[index] } : page));
}
