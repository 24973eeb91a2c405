import { assertDbWritable } from '@trawl/db/client';
import { openDb } from '@trawl/db/open';
import { createGuard } from '@trawl/egress/guard';
import { EGRESS_SETTINGS } from '@trawl/egress/settings';
import { connectQueues } from '@trawl/queue/queues';
import { assertRedisWritable } from '@trawl/queue/redis';
import { createLog } from '@trawl/service/log';
import { createRegistry } from '@trawl/service/metrics';
import { PROBE_SETTINGS, serveProbes } from '@trawl/service/probes';
import { type Env, readSettings, SERVICE_SETTINGS } from '@trawl/service/settings';
import { registerShutdownHandlers } from '@trawl/service/shutdown';
import { createSender } from './send-request.ts';
import { startDispatcher } from './start-dispatcher.ts';

const SETTINGS = { ...SERVICE_SETTINGS, ...PROBE_SETTINGS, ...EGRESS_SETTINGS };

/** Starts the dispatcher and returns the port of its probe server. */
export async function main(env: Env): Promise<{ port: number }> {
  const settings = readSettings(SETTINGS, env);
  const log = createLog('dispatcher', settings);
  const registry = createRegistry();
  const { db, sealer } = await openDb(settings);
  const queues = await connectQueues(settings.REDIS_URL, log);

  const checks = { postgres: () => assertDbWritable(db), redis: () => assertRedisWritable(queues.redis) };
  const probes = await serveProbes({ checks, registry, adminToken: settings.TRAWL_ADMIN_TOKEN }, settings);

  const sendRequest = createSender(createGuard({ allow: settings.TRAWL_ALLOW_PRIVATE }));
  const dispatcher = startDispatcher({ db, sealer, sendRequest, log, registry }, settings.REDIS_URL);

  // Shutdown never aborts a delivery, because it times out after 10 s and is not retried.
  registerShutdownHandlers(() => dispatcher.stop(), { log, drainS: settings.TRAWL_DRAIN_TIMEOUT_S });
  log.info({ port: probes.port }, 'started');
  return probes;
}
