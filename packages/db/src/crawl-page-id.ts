import { hash } from 'node:crypto';

/**
 * Derives a page's id, a version 8 UUID, from `crawlId` and its `urlKey`. The primary key of `crawl_pages` thus
 * also rejects a duplicate URL, without a second unique index.
 */
export function computeCrawlPageId(crawlId: string, urlKey: string): string {
  return hash('sha256', `${crawlId} ${urlKey}`, 'hex').replace(
    /^(.{8})(.{4})(.{3})(.{3})(.{12}).*/,
    '$1-$2-8$3-8$4-$5',
  );
}
