import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { JobRef } from './messages.ts';
import { assignPriorities } from './round-robin.ts';

/** Adds an entry for `crawl`, round-robin across workspaces, unless one is waiting. */
export async function addCrawlEntry(redis: Redis, queue: Queue, { id, workspaceId }: JobRef): Promise<void> {
  // A duplicate would advance its workspace's round without adding an entry.
  const entryId = await queue.getDeduplicationJobId(id);
  if (entryId && (await redis.zscore(queue.toKey('prioritized'), entryId))) return;
  // The key of an entry that a consumer has taken, or that Redis has lost, must not suppress the new one.
  if (entryId) await queue.removeDeduplicationKey(id);
  const [priority] = await assignPriorities(redis, queue, 'trawl:crawl-rounds', [{ id, workspaceId }]);
  if (priority) await queue.add('crawl', { id, workspaceId }, { priority, deduplication: { id } });
}

/** Returns true if a crawl that is not in `crawlIds` has a waiting entry in `queue`. */
export async function hasOtherWaitingCrawl(queue: Queue, crawlIds: string[]): Promise<boolean> {
  const entries = await queue.getPrioritized(0, crawlIds.length);
  return entries.some(({ data }) => !crawlIds.includes((data as JobRef).id));
}
