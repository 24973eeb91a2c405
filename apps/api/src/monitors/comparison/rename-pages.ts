import { listDuplicates } from '@trawl/db/frontier/duplicates';
import { type ComparisonWrite, findBaselinePages } from '@trawl/db/monitors/comparisons';
import { createWrite, getBaselinePageId, type PageComparison, STALE_DIGEST } from './compare-pages.ts';

const DUPLICATES_PER_BATCH = 100;

/**
 * Moves the last known values of the next duplicates to the URLs that now have their results. Which of a redirect and
 * its target keeps the result depends on the order of their discovery. `lastSeq` is undefined after the last one.
 */
export async function renamePages(
  comparison: PageComparison,
  afterSeq = '0',
): Promise<{ write: ComparisonWrite; lastSeq: string | undefined }> {
  const { db, run } = comparison;
  const duplicates = await listDuplicates(db, run.crawlId!, afterSeq, DUPLICATES_PER_BATCH);
  const getId = (url: string): string => getBaselinePageId(comparison, url);
  const ids = new Set(duplicates.flatMap(({ url, originalUrl }) => [getId(url), getId(originalUrl)]));
  const pages = await findBaselinePages(
    db,
    run.monitorId,
    [...ids].map((id) => ({ id, outcomeDigest: '' })),
  );

  const write = createWrite();
  for (const { url, originalUrl } of duplicates) {
    const [page, id] = [pages.get(getId(url)), getId(originalUrl)];
    if (!page?.snapshot || pages.get(id)?.snapshot || write.upsertedPages.some((renamed) => renamed.id === id))
      continue;
    const { depth, snapshot } = page;
    write.deletedPageIds.push(page.id);
    write.upsertedPages.push({ id, url: originalUrl, depth, snapshot, outcome: null, outcomeDigest: STALE_DIGEST });
  }
  return { write, lastSeq: duplicates.at(-1)?.position };
}
