import { LIMITS } from '@trawl/contract/limits';
import type { Db } from '@trawl/db/client';
import type { NewCrawl } from '@trawl/db/create-crawl';
import { countActiveCrawls } from '@trawl/db/read-crawls';
import type { Queues } from '@trawl/queue/queues';
import { ApiError } from '../http/api-error.ts';
import { assertWebhookExists } from '../http/extraction-fields.ts';
import { createQueryLimiter } from '../jobs/query-limiter.ts';

/** Low, because one insert writes up to `LIMITS.crawlUrls` rows. */
const MAX_CONCURRENT_INSERTS = 2;
const QUEUE_FULL_RETRY_AFTER_S = 30;

/** Checks the webhook and the number of active crawls, calls `insertCrawl`, and enqueues `crawl` unless that returns false. */
export type CrawlCreator = (crawl: NewCrawl, insertCrawl: () => Promise<boolean>) => Promise<boolean>;

export function createCrawlCreator({ db, queues }: { db: Db; queues: Queues }): CrawlCreator {
  const limitInsert = createQueryLimiter(MAX_CONCURRENT_INSERTS);
  return (crawl, insertCrawl) =>
    limitInsert(async () => {
      await assertWebhookExists(db, crawl);
      if ((await countActiveCrawls(db, crawl.workspaceId)) >= LIMITS.activeCrawlsPerWorkspace) {
        throw new ApiError(
          'QUEUE_FULL',
          `This workspace already has ${LIMITS.activeCrawlsPerWorkspace} queued or running crawls. Wait for some to end`,
          { headers: { 'Retry-After': String(QUEUE_FULL_RETRY_AFTER_S) } },
        );
      }
      if (!(await insertCrawl())) return false;
      queues.enqueueCrawl({ id: crawl.id, workspaceId: crawl.workspaceId });
      return true;
    });
}
