import { isUuid } from '@trawl/contract/fields';
import type { Db } from '@trawl/db/client';
import { findQueuedJob, markJobDeferred } from '@trawl/db/defer-job';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import type { AttemptFailure } from '@trawl/llm/errors';
import { probeModel } from '@trawl/llm/probe';
import type { Model } from '@trawl/llm/shared-model';
import { promoteDeferredJobs } from '@trawl/queue/deferral';
import type { Queues } from '@trawl/queue/queues';
import { ignoreOutage } from '@trawl/queue/redis';
import { getTierModel, type Models } from '@trawl/runner/models';
import type { Log } from '@trawl/service/log';
import { Counter, Gauge, type Registry } from '@trawl/service/metrics';
import { startPeriodicTask } from '@trawl/service/periodic-task';
import type { JobSlots } from './job-slots.ts';
import { createModelHealth, type ModelHealth } from './model-health.ts';
import type { ExecuteJob } from './run-extraction.ts';

const CHECK_INTERVAL_MS = 500;
const PROBE_TIMEOUT_MS = 30_000;

export interface ModelOutageOptions {
  /** Undefined if no model is configured. */
  models: Models | undefined;
  db: Db;
  queues: Queues;
  jobSlots: JobSlots;
  log: Log;
  registry: Registry;
}

/** Defers the jobs of an unavailable model, so that they occupy no worker slots until it responds again. */
export interface ModelOutages {
  /** Returns true if job `id` must stay queued, and then exempts it from the queued timeout. */
  deferJob: (id: string) => Promise<boolean>;
  /** Wraps `executeJob` to record its model requests, and to suspend a job that is retrying during an outage. */
  monitorJobs(executeJob: ExecuteJob): ExecuteJob;
  /** Returns the health of the model of `tier`, which is probed frequently if it is down. */
  watchModel: (tier: string) => ModelHealth | undefined;
  stop(): Promise<void>;
}

interface ModelState {
  model: Model;
  health: ModelHealth;
  hasDeferredJobs: boolean;
}

export function startModelOutages({ models, db, queues, jobSlots, log, registry }: ModelOutageOptions): ModelOutages {
  const states = [...new Set(Object.values(models ?? {}).map(({ model }) => model))].map((model): ModelState => ({
    model,
    health: createModelHealth(log.child({ model: model.modelId })),
    hasDeferredJobs: false,
  }));
  const getState = (tier: string): ModelState | undefined =>
    states.find(({ model }) => model === getTierModel(models, tier)?.model);
  const deferredCounter = registerMetrics(states, registry);
  const stopController = new AbortController();

  async function checkRecovery(state: ModelState): Promise<void> {
    if (state.health.claimProbe(state.hasDeferredJobs)) {
      const signal = AbortSignal.any([stopController.signal, AbortSignal.timeout(PROBE_TIMEOUT_MS)]);
      state.health.recordAttempt(await probeModel(state.model, signal));
    }
    if (state.health.isDown || !state.hasDeferredJobs) return;
    state.hasDeferredJobs = false;
    await ignoreOutage(queues.redis, promoteDeferredJobs(queues));
  }

  const recoveryTasks = states.map((state) =>
    startPeriodicTask(`the outage check of ${state.model.modelId}`, CHECK_INTERVAL_MS, log, () => checkRecovery(state)),
  );

  return {
    async deferJob(id) {
      if (!isUuid(id) || !states.some(({ health }) => health.isDown)) return false;
      const job = await retryWhileUnavailable(() => findQueuedJob(db, id));
      const state = job && getState(job.modelTier);
      if (!state?.health.isDown) return false;
      if (await retryWhileUnavailable(() => markJobDeferred(db, id)))
        deferredCounter.inc({ model: state.model.modelId });
      state.hasDeferredJobs = true;
      return true;
    },

    monitorJobs: (executeJob) => async (job, hooks, jobLog) => {
      const health = getState(job.modelTier)?.health;
      if (!health) return executeJob(job, hooks, jobLog);
      let suspension: PromiseWithResolvers<void> | undefined;
      const onModelAttempt = (failure: AttemptFailure | undefined): void => {
        health.recordAttempt(failure);
        if (!health.isDown) {
          suspension?.resolve();
          suspension = undefined;
        } else if (!suspension) {
          suspension = Promise.withResolvers();
          void jobSlots.suspendJob(job.id, suspension.promise);
        }
      };
      try {
        return await executeJob(
          { ...job, hasModelResponded: health.hasResponded },
          { ...hooks, onModelAttempt },
          jobLog,
        );
      } finally {
        suspension?.resolve();
      }
    },

    watchModel(tier) {
      const state = getState(tier);
      if (state?.health.isDown) state.hasDeferredJobs = true;
      return state?.health;
    },

    async stop() {
      stopController.abort();
      await Promise.all(recoveryTasks.map((task) => task.stop()));
    },
  };
}

/** Returns the counter of deferred jobs. */
function registerMetrics(states: ModelState[], registry: Registry): Counter {
  const options = { labelNames: ['model'], registers: [registry] };
  const availabilityGauge: Gauge = new Gauge({
    ...options,
    name: 'trawl_model_available',
    help: '0 while this worker leaves the jobs of the model queued, and otherwise 1',
    collect() {
      for (const { model, health } of states) availabilityGauge.set({ model: model.modelId }, health.isDown ? 0 : 1);
    },
  });
  return new Counter({ ...options, name: 'trawl_jobs_deferred_total', help: 'Jobs left queued during a model outage' });
}
