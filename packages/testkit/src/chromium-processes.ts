import { readdirSync, readFileSync } from 'node:fs';

export interface ChromiumProcess {
  pid: number;
  command: string;
}

/** Lists the non-zombie processes in process group `groupId`. Requires Linux's /proc. */
export function listGroupProcesses(groupId: number): ChromiumProcess[] {
  return readdirSync('/proc').flatMap((name) => {
    try {
      const [state, , processGroupId] = readFileSync(`/proc/${name}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
      if (Number(processGroupId) !== groupId || state === 'Z' || !Number(name)) return [];
      return [{ pid: Number(name), command: readFileSync(`/proc/${name}/cmdline`, 'utf8').replaceAll('\0', ' ') }];
    } catch {
      // The entry is not a process, or the process has exited.
      return [];
    }
  });
}

/** Returns the temporary directory of the Chromium process that leads group `groupId`. */
export function getChromiumTempDirectory(groupId: number): string {
  return /--user-data-dir=(.*?)\/profile/.exec(readFileSync(`/proc/${groupId}/cmdline`, 'utf8'))?.[1] ?? '';
}

/** Returns a logger for `launchBrowser` that records the pid (and process group id) of each launch in `pids`. */
export function recordLaunches(): {
  pids: number[];
  log: Record<'info' | 'warn', (fields: object, message: string) => void>;
} {
  const pids: number[] = [];
  function recordLaunch(fields: object, message: string): void {
    if (message === 'Chromium started') pids.push((fields as { pid: number }).pid);
  }
  return { pids, log: { info: recordLaunch, warn() {} } };
}
