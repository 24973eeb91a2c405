import { TrawlError } from '@trawl/client/errors';
import type { JobStatus } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import { printDiagnostic } from '../terminal.ts';
import type { ServerConnection } from './connect.ts';

interface WaitableApi<Resource> {
  get(id: string, options: { signal: AbortSignal }): Promise<Resource>;
  wait(id: string, options: { signal: AbortSignal }): Promise<Resource>;
}

/** Returns job or crawl `id` once it is terminal. Throws at once if the server is unreachable or has no worker. */
export async function waitForEnd<Resource extends { status: JobStatus }>(
  server: ServerConnection,
  api: WaitableApi<Resource>,
  id: string,
  signal: AbortSignal,
): Promise<Resource> {
  const resource = await api.get(id, { signal });
  if (isTerminal(resource.status)) return resource;
  if (!server.hasWorker) throw createNoWorkerError(id, resource.status);
  printDiagnostic(`Waiting for ${id}, which is ${resource.status}.`);
  return api.wait(id, { signal });
}

export function createNoWorkerError(id: string, status: JobStatus): TrawlError {
  return new TrawlError(
    'UNAVAILABLE',
    `${id} is ${status}, and no server is running to finish it; run \`trawl start\``,
  );
}
