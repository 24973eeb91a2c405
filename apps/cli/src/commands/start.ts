import { once } from 'node:events';
import { createServer } from 'node:net';
import { API_SETTINGS } from '@trawl/api/settings';
import { readSettings } from '@trawl/service/settings';
import { acquireHomeLock } from '../local/acquire-home-lock.ts';
import { getHomeDirectory, type Env } from '../local/home.ts';
import { runStack } from '../local/run-stack.ts';
import { ensurePrograms, getRequiredPrograms } from '../setup/ensure-programs.ts';
import { printDiagnostic, onInterrupt, printLine } from '../terminal.ts';
import { formatStartupBanner } from './startup-banner.ts';

/** Time for a `trawl start` process to exit and release the lock after its launcher is killed. */
const LOCK_RELEASE_GRACE_MS = 700;

export async function runStart(env: Env): Promise<void> {
  await ensurePrograms(getRequiredPrograms(env), env);
  const home = getHomeDirectory(env);
  const lockResult = await acquireHomeLock(
    home,
    'start',
    (holder, waitedMs) => holder.role === 'start' && waitedMs > LOCK_RELEASE_GRACE_MS,
  );
  if ('running' in lockResult) {
    throw new Error(
      `Trawl is already running at ${lockResult.running.url} (process ${lockResult.running.pid}) from ${home}.\n` +
        'Stop that one first, or give this one its own TRAWL_HOME and TRAWL_PORT.',
    );
  }

  await assertPortAvailable(env);

  const stackPromise = runStack({ home, lock: lockResult.lock, env, onOutput: (text) => process.stderr.write(text) });
  let isStopping = false;
  onInterrupt((signal) => {
    const shouldDrain = signal === 'SIGTERM' && !isStopping;
    isStopping = true;
    printDiagnostic(shouldDrain ? 'Stopping once the jobs in flight have ended.' : 'Stopping.');
    void stackPromise
      .then((stack) => stack.stop(shouldDrain ? 'SIGTERM' : 'SIGINT'))
      .then(
        () => process.exit(0),
        () => process.exit(1),
      );
  });
  const stack = await stackPromise;
  if (!isStopping) printLine(formatStartupBanner({ ...stack, home, env }));
}

/** Runs before any service starts. Otherwise the worker could claim jobs and abort them when the API fails to bind. */
async function assertPortAvailable(env: Env): Promise<void> {
  const { TRAWL_HOST, TRAWL_PORT } = API_SETTINGS;
  const { TRAWL_HOST: host, TRAWL_PORT: port } = readSettings({ TRAWL_HOST, TRAWL_PORT }, env);
  const probe = createServer().listen(port, host);
  await once(probe, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'is in use by another program' : `cannot be opened (${cause.code})`;
    throw new Error(`Port ${port} on ${host} ${reason}. Choose another with TRAWL_PORT or TRAWL_HOST.`, { cause });
  });
  await once(probe.close(), 'close');
}
