import { constants } from 'node:fs';
import { chown, lstat, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ignoreError } from '@trawl/fetch/errors';

/** Creates the temporary home directory of a Chromium process, owned by `uid` if given. */
export async function createHomeDirectory(uid?: number): Promise<string> {
  const parentDirectory = uid && !(await isWorldTraversable(tmpdir())) ? '/tmp' : tmpdir();
  // The prefix includes the hostname because containers can share the directory and PIDs are unique only per host.
  const prefix = `trawl-chromium-${hostname().slice(0, 24)}-`;
  const homeDirectory = await mkdtemp(join(parentDirectory, `${prefix}${process.pid}-`));
  if (uid) await chown(homeDirectory, uid, uid);
  removeOrphanedDirectories(parentDirectory, prefix, uid ?? process.getuid?.()).catch(ignoreError);
  return homeDirectory;
}

export function removeHomeDirectory(homeDirectory: string): Promise<void> {
  return rm(homeDirectory, { recursive: true, force: true, maxRetries: 5 }).catch(ignoreError);
}

/** Removes the directories of workers that were killed together with their Chromium process. */
async function removeOrphanedDirectories(
  parentDirectory: string,
  prefix: string,
  ownerUid: number | undefined,
): Promise<void> {
  for (const name of await readdir(parentDirectory)) {
    const pid = name.startsWith(prefix) && /^(\d+)-\w{6}$/.exec(name.slice(prefix.length))?.[1];
    if (!pid || isProcessRunning(Number(pid))) continue;
    const homeDirectory = join(parentDirectory, name);
    if ((await lstat(homeDirectory).catch(ignoreError))?.uid === ownerUid) await removeHomeDirectory(homeDirectory);
  }
}

function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

async function isWorldTraversable(directory: string): Promise<boolean> {
  const { mode } = await stat(directory);
  return (
    (mode & constants.S_IXOTH) !== 0 && (directory === dirname(directory) || isWorldTraversable(dirname(directory)))
  );
}
