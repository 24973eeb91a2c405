#!/usr/bin/env node
// Launcher. Runs on Node 20 without dependencies: performs any pending setup steps, then runs the CLI entry point.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import module from 'node:module';
import { constants } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fetchNode, isSupportedNodeVersion } from '../infra/node-runtime.js';
import { CACHE_DIRECTORY, ROOT_DIRECTORY } from '../infra/run.js';
import { prepareWorkspace, WORKSPACE_NODE } from '../infra/workspace.js';

const COMMANDS_REQUIRING_CONSOLE = ['start', 'serve', 'setup'];

const args = process.argv.slice(2);
const sourceEntryPath = join(ROOT_DIRECTORY, 'apps/cli/src/main.ts');
const isCheckout = existsSync(sourceEntryPath);
const entryPath = isCheckout ? sourceEntryPath : join(ROOT_DIRECTORY, 'dist/apps/cli/src/main.js');

if (process.env.npm_package_json === join(ROOT_DIRECTORY, 'package.json')) normalizeNpmInvocation();
if (isCheckout) await prepareWorkspace({ withConsole: COMMANDS_REQUIRING_CONSOLE.includes(args[0] ?? '') });
process.env.NODE_COMPILE_CACHE ??= join(CACHE_DIRECTORY, 'compiled');

if (isSupportedNodeVersion(process.versions.node)) {
  module.enableCompileCache();
  await import(pathToFileURL(entryPath).href);
} else {
  spawnCli(isCheckout ? WORKSPACE_NODE : fetchNode());
}

/** @param {string} nodePath */
function spawnCli(nodePath) {
  // The CLI exits when the IPC channel closes, so it does not outlive a launcher that receives SIGKILL.
  const child = spawn(nodePath, [entryPath, ...args], { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

/** Makes an invocation through an npm script equivalent to running `trawl` directly. */
function normalizeNpmInvocation() {
  // npm changes to the package root, but relative path arguments must resolve against the caller's directory.
  process.chdir(process.env.INIT_CWD ?? '.');
  // npm forwards signals except SIGKILL, so poll for a change of parent process.
  const parentPid = process.ppid;
  setInterval(() => process.ppid === parentPid || process.exit(1), 100).unref();
}
