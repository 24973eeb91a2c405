import type { JobStatus } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import type { Evidence, JobEvent } from '@trawl/contract/trace';
import type { Db } from '@trawl/db/client';
import { findJobStatus } from '@trawl/db/read-jobs';
import { readEvidence, readSteps } from '@trawl/db/read-trace';
import { createInvalidFieldError, throwNotFound } from '../http/api-error.ts';
import type { CursorCodec } from '../http/cursor-codec.ts';
import { streamJsonList, sendChunks, setResponseHeaders } from '../http/respond.ts';
import type { RequestContext, Handlers } from '../http/routes.ts';
import type { JobWatcher } from './job-watcher.ts';
import { createQueryLimiter } from './query-limiter.ts';

/** Interval at which an idle stream sends a keep-alive and reauthorizes. It does not query its job. */
const KEEP_ALIVE_INTERVAL_MS = 2000;
/** Leaves most of the connection pool to other requests while many streams open at once. */
const MAX_CONCURRENT_STREAM_QUERIES = 3;

type TraceRoute = 'listSteps' | 'streamEvents' | 'listEvidence';

export function createTraceHandlers(db: Db, watcher: JobWatcher, cursorCodec: CursorCodec): Handlers<TraceRoute> {
  const limitStreamQuery = createQueryLimiter(MAX_CONCURRENT_STREAM_QUERIES);

  async function getJobStatus({ workspaceId, ids }: RequestContext<TraceRoute>): Promise<JobStatus> {
    return (await findJobStatus(db, workspaceId, ids.id)) ?? throwNotFound('Job');
  }

  async function* streamJobEvents(context: RequestContext<'streamEvents'>, lastSeq: number): AsyncGenerator<string> {
    const subscription = watcher.watchJob(context.ids.id, context.res, () => lastSeq);
    for (let hasChanged = true; ;) {
      // Reads the status before the steps, so that `end` is never sent before the last step.
      const status = hasChanged ? await limitStreamQuery(() => getJobStatus(context)) : undefined;
      yield ': keep-alive\n\n';
      if (status !== undefined) {
        for await (const step of readSteps(db, context.ids.id, lastSeq)) {
          lastSeq = step.seq;
          yield `id: ${lastSeq}\n${formatEventFrame({ event: 'step', data: step })}`;
        }
        if (isTerminal(status)) {
          yield formatEventFrame({ event: 'end', data: { status } });
          return;
        }
      }
      hasChanged = await subscription.waitForChange(KEEP_ALIVE_INTERVAL_MS);
      // Closes without `end`, so the client reconnects and reaches another instance or gets the authorization error.
      if (subscription.isClosed || !(await context.reauthorize().catch(() => null))) return;
    }
  }

  return {
    async listSteps(context) {
      await getJobStatus(context);
      return streamJsonList(readSteps(db, context.ids.id), JSON.stringify);
    },

    async streamEvents(context) {
      const { req, res } = context;
      const lastEventId = req.get('last-event-id');
      if (lastEventId && !/^\d{1,9}$/.test(lastEventId))
        throw createInvalidFieldError('Last-Event-ID', 'must be the seq of a step');
      setResponseHeaders(res, 200, 'text/event-stream');
      // Disables nginx's response buffering, which would delay events.
      res.setHeader('X-Accel-Buffering', 'no');
      await sendChunks(res, streamJobEvents(context, lastEventId ? Number(lastEventId) : -1));
    },

    async listEvidence(context) {
      const { ids, query } = context;
      const listKey = `evidence ${ids.id}`;
      const startIndex = Number(cursorCodec.decodeCursor(listKey, query.cursor) ?? 0);
      await getJobStatus(context);
      const filter = { found: query.found && query.found === 'true', path: query.path };
      const data: Evidence[] = [];
      for await (const { position, entry } of readEvidence(db, ids.id, filter, startIndex)) {
        if (data.length === query.limit)
          return { data, pagination: cursorCodec.buildPagination(listKey, String(position)) };
        data.push(entry);
      }
      return { data, pagination: cursorCodec.buildPagination(listKey, undefined) };
    },
  };
}

function formatEventFrame({ event, data }: JobEvent): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}
