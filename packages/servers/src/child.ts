import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import which from 'which';

const READY_TIMEOUT_MS = 120_000;
const READY_POLL_INTERVAL_MS = 20;
const OUTPUT_TAIL_CHARS = 4000;

type ReadinessCheck<Result> = () => Result | false | undefined | Promise<Result | false>;

export interface Child {
  process: ChildProcess;
  /** Returns the tail of the output that has not been passed to `onOutput`. */
  getOutput(): string;
  /** Resolves with the exit status, such as "exit code 1" or "SIGKILL". */
  exited: Promise<string>;
  /** Polls until `check` returns a truthy value. Rejects with the output tail if the child exits or times out first. */
  waitUntilReady<Result>(check: ReadinessCheck<Result>): Promise<Result>;
  /** Sends `signal`, then SIGKILL after `graceMs`. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface ChildOptions extends SpawnOptions {
  name: string;
  /** The signal that triggers a graceful shutdown. */
  stopSignal: 'SIGINT' | 'SIGTERM';
  graceMs: number;
  /** Receives stdout and stderr once the child is ready, starting with the buffered output. */
  onOutput?: (text: string) => void;
}

/**
 * Spawns `program`. If `setpriv` is installed (Linux), the child receives `stopSignal` even if this process gets
 * SIGKILL.
 */
export function startChild(program: string, args: string[], options: ChildOptions): Child {
  const { name, stopSignal, graceMs, onOutput, ...spawnOptions } = options;
  const setpriv = which.sync('setpriv', { nothrow: true });
  // A separate process group does not receive the terminal's SIGINT, so the parent controls the shutdown order.
  const child = spawn(setpriv ?? program, setpriv ? ['--pdeathsig', stopSignal, program, ...args] : args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
    ...spawnOptions,
  });

  let output = '';
  let listener: typeof onOutput;
  function handleOutput(text: string): void {
    if (listener) listener(text);
    else output = (output + text).slice(-OUTPUT_TAIL_CHARS);
  }
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', handleOutput);

  let exitStatus: string | undefined;
  const exited = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
  }).then((status) => (exitStatus = status));

  async function stopChild(signal: NodeJS.Signals = stopSignal): Promise<void> {
    const timer = setTimeout(() => child.kill('SIGKILL'), graceMs);
    child.kill(signal);
    await exited;
    clearTimeout(timer);
  }

  async function waitUntilReady<Result>(check: ReadinessCheck<Result>): Promise<Result> {
    const deadline = Date.now() + READY_TIMEOUT_MS;
    let failure: string | undefined;
    for (;;) {
      const result = await check();
      if (result) {
        const bufferedOutput = output;
        [listener, output] = [onOutput, ''];
        handleOutput(bufferedOutput);
        return result;
      }
      if (failure) {
        await stopChild('SIGKILL');
        throw new Error(`${name} did not start (${failure})\n${output}`.trim());
      }
      // The failure is thrown on the next iteration, so that the child's remaining output is read first.
      failure = exitStatus ?? (Date.now() > deadline ? 'timed out' : undefined);
      await sleep(READY_POLL_INTERVAL_MS);
    }
  }

  return { process: child, getOutput: () => output, exited, waitUntilReady, stop: stopChild };
}
