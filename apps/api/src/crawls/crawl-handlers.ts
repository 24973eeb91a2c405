import { isTerminal } from '@trawl/contract/status';
import { cancelCrawl } from '@trawl/db/cancel-crawl';
import type { Db } from '@trawl/db/client';
import { createCrawl } from '@trawl/db/create-crawl';
import { deleteCrawl, purgeDeletedCrawl } from '@trawl/db/delete-crawls';
import { type CrawlSummary, findCrawl, listCrawls } from '@trawl/db/read-crawls';
import type { Guard } from '@trawl/egress/guard';
import type { Queues } from '@trawl/queue/queues';
import { ApiError, throwNotFound } from '../http/api-error.ts';
import type { CursorCodec } from '../http/cursor-codec.ts';
import type { CreateIdempotently } from '../http/idempotency.ts';
import { streamJsonList } from '../http/respond.ts';
import type { Handlers } from '../http/routes.ts';
import type { SchemaChecker } from '../http/schema-checker.ts';
import type { JobWatcher } from '../jobs/job-watcher.ts';
import { readAfterWait } from '../jobs/long-poll.ts';
import { buildNewCrawl } from './build-new-crawl.ts';
import { createCrawlCreator } from './create-crawl.ts';
import { serializeCrawl, serializeNewCrawl } from './serialize-crawl.ts';

interface Dependencies {
  db: Db;
  queues: Queues;
  guard: Guard;
  watcher: JobWatcher;
  cursorCodec: CursorCodec;
  schemaChecker: SchemaChecker;
  createIdempotently: CreateIdempotently;
}

/** Throws `NOT_FOUND` unless the request's path names a crawl of its workspace. */
export async function getCrawl(
  db: Db,
  { workspaceId, ids }: { workspaceId: string; ids: { id: string } },
): Promise<CrawlSummary> {
  return (await findCrawl(db, { workspaceId, id: ids.id })) ?? throwNotFound('Crawl');
}

export function createCrawlHandlers({
  db,
  queues,
  guard,
  watcher,
  cursorCodec,
  schemaChecker,
  createIdempotently,
}: Dependencies): Handlers<'createCrawl' | 'listCrawls' | 'getCrawl' | 'cancelCrawl' | 'deleteCrawl'> {
  const submitCrawl = createCrawlCreator({ db, queues });

  return {
    async createCrawl(context) {
      const { workspaceId, body, rawBody, res } = context;
      const crawl = buildNewCrawl({ workspaceId, body, jsonSchema: rawBody.sources.get('json_schema')!.text }, guard);
      await schemaChecker.assertValidSchema(crawl.jsonSchema, 'json_schema');
      return createIdempotently(context, serializeNewCrawl(crawl), async (idempotencyRecord) => {
        const wasCreated = await submitCrawl(crawl, () => createCrawl(db, crawl, idempotencyRecord));
        if (wasCreated) res.locals.ids.crawl_id = crawl.id;
        return wasCreated;
      });
    },

    async listCrawls({ workspaceId, query: { status, limit, cursor } }) {
      const listKey = `crawls ${workspaceId}`;
      const beforeId = cursorCodec.decodeCursor(listKey, cursor);
      const crawls = await listCrawls(db, { workspaceId, status, beforeId }, limit + 1);
      const pagination = cursorCodec.buildPagination(listKey, crawls[limit] && crawls[limit - 1]?.id);
      return streamJsonList(crawls.slice(0, limit), serializeCrawl, { pagination });
    },

    getCrawl: async (context) => serializeCrawl(await readAfterWait(watcher, context, () => getCrawl(db, context))),

    async cancelCrawl(context) {
      const wasCancelled = await cancelCrawl(db, { workspaceId: context.workspaceId, id: context.ids.id });
      if (wasCancelled) queues.publishJobEnded({ id: context.ids.id });
      const crawl = await getCrawl(db, context);
      if (wasCancelled) return serializeCrawl(crawl);
      throw new ApiError(
        'JOB_ALREADY_TERMINAL',
        `Only a queued or running crawl can be cancelled; the status of this one is ${crawl.status}`,
      );
    },

    async deleteCrawl(context) {
      const { id, workspaceId, status } = await getCrawl(db, context);
      if (!isTerminal(status)) {
        throw new ApiError(
          'JOB_NOT_TERMINAL',
          `This crawl is ${status}. Cancel it, or wait until it ends, to delete it`,
        );
      }
      if (!(await deleteCrawl(db, { id, workspaceId }))) throwNotFound('Crawl');
      // Removes a small crawl at once. The maintenance task removes what remains, also after a failure here.
      await purgeDeletedCrawl(db, { id }).catch(() => {});
    },
  };
}
