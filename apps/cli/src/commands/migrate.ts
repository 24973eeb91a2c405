import { applyMigrations } from '@trawl/servers/migrate';
import type { Env } from '../local/home.ts';
import { withDatabase } from '../local/with-database.ts';
import { printLine } from '../terminal.ts';

export async function runMigrations(env: Env): Promise<void> {
  const appliedMigrations = await withDatabase(env, applyMigrations);
  printLine(
    appliedMigrations.length === 0 ? 'The database is up to date.' : `Applied ${appliedMigrations.join(', ')}.`,
  );
}
