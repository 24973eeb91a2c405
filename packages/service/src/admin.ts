import { hash, timingSafeEqual } from 'node:crypto';

export const ADMIN_CHALLENGE = 'Basic realm="Trawl operators", charset="UTF-8"';

/**
 * Returns true if `authorization` is Basic auth for `admin` with `adminToken`. Always false if `adminToken` is unset.
 */
export function isAdmin(authorization: string | undefined, adminToken: string | undefined): boolean {
  const encoded = /^Basic +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (encoded === undefined || adminToken === undefined) return false;
  return timingSafeEqual(
    hash('sha256', Buffer.from(encoded, 'base64'), 'buffer'),
    hash('sha256', `admin:${adminToken}`, 'buffer'),
  );
}
