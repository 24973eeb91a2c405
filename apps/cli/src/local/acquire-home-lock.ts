import { setTimeout as sleep } from 'node:timers/promises';
import { printDiagnostic } from '../terminal.ts';
import { findLockHolder, tryLockHome, type LockHolder, type HomeLock } from './lock.ts';

const WAIT_MESSAGE_DELAY_MS = 3000;

/** Polls until it acquires the lock on `home`, or `acceptsHolder` returns true for the running stack that has it. */
export async function acquireHomeLock(
  home: string,
  role: LockHolder['role'],
  acceptsHolder: (holder: LockHolder, elapsedMs: number) => boolean,
): Promise<{ lock: HomeLock } | { running: LockHolder }> {
  const startedAt = Date.now();
  for (let hasLoggedWait = false; ; await sleep(50)) {
    const lock = await tryLockHome(home, role);
    if (lock) return { lock };
    const holder = await findLockHolder(home);
    if (holder?.url && acceptsHolder(holder, Date.now() - startedAt)) return { running: holder };
    if (holder && !hasLoggedWait && Date.now() - startedAt > WAIT_MESSAGE_DELAY_MS) {
      printDiagnostic(`Waiting for another trawl command (process ${holder.pid}) to finish with ${home}`);
      hasLoggedWait = true;
    }
  }
}
