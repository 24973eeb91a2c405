import pLimit, { type LimitFunction } from 'p-limit';
import { ignoreError } from './errors.ts';
import { raceWithSignal } from './race-with-signal.ts';

/** Waits in FIFO order for a permit for `key`, and holds it until `signal` aborts or the returned function is called. */
export type AcquirePermit = (key: string, signal: AbortSignal) => Promise<() => void>;

export function createKeyedSemaphore(permitCount: number): AcquirePermit {
  const queues = new Map<string, { limit: LimitFunction; userCount: number }>();
  return async (key, signal) => {
    const queue = queues.get(key) ?? { limit: pLimit(permitCount), userCount: 0 };
    queues.set(key, queue);
    queue.userCount++;
    const acquired = Promise.withResolvers<void>();
    const released = Promise.withResolvers<void>();
    void queue.limit(async () => {
      acquired.resolve();
      await raceWithSignal(released.promise, signal).catch(ignoreError);
      if (--queue.userCount === 0) queues.delete(key);
    });
    await raceWithSignal(acquired.promise, signal);
    return released.resolve;
  };
}
