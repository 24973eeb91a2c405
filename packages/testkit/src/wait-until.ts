import { setTimeout as sleep } from 'node:timers/promises';

/** The interval is a tenth of the elapsed time, so that a short wait has little latency and a long one little CPU cost. */
const POLL_INTERVAL_MS = { min: 15, max: 150 };

/** Polls `condition` and resolves with its first truthy value. Rejects after `timeoutMs`. */
export async function waitUntil<T>(
  condition: () => T | Promise<T>,
  timeoutMs = 150_000,
): Promise<NonNullable<Exclude<T, false>>> {
  const timeoutError = new Error(`Condition not met within ${timeoutMs} ms: ${condition.toString()}`);
  const startedAt = Date.now();
  for (let elapsedMs = 0; elapsedMs < timeoutMs; elapsedMs = Date.now() - startedAt) {
    const value = await condition();
    if (value) return value as NonNullable<Exclude<T, false>>;
    await sleep(Math.min(POLL_INTERVAL_MS.max, Math.max(POLL_INTERVAL_MS.min, elapsedMs / 10)));
  }
  throw timeoutError;
}
