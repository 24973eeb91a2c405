import type { Change } from '@trawl/contract/monitors';
import type { Db } from '../client.ts';
import { type MonitorPage, type MonitorRun, Prisma } from '../generated/client.ts';
import { deleteBaselineBatch } from './delete-monitors.ts';

const LEASE_MS = 30_000;
const CHANGES_PER_INSERT = 1000;
const TRANSACTION_TIMEOUT_MS = 600_000;

export type BaselinePage = Omit<MonitorPage, 'monitorId'>;

/** The result of comparing one batch of pages. */
export interface ComparisonWrite {
  changes: Change[];
  /** Changes of earlier batches, each the only one of the run with its `value_id`. */
  retractedChanges: Change[];
  upsertedPages: BaselinePage[];
  deletedPageIds: string[];
}

/** Leases up to `limit` running runs whose job or crawl has ended or no longer exists, and returns their ids. */
export async function leaseEndedRuns(db: Db, limit: number, excludedIds: string[]): Promise<string[]> {
  const runs = await db.$queryRaw<{ id: string }[]>`
    UPDATE monitor_runs SET leased_until = now() + ${LEASE_MS} * interval '1 millisecond', attempts = attempts + 1
    WHERE id = ANY(ARRAY(
      SELECT id FROM monitor_runs AS run
      WHERE status = 'running' AND (leased_until IS NULL OR leased_until < now()) AND id <> ALL(${excludedIds}::uuid[])
        AND coalesce(
          (SELECT status FROM jobs WHERE id = run.job_id), (SELECT status FROM crawls WHERE id = run.crawl_id), 'cancelled'
        ) NOT IN ('queued', 'running')
      ORDER BY id LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED))
    RETURNING id`;
  return runs.map(({ id }) => id);
}

/** Runs `write` in a transaction that moves the run to `cursor`. Returns false if the run is no longer at `run.cursor`. */
function advanceCursor(
  db: Db,
  run: MonitorRun,
  cursor: string | null,
  write: (tx: Prisma.TransactionClient) => Promise<unknown>,
): Promise<boolean> {
  async function runTransaction(tx: Prisma.TransactionClient): Promise<boolean> {
    const rowCount = await tx.$executeRaw`
      UPDATE monitor_runs SET cursor = ${cursor}, attempts = 1, leased_until = now() + ${LEASE_MS} * interval '1 millisecond'
      WHERE id = ${run.id}::uuid AND status = 'running' AND cursor IS NOT DISTINCT FROM ${run.cursor}`;
    if (rowCount > 0) await write(tx);
    return rowCount > 0;
  }
  return db.$transaction(runTransaction, { timeout: TRANSACTION_TIMEOUT_MS });
}

/** Deletes the obsolete baseline, unless `run` has begun to write the new one. */
export async function clearBaseline(db: Db, run: MonitorRun): Promise<void> {
  for (let hasMore = run.cursor === null; hasMore;) {
    hasMore = false;
    await advanceCursor(db, run, null, async (tx) => (hasMore = await deleteBaselineBatch(tx, run.monitorId)));
  }
}

/** Atomically stores `write` and `cursor`. Returns false, and writes nothing, if another process has moved the run. */
export function writeComparison(db: Db, run: MonitorRun, cursor: string, write: ComparisonWrite): Promise<boolean> {
  const { id: runId, monitorId } = run;
  const { changes, retractedChanges, upsertedPages, deletedPageIds } = write;
  function countChanges(type: Change['type']): { increment: number } {
    const hasType = (change: Change): boolean => change.type === type;
    return { increment: changes.filter(hasType).length - retractedChanges.filter(hasType).length };
  }
  return advanceCursor(db, run, cursor, async (tx) => {
    if (retractedChanges.length > 0)
      await tx.$executeRaw`
        DELETE FROM monitor_changes
        WHERE run_id = ${runId}::uuid AND value_id = ANY(${retractedChanges.map((change) => change.value_id)}::text[])`;
    for (let index = 0; index < changes.length; index += CHANGES_PER_INSERT) {
      const data = changes.slice(index, index + CHANGES_PER_INSERT).map((change) => ({
        runId,
        monitorId,
        type: change.type,
        valueId: change.value_id,
        body: JSON.stringify(change),
      }));
      await tx.monitorChange.createMany({ data });
    }
    await tx.monitorRun.updateMany({
      where: { id: runId },
      data: {
        addedCount: countChanges('added'),
        removedCount: countChanges('removed'),
        changedCount: countChanges('changed'),
      },
    });
    const replacedIds = [...deletedPageIds, ...upsertedPages.map(({ id }) => id)];
    if (replacedIds.length > 0) await tx.monitorPage.deleteMany({ where: { monitorId, id: { in: replacedIds } } });
    await tx.monitorPage.createMany({ data: upsertedPages.map((page) => ({ ...page, monitorId })) });
  });
}

/** Returns the baseline of each of `pages` that has one, by id. `snapshot` is not loaded if the digest is the same. */
export async function findBaselinePages(
  db: Db,
  monitorId: string,
  pages: Pick<BaselinePage, 'id' | 'outcomeDigest'>[],
): Promise<Map<string, Omit<BaselinePage, 'outcome'> & { wasRead: boolean }>> {
  const ids = Prisma.sql`${pages.map(({ id }) => id)}::uuid[]`;
  const rows = await db.$queryRaw<(Omit<BaselinePage, 'outcome'> & { wasRead: boolean })[]>`
    SELECT id, url, depth, outcome_digest AS "outcomeDigest", outcome IS NOT NULL AS "wasRead",
      CASE WHEN outcome_digest <> digest THEN snapshot END AS snapshot
    FROM monitor_pages JOIN unnest(${ids}, ${pages.map(({ outcomeDigest }) => outcomeDigest)}::text[]) AS page (id, digest) USING (id)
    WHERE monitor_id = ${monitorId}::uuid AND id = ANY(${ids})`;
  return new Map(rows.map((row) => [row.id, row]));
}

/** Returns up to `limit` pages of the baseline, in the order of their ids. */
export function listBaselineUrls(
  db: Db,
  monitorId: string,
  afterId: string | undefined,
  limit: number,
): Promise<Pick<BaselinePage, 'id' | 'url' | 'depth'>[]> {
  return db.monitorPage.findMany({
    where: { monitorId, id: { gt: afterId } },
    select: { id: true, url: true, depth: true },
    orderBy: { id: 'asc' },
    take: limit,
  });
}
