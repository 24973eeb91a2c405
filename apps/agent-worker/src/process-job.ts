import { randomUUID } from 'node:crypto';
import { isUuid } from '@trawl/contract/fields';
import { type ClaimedJob, claimJob } from '@trawl/db/claim-job';
import type { Db } from '@trawl/db/client';
import { finishJob } from '@trawl/db/finish-job';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import { writeSteps } from '@trawl/db/write-steps';
import type { JobSubscriber } from '@trawl/queue/job-subscriber';
import type { Queues } from '@trawl/queue/queues';
import type { Log } from '@trawl/service/log';
import type { Heartbeats } from './heartbeats.ts';
import type { JobMetrics } from './job-metrics.ts';
import { findJobBaseline } from './monitor-baseline.ts';
import { createPostgresPlanStore } from './postgres-plan-store.ts';
import { type ExecuteJob, WORKER_ERRORS } from './run-extraction.ts';
import { createTraceWriter } from './trace-writer.ts';

export interface JobDependencies {
  db: Db;
  queues: Queues;
  subscriber: JobSubscriber;
  executeJob: ExecuteJob;
  heartbeats: Heartbeats;
  metrics: JobMetrics;
  log: Log;
}

/** Claims job `id` if it is still queued, runs it and stores the outcome. `abortSignal` fails the job early. */
export async function processJob(dependencies: JobDependencies, id: string, abortSignal: AbortSignal): Promise<void> {
  // A queue entry added manually by an operator can have any id.
  if (!isUuid(id)) return;
  const claimId = randomUUID();
  const job = await retryWhileUnavailable(() => claimJob(dependencies.db, id, claimId));
  if (!job) return;

  // The Redis notification reports a cancellation quickly but can be lost; the heartbeat is the fallback.
  const endedController = new AbortController();
  const unsubscribe = dependencies.subscriber.subscribe(
    job.id,
    (notification) => notification === 'ended' && endedController.abort(),
  );
  const unregisterHeartbeat = dependencies.heartbeats.registerJob(job.id, () => endedController.abort());
  try {
    await runClaimedJob(dependencies, job, AbortSignal.any([endedController.signal, abortSignal]));
  } finally {
    unsubscribe();
    unregisterHeartbeat();
  }
}

async function runClaimedJob(dependencies: JobDependencies, job: ClaimedJob, signal: AbortSignal): Promise<void> {
  const { db, queues, executeJob, metrics } = dependencies;
  const log = dependencies.log.child({ job_id: job.id, workspace_id: job.workspaceId });
  const startedAt = performance.now();
  metrics.recordStart(job.waitedS);
  log.debug('job started');

  const trace = createTraceWriter((steps) => writeSteps(db, job.id, steps).then(() => queues.publishJobStep(job.id)));
  const planStore = createPostgresPlanStore(job, { db, metrics, log });
  const baseline = await findJobBaseline(db, job.monitorId);
  let jobOutcome = await executeJob({ ...job, baseline }, { signal, planStore, onStep: trace.addStep }, log);
  const pendingSteps = trace.close();

  const finishedJob = await retryWhileUnavailable(() => finishJob(db, job.id, jobOutcome, pendingSteps)).catch(
    (err: unknown) => {
      log.error({ err }, 'could not store the outcome');
      jobOutcome = { status: 'failed', error: WORKER_ERRORS.internal, usage: jobOutcome.usage };
      return retryWhileUnavailable(() => finishJob(db, job.id, jobOutcome, []));
    },
  );
  queues.publishJobEnded(finishedJob ?? job);

  const durationMs = Math.round(performance.now() - startedAt);
  const outcome = finishedJob ? jobOutcome.status : 'discarded';
  const error = finishedJob && jobOutcome.status === 'failed' ? jobOutcome.error : undefined;
  metrics.recordEnd(outcome, durationMs / 1000, jobOutcome.usage);
  log.info({ outcome, error, ms: durationMs, usage: jobOutcome.usage }, 'job ended');
}
