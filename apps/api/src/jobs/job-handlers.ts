import { isTerminal } from '@trawl/contract/status';
import { cancelJob } from '@trawl/db/cancel-job';
import type { Db } from '@trawl/db/client';
import { deleteJob } from '@trawl/db/delete-jobs';
import { backfillResourceIds } from '@trawl/db/idempotency';
import { listJobSummaries, type JobPosition } from '@trawl/db/list-jobs';
import { findJob, type JobSummary } from '@trawl/db/read-jobs';
import { createResultReader } from '@trawl/db/read-results';
import type { Sealer } from '@trawl/db/sealing';
import type { Queues } from '@trawl/queue/queues';
import { ApiError, throwNotFound } from '../http/api-error.ts';
import type { CursorCodec } from '../http/cursor-codec.ts';
import { type JsonText, streamJsonList } from '../http/respond.ts';
import type { RequestContext, Handlers } from '../http/routes.ts';
import type { JobWatcher } from './job-watcher.ts';
import { readAfterWait } from './long-poll.ts';
import { serializeJob } from './serialize-job.ts';

interface Dependencies {
  db: Db;
  sealer: Sealer;
  queues: Queues;
  watcher: JobWatcher;
  cursorCodec: CursorCodec;
}

export function createJobHandlers({
  db,
  sealer,
  queues,
  watcher,
  cursorCodec,
}: Dependencies): Handlers<'getJob' | 'listJobs' | 'cancelJob' | 'deleteJob'> {
  const resultReader = createResultReader(db);

  async function getJobSummary({
    workspaceId,
    ids,
  }: RequestContext<'getJob' | 'cancelJob' | 'deleteJob'>): Promise<JobSummary> {
    return (await findJob(db, workspaceId, ids.id)) ?? throwNotFound('Job');
  }

  async function loadJobJson(summary: JobSummary): Promise<JsonText> {
    return serializeJob((await resultReader.loadResult(summary)) ?? throwNotFound('Job'));
  }

  return {
    async getJob(context) {
      return loadJobJson(await readAfterWait(watcher, context, () => getJobSummary(context)));
    },

    async listJobs({ workspaceId, query }) {
      const { status, metadata, search, limit, cursor } = query;
      const listKey = `jobs ${workspaceId}`;
      const after = parsePosition(cursorCodec.decodeCursor(listKey, cursor));
      const filter = { status, metadata, search, after };
      const { summaries, lastPosition } = await listJobSummaries(db, workspaceId, filter, limit);
      const pagination = cursorCodec.buildPagination(
        listKey,
        lastPosition && `${lastPosition.createdAt.getTime()} ${lastPosition.id}`,
      );
      return streamJsonList(resultReader.loadResults(summaries, query.results === 'true'), serializeJob, {
        pagination,
      });
    },

    async cancelJob(context) {
      const wasCancelled = await cancelJob(db, context.workspaceId, context.ids.id);
      if (wasCancelled) queues.publishJobEnded({ id: context.ids.id });
      const job = await getJobSummary(context);
      if (wasCancelled) return loadJobJson(job);
      throw new ApiError(
        'JOB_ALREADY_TERMINAL',
        `Only a queued or running job can be cancelled; the status of this one is ${job.status}`,
      );
    },

    async deleteJob(context) {
      const { id, status } = await getJobSummary(context);
      if (!isTerminal(status)) {
        throw new ApiError('JOB_NOT_TERMINAL', `This job is ${status}. Cancel it, or wait until it ends, to delete it`);
      }
      await backfillResourceIds(db, sealer, context.workspaceId);
      if (!(await deleteJob(db, context.workspaceId, id))) throwNotFound('Job');
    },
  };
}

function parsePosition(position: string | undefined): JobPosition | undefined {
  const [createdAtMs, id] = position?.split(' ') ?? [];
  return id === undefined ? undefined : { createdAt: new Date(Number(createdAtMs)), id };
}
