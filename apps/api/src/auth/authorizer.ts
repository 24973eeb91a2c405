import type { Permission } from '@trawl/contract/permissions';
import type { Db } from '@trawl/db/client';
import { findKeyGrant, findSessionGrant, type Grant } from '@trawl/db/grants';
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import { ApiError, throwNotFound } from '../http/api-error.ts';
import { type Credential, parseCredential, createUnauthenticatedError } from './credentials.ts';

/** Maximum delay before a key revocation or a disabled workspace takes effect. */
const GRANT_TTL_MS = 2000;

export interface Authorizer {
  /**
   * Throws unless `req` has `permission`. Checks the workspace id first, so errors leak nothing about other workspaces.
   */
  authorize(req: Request, permission: Permission | null): Promise<Grant>;
  evictCredential(credential: Credential): void;
}

export function createAuthorizer(db: Db): Authorizer {
  // Invalid credentials are not cached, so they cannot evict valid ones.
  const grantCache = new LRUCache<Credential, Grant>({
    max: 10_000,
    ttl: GRANT_TTL_MS,
    ignoreFetchAbort: true,
    async fetchMethod(credential) {
      const findGrant = credential.startsWith('key') ? findKeyGrant : findSessionGrant;
      const grant = await findGrant(db, credential.slice(credential.indexOf(' ') + 1));
      if (!grant) throw createUnauthenticatedError('The API key or session is unknown, revoked or expired');
      return grant;
    },
  });

  return {
    async authorize(req, permission) {
      const grant = await grantCache.forceFetch(parseCredential(req));
      const { workspace_id: requestedWorkspaceId = grant.workspace.id } = req.params;
      if (String(requestedWorkspaceId).toLowerCase() !== grant.workspace.id) throwNotFound('Workspace');
      if (!grant.workspace.enabled) {
        throw new ApiError('SERVICE_NOT_ENABLED', 'The trawl service is not enabled for this workspace');
      }
      if (permission && !grant.permissions.includes(permission)) {
        throw new ApiError('PERMISSION_DENIED', `This key lacks the permission ${permission}`);
      }
      return grant;
    },
    evictCredential: (credential) => void grantCache.delete(credential),
  };
}
