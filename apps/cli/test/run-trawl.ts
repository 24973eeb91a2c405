import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { getBaseEnv } from '@trawl/testkit/stack';
import { waitUntil } from '@trawl/testkit/wait-until';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

/** Spawns the CLI with only `settings` configured. Resolves with its exit code, stdout and stderr. */
export function runTrawl(args: string[], settings: object, { entry = `${ROOT}apps/cli/src/main.ts`, cwd = ROOT } = {}) {
  const child = spawn(process.execPath, [entry, ...args], { env: { ...getBaseEnv(), ...settings }, cwd });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exitPromise = once(child, 'close').then(([code]) => ({ code, ...output }));
  return Object.assign(exitPromise, { child, output });
}

/** Runs `trawl start` on an ephemeral port. Resolves after the startup banner is printed. */
export async function startTrawl(settings: { TRAWL_HOME: string }, options?: { entry: string }) {
  const run = runTrawl(['start'], { TRAWL_PORT: '0', ...settings }, options);
  await waitUntil(() => run.output.stdout.includes('Ctrl-C') || run.child.exitCode !== null);
  if (run.child.exitCode !== null) throw new Error((await run).stderr);
  const credentials = JSON.parse(readFileSync(`${settings.TRAWL_HOME}/credentials.json`, 'utf8'));
  return {
    ...credentials,
    pid: run.child.pid,
    output: run.output,
    stop(signal: NodeJS.Signals = 'SIGINT') {
      run.child.kill(signal);
      return run;
    },
  };
}

/** Lists all non-zombie processes from /proc (Linux only). */
export function listProcesses() {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const status = readFileSync(`/proc/${pid}/status`, 'utf8');
        const readField = (name: string) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)?.[1]);
        const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
        return /^State:\s+Z/m.test(status)
          ? []
          : { pid: Number(pid), parent: readField('PPid'), uid: readField('Uid'), command };
      } catch {
        return [];
      }
    });
}

export function findDescendants(pid: number, allProcesses = listProcesses()): ReturnType<typeof listProcesses> {
  return allProcesses
    .filter((candidate) => candidate.parent === pid)
    .flatMap((child) => [child, ...findDescendants(child.pid, allProcesses)]);
}
