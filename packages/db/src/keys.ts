import { isUuid } from '@trawl/contract/fields';
import type { Permission } from '@trawl/contract/permissions';
import type { Db } from './client.ts';
import { hashToken, generateToken } from './tokens.ts';

interface KeySummary {
  id: string;
  workspaceId: string;
  hint: string;
  permissions: string[];
  createdAt: Date;
  revokedAt: Date | null;
}

/** Generates an API key and the `columns` to store for it, which exclude the plaintext key. */
export function generateKey(permissions: readonly Permission[]): {
  apiKey: string;
  columns: Pick<KeySummary, 'hint' | 'permissions'> & { hash: string };
} {
  const apiKey = `pcft_live_${generateToken()}`;
  return {
    apiKey,
    columns: { hash: hashToken(apiKey), hint: apiKey.slice(-4), permissions: [...new Set(permissions)] },
  };
}

/** Returns null if `workspaceId` does not exist. */
export async function createKey(
  db: Db,
  workspaceId: string,
  permissions: readonly Permission[],
): Promise<{ id: string; apiKey: string } | null> {
  if (!isUuid(workspaceId) || (await db.workspace.count({ where: { id: workspaceId } })) === 0) return null;
  const { apiKey, columns } = generateKey(permissions);
  const { id } = await db.apiKey.create({ data: { workspaceId, ...columns } });
  return { id, apiKey };
}

/** Lists the keys of `workspaceId`, or of all workspaces if it is undefined, oldest first. */
export async function listKeys(db: Db, workspaceId?: string): Promise<KeySummary[]> {
  if (workspaceId !== undefined && !isUuid(workspaceId)) return [];
  return db.apiKey.findMany({ where: { workspaceId }, omit: { hash: true }, orderBy: { createdAt: 'asc' } });
}

/** Returns false if key `id` does not exist. A repeated call preserves the original `revoked_at`. */
export async function revokeKey(db: Db, id: string): Promise<boolean> {
  if (!isUuid(id)) return false;
  return (
    (await db.$executeRaw`UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = ${id}::uuid`) > 0
  );
}
