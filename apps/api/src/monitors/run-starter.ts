import { RUN_ERRORS } from '@trawl/contract/monitors';
import type { Db } from '@trawl/db/client';
import { createCrawl } from '@trawl/db/create-crawl';
import { createJob } from '@trawl/db/create-job';
import type { Monitor, MonitorRun } from '@trawl/db/generated/client';
import type { IdempotencyRecord } from '@trawl/db/idempotency';
import { type StartResult, startRun } from '@trawl/db/monitors/run-transitions';
import { findWebhook } from '@trawl/db/webhooks';
import type { Guard } from '@trawl/egress/guard';
import type { Queues } from '@trawl/queue/queues';
import { v7 as uuidv7 } from 'uuid';
import { createCrawlCreator } from '../crawls/create-crawl.ts';
import { ApiError } from '../http/api-error.ts';
import { createJobCreator } from '../jobs/create-job.ts';
import { buildSubject, type NewSubject } from './build-subject.ts';

/** A run that is not stored yet. A failed one has no subject. */
export interface PreparedRun {
  monitor: Monitor;
  run: MonitorRun;
  subject?: NewSubject;
}

export interface StartOptions {
  idempotencyRecord?: IdempotencyRecord | null;
  nextRunAt?: Date;
}

export interface RunStarter {
  prepareRun(monitor: Monitor, scheduledAt: Date | null): Promise<PreparedRun>;
  /** Stores the run and enqueues its job or crawl. Throws `QUEUE_FULL` as their own routes do. */
  startRun(prepared: PreparedRun, options: StartOptions): Promise<StartResult['kind']>;
}

export function createRunStarter({ db, queues, guard }: { db: Db; queues: Queues; guard: Guard }): RunStarter {
  const submitJob = createJobCreator({ db, queues });
  const submitCrawl = createCrawlCreator({ db, queues });

  return {
    async prepareRun(monitor, scheduledAt) {
      const run = buildRun(monitor, scheduledAt);
      if (run.remainingTokens <= 0) return failRun({ monitor, run }, RUN_ERRORS.tokenBudget);
      try {
        const subject = buildSubject(monitor, guard);
        subject.tokenBudget = Math.min(subject.tokenBudget ?? Infinity, run.remainingTokens);
        // Deleting a webhook does not stop the monitors whose job or crawl names it.
        const { webhookId, workspaceId } = subject;
        if (webhookId && !(await findWebhook(db, { id: webhookId, workspaceId }))) subject.webhookId = null;
        return { monitor, subject, run: { ...run, ['seeds' in subject ? 'crawlId' : 'jobId']: subject.id } };
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        return failRun({ monitor, run }, error.message);
      }
    },

    async startRun({ monitor, run, subject }, { idempotencyRecord = null, nextRunAt }) {
      let resultKind: StartResult['kind'] = 'stale';
      async function insertRun(insertSubject?: Parameters<typeof startRun>[2]): Promise<boolean> {
        const result = await startRun(db, { monitor, run, nextRunAt, idempotencyRecord }, insertSubject);
        if (result.kind === 'started' && result.event) queues.enqueueEvent(result.event);
        return (resultKind = result.kind) === 'started';
      }
      if (!subject) await insertRun();
      else if ('seeds' in subject) await submitCrawl(subject, () => insertRun((tx) => createCrawl(tx, subject, null)));
      else await submitJob(subject, () => insertRun((tx) => createJob(tx, subject, null)));
      return resultKind;
    },
  };
}

export function failRun({ monitor, run }: PreparedRun, error: string): PreparedRun {
  return { monitor, run: { ...run, status: 'failed', error, jobId: null, crawlId: null, completedAt: run.createdAt } };
}

function buildRun(
  { id, hasBaseline, dailyTokenBudget, spentTokens, spentOn }: Monitor,
  scheduledAt: Date | null,
): MonitorRun {
  const createdAt = new Date();
  const isSpentToday = spentOn?.toISOString().slice(0, 10) === createdAt.toISOString().slice(0, 10);
  return {
    id: uuidv7(),
    monitorId: id,
    status: 'running',
    jobId: null,
    crawlId: null,
    isBaseline: !hasBaseline,
    addedCount: 0,
    removedCount: 0,
    changedCount: 0,
    error: null,
    remainingTokens: dailyTokenBudget - (isSpentToday ? spentTokens : 0),
    hasPausedMonitor: false,
    cursor: null,
    leasedUntil: null,
    attempts: 0,
    scheduledAt,
    createdAt,
    completedAt: null,
  };
}
