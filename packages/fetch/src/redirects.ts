import type { ResponseHead } from './backoff.ts';

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

/**
 * Returns the `Location` of a redirect. Node decodes headers as Latin-1, so bytes outside ASCII are percent-encoded
 * as they were sent, as in Chromium.
 */
export function findRedirectLocation({
  status,
  headers,
}: Pick<ResponseHead, 'status' | 'headers'>): string | undefined {
  const location = REDIRECT_STATUSES.has(status) ? headers.get('location') : null;
  return location?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
