import { fileURLToPath } from 'node:url';
import { startChild, type Child } from './child.ts';

export const SERVICES = ['api', 'worker', 'dispatcher'] as const;
export type ServiceName = (typeof SERVICES)[number];

export interface ServiceProcess extends Child {
  /** The API's HTTP port, or the probe port of the worker or dispatcher. */
  port: number;
}

const CLI_PATH = fileURLToPath(new URL('../../../apps/cli/src/main.ts', import.meta.url));
/** Services enforce their own drain timeout, so this only has to exceed the maximum `TRAWL_DRAIN_TIMEOUT_S`. */
const STOP_GRACE_MS = 3_700_000;

/** Spawns `trawl serve NAME` and resolves once it reports its port over IPC. */
export async function startService(
  name: ServiceName,
  env: NodeJS.ProcessEnv,
  onOutput?: (text: string) => void,
): Promise<ServiceProcess> {
  const child = startChild(process.execPath, [CLI_PATH, 'serve', name], {
    name: `The ${name}`,
    stopSignal: 'SIGTERM',
    graceMs: STOP_GRACE_MS,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env,
    onOutput,
  });
  let port: number | undefined;
  child.process.once('message', (message: { port: number }) => ({ port } = message));
  return { ...child, port: await child.waitUntilReady(() => port) };
}
