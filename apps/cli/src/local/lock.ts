import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { readPrivateJson, writePrivateJson, type Env } from './home.ts';

const SQLITE_BUSY = 5;

/** Content of run/holder.json, written by the process that has locked TRAWL_HOME. */
export interface LockHolder {
  pid: number;
  /** `start` is the long-running `trawl start`. `temporary` is any other command, which may exit at any time. */
  role: 'start' | 'temporary';
  url?: string;
  /** Database URLs and secrets of the stack's services. */
  settings?: Env;
  /** True if the worker has a model configured. The model's API key is never persisted. */
  hasModel?: boolean;
  hasWorker?: boolean;
}

export interface HomeLock {
  role: LockHolder['role'];
  publish(details: Omit<LockHolder, 'pid' | 'role'>): Promise<void>;
  release(): void;
}

/** Locks `home` without waiting. Returns null if another process has the lock. */
export async function tryLockHome(home: string, role: LockHolder['role']): Promise<HomeLock | null> {
  mkdirSync(join(home, 'run'), { recursive: true, mode: 0o700 });
  // Root passes permission checks, but would create files that the directory's owner cannot read.
  if (statSync(join(home, 'run')).uid !== process.getuid?.()) {
    throw new Error(`${home} belongs to another user. Run Trawl as that user, or set TRAWL_HOME.`);
  }
  const lock = tryAcquireFileLock(home);
  if (!lock) return null;
  const file = getHolderPath(home);
  const publish: HomeLock['publish'] = (details) => writePrivateJson(file, { pid: process.pid, role, ...details });
  rmSync(file, { force: true });
  await publish({});
  return {
    role,
    publish,
    release() {
      rmSync(file, { force: true });
      lock.close();
    },
  };
}

/** Returns the process that has locked `home`, or undefined if it is unlocked. */
export async function findLockHolder(home: string): Promise<LockHolder | undefined> {
  if (!existsSync(getHolderPath(home))) return undefined;
  const lock = tryAcquireFileLock(home);
  lock?.close();
  return lock ? undefined : readPrivateJson<LockHolder>(getHolderPath(home));
}

function getHolderPath(home: string): string {
  return join(home, 'run', 'holder.json');
}

/** Uses SQLite, Node's only built-in access to OS file locks. Unlike a PID file, the lock is released on process exit. */
function tryAcquireFileLock(home: string): DatabaseSync | null {
  // The 100 ms busy timeout covers a concurrent `findLockHolder`, which locks the file briefly.
  const lock = new DatabaseSync(join(home, 'run', 'lock'), { timeout: 100 });
  try {
    lock.exec('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return null;
    throw error;
  }
}
