import type { JobStatus } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import { JOB_WAIT_RETRY_COUNT } from './retry.ts';
import type { CallOptions, RouteResponse, Transport } from './transport.ts';

// Below the idle timeout of common reverse proxies.
const LONG_POLL_TIMEOUT_S = 25;
const PROGRESS_INTERVAL_S = 1;

/** Long-polls the route `name` until its resource is terminal. `onProgress` receives every response. */
export async function waitUntilTerminal<Name extends 'getJob' | 'getCrawl' | 'getMonitorRun'>(
  transport: Transport,
  name: Name,
  params: Record<string, string>,
  { signal, onProgress }: CallOptions & { onProgress?: ((resource: RouteResponse<Name>) => void) | undefined } = {},
): Promise<RouteResponse<Name>> {
  const query = { wait: onProgress ? PROGRESS_INTERVAL_S : LONG_POLL_TIMEOUT_S };
  for (;;) {
    const resource = await transport.callRoute(name, { params, query, signal, retries: JOB_WAIT_RETRY_COUNT });
    onProgress?.(resource);
    if (isTerminal((resource as { status: JobStatus }).status)) return resource;
  }
}
