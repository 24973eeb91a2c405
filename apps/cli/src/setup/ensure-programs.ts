import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath } from 'node:url';
import { findChromium } from '@trawl/browser/find-chromium';
import { quoteShellArgument } from '@trawl/client/shell';
import { findPostgres, findRedis } from '@trawl/servers/programs';
import which from 'which';
import type { Env } from '../local/home.ts';
import { printDiagnostic } from '../terminal.ts';

const PROGRAMS = {
  postgres: { find: () => findPostgres(), formula: 'postgresql@17' },
  redis: { find: findRedis, formula: 'redis' },
  chromium: { find: findChromium, formula: 'google-chrome' },
};
export type Program = keyof typeof PROGRAMS;

const APT_SCRIPT = fileURLToPath(new URL('../../../../infra/install-programs.sh', import.meta.url));

/** Returns the programs that a local stack requires, excluding servers whose URL is set in `env`. */
export function getRequiredPrograms(env: Env): Program[] {
  return [...(env.DATABASE_URL ? [] : ['postgres' as const]), ...(env.REDIS_URL ? [] : ['redis' as const]), 'chromium'];
}

/** Installs the missing `programs` with apt or Homebrew. Writes all output to stderr. */
export async function ensurePrograms(programs: Program[], env: Env): Promise<void> {
  const missing = programs.filter((program) => !PROGRAMS[program].find(env));
  if (missing.length === 0) return;
  if (missing.includes('chromium') && env.TRAWL_CHROMIUM) {
    throw new Error(`TRAWL_CHROMIUM is ${env.TRAWL_CHROMIUM}, which is not an executable. Correct it, or unset it.`);
  }

  const names = new Intl.ListFormat('en').format(missing);
  const command = buildInstallCommand(missing);
  if (!command) throw new Error(`Trawl needs ${names}, and found neither apt nor Homebrew. Install, then try again.`);
  const commandLine = command.map(quoteShellArgument).join(' ');
  if (
    command[0] === 'sudo' &&
    !(await promptForConfirmation(`Trawl needs ${names}. Install with apt-get, by running\n  ${commandLine}\n`))
  ) {
    throw new Error(
      `Trawl needs ${names}. This runs apt-get install without starting a system service:\n  ${commandLine}`,
    );
  }

  printDiagnostic(`Installing ${names}: ${commandLine}`);
  const { status } = spawnSync(command[0], command.slice(1), { stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) throw new Error(`Could not install ${names}. Fix the error above, then try again.`);
}

function buildInstallCommand(programs: Program[]): [string, ...string[]] | undefined {
  if (process.platform === 'linux' && which.sync('apt-get', { nothrow: true })) {
    return process.getuid?.() === 0 ? ['sh', APT_SCRIPT, ...programs] : ['sudo', 'sh', APT_SCRIPT, ...programs];
  }
  const formulas = programs.map((program) => PROGRAMS[program].formula);
  return which.sync('brew', { nothrow: true }) ? ['brew', 'install', ...formulas] : undefined;
}

async function promptForConfirmation(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question}Go ahead? [y/N] `).catch(() => 'no');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
