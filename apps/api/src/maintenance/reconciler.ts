import { listDueEvents, listQueuedJobs, type QueuedJob } from '@trawl/db/backlog';
import type { Db } from '@trawl/db/client';
import { listActiveCrawls } from '@trawl/db/frontier/active-crawls';
import type { Queues } from '@trawl/queue/queues';
import { areJobsEnqueued, restoreEvents, restoreJobs, restoreReaper } from '@trawl/queue/restore';
import type { Log } from '@trawl/service/log';

const PAGE_SIZE = 1000;

interface ReconcilerDependencies {
  db: Db;
  queues: Queues;
  log: Log;
  reaperIntervalS: number;
}

/**
 * Each call of the returned callback is one pass, which enqueues pending Postgres rows that are missing from Redis.
 * A pass checks the next `PAGE_SIZE` queued jobs. It scans the full backlog, oldest first, if one of them is missing or
 * the previous pass did not succeed.
 */
export function createReconciler({ db, queues, log, reaperIntervalS }: ReconcilerDependencies): () => Promise<void> {
  let cursor: QueuedJob | undefined;
  let lastPassSucceeded = false;

  async function readNextPage(): Promise<QueuedJob[]> {
    const page = await listQueuedJobs(db, PAGE_SIZE, cursor);
    cursor = page[PAGE_SIZE - 1];
    return page;
  }

  async function restoreBacklog(): Promise<void> {
    let restoredCount = 0;
    cursor = undefined;
    do restoredCount += await restoreJobs(queues, await readNextPage());
    while (cursor);
    if (restoredCount > 0) log.info({ jobs: restoredCount }, 'enqueued jobs missing from Redis');
  }

  return async () => {
    const needsFullScan = !lastPassSucceeded;
    lastPassSucceeded = false;
    if (needsFullScan || !(await areJobsEnqueued(queues, await readNextPage()))) await restoreBacklog();
    await restoreEvents(queues, await listDueEvents(db));
    // The worker that takes a crawl's entry also releases its crashed batches and starts its due retries.
    for (const crawl of await listActiveCrawls(db)) queues.enqueueCrawl(crawl);
    await restoreReaper(queues, reaperIntervalS * 1000);
    lastPassSucceeded = true;
  };
}
