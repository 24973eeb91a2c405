import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT_DIRECTORY = fileURLToPath(new URL('..', import.meta.url));
export const CACHE_DIRECTORY = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'trawl');

/**
 * Runs one setup step and exits the process if it fails. Output goes to stderr, because stdin and stdout are reserved
 * for the CLI command that runs afterwards.
 * @param {string} purpose
 * @param {[string, ...string[]]} command
 */
export function runStep(purpose, [program, ...args]) {
  console.error(`trawl: ${purpose}`);
  const PATH = [join(ROOT_DIRECTORY, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  // A parent npm process exports its flags as environment variables; they must not apply to this step.
  const npmFlags = { npm_config_global: '', npm_config_dry_run: '', npm_config_package: '', npm_config_call: '' };
  const env = { ...process.env, ...npmFlags, PATH, CHECKPOINT_DISABLE: '1' };
  const { status, error } = spawnSync(program, args, { cwd: ROOT_DIRECTORY, env, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`trawl: \`${[program, ...args].join(' ')}\` failed${error ? `: ${error.message}` : ''}`);
  process.exit(1);
}
