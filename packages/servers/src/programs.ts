import { execFileSync } from 'node:child_process';
import { existsSync, globSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import which from 'which';

const POSTGRES_BIN_GLOBS = [
  '/usr/lib/postgresql/*/bin',
  '/usr/pgsql-*/bin',
  '/{opt/homebrew,usr/local,home/linuxbrew/.linuxbrew}/opt/postgresql*/bin',
];

/**
 * Returns the bin directory of Postgres version `major` or, if `major` is undefined, of the newest installed version.
 */
export function findPostgres(major?: number): string | undefined {
  const executablePath = which.sync('postgres', { nothrow: true });
  return [...(executablePath ? [dirname(realpathSync(executablePath))] : []), ...globSync(POSTGRES_BIN_GLOBS)]
    .filter((directory) => existsSync(join(directory, 'initdb')))
    .map((directory) => ({ directory, major: getMajorVersion(directory) }))
    .sort((a, b) => b.major - a.major)
    .find((installation) => major === undefined || installation.major === major)?.directory;
}

function getMajorVersion(directory: string): number {
  return Number(/\d+/.exec(execFileSync(join(directory, 'postgres'), ['--version'], { encoding: 'utf8' }))?.[0]);
}

export function findRedis(): string | undefined {
  return which.sync('redis-server', { nothrow: true }) ?? which.sync('valkey-server', { nothrow: true }) ?? undefined;
}
