import type { Db } from '@trawl/db/client';
import { findActiveJobSeqs } from '@trawl/db/read-jobs';
import type { JobSubscriber } from '@trawl/queue/job-subscriber';
import type { Response } from 'express';

const POLL_INTERVAL_MS = 1000;

/** Subscribe before reading the job, so that no notification is missed between the read and the wait. */
export interface JobSubscription {
  /**
   * Resolves with true if the job may have changed since the previous call, and with false after `timeoutMs` or when
   * `isClosed`.
   */
  waitForChange(timeoutMs: number): Promise<boolean>;
  /** True once the client has disconnected or the server is stopping. */
  readonly isClosed: boolean;
}

export interface JobWatcher {
  /**
   * Subscribes to the end of `jobId` until `res` closes. With `getLastSeq`, which returns the `seq` of the last step that
   * the caller has read, also subscribes to new steps.
   */
  watchJob(jobId: string, res: Response, getLastSeq?: () => number): JobSubscription;
  /** Closes all current and future subscriptions. */
  stop(): void;
}

interface Listener {
  jobId: string;
  getLastSeq: (() => number) | undefined;
  notify(hasChanged: boolean): void;
}

/** Uses Redis notifications, with one fallback query for all watched jobs every `POLL_INTERVAL_MS`. */
export function createJobWatcher(db: Db, subscriber: JobSubscriber): JobWatcher {
  const listeners = new Set<Listener>();
  let isStopped = false;

  async function pollJobs(): Promise<void> {
    // A snapshot, because a listener added during the query would be mistaken for one whose job has ended.
    const polledListeners = [...listeners];
    if (polledListeners.length === 0) return;
    const seqByJobId = await findActiveJobSeqs(db, [...new Set(polledListeners.map(({ jobId }) => jobId))]);
    for (const listener of polledListeners) {
      const storedSeq = seqByJobId.get(listener.jobId);
      if (storedSeq === undefined || storedSeq > (listener.getLastSeq?.() ?? Infinity)) listener.notify(true);
    }
  }
  // Poll errors are ignored: each request reports a Postgres failure when it next reauthorizes.
  const timer = setInterval(() => void pollJobs().catch(() => {}), POLL_INTERVAL_MS).unref();

  return {
    watchJob(jobId, res, getLastSeq) {
      let nextNotification = Promise.withResolvers<boolean>();
      const notify = (hasChanged: boolean): void => nextNotification.resolve(hasChanged);
      if (!res.closed) {
        const listener = { jobId, getLastSeq, notify };
        const unsubscribe = subscriber.subscribe(jobId, (notification) => {
          if (notification === 'ended' || getLastSeq) notify(true);
        });
        listeners.add(listener);
        res.once('close', () => {
          unsubscribe();
          listeners.delete(listener);
          notify(false);
        });
      }
      return {
        get isClosed() {
          return isStopped || res.closed;
        },
        async waitForChange(timeoutMs) {
          const timeout = setTimeout(notify, this.isClosed ? 0 : timeoutMs, false);
          const hasChanged = await nextNotification.promise;
          clearTimeout(timeout);
          nextNotification = Promise.withResolvers();
          return hasChanged;
        },
      };
    },
    stop() {
      isStopped = true;
      clearInterval(timer);
      for (const listener of listeners) listener.notify(false);
    },
  };
}
