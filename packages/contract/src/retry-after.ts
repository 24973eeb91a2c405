/**
 * Converts a `Retry-After` header (seconds or an HTTP date) to a delay from `now`, which is 0 for a past date.
 * Returns undefined if `header` is missing or invalid.
 */
export function parseRetryAfterMs(header: string | null | undefined, now = Date.now()): number | undefined {
  if (!header) return undefined;
  const delayMs = /^\s*[\d.]+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return Number.isNaN(delayMs) ? undefined : Math.max(delayMs, 0);
}
