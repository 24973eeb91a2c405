import type { Db } from '../client.ts';
import { computeCrawlPageId } from '../crawl-page-id.ts';
import type { CrawlPage } from '../generated/client.ts';

/** The key of the only page of a job's monitor. */
export const JOB_PAGE_KEY = '';

/** What a run stored for a page. JSON values are serialized. */
export interface StoredOutcome
  extends
    Pick<CrawlPage, 'reason' | 'error' | 'method' | 'result' | 'evidence' | 'warnings' | 'pageState'>,
    Partial<Pick<CrawlPage, 'contentKey' | 'isCanonical'>> {
  status: 'succeeded' | 'skipped' | 'failed';
  /** Only a job has sources. */
  sources?: string[];
}

/** Returns the last outcome for each of `urlKeys`, or undefined where the monitor has none. */
export async function listBaselineOutcomes(
  db: Db,
  monitorId: string,
  urlKeys: string[],
): Promise<(StoredOutcome | undefined)[]> {
  const ids = urlKeys.map((urlKey) => computeCrawlPageId(monitorId, urlKey));
  const pages = await db.$queryRaw<{ id: string; outcome: string }[]>`
    SELECT id, outcome FROM monitor_pages
    WHERE monitor_id = ${monitorId}::uuid AND id = ANY(${ids}::uuid[]) AND outcome IS NOT NULL
      AND (SELECT has_baseline FROM monitors WHERE id = ${monitorId}::uuid)`;
  const outcomes = new Map(pages.map(({ id, outcome }) => [id, JSON.parse(outcome) as StoredOutcome]));
  return ids.map((id) => outcomes.get(id));
}
