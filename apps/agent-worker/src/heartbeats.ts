import { recordHeartbeats } from '@trawl/db/claim-job';
import type { Db } from '@trawl/db/client';

export interface Heartbeats {
  /** Includes job `id` in heartbeats until the returned function is called. Calls `onEnded` if it is no longer running. */
  registerJob(id: string, onEnded: () => void): () => void;
  /** Updates the heartbeat of all registered jobs in one query. */
  sendHeartbeats(): Promise<void>;
}

export function createHeartbeats(db: Db): Heartbeats {
  const endCallbacks = new Map<string, () => void>();
  return {
    registerJob(id, onEnded) {
      endCallbacks.set(id, onEnded);
      return () => endCallbacks.delete(id);
    },
    async sendHeartbeats() {
      const ids = [...endCallbacks.keys()];
      if (ids.length === 0) return;
      const runningIds = await recordHeartbeats(db, ids);
      for (const id of ids) if (!runningIds.has(id)) endCallbacks.get(id)?.();
    },
  };
}
