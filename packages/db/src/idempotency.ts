import type { Db } from './client.ts';
import { Prisma } from './generated/client.ts';
import type { Sealer } from './sealing.ts';

const BACKFILL_BATCH_SIZE = 200;

export const IDEMPOTENCY_TTL_MS = 24 * 60 * 60 * 1000;

/** An idempotency key with the hash of its request body and the encrypted response to replay. */
export interface IdempotencyRecord {
  workspaceId: string;
  route: string;
  key: string;
  bodyHash: string;
  /** Null if the resource was deleted. */
  sealedResponse: string | null;
}

function getExpiryCutoff(): Date {
  return new Date(Date.now() - IDEMPOTENCY_TTL_MS);
}

/**
 * Runs `insert`, a single-row `INSERT … SELECT`, or returns false if an unexpired record has the key of `record`. Both
 * rows are inserted in one statement, so a concurrent retry blocks on the unique index and sees both or neither.
 */
export async function insertIdempotently(
  db: Pick<Db, '$executeRaw'>,
  resourceId: string,
  insert: Prisma.Sql,
  record: IdempotencyRecord | null,
): Promise<boolean> {
  const statement = record
    ? Prisma.sql`WITH key_insert AS (${buildKeyInsert(resourceId, record)}) ${insert} FROM key_insert`
    : insert;
  return (await db.$executeRaw(statement)) > 0;
}

/** Inserts `record`, or replaces an expired one. The statement returns no row if an unexpired record has its key. */
export function buildKeyInsert(resourceId: string, record: IdempotencyRecord): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO idempotency_keys AS existing (workspace_id, route, key, body_hash, sealed_response, resource_id)
    VALUES (${record.workspaceId}, ${record.route}, ${record.key}, ${record.bodyHash}, ${record.sealedResponse},
            ${resourceId}::uuid)
    ON CONFLICT (workspace_id, route, key) DO UPDATE
    SET body_hash = excluded.body_hash, sealed_response = excluded.sealed_response,
      resource_id = excluded.resource_id, created_at = now()
    WHERE existing.created_at <= ${getExpiryCutoff()}
    RETURNING 1`;
}

/** Returns the unexpired record with the same `workspaceId`, `route` and `key`, if any. */
export function findIdempotencyRecord(
  db: Db,
  { workspaceId, route, key }: IdempotencyRecord,
): Promise<IdempotencyRecord | null> {
  return db.idempotencyKey.findFirst({ where: { workspaceId, route, key, createdAt: { gt: getExpiryCutoff() } } });
}

/**
 * Sets `resource_id` in the records of `workspaceId` that were written before migration 0002. The migration cannot do
 * it, because the id is only in the encrypted response.
 */
export async function backfillResourceIds(db: Db, sealer: Sealer, workspaceId: string): Promise<void> {
  for (;;) {
    const records = await db.idempotencyKey.findMany({
      where: { workspaceId, resourceId: null },
      take: BACKFILL_BATCH_SIZE,
    });
    if (records.length === 0) return;
    const rows = records.map(({ route, key, sealedResponse }) => {
      const { id } = JSON.parse(sealer.unseal(sealedResponse!)) as { id: string };
      return { route, key, id };
    });
    await db.$executeRaw`
      UPDATE idempotency_keys AS existing SET resource_id = parsed.id
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS parsed (route text, key text, id uuid)
      WHERE workspace_id = ${workspaceId}::uuid AND resource_id IS NULL
        AND existing.route = parsed.route AND existing.key = parsed.key`;
  }
}
