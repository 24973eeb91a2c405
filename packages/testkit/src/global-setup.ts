import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { buildBundles } from './bundles.ts';
import type { DedicatedServer } from './dedicated-servers.ts';
import { COMPILE_CACHE_DIRECTORY, findTmpfsDirectory } from './directories.ts';

declare global {
  var closeSharedPostgres: () => Promise<void>;
}

/** Jest's workers, and their threads and child processes, inherit the environment variables set here. */
export default async function globalSetup(): Promise<void> {
  await buildBundles();
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --import=${import.meta.resolve('./preload.ts')}`;
  // A cache entry is valid only under the V8 flags that it was compiled with, so benchmarks have another directory.
  process.env.NODE_COMPILE_CACHE = `${COMPILE_CACHE_DIRECTORY}-tests`;
  // On a disk, creating or deleting a Postgres data directory spends seconds in fsync and unlink.
  const tempDirectory = process.env.TMPDIR ?? (await findTmpfsDirectory());
  if (tempDirectory) process.env.TMPDIR = tempDirectory;
  await startPostgresBroker();
}

/** Starts a broker that returns the URL of one shared Postgres per Jest run. Postgres starts on the first connection. */
async function startPostgresBroker(): Promise<void> {
  let postgres: Promise<DedicatedServer> | undefined;
  const postgresBroker = createServer((socket) => {
    postgres ??= import('./dedicated-servers.ts').then(({ startDedicatedPostgres }) => startDedicatedPostgres());
    socket.on('error', () => socket.destroy());
    postgres.then(
      ({ url }) => socket.end(url),
      (error: unknown) => socket.end(String(error)),
    );
  });
  process.env.TRAWL_TEST_POSTGRES_BROKER = `/tmp/trawl-test-${randomUUID()}.sock`;
  await once(postgresBroker.listen(process.env.TRAWL_TEST_POSTGRES_BROKER), 'listening');

  globalThis.closeSharedPostgres = async () => {
    postgresBroker.close();
    await (await postgres)?.close();
  };
}
