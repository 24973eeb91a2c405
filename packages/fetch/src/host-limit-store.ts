import { LRUCache } from 'lru-cache';

const MAX_LOCAL_LOCKS = 100_000;

/** An expiring lock. While it is held, no request that depends on `key` may start. */
export interface HostLock {
  key: string;
  durationMs: number;
  /** Reported to the requests that the lock delays. */
  cause: string;
}

/** The state of host rate limits. Workers share one implementation in Redis. */
export interface HostLimitStore {
  /**
   * If none of `locks` is held, atomically acquires those with a positive duration and returns null. Otherwise returns
   * the one that expires last, with its remaining duration. Nothing is reserved, so callers decide the order of waiters.
   */
  tryAcquire(locks: HostLock[]): Promise<HostLock | null>;
  /** Holds `lock` for at least its duration. */
  extendLock(lock: HostLock): Promise<void>;
}

/** Creates a store that is private to the process. */
export function createLocalHostLimitStore(): HostLimitStore {
  const heldLocks = new LRUCache<string, { expiresAt: number; cause: string }>({ max: MAX_LOCAL_LOCKS });

  function getHeldLock(key: string): HostLock {
    const { expiresAt = 0, cause = '' } = heldLocks.get(key) ?? {};
    return { key, cause, durationMs: Math.max(Math.ceil(expiresAt - performance.now()), 0) };
  }

  function extendLock({ key, durationMs, cause }: HostLock): void {
    if (durationMs > getHeldLock(key).durationMs)
      heldLocks.set(key, { expiresAt: performance.now() + durationMs, cause });
  }

  return {
    async tryAcquire(locks) {
      const [longestLock] = locks.map(({ key }) => getHeldLock(key)).sort((a, b) => b.durationMs - a.durationMs);
      if (longestLock?.durationMs) return longestLock;
      locks.forEach(extendLock);
      return null;
    },
    extendLock: async (lock) => extendLock(lock),
  };
}

/** Uses `sharedStore`, and a local store whenever it rejects. Writes go to both, so pauses survive an outage. */
export function withLocalFallback(sharedStore: HostLimitStore): HostLimitStore {
  const localStore = createLocalHostLimitStore();
  return {
    async tryAcquire(locks) {
      try {
        const heldLock = await sharedStore.tryAcquire(locks);
        for (const lock of heldLock ? [heldLock] : locks) void localStore.extendLock(lock);
        return heldLock;
      } catch {
        return localStore.tryAcquire(locks);
      }
    },
    async extendLock(lock) {
      await Promise.allSettled([localStore.extendLock(lock), sharedStore.extendLock(lock)]);
    },
  };
}
