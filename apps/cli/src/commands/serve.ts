import { flushCompileCache } from 'node:module';
import type { ServiceName } from '@trawl/servers/service';
import { findRunningStack } from '../local/find-stack.ts';
import { getHomeDirectory, type Env } from '../local/home.ts';
import { ensurePrograms } from '../setup/ensure-programs.ts';

const ENTRY_POINTS = {
  api: () => import('@trawl/api/main'),
  worker: () => import('@trawl/agent-worker/main'),
  dispatcher: () => import('@trawl/webhook-dispatcher/main'),
};

export async function runServe(name: ServiceName, env: Env): Promise<void> {
  // Without DATABASE_URL, the service uses the settings of the running local stack.
  const stackSettings = env.DATABASE_URL ? undefined : (await findRunningStack(getHomeDirectory(env)))?.settings;
  if (name === 'worker' && !env.TRAWL_CHROMIUM) await ensurePrograms(['chromium'], env);
  const { main } = await ENTRY_POINTS[name]();
  const { port } = await main({ ...stackSettings, ...env });
  process.send?.({ port });
  flushCompileCache();
}
