import type { Queues } from './queues.ts';

/** A deferred entry returns to the queue within this delay, even if the consumer that deferred it has exited. */
export const MAX_DEFERRAL_MS = 30_000;

/** Returns all deferred jobs to the queue. Unlike BullMQ's `promoteJobs`, this keeps their round-robin priorities. */
export async function promoteDeferredJobs({ bull }: Queues): Promise<void> {
  for (const entry of await bull.jobs.getDelayed()) {
    // Rejects if another worker has promoted the entry first. After any other error, the delay still expires.
    await entry.promote().catch(() => {});
  }
}
