import { addAbortListener } from 'node:events';
import { createBudgetError, JobError } from '@trawl/agent/job-error';
import type { Answer } from '@trawl/agent/task';
import { createTrace } from '@trawl/agent/trace';
import type { Usage } from '@trawl/contract/jobs';
import { toSingleLine } from '@trawl/contract/text';
import { completeUsage } from '@trawl/contract/usage';
import type { Guard } from '@trawl/egress/guard';
import { LoaderUnavailableError } from '@trawl/fetch/errors';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import { ModelError } from '@trawl/llm/errors';
import { createUsageMeter, type UsageMeter } from '@trawl/llm/usage';
import { SchemaError } from '@trawl/schema/errors';
import type { SchemaValidator } from '@trawl/schema/validator';
import { createLazyPageLoader } from './lazy-page-loader.ts';
import { getTierModel, type Models } from './models.ts';
import type { ReadState } from './revalidation/read-state.ts';
import type { JobRequest, Outcome, RunHooks } from './runner.ts';
import { reportSeedRedirects } from './seed-redirects.ts';
import { normalizeSeedUrls, validateSeedUrls } from './seeds.ts';
import { getMissingModelSetting, type RunnerSettings } from './settings.ts';
import { createAgentStrategy } from './strategies/agent.ts';
import { createMonitorStrategy } from './strategies/monitor.ts';
import { createPlanStrategy } from './strategies/plan.ts';
import type { Strategy } from './strategies/strategy.ts';
import { runStructuredDataStrategy } from './strategies/structured-data.ts';
import { createWarningCollector } from './warnings.ts';

export interface RunnerServices {
  browser: Pick<PageLoaderFactory, 'openSession'>;
  guard: Pick<Guard, 'resolveAllowedIps'>;
  settings: RunnerSettings;
  validator: SchemaValidator;
  /** Undefined if no model is configured. */
  models: Models | undefined;
}

const INTERNAL_ERROR = 'the agent met an internal error';

/** Runs a job with a timeout of `request.timeoutS`. Converts every error to a failed outcome. */
export async function runJob(request: JobRequest, hooks: RunHooks, services: RunnerServices): Promise<Outcome> {
  const { browser, guard, validator, models } = services;
  const {
    jobId,
    workspaceId,
    tier,
    timeoutS,
    monitor,
    hasModelResponded: _hasModelResponded,
    ...requestedTask
  } = request;
  const deadline = Date.now() + timeoutS * 1000;
  const abortController = new AbortController();
  const { signal } = abortController;
  const trace = createTrace((step) => {
    hooks.onStep(step);
    hooks.onUsage?.(getUsage());
  }, signal);
  const loader = createLazyPageLoader(browser, signal, {
    jobId,
    workspaceId,
    deadline,
    locale: request.locale,
    timezone: request.timezone,
  });
  const usageMeter = createUsageMeter();
  const { addWarning, getWarnings } = createWarningCollector();

  let isReplayed = false;
  let monitorFields: { readState: ReadState } | undefined;

  const getUsage = (): Usage =>
    completeUsage(
      {
        model: getTierModel(models, tier)?.model.modelId ?? null,
        ...usageMeter.totals,
        pages: loader.pagesLoaded,
        ...(isReplayed && { method: 'plan' }),
      },
      tier,
    );

  /** Wraps `agentStrategy`, so that the monitor's previous answer and then a plan are tried first. */
  function addReuse(agentStrategy: Strategy): Strategy {
    const { planStore: store } = hooks;
    const createStrategy = (runAgent: Strategy): Strategy =>
      store ? createPlanStrategy({ store, runAgent, onReplay: () => (isReplayed = true) }) : runAgent;
    if (!monitor) return createStrategy(agentStrategy);
    return createMonitorStrategy({
      ...monitor,
      runAgent: agentStrategy,
      createStrategy,
      isRepeatable: () => request.seeds.length > 0 && getUsage().search_count === 0,
      onState(readState, isUnchanged) {
        monitorFields = { readState };
        isReplayed ||= isUnchanged && monitor.previousRun?.isReplayed === true;
      },
    });
  }

  async function runExtraction(): Promise<Answer> {
    const task = { ...requestedTask, seeds: normalizeSeedUrls(request.seeds) };
    await validator.compile(task.schema);
    const tierStrategy = selectStrategy(request, hooks, services, usageMeter);
    const runStrategy = tier === 'none' ? tierStrategy : addReuse(tierStrategy);
    signal.throwIfAborted();
    const validateSeeds = (): Promise<void> => validateSeedUrls(task.seeds, guard);
    const seedLoader = reportSeedRedirects(loader, task.seeds, addWarning);
    return runStrategy({ task, signal, deadline, trace, addWarning, loader: seedLoader, validator, validateSeeds });
  }

  // The race settles immediately on timeout or cancellation; the abort in `finally` then stops pending operations.
  const interruption = Promise.withResolvers<never>();
  const timer = setTimeout(() => interruption.reject(createBudgetError(`The ${timeoutS} s ran out.`)), timeoutS * 1000);
  const cancelListener = addAbortListener(hooks.signal, () => interruption.reject(new JobError('the job was stopped')));
  try {
    const answer = await Promise.race([interruption.promise, runExtraction()]);
    return { status: 'succeeded', ...answer, ...monitorFields, usage: getUsage(), warnings: getWarnings() };
  } catch (cause) {
    const failure = toFailure(cause);
    const detail = cause instanceof JobError && cause.detail ? `: ${cause.detail}` : '';
    trace.recordStep({ action: 'fail', summary: toSingleLine(failure.error + detail, 1000) });
    return { status: 'failed', ...failure, usage: getUsage(), warnings: getWarnings() };
  } finally {
    clearTimeout(timer);
    cancelListener[Symbol.dispose]();
    abortController.abort();
    void loader.close();
  }
}

export function selectStrategy(
  { tier, timeoutS, tokenBudget = Infinity, hasModelResponded: hasResponded }: JobRequest,
  { onModelAttempt: onAttempt }: Pick<RunHooks, 'onModelAttempt'>,
  { settings, models }: Pick<RunnerServices, 'settings' | 'models'>,
  usageMeter: UsageMeter,
): Strategy {
  if (tier === 'none') return runStructuredDataStrategy;
  const tierModel = getTierModel(models, tier);
  if (!tierModel) {
    const setting = getMissingModelSetting(settings);
    throw new JobError(`no model is configured: set ${setting} for the worker, or use model_tier "none"`);
  }
  const maxTokens = Math.min(tokenBudget, settings.TRAWL_JOB_MAX_TOKENS);
  return createAgentStrategy({ ...tierModel, settings, timeoutS, maxTokens, usageMeter, hasResponded, onAttempt });
}

/** Exposes only the messages of known error classes, and includes `cause` if the operator should see it in the log. */
export function toFailure(cause: unknown): { error: string; cause?: unknown } {
  if (cause instanceof JobError || cause instanceof ModelError || cause instanceof SchemaError) {
    return { error: cause.message };
  }
  return { error: cause instanceof LoaderUnavailableError ? cause.message : INTERNAL_ERROR, cause };
}
