import type { Monitor } from '@trawl/contract/monitors';
import type { Db } from '@trawl/db/client';
import { buildDeletionUpdate, purgeDeletedMonitor } from '@trawl/db/monitors/delete-monitors';
import { findMonitor, listMonitorRefs, type MonitorRef, type MonitorRow } from '@trawl/db/monitors/read-monitors';
import { serializeRun } from '@trawl/db/monitors/serialize-run';
import { createMonitor, updateMonitor } from '@trawl/db/monitors/write-monitors';
import { v7 as uuidv7 } from 'uuid';
import { throwNotFound } from '../http/api-error.ts';
import type { CursorCodec } from '../http/cursor-codec.ts';
import type { CreateIdempotently } from '../http/idempotency.ts';
import { streamJsonList } from '../http/respond.ts';
import type { Handlers } from '../http/routes.ts';
import { type DefinitionServices, isSameQuestion, parseDefinition } from './parse-definition.ts';

const CLEARED_FAILURE_STATE = { failureCount: 0, autoPausedAt: null };
const INITIAL_MONITOR_STATE = {
  ...CLEARED_FAILURE_STATE,
  revision: 0,
  hasBaseline: false,
  hasCompleteDiscovery: false,
  spentTokens: 0,
  spentOn: null,
  deletedAt: null,
};

interface Dependencies extends DefinitionServices {
  cursorCodec: CursorCodec;
  createIdempotently: CreateIdempotently;
}

/** Throws `NOT_FOUND` unless the request's path names a monitor of its workspace. */
export async function getMonitor(
  db: Db,
  { workspaceId, ids }: { workspaceId: string; ids: { id: string } },
): Promise<MonitorRow> {
  return (await findMonitor(db, { workspaceId, id: ids.id })) ?? throwNotFound('Monitor');
}

export function createMonitorHandlers(
  dependencies: Dependencies,
): Handlers<'createMonitor' | 'listMonitors' | 'getMonitor' | 'updateMonitor' | 'deleteMonitor'> {
  const { db, cursorCodec, createIdempotently } = dependencies;

  async function* loadMonitors(monitorRefs: MonitorRef[]): AsyncGenerator<MonitorRow> {
    for (const monitorRef of monitorRefs) {
      const monitor = await findMonitor(db, monitorRef);
      if (monitor) yield monitor;
    }
  }

  return {
    async createMonitor(context) {
      const id = uuidv7();
      const definition = await parseDefinition({ ...context, id }, dependencies);
      const monitor = {
        id,
        workspaceId: context.workspaceId,
        ...definition,
        ...INITIAL_MONITOR_STATE,
        createdAt: new Date(),
      };
      const response = serializeMonitor({ ...monitor, lastRun: null });
      return createIdempotently(context, response, (record) => createMonitor(db, monitor, record));
    },

    async listMonitors({ workspaceId, query: { limit, cursor } }) {
      const listKey = `monitors ${workspaceId}`;
      const refs = await listMonitorRefs(db, workspaceId, cursorCodec.decodeCursor(listKey, cursor), limit + 1);
      const pagination = cursorCodec.buildPagination(listKey, refs[limit] && refs[limit - 1]?.id);
      return streamJsonList(loadMonitors(refs.slice(0, limit)), serializeMonitor, { pagination });
    },

    getMonitor: async (context) => serializeMonitor(await getMonitor(db, context)),

    async updateMonitor(context) {
      for (let isStored = false; !isStored;) {
        const stored = await getMonitor(db, context);
        const definition = await parseDefinition({ ...context, id: stored.id }, dependencies, stored);
        isStored = await updateMonitor(db, stored, {
          ...definition,
          ...(definition.active && !stored.active && CLEARED_FAILURE_STATE),
          ...(!isSameQuestion(stored, definition) && { hasBaseline: false }),
        });
      }
      return serializeMonitor(await getMonitor(db, context));
    },

    async deleteMonitor(context) {
      for (let isStored = false; !isStored;)
        isStored = await updateMonitor(db, await getMonitor(db, context), buildDeletionUpdate());
      // Removes a small monitor at once. The maintenance task removes what remains, also after a failure here.
      await purgeDeletedMonitor(db, { id: context.ids.id }).catch(() => {});
    },
  };
}

/** Concatenates the stored JSON columns as text, which preserves key order. */
function serializeMonitor(monitor: MonitorRow): string {
  const fields: Omit<Monitor, 'job' | 'crawl'> = {
    id: monitor.id,
    workspace_id: monitor.workspaceId,
    schedule: { cron: monitor.cron, timezone: monitor.timezone },
    key: monitor.key.length > 0 ? monitor.key : null,
    daily_token_budget: monitor.dailyTokenBudget,
    webhook_id: monitor.webhookId,
    active: monitor.active,
    failure_count: monitor.failureCount,
    auto_paused_at: monitor.autoPausedAt?.toISOString() ?? null,
    next_run_at: monitor.nextRunAt?.toISOString() ?? null,
    last_run: monitor.lastRun && serializeRun(monitor.lastRun),
    created_at: monitor.createdAt.toISOString(),
  };
  const body = `${monitor.request.slice(0, -1)},"json_schema":${monitor.jsonSchema}}`;
  const [job, crawl] = monitor.kind === 'job' ? [body, null] : [null, body];
  return `${JSON.stringify(fields).slice(0, -1)},"job":${job},"crawl":${crawl}}`;
}
