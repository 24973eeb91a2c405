import type { Db } from '../client.ts';
import { type CrawlPage, Prisma } from '../generated/client.ts';
import { type Transaction, withCrawlLock } from './lock-crawl.ts';

/** A batch that is not renewed for this long has crashed. */
const BATCH_LEASE_S = 30;
/** The `available_at` of a leased page. The index of pending pages thus also finds the pages of a batch. */
const LEASED_AT = Prisma.raw(`'9999-01-01T00:00:00Z'::timestamptz`);
const LEASE_EXPIRY = Prisma.raw(`now() + interval '${BATCH_LEASE_S} seconds'`);

export interface BatchRef {
  id: string;
  crawlId: string;
}

export type LeasedPage = Pick<
  CrawlPage,
  'id' | 'url' | 'depth' | 'source' | 'kind' | 'attempts' | 'crashCount' | 'reextractCount' | 'needsVerification'
> & {
  seq: number;
  /** Set if `needsVerification`. */
  storedResult: string | null;
  storedLoader: string | null;
};

export async function createBatch(db: Db, { id, crawlId }: BatchRef): Promise<void> {
  await db.$executeRaw`
    INSERT INTO crawl_batches (id, crawl_id, expires_at) SELECT ${id}::uuid, id, ${LEASE_EXPIRY}
    FROM crawls WHERE id = ${crawlId}::uuid FOR KEY SHARE ON CONFLICT DO NOTHING`;
}

/** Extends the lease of `batch`. Returns false if it was released, its crawl has ended or its workspace is disabled. */
export async function renewBatch(db: Db, batch: BatchRef): Promise<boolean> {
  const rowCount = await db.$executeRaw`
    UPDATE crawl_batches SET expires_at = ${LEASE_EXPIRY} WHERE id = ${batch.id}::uuid AND EXISTS (
      SELECT FROM crawls JOIN workspaces ON workspaces.id = workspace_id
      WHERE crawls.id = crawl_id AND status = 'running' AND enabled)`;
  return rowCount > 0;
}

/** Selects up to `limit` pending pages. Retries come first, so that they do not wait for the rest of the frontier. */
export function buildDuePagesQuery(crawlId: string, limit: number): Prisma.Sql {
  const selectPages = (condition: Prisma.Sql): Prisma.Sql => Prisma.sql`
    SELECT id FROM (
      SELECT id FROM crawl_pages WHERE crawl_id = ${crawlId}::uuid AND status = 'pending' AND ${condition}
      ORDER BY available_at, seq LIMIT ${limit}) AS due`;
  return Prisma.sql`
    ${selectPages(Prisma.sql`available_at <= now()`)} UNION ALL ${selectPages(Prisma.sql`available_at IS NULL`)}
    LIMIT ${limit}`;
}

/** Leases up to `limit` due pages of the locked crawl to `batch`, retries first and then in the order of their discovery. */
export function leasePages(tx: Transaction, batch: BatchRef, limit: number): Promise<LeasedPage[]> {
  return tx.$queryRaw<LeasedPage[]>`
    WITH leased AS (
      UPDATE crawl_pages SET lease_id = ${batch.id}::uuid, available_at = ${LEASED_AT}
      WHERE id = ANY(ARRAY(${buildDuePagesQuery(batch.crawlId, limit)}))
      RETURNING *
    )
    SELECT id, url, depth, source::text, kind::text, attempts, crash_count AS "crashCount",
      reextract_count AS "reextractCount", needs_verification AS "needsVerification", seq::float8,
      CASE WHEN needs_verification THEN result END AS "storedResult", loader AS "storedLoader"
    FROM leased ORDER BY attempts + crash_count = 0, seq`;
}

/** Ends `batch`, which frees its tokens and makes its remaining pages due. */
export async function releaseBatch(db: Db, batch: BatchRef, { hasCrashed }: { hasCrashed: boolean }): Promise<void> {
  await withCrawlLock(db, batch.crawlId, async (tx) => {
    await tx.crawlBatch.deleteMany({ where: { id: batch.id } });
    await releasePages(tx, batch.crawlId, [batch.id], hasCrashed);
  });
}

/** Releases the batches of the locked crawl whose lease has expired. */
export async function releaseExpiredBatches(tx: Transaction, crawlId: string): Promise<void> {
  const batches = await tx.$queryRaw<{ id: string }[]>`
    DELETE FROM crawl_batches WHERE crawl_id = ${crawlId}::uuid AND expires_at < now() RETURNING id`;
  const batchIds = batches.map(({ id }) => id);
  if (batchIds.length > 0) await releasePages(tx, crawlId, batchIds, true);
}

async function releasePages(tx: Transaction, crawlId: string, batchIds: string[], hasCrashed: boolean): Promise<void> {
  await tx.$executeRaw`
    UPDATE crawl_pages
    SET lease_id = NULL, available_at = now() - interval '1 minute', crash_count = crash_count + ${Number(hasCrashed)}
    WHERE crawl_id = ${crawlId}::uuid AND status = 'pending' AND available_at = ${LEASED_AT}
      AND lease_id = ANY(${batchIds}::uuid[])`;
}
