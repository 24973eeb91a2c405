import { copyFile } from 'node:fs/promises';
import { hashToken } from '@trawl/db/tokens';
import { runQuery } from '@trawl/servers/migrate';
import { getCredentialsPath, readPrivateJson, type Credentials } from './home.ts';

/** Returns the stored credentials if the database has their key, even revoked. Otherwise creates a workspace and key. */
export async function ensureCredentials(home: string, databaseUrl: string): Promise<Credentials> {
  const file = getCredentialsPath(home);
  const stored = await readPrivateJson<Credentials>(file);
  if (stored && (await hasApiKey(databaseUrl, stored.api_key))) return stored;
  // Back up the file: it may contain the only key for a previously configured database.
  if (stored) await copyFile(file, file.replace(/json$/, `${Date.now()}.json`));
  return createDefaultWorkspace(databaseUrl);
}

/** Uses raw SQL so that Prisma is loaded only on the first run. */
async function hasApiKey(databaseUrl: string, apiKey: string): Promise<boolean> {
  return (await runQuery(databaseUrl, 'SELECT FROM api_keys WHERE hash = $1', [hashToken(apiKey)])).length > 0;
}

async function createDefaultWorkspace(databaseUrl: string): Promise<Credentials> {
  const [{ connectDb }, { createWorkspace }] = await Promise.all([
    import('@trawl/db/client'),
    import('@trawl/db/workspaces'),
  ]);
  const db = connectDb(databaseUrl);
  const { workspaceId, apiKey } = await createWorkspace(db, 'default').finally(() => db.$disconnect());
  return { workspace_id: workspaceId, api_key: apiKey };
}
