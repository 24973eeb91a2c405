import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyMigrations } from '@trawl/servers/migrate';
import { createPrivatePostgres } from '@trawl/servers/postgres';
import { createPrivateRedis } from '@trawl/servers/redis';
import type { PrivateServer } from '@trawl/servers/server';

/** A running server in a temporary directory. A test may stop and restart it at the same URL. */
export interface DedicatedServer {
  url: string;
  stop(signal?: NodeJS.Signals): Promise<void>;
  start(): Promise<void>;
  close(): Promise<void>;
}

export function startDedicatedRedis(): Promise<DedicatedServer> {
  return startInTempDirectory(createPrivateRedis);
}

/** Starts Postgres and applies all migrations. */
export async function startDedicatedPostgres(): Promise<DedicatedServer> {
  const server = await startInTempDirectory(createPrivatePostgres);
  await applyMigrations(server.url);
  return server;
}

async function startInTempDirectory(
  createServer: (directory: string) => Promise<PrivateServer>,
): Promise<DedicatedServer> {
  const directory = await mkdtemp(join(tmpdir(), 'trawl-test-'));
  const server = await createServer(directory);
  let child = await server.start();
  return {
    url: server.url,
    stop: (signal) => child.stop(signal),
    async start() {
      child = await server.start();
    },
    async close() {
      await server.close();
      await rm(directory, { recursive: true, force: true });
    },
  };
}
