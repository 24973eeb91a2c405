import { isUuid } from '@trawl/contract/fields';
import { ROLES } from '@trawl/contract/permissions';
import type { Db } from './client.ts';
import type { Workspace } from './generated/client.ts';
import { generateKey } from './keys.ts';

/** Creates a workspace and one API key with the owner role. */
export async function createWorkspace(db: Db, name: string): Promise<{ workspaceId: string; apiKey: string }> {
  const { apiKey, columns } = generateKey(ROLES.owner);
  const { id } = await db.workspace.create({ data: { name, keys: { create: columns } } });
  return { workspaceId: id, apiKey };
}

export async function hasWorkspace(db: Db, id: string): Promise<boolean> {
  return isUuid(id) && (await db.workspace.count({ where: { id } })) > 0;
}

export function listWorkspaces(db: Db): Promise<Workspace[]> {
  return db.workspace.findMany({ orderBy: { createdAt: 'asc' } });
}

/** Returns false if workspace `id` does not exist. */
export async function setWorkspaceEnabled(db: Db, id: string, enabled: boolean): Promise<boolean> {
  return isUuid(id) && (await db.workspace.updateMany({ where: { id }, data: { enabled } })).count > 0;
}
