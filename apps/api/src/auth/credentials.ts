import { parseCookie } from 'cookie';
import type { Request } from 'express';
import { ApiError } from '../http/api-error.ts';

export const SESSION_COOKIE = 'trawl_session';

export type Credential = `${'key' | 'session'} ${string}`;

export function createUnauthenticatedError(message: string): ApiError {
  return new ApiError('UNAUTHENTICATED', message, { headers: { 'WWW-Authenticate': 'Bearer' } });
}

export function getSessionToken(req: Request): string | undefined {
  return parseCookie(req.headers.cookie ?? '')[SESSION_COOKIE];
}

/** A bearer key takes precedence over the cookie, so an invalid key is rejected even if the session is valid. */
export function parseCredential(req: Request): Credential {
  const key = /^Bearer +(.+)$/i.exec(req.headers.authorization ?? '')?.[1];
  if (key) return `key ${key}`;
  const token = getSessionToken(req);
  if (!token) throw createUnauthenticatedError('Send an API key in the header "Authorization: Bearer pcft_live_..."');
  if (req.method !== 'GET' && req.method !== 'HEAD' && !isSameOrigin(req)) {
    throw new ApiError('PERMISSION_DENIED', 'A session cookie is accepted only for same-origin write requests');
  }
  return `session ${token}`;
}

/** `SameSite` is insufficient against CSRF: it treats all ports of a host and all sibling subdomains as one site. */
function isSameOrigin({ headers: { origin, host, 'sec-fetch-site': site } }: Request): boolean {
  if (site !== undefined) return site === 'same-origin';
  // Over HTTP, browsers send only `Origin`. A request with neither header comes from a non-browser client.
  return origin === undefined || URL.parse(origin)?.host === host;
}
