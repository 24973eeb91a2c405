import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { startChild } from './child.ts';
import { findRedis } from './programs.ts';
import { isAcceptingConnections, createServer, type PrivateServer } from './server.ts';

const SOCKET_NAME = 'redis.sock';

/** Creates a server without persistence: the reconciler re-enqueues lost entries from Postgres. */
export async function createPrivateRedis(directory: string): Promise<PrivateServer> {
  const program = resolveRedisExecutable();
  await mkdir(directory, { recursive: true, mode: 0o700 });
  const pidfile = join(directory, 'redis.pid');

  return createServer({
    directory,
    socketName: SOCKET_NAME,
    pidFile: pidfile,
    buildUrl: (socketDirectory) => `redis://localhost?path=${join(socketDirectory, SOCKET_NAME)}`,
    async launch(socketDirectory) {
      const unixsocket = join(socketDirectory, SOCKET_NAME);
      const config = { port: '0', unixsocket, unixsocketperm: '600', pidfile, save: '', loglevel: 'warning' };
      const args = Object.entries(config).flatMap(([name, value]) => [`--${name}`, value]);
      const child = startChild(program, args, {
        name: 'Redis',
        stopSignal: 'SIGTERM',
        graceMs: 5000,
        cwd: directory,
        env: {},
      });
      await child.waitUntilReady(() => isAcceptingConnections(unixsocket));
      return child;
    },
  });
}

export function resolveRedisExecutable(): string {
  const program = findRedis();
  if (!program) throw new Error('Redis is not installed. Run `trawl setup`, or set REDIS_URL.');
  return program;
}
