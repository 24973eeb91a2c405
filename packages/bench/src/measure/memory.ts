import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_INTERVAL_MS = 100;
const CLOCK_TICK_MS = 10;

/** Returns an empty string if process `pid` has exited since it was listed. */
function readProcFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** Returns the pids of all descendants of `root`. Requires Linux's /proc. */
export function listDescendantPids(root: number): number[] {
  const pids = readdirSync('/proc').map(Number).filter(Boolean);
  const children = Map.groupBy(pids, (pid) => Number(/\) \S (\d+)/.exec(readProcFile(pid, 'stat'))?.[1]));
  const collectDescendants = (pid: number): number[] =>
    (children.get(pid) ?? []).flatMap((child) => [child, ...collectDescendants(child)]);
  return collectDescendants(root);
}

/** Sums the proportional set size (PSS) of `pids`, so that shared pages are counted once. */
export function measureMemoryMb(pids: number[]): number {
  return (
    pids.reduce((sum, pid) => sum + Number(/^Pss:\s+(\d+)/m.exec(readProcFile(pid, 'smaps_rollup'))?.[1] ?? 0), 0) /
    1024
  );
}

export async function measurePeakMemoryMb(getPids: () => number[], operation: Promise<unknown>): Promise<number> {
  const done = operation.then(() => true);
  let peak = 0;
  do peak = Math.max(peak, measureMemoryMb(getPids()));
  while (!(await Promise.race([done, sleep(SAMPLE_INTERVAL_MS, false)])));
  return peak;
}

/** Sums the user and system CPU time of `pids` and of their children that have exited. */
export function measureCpuMs(pids: number[]): number {
  const getFields = (pid: number): string[] =>
    readProcFile(pid, 'stat')
      .replace(/^.*\) /s, '')
      .split(' ');
  return pids
    .flatMap((pid) => getFields(pid).slice(11, 15))
    .reduce((sum, ticks) => sum + Number(ticks) * CLOCK_TICK_MS, 0);
}
