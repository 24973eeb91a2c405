import type { Db } from '@trawl/db/client';
import type { MonitorRun } from '@trawl/db/generated/client';
import { readChanges } from '@trawl/db/monitors/read-changes';
import { findRun, hasMonitor, listRuns } from '@trawl/db/monitors/read-monitors';
import { serializeRun } from '@trawl/db/monitors/serialize-run';
import type { Guard } from '@trawl/egress/guard';
import type { Queues } from '@trawl/queue/queues';
import { ApiError, throwNotFound } from '../http/api-error.ts';
import type { CursorCodec } from '../http/cursor-codec.ts';
import type { CreateIdempotently } from '../http/idempotency.ts';
import { type JsonText, streamJsonList } from '../http/respond.ts';
import type { Handlers, RequestContext } from '../http/routes.ts';
import type { JobWatcher } from '../jobs/job-watcher.ts';
import { readAfterWait } from '../jobs/long-poll.ts';
import { getMonitor } from './monitor-handlers.ts';
import { createRunStarter } from './run-starter.ts';

type ChangeRoute = 'listRunChanges' | 'listMonitorChanges';
type RunRoute = 'createMonitorRun' | 'listMonitorRuns' | 'getMonitorRun' | ChangeRoute;

interface Dependencies {
  db: Db;
  queues: Queues;
  guard: Guard;
  watcher: JobWatcher;
  cursorCodec: CursorCodec;
  createIdempotently: CreateIdempotently;
}

export function createRunHandlers(dependencies: Dependencies): Handlers<RunRoute> {
  const { db, watcher, cursorCodec, createIdempotently } = dependencies;
  const starter = createRunStarter(dependencies);

  async function getMonitorId({ workspaceId, ids: { id } }: RequestContext<RunRoute>): Promise<string> {
    return (await hasMonitor(db, { id, workspaceId })) ? id : throwNotFound('Monitor');
  }

  async function getRun(context: RequestContext<RunRoute>): Promise<MonitorRun> {
    return (await findRun(db, await getMonitorId(context), context.ids.run_id)) ?? throwNotFound('Run');
  }

  async function listChanges({ ids, query }: RequestContext<ChangeRoute>, runId?: string): Promise<JsonText> {
    const listKey = `changes ${runId ?? ids.id}`;
    const afterSeq = cursorCodec.decodeCursor(listKey, query.cursor);
    const filter = { monitorId: ids.id, runId, type: query.type, valueId: query.value_id, afterSeq };
    const { changes, lastSeq } = await readChanges(db, filter, query.limit);
    return streamJsonList(changes, String, { pagination: cursorCodec.buildPagination(listKey, lastSeq) });
  }

  /** Returns undefined if the monitor changed between its read and the start. */
  async function tryStartRun(context: RequestContext<'createMonitorRun'>): Promise<string | undefined> {
    const monitor = await getMonitor(db, context);
    const prepared = await starter.prepareRun(monitor, null);
    const rawBody = { value: { monitor_id: monitor.id }, sources: new Map() };
    let isStale = false;
    const response = await createIdempotently(
      { ...context, rawBody },
      JSON.stringify(serializeRun(prepared.run)),
      async (idempotencyRecord) => {
        const resultKind = await starter.startRun(prepared, { idempotencyRecord });
        if (resultKind === 'running')
          throw new ApiError('RUN_IN_PROGRESS', 'Another run of this monitor has not ended. Wait for it');
        isStale = resultKind === 'stale';
        return resultKind !== 'key_exists';
      },
    );
    return isStale ? undefined : response;
  }

  return {
    async createMonitorRun(context) {
      for (;;) {
        const response = await tryStartRun(context);
        if (response) return response;
      }
    },

    async listMonitorRuns(context) {
      const { limit, cursor } = context.query;
      const monitorId = await getMonitorId(context);
      const listKey = `runs ${monitorId}`;
      const runs = await listRuns(db, monitorId, cursorCodec.decodeCursor(listKey, cursor), limit + 1);
      const pagination = cursorCodec.buildPagination(listKey, runs[limit] && runs[limit - 1]?.id);
      return { data: runs.slice(0, limit).map(serializeRun), pagination };
    },

    async getMonitorRun(context) {
      return serializeRun(
        await readAfterWait(watcher, { ...context, ids: { ...context.ids, id: context.ids.run_id } }, () =>
          getRun(context),
        ),
      );
    },

    listRunChanges: async (context) => listChanges(context, (await getRun(context)).id),
    listMonitorChanges: (context) => getMonitorId(context).then(() => listChanges(context)),
  };
}
