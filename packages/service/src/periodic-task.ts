import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log.ts';

export interface PeriodicTask {
  /** Resolves once the current iteration has finished. */
  stop(): Promise<void>;
}

/** Runs `task` immediately and again `intervalMs` after each completion. Consecutive failures are logged once. */
export function startPeriodicTask(
  name: string,
  intervalMs: number,
  log: Log,
  task: () => Promise<unknown>,
): PeriodicTask {
  const stopController = new AbortController();
  async function runLoop(): Promise<void> {
    let isFailing = false;
    while (!stopController.signal.aborted) {
      try {
        await task();
        if (isFailing) log.info(`${name} recovered`);
        isFailing = false;
      } catch (err) {
        if (!isFailing) log.warn({ err }, `${name} failed and will be retried`);
        isFailing = true;
      }
      await sleep(intervalMs, undefined, { signal: stopController.signal }).catch(() => {});
    }
  }
  const loopPromise = runLoop();
  return {
    stop() {
      stopController.abort();
      return loopPromise;
    },
  };
}
