import type { Db } from './client.ts';
import type { NewPage } from './frontier/batch-write.ts';
import { buildPagesInsert } from './frontier/insert-pages.ts';
import { type Crawl, Prisma } from './generated/client.ts';
import { buildKeyInsert, type IdempotencyRecord } from './idempotency.ts';

export type NewCrawl = Pick<
  Crawl,
  | 'id'
  | 'workspaceId'
  | 'description'
  | 'jsonSchema'
  | 'origins'
  | 'firstUrl'
  | 'urlCount'
  | 'discover'
  | 'maxPages'
  | 'timeoutS'
  | 'modelTier'
  | 'locale'
  | 'timezone'
  | 'tokenBudget'
  | 'reusePlans'
  | 'webhookId'
  | 'monitorId'
  | 'metadata'
  | 'pendingCount'
  | 'scanCount'
  | 'overflowCount'
  | 'createdAt'
> & {
  /** The caller's URLs, with distinct ids. */
  seeds: NewPage[];
};

/**
 * Inserts `crawl` and its seeds in one statement. Returns false and writes nothing if the key of `idempotencyRecord`
 * already exists.
 */
export async function createCrawl(
  db: Pick<Db, '$queryRaw'>,
  crawl: NewCrawl,
  idempotencyRecord: IdempotencyRecord | null,
): Promise<boolean> {
  const insertedRows = await db.$queryRaw<unknown[]>`
    WITH key_insert AS (${idempotencyRecord ? buildKeyInsert(crawl.id, idempotencyRecord) : Prisma.sql`SELECT`}),
    crawl_insert AS (
      INSERT INTO crawls (id, workspace_id, description, json_schema, origins, first_url, url_count, discover, max_pages,
        timeout_s, model_tier, locale, timezone, token_budget, reuse_plans, webhook_id, monitor_id, metadata,
        pending_count, scan_count, overflow_count, created_at)
      SELECT ${crawl.id}, ${crawl.workspaceId}, ${crawl.description}, ${crawl.jsonSchema}, ${crawl.origins},
        ${crawl.firstUrl}, ${crawl.urlCount}, ${crawl.discover}, ${crawl.maxPages}, ${crawl.timeoutS}, ${crawl.modelTier},
        ${crawl.locale}, ${crawl.timezone}, ${crawl.tokenBudget}, ${crawl.reusePlans}, ${crawl.webhookId},
        ${crawl.monitorId}, ${crawl.metadata}, ${crawl.pendingCount}, ${crawl.scanCount}, ${crawl.overflowCount},
        ${crawl.createdAt}
      FROM key_insert RETURNING id
    ), pages_insert AS (${buildPagesInsert(crawl.id, 'caller', crawl.seeds)} WHERE EXISTS (SELECT FROM crawl_insert))
    SELECT id FROM crawl_insert`;
  return insertedRows.length > 0;
}
