import { chown, constants, lstat, mkdtemp, readFile, readlink, rm, symlink } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from './child.ts';

const PRIVATE_DIRECTORY_MODE = constants.S_IFDIR | 0o700;

/** A database server that is accessible only to the current user. `url` is stable across restarts. */
export interface PrivateServer {
  url: string;
  /** Resolves once the server accepts connections. */
  start(): Promise<Child>;
  /** Stops the server if it is running and removes its socket directory. The data directory is preserved. */
  close(): Promise<void>;
}

export interface Account {
  uid: number;
  gid: number;
}

interface ServerOptions {
  directory: string;
  /** The account that runs the server. Defaults to the current user. */
  account?: Account;
  socketName: string;
  pidFile: string;
  buildUrl(socketDirectory: string): string;
  launch(socketDirectory: string): Promise<Child>;
}

export async function createServer(options: ServerOptions): Promise<PrivateServer> {
  const linkPath = join(options.directory, 'sockets');
  const socketDirectory = await ensureSocketDirectory(linkPath, options.account);
  let child: Promise<Child | undefined> | undefined;
  return {
    url: options.buildUrl(socketDirectory),
    start() {
      const started = stopOrphanedServer(join(socketDirectory, options.socketName), options.pidFile).then(() =>
        options.launch(socketDirectory),
      );
      child = started.catch(() => undefined);
      return started;
    },
    async close() {
      await (await child)?.stop();
      await rm(socketDirectory, { recursive: true, force: true });
      await rm(linkPath, { force: true });
    },
  };
}

/**
 * Socket paths are limited to about 100 bytes, so sockets are created in a private directory under /tmp. The symlink
 * `linkPath` lets a restart after SIGKILL reuse that directory.
 */
async function ensureSocketDirectory(linkPath: string, account?: Account): Promise<string> {
  const previousDirectory = await readlink(linkPath).catch(() => undefined);
  const stats = previousDirectory ? await lstat(previousDirectory).catch(() => undefined) : undefined;
  const isPrivate = stats?.mode === PRIVATE_DIRECTORY_MODE && stats.uid === (account?.uid ?? process.getuid?.());
  if (previousDirectory && isPrivate) return previousDirectory;

  const directory = await mkdtemp('/tmp/trawl-');
  if (account) await chown(directory, account.uid, account.gid);
  await rm(linkPath, { force: true });
  await symlink(directory, linkPath);
  return directory;
}

/** The pid in `pidFile` may be a zombie or reused, so it is signalled only while `socketPath` accepts connections. */
async function stopOrphanedServer(socketPath: string, pidFile: string): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (await isAcceptingConnections(socketPath)) {
    if (Date.now() > deadline) throw new Error(`A previous server did not stop within 30 s; its pid is in ${pidFile}`);
    await readFile(pidFile, 'utf8')
      .then((text) => process.kill(Number.parseInt(text), 'SIGINT'))
      .catch(() => undefined);
    await sleep(200);
  }
  await Promise.all([pidFile, `${socketPath}.lock`].map((file) => rm(file, { force: true })));
}

export function isAcceptingConnections(socketPath: string): Promise<boolean> {
  return new Promise((resolve) => {
    const connection = connect(socketPath, () => {
      connection.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });
}
