import { parseRetryAfterMs } from '@trawl/contract/retry-after';
import { hasBotCheckHeader } from './block-detection.ts';

const INITIAL_BACKOFF_MS = 1000;
/** Chromium counts each retry against its limit of 20 redirects. */
const MAX_RETRIES = { retryAfter: 15, immediate: 2, tooManyRequests: 3, unavailable: 2 };
/** Further retries of a 429 outlast a per-minute quota, while a delay is at most this fraction of the remaining time. */
const EXTENDED_BACKOFF = { maxRetries: 6, maxTimeFraction: 0.1 };

export interface ResponseHead {
  url: string;
  /** Defaults to GET. */
  method?: string;
  status: number;
  headers: Headers;
}

export interface Backoff {
  /** The time for which the host is paused. */
  delayMs: number;
  isRetryable: boolean;
  hasRetryAfter: boolean;
}

/** Returns the backoff for a 429 or 503 that follows `retryCount` retries, and undefined for any other response. */
export function getBackoff(
  { method = 'GET', status, headers }: ResponseHead,
  retryCount: number,
  deadline = 0,
): Backoff | undefined {
  if ((status !== 429 && status !== 503) || hasBotCheckHeader(headers)) return undefined;
  const retryAfterMs = parseRetryAfterMs(headers.get('retry-after'));
  if (retryAfterMs !== undefined) {
    const maxRetries = retryAfterMs > 0 ? MAX_RETRIES.retryAfter : MAX_RETRIES.immediate;
    return { delayMs: retryAfterMs, isRetryable: retryCount < maxRetries, hasRetryAfter: true };
  }
  const delayMs = INITIAL_BACKOFF_MS * 2 ** retryCount;
  const hasTime = delayMs <= (deadline - Date.now()) * EXTENDED_BACKOFF.maxTimeFraction;
  if (status === 429 && hasTime && retryCount < EXTENDED_BACKOFF.maxRetries) {
    return { delayMs, isRetryable: true, hasRetryAfter: false };
  }
  // A gateway can send a 503 after the server has processed a POST.
  const isRetryable =
    status === 429
      ? retryCount < MAX_RETRIES.tooManyRequests
      : retryCount < MAX_RETRIES.unavailable && method === 'GET';
  // A persistent 503 often concerns one URL, so it does not prolong the pause of the whole host.
  const exponent = status === 503 && !isRetryable ? 0 : Math.min(retryCount, MAX_RETRIES.tooManyRequests);
  return { delayMs: INITIAL_BACKOFF_MS * 2 ** exponent, isRetryable, hasRetryAfter: false };
}
