import { randomUUID } from 'node:crypto';
import { listDueEvents, listQueuedJobs, measureBacklog } from '@trawl/db/backlog';
import { claimJob } from '@trawl/db/claim-job';
import type { Db } from '@trawl/db/client';
import { createJob } from '@trawl/db/create-job';
import { finishJob } from '@trawl/db/finish-job';
import { findNextDueEvent } from '@trawl/db/lease-event';
import { listJobSummaries } from '@trawl/db/list-jobs';
import { pruneBatch } from '@trawl/db/prune';
import { countQueuedJobs, findJob } from '@trawl/db/read-jobs';
import { reapAbandonedJobs, reapUnclaimedJobs } from '@trawl/db/reap-jobs';
import { getDateSecondsAgo, type Store, USAGE } from '@trawl/testkit/store';
import { RARE_METADATA } from './history.ts';

export type Operations = Record<string, (db: Db) => Promise<unknown>>;

/** Inserts a small backlog and returns the operations whose cost must be independent of the number of stored jobs. */
export async function prepareOperations(store: Store, webhookId: string): Promise<Operations> {
  const { workspaceId } = store;
  await store.addJobs(100, { createdAt: getDateSecondsAgo(5) });
  await store.addJobs(10, { status: 'running' });
  const sampleJob = await store.addJob({ status: 'succeeded', result: '{}', suggestedUrls: [], metadataTags: [] });

  async function runJob(db: Db): Promise<void> {
    const id = randomUUID();
    await createJob(db, { ...sampleJob, id, createdAt: new Date() }, null);
    await claimJob(db, id, randomUUID());
    await finishJob(db, id, { status: 'succeeded', resultJson: '{}', evidence: [], sources: [], usage: USAGE }, []);
  }

  return {
    'create, claim and finish': runJob,
    get: (db) => findJob(db, workspaceId, sampleJob.id),
    list: (db) => listJobSummaries(db, workspaceId, {}, 10),
    'list by status': (db) => listJobSummaries(db, workspaceId, { status: 'failed' }, 10),
    'list by metadata': (db) => listJobSummaries(db, workspaceId, { metadata: RARE_METADATA }, 10),
    'count queued': (db) => countQueuedJobs(db, workspaceId),
    reconciler: (db) => listQueuedJobs(db, 1000).then(() => listDueEvents(db)),
    reaper: (db) => reapUnclaimedJobs(db, 86_400).then(() => reapAbandonedJobs(db)),
    'next event': (db) => findNextDueEvent(db, webhookId),
    prune: pruneBatch,
    metrics: measureBacklog,
  };
}

/** Counts the table rows and index entries that `operation` reads. Unlike latency, this is independent of load. */
export function countRowsRead(db: Db, operation: Operations[string]): Promise<number> {
  return db.$transaction(
    async (tx) => {
      const getTotalRowsRead = async (): Promise<number> => {
        const [row] = await tx.$queryRaw<[{ rows: number }]>`
          SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS rows
          FROM pg_class WHERE relnamespace = 'public'::regnamespace`;
        return row.rows;
      };
      const initialRowCount = await getTotalRowsRead();
      await operation(tx as Db);
      return (await getTotalRowsRead()) - initialRowCount;
    },
    { timeout: 60_000, maxWait: 60_000 },
  );
}
