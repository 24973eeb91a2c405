import type { Permission } from '@trawl/contract/permissions';
import type { Db } from './client.ts';
import type { Prisma } from './generated/client.ts';
import { hashToken, generateToken } from './tokens.ts';

/** The permissions of an API key, used directly or through a session. */
export interface Grant {
  keyId: string;
  permissions: Permission[];
  workspace: { id: string; name: string; enabled: boolean };
}

async function findGrant(db: Db, where: Prisma.ApiKeyWhereInput): Promise<Grant | null> {
  const key = await db.apiKey.findFirst({ where: { ...where, revokedAt: null }, include: { workspace: true } });
  return key && { keyId: key.id, permissions: key.permissions as Permission[], workspace: key.workspace };
}

export function findKeyGrant(db: Db, apiKey: string): Promise<Grant | null> {
  return findGrant(db, { hash: hashToken(apiKey) });
}

export function findSessionGrant(db: Db, token: string): Promise<Grant | null> {
  return findGrant(db, { sessions: { some: { hash: hashToken(token), expiresAt: { gt: new Date() } } } });
}

/** Returns the session's token, which is stored only as a hash. */
export async function createSession(db: Db, keyId: string, expiresAt: Date): Promise<string> {
  const token = generateToken();
  await db.session.create({ data: { hash: hashToken(token), keyId, expiresAt } });
  return token;
}

export async function deleteSession(db: Db, token: string): Promise<void> {
  await db.session.deleteMany({ where: { hash: hashToken(token) } });
}
