import type { CrawlWebhookEvent, EventType } from '@trawl/contract/webhooks';
import type { Db } from './client.ts';
import { toCrawlCounts } from './crawl-counts.ts';
import { loadRunPayload } from './monitors/read-changes.ts';

/** Returns the members of an event's body that describe its subject, or null if the subject no longer exists. */
type PayloadLoader = (db: Db, subjectId: string) => Promise<object | null>;

/** A job's result is not loaded here, because it is sent without being parsed. */
export type SubjectEventType = Exclude<EventType, `job.${string}`>;

export const PAYLOAD_LOADERS: Record<SubjectEventType, PayloadLoader> = {
  'crawl.succeeded': loadCrawlPayload,
  'crawl.failed': loadCrawlPayload,
  'monitor.changed': loadRunPayload,
  'monitor.failed': loadRunPayload,
};

async function loadCrawlPayload(db: Db, id: string): Promise<Pick<CrawlWebhookEvent, 'crawl'> | null> {
  const row = await db.crawl.findUnique({ where: { id } });
  if (!row) return null;
  const crawl = {
    id,
    status: row.status,
    counts: toCrawlCounts(row),
    error: row.error,
    stop_reason: row.stopReason,
    ...(row.metadata && row.metadata !== '{}' && { metadata: JSON.parse(row.metadata) as unknown }),
  };
  return { crawl: crawl as CrawlWebhookEvent['crawl'] };
}
