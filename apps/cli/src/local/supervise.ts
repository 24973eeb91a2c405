import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '@trawl/servers/child';
import { describeError } from '../terminal.ts';

const INITIAL_BACKOFF_MS = 200;
const MAX_BACKOFF_MS = 10_000;

export interface SupervisedProcess {
  /** Can be called again to escalate, for example from SIGTERM to SIGINT. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Calls `startProcess`, and restarts the process with exponential backoff each time it exits. */
export async function superviseProcess(
  name: string,
  startProcess: () => Promise<Child>,
  logLine: (line: string) => void,
): Promise<SupervisedProcess> {
  const stopController = new AbortController();
  let childPromise = startProcess();
  await childPromise;

  async function restartOnExit(): Promise<void> {
    let backoffMs = INITIAL_BACKOFF_MS;
    for (;;) {
      const startedAt = Date.now();
      const exitMessage = await childPromise.then(
        async (child) => `${name} stopped (${await child.exited})\n${child.getOutput()}`.trim(),
        describeError,
      );
      if (stopController.signal.aborted) return;
      logLine(`${exitMessage}\nStarting ${name} again.`);
      backoffMs =
        Date.now() - startedAt > MAX_BACKOFF_MS ? INITIAL_BACKOFF_MS : Math.min(backoffMs * 2, MAX_BACKOFF_MS);
      if (!(await sleep(backoffMs, true, { signal: stopController.signal }).catch(() => false))) return;
      childPromise = startProcess();
    }
  }
  void restartOnExit();

  return {
    async stop(signal) {
      stopController.abort();
      await (await childPromise.catch(() => undefined))?.stop(signal);
    },
  };
}
