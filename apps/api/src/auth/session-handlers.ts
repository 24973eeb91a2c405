import type { Identity } from '@trawl/contract/permissions';
import type { Db } from '@trawl/db/client';
import { createSession, deleteSession, type Grant } from '@trawl/db/grants';
import type { CookieOptions, Request } from 'express';
import type { Handlers } from '../http/routes.ts';
import type { Authorizer } from './authorizer.ts';
import { parseCredential, SESSION_COOKIE, getSessionToken, createUnauthenticatedError } from './credentials.ts';

const SESSION_TTL_MS = 7 * 24 * 60 * 60 * 1000;

export function createSessionHandlers(
  db: Db,
  authorizer: Authorizer,
): Handlers<'getIdentity' | 'createSession' | 'deleteSession'> {
  return {
    getIdentity: ({ grant }) => Promise.resolve(toIdentity(grant)),

    async createSession({ req, res, grant }) {
      // Otherwise a stolen cookie could be renewed indefinitely.
      if (!parseCredential(req).startsWith('key'))
        throw createUnauthenticatedError('A session can be opened only with an API key');
      const token = await createSession(db, grant.keyId, new Date(Date.now() + SESSION_TTL_MS));
      res.cookie(SESSION_COOKIE, token, { ...getCookieOptions(req), maxAge: SESSION_TTL_MS });
      return toIdentity(grant);
    },

    async deleteSession({ req, res }) {
      const token = getSessionToken(req);
      if (token) {
        await deleteSession(db, token);
        authorizer.evictCredential(`session ${token}`);
      }
      res.clearCookie(SESSION_COOKIE, getCookieOptions(req));
    },
  };
}

function toIdentity({ workspace, permissions }: Grant): Identity {
  return { workspace_id: workspace.id, workspace_name: workspace.name, permissions };
}

/** TLS terminates at a reverse proxy, so `secure` is derived from the scheme of the `Origin` header. */
function getCookieOptions(req: Request): CookieOptions {
  return { httpOnly: true, sameSite: 'strict', path: '/v1', secure: req.headers.origin?.startsWith('https:') };
}
