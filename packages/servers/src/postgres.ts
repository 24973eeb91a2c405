import { execFileSync, type SpawnOptions } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { chown, mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startChild, type Child } from './child.ts';
import { findPostgres } from './programs.ts';
import { createServer, type Account, type PrivateServer } from './server.ts';

const USER = 'trawl';
/**
 * Under root, the server directory is passed as a file descriptor, because `postgres` may lack access to its parents.
 */
const INHERITED_DIRECTORY = '/proc/self/fd/3';

/** Creates a server that stores its data in `directory`, with default durability settings and no TCP listener. */
export async function createPrivatePostgres(directory: string): Promise<PrivateServer> {
  const dataDirectory = join(directory, 'data');
  const pidFile = join(dataDirectory, 'postmaster.pid');
  const binDirectory = await resolvePostgresBinDirectory(directory);
  const account = process.getuid?.() === 0 ? getPostgresAccount() : undefined;
  await mkdir(directory, { recursive: true, mode: 0o700 });
  if (account) await chown(directory, account.uid, account.gid);

  function startProgram(program: string, subdirectory: string, args: string[]): Child {
    const descriptor = openSync(directory, 'r');
    const stdio: SpawnOptions['stdio'] = ['ignore', 'pipe', 'pipe', descriptor];
    const child = startChild(
      join(binDirectory, program),
      ['-D', join(account ? INHERITED_DIRECTORY : directory, subdirectory), ...args],
      {
        name: 'Postgres',
        stopSignal: 'SIGINT',
        graceMs: 30_000,
        cwd: '/',
        env: { LC_ALL: 'C', TZ: 'UTC' },
        stdio,
        ...account,
      },
    );
    closeSync(descriptor);
    return child;
  }

  // Initializes a temporary directory and renames it, so that an interrupted initdb leaves no partial data directory.
  async function createCluster(): Promise<void> {
    await rm(join(directory, 'new'), { recursive: true, force: true });
    const initdb = startProgram('initdb', 'new', ['-U', USER, '--auth=trust', '--encoding=UTF8', '--locale=C']);
    await initdb.waitUntilReady(() => initdb.process.exitCode === 0);
    await rename(join(directory, 'new'), dataDirectory);
  }

  return createServer({
    directory,
    account,
    socketName: '.s.PGSQL.5432',
    pidFile,
    buildUrl: (socketDirectory) => `postgresql://${USER}@localhost:5432/postgres?host=${socketDirectory}`,
    async launch(socketDirectory) {
      if (!existsSync(dataDirectory)) await createCluster();
      const child = startProgram('postgres', 'data', ['-k', socketDirectory, '-h', '', '-p', '5432', '-N', '200']);
      // Postgres writes its status to the pid file; pg_ctl polls the same line.
      await child.waitUntilReady(async () => /^ready\s*$/m.test(await readFile(pidFile, 'utf8').catch(() => '')));
      return child;
    },
  });
}

/** Returns the bin directory of the Postgres version that matches the data in `directory`. */
export async function resolvePostgresBinDirectory(directory: string): Promise<string> {
  const dataDirectory = join(directory, 'data');
  const major = existsSync(dataDirectory)
    ? Number(await readFile(join(dataDirectory, 'PG_VERSION'), 'utf8'))
    : undefined;
  const binDirectory = findPostgres(major);
  if (binDirectory) return binDirectory;
  throw new Error(
    major
      ? `The data in ${dataDirectory} needs PostgreSQL ${major}, which is not installed. Install that version.`
      : 'PostgreSQL is not installed. Run `trawl setup`, or set DATABASE_URL.',
  );
}

/** Postgres refuses to run as root. */
function getPostgresAccount(): Account {
  const readAccountId = (flag: string): number =>
    Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8', stdio: 'pipe' }));
  try {
    return { uid: readAccountId('-u'), gid: readAccountId('-g') };
  } catch (cause) {
    throw new Error('Under root, Postgres needs an account named "postgres". Add one, or run Trawl as another user.', {
      cause,
    });
  }
}
