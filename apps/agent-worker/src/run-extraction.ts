import { JOB_ERRORS } from '@trawl/contract/errors';
import type { Warning } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import { LIMITS } from '@trawl/contract/limits';
import { normalizeLocale, normalizeTimezone } from '@trawl/contract/locale';
import type { Evidence } from '@trawl/contract/trace';
import { completeUsage } from '@trawl/contract/usage';
import type { ClaimedJob } from '@trawl/db/claim-job';
import type { JobOutcome } from '@trawl/db/finish-job';
import type { StoredOutcome } from '@trawl/db/monitors/baseline';
import type { JobRequest, Runner, RunHooks } from '@trawl/runner/runner';
import type { PreviousRun } from '@trawl/runner/strategies/monitor';

export const WORKER_ERRORS = {
  tooLarge: `result is larger than the limit of ${LIMITS.resultBytes / 2 ** 20} MiB; ask for fewer rows or fields`,
  outOfMemory: (limit: string) => `the job ran out of memory (its limit is ${limit}); ask for fewer rows or pages`,
  internal: 'the job met an internal error; the worker has logged its cause',
} as const;

type ErrorLog = { error(fields: { err: unknown }, message: string): void };

export type RunnableJob = ClaimedJob &
  Pick<JobRequest, 'hasModelResponded'> & {
    /** The outcome of the previous run of the job's monitor. */
    baseline?: StoredOutcome | undefined;
  };

/** Runs a claimed job to its outcome. Never rejects. */
export type ExecuteJob = (job: RunnableJob, hooks: RunHooks, log: ErrorLog) => Promise<JobOutcome>;

/** Runs `job`, and fails it if the result exceeds `LIMITS.resultBytes` or violates the schema. Never rejects. */
export async function runExtraction(
  runner: Runner,
  job: RunnableJob,
  hooks: RunHooks,
  log: ErrorLog,
): Promise<JobOutcome> {
  let usage = completeUsage({}, job.modelTier);
  let warnings: Warning[] = [];
  const createFailure = (error: string): JobOutcome => ({ status: 'failed', error, usage, warnings });
  try {
    const request = buildJobRequest(job);
    const outcome = await runner.runJob(request, hooks);
    ({ usage, warnings } = outcome);
    if (outcome.status === 'failed') {
      // The signal also aborts when the job is already terminal, but `finishJob` then discards this outcome.
      if (hooks.signal.aborted) return createFailure(JOB_ERRORS.shutDown);
      if (outcome.cause !== undefined) log.error({ err: outcome.cause }, 'the runner failed with an unexpected error');
      return createFailure(outcome.error);
    }
    const resultJson = JSON.stringify(outcome.result);
    if (Buffer.byteLength(resultJson) > LIMITS.resultBytes) return createFailure(WORKER_ERRORS.tooLarge);
    if (!(await runner.isValidResult(request.schema, outcome.result))) return createFailure(JOB_ERRORS.invalidResult);
    const { evidence, sources, readState } = outcome;
    const pageState = readState && JSON.stringify(readState);
    return { status: 'succeeded', resultJson, evidence, sources, pageState, usage, warnings };
  } catch (err) {
    log.error({ err }, 'the job failed with an unexpected error');
    return createFailure(WORKER_ERRORS.internal);
  }
}

function buildJobRequest(job: RunnableJob): JobRequest {
  return {
    jobId: job.id,
    workspaceId: job.workspaceId,
    description: job.description,
    schema: JSON.parse(job.jsonSchema) as JsonObject,
    seeds: job.suggestedUrls,
    tier: job.modelTier,
    timeoutS: job.timeoutS,
    hasModelResponded: job.hasModelResponded,
    locale: job.locale === null ? undefined : normalizeLocale(job.locale),
    timezone: job.timezone === null ? undefined : normalizeTimezone(job.timezone),
    tokenBudget: job.tokenBudget ?? undefined,
    monitor: job.monitorId ? { previousRun: job.baseline && parsePreviousRun(job.baseline) } : undefined,
  };
}

function parsePreviousRun({ pageState, result, evidence, sources = [], warnings, method }: StoredOutcome): PreviousRun {
  return {
    state: JSON.parse(pageState ?? '{}') as PreviousRun['state'],
    answer: {
      result: JSON.parse(result ?? '{}') as JsonObject,
      evidence: JSON.parse(evidence ?? '[]') as Evidence[],
      sources,
    },
    warnings: JSON.parse(warnings ?? '[]') as Warning[],
    isReplayed: method === 'plan',
  };
}
