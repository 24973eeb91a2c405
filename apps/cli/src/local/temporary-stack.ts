import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ensurePrograms, getRequiredPrograms } from '../setup/ensure-programs.ts';
import { printDiagnostic } from '../terminal.ts';
import { acquireHomeLock } from './acquire-home-lock.ts';
import { loadStackConnection, type LocalStack } from './find-stack.ts';
import { getCredentialsPath, normalizeEnv, getHomeDirectory, getPostgresDirectory, type Env } from './home.ts';
import { tryLockHome, type HomeLock } from './lock.ts';
import { runStack } from './run-stack.ts';

const DRAIN_MESSAGE_DELAY_MS = 3000;

/**
 * Determines the behaviour when another command has locked TRAWL_HOME:
 * - `job` starts an independent stack in an ephemeral data directory;
 * - `batch` waits for the lock, because it reads or must keep data in TRAWL_HOME, such as a monitor;
 * - `lookup` connects to the other stack. It never starts a worker, which would claim queued jobs.
 */
export type StackPurpose = 'job' | 'batch' | 'lookup';

interface TemporaryStack extends LocalStack {
  hasWorker: boolean;
  stop(): Promise<void>;
}

/** Starts the local stack on an ephemeral port with service logs suppressed. Jobs are stored in TRAWL_HOME. */
export async function startTemporaryStack(baseEnv: Env, purpose: StackPurpose): Promise<TemporaryStack> {
  const env = normalizeEnv({ ...baseEnv, TRAWL_HOST: '', TRAWL_PORT: '0' });
  const home = getHomeDirectory(env);
  await ensurePrograms(getRequiredPrograms(env), env);
  if (purpose === 'job') {
    const lock = await tryLockHome(home, 'temporary');
    return lock ? startSilentStack(home, lock, env, purpose) : startEphemeralStack(home, env);
  }
  const lockResult = await acquireHomeLock(
    home,
    'temporary',
    (holder) => holder.role === 'start' || purpose === 'lookup',
  );
  if ('lock' in lockResult) return startSilentStack(home, lockResult.lock, env, purpose);
  const { url, hasWorker = true } = lockResult.running;
  return { ...(await loadStackConnection(url!, home)), hasWorker, stop: async () => {} };
}

async function startSilentStack(
  home: string,
  lock: HomeLock,
  env: Env,
  purpose: StackPurpose,
): Promise<TemporaryStack> {
  const serviceNames = purpose === 'lookup' ? (['api'] as const) : undefined;
  const stack = await runStack({ home, lock, env, serviceNames, onOutput: () => {} });
  return {
    ...(await loadStackConnection(stack.url, home)),
    hasWorker: purpose !== 'lookup',
    // SIGTERM drains the worker, which may have claimed jobs queued by a previous stack.
    async stop() {
      const timer = setTimeout(printDiagnostic, DRAIN_MESSAGE_DELAY_MS, 'Waiting for in-flight jobs to finish.');
      await stack.stop('SIGTERM').finally(() => clearTimeout(timer));
    },
  };
}

async function startEphemeralStack(primaryHome: string, baseEnv: Env): Promise<TemporaryStack> {
  const env = normalizeEnv({ ...baseEnv, DATABASE_URL: '', REDIS_URL: '' });
  await ensurePrograms(getRequiredPrograms(env), env);
  for (let slot = 1; ; slot++) {
    const home = join(primaryHome, 'spare', String(slot));
    const lock = await tryLockHome(home, 'temporary');
    if (!lock) continue;
    const stack = await startSilentStack(home, lock, env, 'job');
    return { ...stack, stop: () => stack.stop().then(() => deleteEphemeralData(home)) };
  }
}

/** Does nothing if another process has locked `home`; that process deletes the data when it stops. */
async function deleteEphemeralData(home: string): Promise<void> {
  const lock = await tryLockHome(home, 'temporary');
  if (!lock) return;
  for (const path of [getPostgresDirectory(home), getCredentialsPath(home)])
    await rm(path, { recursive: true, force: true });
  lock.release();
}
