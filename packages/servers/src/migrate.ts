import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createPool } from '@trawl/db/pool';
import pg from 'pg';

const MIGRATIONS_DIRECTORY = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));
const UNDEFINED_TABLE = '42P01';
/** The advisory lock and the history table are those of Prisma Migrate, so either tool can continue the other's work. */
const MIGRATION_LOCK_ID = 72_707_369;
const CREATE_HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

/**
 * Applies pending migrations, each in one transaction with its history row, and returns their names. The Prisma CLI is
 * not used, because it would add 250 MB and an engine download to every installation.
 */
export function applyMigrations(databaseUrl: string): Promise<string[]> {
  return withConnection(databaseUrl, async (client) => {
    const appliedNames: string[] = [];
    while ((await findPendingMigrations(client)).length > 0) {
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK_ID}); ${CREATE_HISTORY_TABLE}`);
      // Another process may have applied migrations while this one waited for the lock.
      const [name] = await findPendingMigrations(client);
      if (name !== undefined) {
        await applyMigration(client, name);
        appliedNames.push(name);
      }
      await client.query('COMMIT');
    }
    return appliedNames;
  });
}

export function listPendingMigrations(databaseUrl: string): Promise<string[]> {
  return withConnection(databaseUrl, findPendingMigrations);
}

/** Runs one statement on a new connection. */
export function runQuery<Row extends pg.QueryResultRow>(
  databaseUrl: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  return withConnection(databaseUrl, async (client) => (await client.query<Row>(sql, values)).rows);
}

async function applyMigration(client: pg.PoolClient, name: string): Promise<void> {
  const sql = await readFile(join(MIGRATIONS_DIRECTORY, name, 'migration.sql'), 'utf8');
  await client.query(sql).catch((cause: Error) => {
    throw new Error(`Migration ${name} failed and was rolled back: ${cause.message}`, { cause });
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
  );
}

async function findPendingMigrations(client: pg.PoolClient): Promise<string[]> {
  const entries = await readdir(MIGRATIONS_DIRECTORY, { withFileTypes: true });
  const { rows } = await client
    .query<{ migration_name: string }>(
      'SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL',
    )
    .catch((error: unknown) => {
      if (error instanceof pg.DatabaseError && error.code === UNDEFINED_TABLE) return { rows: [] };
      throw error;
    });
  return entries
    .filter((entry) => entry.isDirectory() && !rows.some((row) => row.migration_name === entry.name))
    .map((entry) => entry.name)
    .sort();
}

/** Closing the connection rolls back a transaction that `callback` left open. */
async function withConnection<Result>(
  databaseUrl: string,
  callback: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const pool = createPool(databaseUrl, { connectionTimeoutMillis: 10_000 });
  const client = await pool.connect().catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Cannot connect to Postgres: ${cause.message || cause.code}`, { cause });
  });
  // A lost connection also rejects the pending query. Without a listener, the event would end the process.
  client.on('error', () => {});
  try {
    return await callback(client);
  } finally {
    client.release();
    await pool.end();
  }
}
