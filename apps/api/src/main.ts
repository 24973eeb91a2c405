import { openDb } from '@trawl/db/open';
import { connectJobSubscriber } from '@trawl/queue/job-subscriber';
import { connectQueues } from '@trawl/queue/queues';
import { createLog } from '@trawl/service/log';
import { createRegistry } from '@trawl/service/metrics';
import { type Env, readSettings } from '@trawl/service/settings';
import { registerShutdownHandlers } from '@trawl/service/shutdown';
import { startMaintenance, MAINTENANCE_SETTINGS } from './maintenance/start-maintenance.ts';
import { startScheduler } from './monitors/start-scheduler.ts';
import { API_SETTINGS } from './settings.ts';
import { startApi } from './start-api.ts';

/** Short, so that an unresponsive database results in a 503 instead of a blocked request. */
const QUERY_TIMEOUT_MS = 3000;

export async function main(env: Env): Promise<{ port: number }> {
  const settings = readSettings({ ...API_SETTINGS, ...MAINTENANCE_SETTINGS }, env);
  const log = createLog('api', settings);
  const registry = createRegistry();
  const { db, sealer } = await openDb(settings, QUERY_TIMEOUT_MS);
  const subscriber = connectJobSubscriber(settings.REDIS_URL);
  const queues = await connectQueues(settings.REDIS_URL, log);

  const api = await startApi({ settings, db, sealer, queues, subscriber, log, registry });
  const maintenance = startMaintenance({ settings, db, queues, log, registry });
  const scheduler = startScheduler({ settings, db, queues, log });
  registerShutdownHandlers(
    async (forceStopSignal) => {
      await Promise.all([api.stop(forceStopSignal), maintenance.stop(), scheduler.stop()]);
      subscriber.close();
      await Promise.all([queues.close(), db.$disconnect()]);
    },
    { log, drainS: settings.TRAWL_DRAIN_TIMEOUT_S },
  );
  log.info({ host: settings.TRAWL_HOST, port: api.port }, 'listening');
  return { port: api.port };
}
