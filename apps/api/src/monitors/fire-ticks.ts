import type { Db } from '@trawl/db/client';
import { findMonitor, listDueMonitors, type MonitorRef } from '@trawl/db/monitors/read-monitors';
import { isDbUnavailable } from '@trawl/db/unavailable';
import type { Log } from '@trawl/service/log';
import { ApiError } from '../http/api-error.ts';
import { failRun, type RunStarter } from './run-starter.ts';
import { getFollowingTick } from './schedule.ts';

const MAX_TICKS_PER_PASS = 200;

export interface TickDependencies {
  db: Db;
  starter: RunStarter;
  log: Log;
}

/** Starts one run for each monitor that has a tick up to `now`. Concurrent passes start no run twice. */
export async function fireTicks(dependencies: TickDependencies, now = new Date()): Promise<void> {
  for (const monitorRef of await listDueMonitors(dependencies.db, now, MAX_TICKS_PER_PASS)) {
    await fireTick(dependencies, monitorRef, now).catch((err: unknown) => {
      if (isDbUnavailable(err)) throw err;
      dependencies.log.error({ err, monitor_id: monitorRef.id }, 'could not start a scheduled run');
    });
  }
}

async function fireTick({ db, starter }: TickDependencies, monitorRef: MonitorRef, now: Date): Promise<void> {
  const monitor = await findMonitor(db, monitorRef);
  if (!monitor?.nextRunAt || monitor.nextRunAt > now) return;
  const options = { nextRunAt: getFollowingTick(monitor, monitor.nextRunAt, now) };
  const prepared = await starter.prepareRun(monitor, monitor.nextRunAt);
  await starter.startRun(prepared, options).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    return starter.startRun(failRun(prepared, error.message), options);
  });
}
