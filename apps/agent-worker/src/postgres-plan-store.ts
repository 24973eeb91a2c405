import { normalizeLocale } from '@trawl/contract/locale';
import type { ClaimedJob } from '@trawl/db/claim-job';
import type { Db } from '@trawl/db/client';
import {
  findSavedPlan,
  incrementPlanCounter,
  type PlanKey,
  recordFailedAudit,
  savePlan,
  tryAcquirePlanLease,
} from '@trawl/db/write-plans';
import type { PlanEvent, PlanStore } from '@trawl/runner/plans/plan-store';
import type { Log } from '@trawl/service/log';
import type { JobMetrics } from './job-metrics.ts';

const EVENT_COUNTERS = { replay: 'replayCount', fallback: 'fallbackCount', audit_passed: 'auditCount' } as const;

interface PlanStoreDependencies {
  db: Db;
  metrics: JobMetrics;
  log: Log;
}

export interface OriginPlanStore extends PlanStore {
  recordEvent(event: PlanEvent, count?: number): Promise<void>;
}

/** Returns undefined unless `job` asks for plans, has a seed and uses a model. */
export function createPostgresPlanStore(job: ClaimedJob, dependencies: PlanStoreDependencies): PlanStore | undefined {
  const origin = URL.parse(job.suggestedUrls[0] ?? '')?.origin;
  if (!job.reusePlans || job.modelTier === 'none' || origin === undefined) return undefined;
  return createOriginPlanStore(job, origin, dependencies);
}

/** Returns the store of the plan for `origin` and the question of `job`, which is a crawl if `isCrawl` is set. */
export function createOriginPlanStore(
  job: Pick<ClaimedJob, 'id' | 'workspaceId' | 'description' | 'jsonSchema' | 'locale'> & { isCrawl?: boolean },
  origin: string,
  { db, metrics, log }: PlanStoreDependencies,
): OriginPlanStore {
  const { workspaceId, description, jsonSchema } = job;
  const key: PlanKey = {
    workspaceId,
    origin,
    description,
    jsonSchema,
    locale: job.locale && (normalizeLocale(job.locale) ?? null),
  };

  /** A plan only saves model calls, so a database error must not fail the job. */
  function recoverWith<T>(fallback: T): (err: unknown) => T {
    return (err) => {
      log.warn({ err, origin }, 'could not access the plan');
      return fallback;
    };
  }

  function storeEvent(event: PlanEvent, count: number): Promise<void> {
    if (event.kind !== 'audit_failed') return incrementPlanCounter(db, key, EVENT_COUNTERS[event.kind], count);
    log.warn({ origin, reason: event.reason }, 'a plan failed its audit and was suspended');
    const sourceIds = job.isCrawl ? { job_id: null, crawl_id: job.id } : { job_id: job.id, crawl_id: null };
    return recordFailedAudit(db, key, { at: new Date().toISOString(), ...sourceIds, reason: event.reason });
  }

  return {
    async loadPlan() {
      const savedPlan = await findSavedPlan(db, key).catch(recoverWith(null));
      if (!savedPlan) return null;
      const { data, ...fields } = savedPlan;
      return { ...fields, dataJson: data };
    },
    savePlan({ baseRevision, status, formatVersion, dataJson, locators }) {
      const content = { status, formatVersion, data: dataJson, locators: JSON.stringify(locators), sourceId: job.id };
      return savePlan(db, key, baseRevision ?? 0, content).catch(recoverWith(false));
    },
    tryAcquireLease: () => tryAcquirePlanLease(db, key, job.id).catch(recoverWith(true)),
    recordEvent(event, count = 1) {
      metrics.recordPlanEvent(event.kind, count);
      log.debug({ origin, ...event }, 'plan event');
      return storeEvent(event, count).catch(recoverWith(undefined));
    },
  };
}
