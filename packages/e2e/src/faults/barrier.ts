/**
 * Blocks requests in a mock server, so that a fault is injected while they are in flight, regardless of machine speed.
 */
export interface Barrier {
  wait(): Promise<void>;
  close(): void;
  open(): void;
  /** Returns the number of `wait` calls since the last `close`. */
  getBlockedCount(): number;
}

export function createBarrier(): Barrier {
  let opened: PromiseWithResolvers<void> | undefined;
  let blockedCount = 0;
  return {
    async wait() {
      blockedCount++;
      await opened?.promise;
    },
    close() {
      blockedCount = 0;
      opened = Promise.withResolvers();
    },
    open: () => opened?.resolve(),
    getBlockedCount: () => blockedCount,
  };
}
