import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { LoaderUnavailableError } from '@trawl/fetch/errors';
import { CDPSessionEvent } from 'puppeteer/internal/api/CDPSession.js';
import { Connection } from 'puppeteer/internal/cdp/Connection.js';
import { createHomeDirectory, removeHomeDirectory } from '../chromium-home.ts';
import { createPipeTransport, type PipeTransport } from './pipe-transport.ts';

const NOBODY_UID = 65534;
const COMMAND_TIMEOUT_MS = 60_000;
/** Large enough for the snapshot of a page at the size limits. */
const MAX_MESSAGE_BYTES = 192 * 1024 * 1024;
const MAX_STDERR_CHARS = 4000;

/** Chromium exits when its pipe closes; the shell then removes `$HOME`, even if the worker received SIGKILL. */
const RUN_AND_CLEAN_UP_SCRIPT = '"$@"; status=$?; rm -rf "$HOME"; exit $status';

export interface ChromiumProcess {
  connection: Connection;
  transport: PipeTransport;
  /** Also the id of the process group that contains all of the instance's processes. */
  pid: number;
  userAgent: string;
  /** Resolves when the pipe closes. */
  disconnected: Promise<unknown>;
  /** Resolves when the processes have exited and the home directory is removed. */
  exited: Promise<void>;
  kill(): void;
}

/** If the worker is root, runs Chromium as `nobody`, and adds `--no-sandbox` only if the host supports no sandbox. */
export async function spawnChromium(executablePath: string, flags: string[]): Promise<ChromiumProcess> {
  if (process.getuid?.() !== 0) return spawnProcess(executablePath, flags);
  return spawnProcess(executablePath, flags, NOBODY_UID).catch((error: Error) => {
    if (error instanceof LoaderUnavailableError && error.code === 'BROWSER_NO_SANDBOX')
      return spawnProcess(executablePath, [...flags, '--no-sandbox'], NOBODY_UID);
    throw error;
  });
}

async function spawnProcess(executablePath: string, flags: string[], uid?: number): Promise<ChromiumProcess> {
  const homeDirectory = await createHomeDirectory(uid);
  const child = spawn(
    '/bin/sh',
    ['-c', RUN_AND_CLEAN_UP_SCRIPT, 'sh', executablePath, ...flags, `--user-data-dir=${homeDirectory}/profile`],
    {
      env: { HOME: homeDirectory, TMPDIR: homeDirectory, PATH: '/usr/local/bin:/usr/bin:/bin', LANG: 'C.UTF-8' },
      cwd: '/',
      uid,
      gid: uid,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    },
  );
  await once(child, 'spawn').catch(async (cause: Error) => {
    await removeHomeDirectory(homeDirectory);
    throw new LoaderUnavailableError('BROWSER_UNAVAILABLE', `Chromium did not start: ${cause.message}`, { cause });
  });

  const pid = child.pid as number;
  let stderr = '';
  child.stderr?.on('data', (data: Buffer) => (stderr = (stderr + data.toString()).slice(-MAX_STDERR_CHARS)));
  const transport = createPipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable, MAX_MESSAGE_BYTES);
  const connection = new Connection('', transport, 0, COMMAND_TIMEOUT_MS, false, undefined, () => undefined);

  const disconnected = new Promise((resolve) => connection.once(CDPSessionEvent.Disconnected, resolve));

  let isRunning = true;
  function killProcessGroup(): void {
    try {
      if (isRunning) process.kill(-pid, 'SIGKILL');
    } catch {
      // The process group has already exited.
    }
  }
  const exited = once(child, 'exit').then(() => {
    killProcessGroup();
    isRunning = false;
    connection.dispose();
    return removeHomeDirectory(homeDirectory);
  });

  try {
    const { userAgent } = await connection.send('Browser.getVersion');
    return { connection, transport, pid, userAgent, disconnected, exited, kill: killProcessGroup };
  } catch (cause) {
    killProcessGroup();
    await exited;
    throw createStartupError(stderr, cause);
  }
}

function createStartupError(stderr: string, cause: unknown): LoaderUnavailableError {
  if (/no usable sandbox|suid sandbox|new namespace|zygote_host|sandbox.*credentials/i.test(stderr)) {
    const hint = 'Allow unprivileged user namespaces, or install the chromium-sandbox package.';
    return new LoaderUnavailableError(
      'BROWSER_NO_SANDBOX',
      `Chromium did not start: this host gives it no sandbox. ${hint}`,
    );
  }
  const lastLine = stderr.trim().split('\n').at(-1) || 'no response and no output on stderr';
  return new LoaderUnavailableError('BROWSER_UNAVAILABLE', `Chromium did not start: ${lastLine}`, { cause });
}
