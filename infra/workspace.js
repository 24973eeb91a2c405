import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT_DIRECTORY, runStep } from './run.js';

/** @typedef {{ name: string, purpose: string, command: [string, ...string[]], inputs: string[], output: string }} Step */

export const WORKSPACE_NODE = join(ROOT_DIRECTORY, 'node_modules/node/bin/node');
const STAMP_DIRECTORY = join(ROOT_DIRECTORY, 'node_modules/.cache/trawl');
const LOCK_FILE = 'pnpm-lock.yaml';

/** @type {Step} */
const INSTALL_STEP = {
  name: 'install',
  purpose: 'installing dependencies',
  command: ['npx', '--yes', 'pnpm@12.31.0', 'install', '--frozen-lockfile', '--config.confirmModulesPurge=false'],
  inputs: [LOCK_FILE, 'pnpm-workspace.yaml'],
  output: 'apps/cli/node_modules',
};

/** @type {Step} */
const GENERATE_STEP = {
  name: 'generate',
  purpose: 'generating the database client',
  command: ['prisma', 'generate', '--no-hints'],
  inputs: [LOCK_FILE, 'prisma/schema.prisma'],
  output: 'packages/db/src/generated/client.ts',
};

/** @type {Step} */
const CONSOLE_STEP = {
  name: 'console',
  purpose: 'building the console',
  command: ['apps/console/node_modules/.bin/vite', 'build', 'apps/console', '--logLevel', 'warn'],
  inputs: [
    LOCK_FILE,
    ...['index.html', 'vite.config.ts', 'src', 'public'].map((path) => `apps/console/${path}`),
    'packages/client/src',
    'packages/contract/src',
  ],
  output: 'apps/console/dist/index.html',
};

/**
 * Runs the setup steps of a checkout. A step runs only if its inputs have changed or its output is missing.
 * @param {{ withConsole: boolean }} options
 * @returns {Promise<void>}
 */
export async function prepareWorkspace({ withConsole }) {
  const steps = withConsole ? [INSTALL_STEP, GENERATE_STEP, CONSOLE_STEP] : [INSTALL_STEP, GENERATE_STEP];
  if (steps.every(isStepUpToDate)) return;
  const lock = await acquireSetupLock();
  for (const step of steps) {
    if (isStepUpToDate(step)) continue;
    const inputHash = hashInputs(step.inputs);
    rmSync(join(STAMP_DIRECTORY, step.name), { force: true });
    runStep(step.purpose, step.command);
    mkdirSync(STAMP_DIRECTORY, { recursive: true });
    writeFileSync(join(STAMP_DIRECTORY, step.name), inputHash);
  }
  lock?.close();
}

/** @param {Step} step */
function isStepUpToDate({ name, inputs, output }) {
  const stampPath = join(STAMP_DIRECTORY, name);
  return (
    existsSync(join(ROOT_DIRECTORY, output)) &&
    existsSync(stampPath) &&
    readFileSync(stampPath, 'utf8') === hashInputs(inputs)
  );
}

/** @param {string[]} inputs */
function hashInputs(inputs) {
  // Installed binaries contain absolute paths and native code, so the hash includes the root path and the platform.
  const hash = createHash('sha256').update([ROOT_DIRECTORY, process.platform, process.arch].join());
  for (const file of inputs.flatMap((input) => listFiles(join(ROOT_DIRECTORY, input))))
    hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function listFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path).flatMap((name) => listFiles(join(path, name)));
}

/** Serializes setup across launchers. The lock is an abstract socket, which Linux releases when its process exits. */
async function acquireSetupLock() {
  if (process.platform !== 'linux') return undefined;
  for (;;) {
    const lock = createServer().listen(`\0trawl-set-up-${hashInputs([])}`);
    try {
      await once(lock, 'listening');
      return lock;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EADDRINUSE') throw error;
      await sleep(200);
    }
  }
}
