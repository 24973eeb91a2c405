import type { Db } from '@trawl/db/client';
import { createJob } from '@trawl/db/create-job';
import type { Guard } from '@trawl/egress/guard';
import type { Queues } from '@trawl/queue/queues';
import type { CreateIdempotently } from '../http/idempotency.ts';
import type { Handlers } from '../http/routes.ts';
import { buildNewJob } from './build-new-job.ts';
import { createJobCreator } from './create-job.ts';
import { serializeJob } from './serialize-job.ts';

const INITIAL_JOB_STATE = {
  status: 'queued' as const,
  result: null,
  error: null,
  warnings: null,
  usage: null,
  sources: [],
  unfound: null,
  attempts: 0,
  startedAt: null,
  completedAt: null,
};

interface Dependencies {
  db: Db;
  queues: Queues;
  guard: Guard;
  createIdempotently: CreateIdempotently;
}

export function createJobCreationHandler({
  db,
  queues,
  guard,
  createIdempotently,
}: Dependencies): Handlers<'createJob'> {
  const submitJob = createJobCreator({ db, queues });
  return {
    createJob(context) {
      const { workspaceId, body, rawBody, res } = context;
      const job = buildNewJob({ workspaceId, body, jsonSchema: rawBody.sources.get('json_schema')!.text }, guard);
      return createIdempotently(context, serializeJob({ ...job, ...INITIAL_JOB_STATE }), async (idempotencyRecord) => {
        const wasCreated = await submitJob(job, () => createJob(db, job, idempotencyRecord));
        if (wasCreated) res.locals.ids.job_id = job.id;
        return wasCreated;
      });
    },
  };
}
