import { Permission, ROLES, type Role } from '@trawl/contract/permissions';
import { connectDb, type Db } from '@trawl/db/client';
import { deleteWorkspace } from '@trawl/db/delete-workspace';
import { createKey, listKeys, revokeKey } from '@trawl/db/keys';
import { listDailyUsage } from '@trawl/db/usage';
import { createWorkspace, hasWorkspace, listWorkspaces, setWorkspaceEnabled } from '@trawl/db/workspaces';
import { applyMigrations, listPendingMigrations } from '@trawl/servers/migrate';
import { z } from 'zod';
import { createInputError } from '../input/input-error.ts';
import type { Env } from '../local/home.ts';
import { withDatabase } from '../local/with-database.ts';
import { printLine } from '../terminal.ts';

type OutputRow = Record<string, string | number | boolean | string[] | null>;
type AdminOutput = OutputRow | OutputRow[];

export interface KeyOptions {
  workspace: string;
  role: Role;
  permissions?: string;
}

export interface UsageOptions {
  workspace?: string;
  since?: string;
}

export const ADMIN_OPERATIONS = {
  async createWorkspace(db: Db, name: string): Promise<AdminOutput> {
    if (!name.trim()) throw createInputError('A workspace needs a name.');
    const { workspaceId, apiKey } = await createWorkspace(db, name.trim());
    return { workspace_id: workspaceId, api_key: apiKey };
  },

  async listWorkspaces(db: Db): Promise<AdminOutput> {
    return (await listWorkspaces(db)).map(({ id, name, enabled, createdAt }) => ({
      workspace_id: id,
      name,
      enabled,
      created_at: createdAt.toISOString(),
    }));
  },

  async setWorkspaceEnabled(db: Db, id: string, enabled: boolean): Promise<AdminOutput> {
    if (!(await setWorkspaceEnabled(db, id, enabled))) throw createNotFoundError('workspace', id);
    return { workspace_id: id, enabled };
  },

  async deleteWorkspace(db: Db, id: string): Promise<AdminOutput> {
    const jobCount = await deleteWorkspace(db, id);
    if (jobCount === null) throw createNotFoundError('workspace', id);
    return { workspace_id: id, deleted: true, job_count: jobCount };
  },

  async listUsage(db: Db, { workspace, since }: UsageOptions): Promise<AdminOutput> {
    if (!z.iso.date().optional().safeParse(since).success) {
      throw createInputError(`--since takes a date as YYYY-MM-DD, not ${JSON.stringify(since)}.`);
    }
    if (workspace !== undefined && !(await hasWorkspace(db, workspace)))
      throw createNotFoundError('workspace', workspace);
    return listDailyUsage(db, { workspaceId: workspace, since });
  },

  async createKey(db: Db, { workspace, role, permissions }: KeyOptions): Promise<AdminOutput> {
    const key = await createKey(db, workspace, permissions === undefined ? ROLES[role] : parsePermissions(permissions));
    if (!key) throw createNotFoundError('workspace', workspace);
    return { id: key.id, api_key: key.apiKey };
  },

  async listKeys(db: Db, workspace?: string): Promise<AdminOutput> {
    const keys = await listKeys(db, workspace);
    // Every workspace has at least one key row, because revoked keys are not deleted.
    if (workspace !== undefined && keys.length === 0) throw createNotFoundError('workspace', workspace);
    return keys.map((key) => ({
      id: key.id,
      workspace_id: key.workspaceId,
      ends_in: key.hint,
      permissions: key.permissions,
      created_at: key.createdAt.toISOString(),
      revoked_at: key.revokedAt?.toISOString() ?? null,
    }));
  },

  async revokeKey(db: Db, id: string): Promise<AdminOutput> {
    if (!(await revokeKey(db, id))) throw createNotFoundError('key', id);
    return { id, revoked: true };
  },
};

export async function runAdmin(env: Env, json: boolean, runOperation: (db: Db) => Promise<AdminOutput>): Promise<void> {
  const output = await withDatabase(env, async (url) => {
    if (!env.DATABASE_URL) await applyMigrations(url);
    else if ((await listPendingMigrations(url)).length > 0)
      throw new Error('Migrations are pending. Run `trawl migrate`.');
    const db = connectDb(url);
    return runOperation(db).finally(() => db.$disconnect());
  });
  if (json) printLine(JSON.stringify(output, null, 2));
  else printLine([output].flat().map(formatRow).join('\n\n') || 'None.');
}

function formatRow(row: OutputRow): string {
  const nameWidth = Math.max(12, ...Object.keys(row).map((name) => name.length)) + 2;
  const formatLine = (name: string, value: OutputRow[string]): string =>
    `${name.padEnd(nameWidth)}${String(value ?? '-').replaceAll('\n', ' ')}`;
  return Object.entries(row)
    .map(([name, value]) => formatLine(name, value))
    .join('\n');
}

function parsePermissions(list: string): Permission[] {
  const parsed = Permission.array()
    .nonempty()
    .safeParse(list.split(/[\s,]+/).filter(Boolean));
  if (parsed.success) return parsed.data;
  throw createInputError(`--permissions takes some of ${Permission.options.join(', ')}, not ${JSON.stringify(list)}.`);
}

function createNotFoundError(kind: 'workspace' | 'key', id: string): Error {
  const message = id.startsWith('pcft_') ? 'That is a key itself, not an id' : `No ${kind} has the id ${id}`;
  return createInputError(`${message}. \`trawl admin ${kind} list\` shows the ids.`);
}
