import { isUnsatisfiedError, JobError } from '@trawl/agent/job-error';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { toSingleLine } from '@trawl/contract/text';
import type { PlanStore } from '../plans/plan-store.ts';
import { createRecordingLoader } from '../plans/recording-loader.ts';
import type { Replay } from '../plans/replay-plan.ts';
import { selectStrategy } from '../run-job.ts';
import { observeDerivedPaths } from '../strategies/monitor.ts';
import { runAndLearn } from '../strategies/plan.ts';
import type { Strategy, StrategyContext } from '../strategies/strategy.ts';
import type { PageRun } from './page-run.ts';
import type { PageVerdict } from './types.ts';
import { createDeferral, createFailure, createSkip, VerdictError } from './verdicts.ts';

const TOKEN_RETRY_DELAY_MS = 1000;
const MIN_SPARE_TOKENS = 4000;
const MAX_REASON_CHARS = 300;
const TOKEN_BUDGET_ERROR = "the crawl's token budget ran out";

/** Runs the agent on the page, and refines the plan if there is one. With `audited`, compares the answer with it. */
export async function askModel(run: PageRun, context: StrategyContext, audited?: Replay): Promise<PageVerdict> {
  const { request, hooks, services, plans, page, usageMeter } = run;
  const tokenBudget = await hooks.reserveTokens(page.url, context.signal);
  if (tokenBudget === undefined)
    throw new VerdictError(createDeferral('other pages have reserved the remaining tokens', TOKEN_RETRY_DELAY_MS));
  if (tokenBudget <= 0) throw new VerdictError(createFailure('token_budget', TOKEN_BUDGET_ERROR));

  const strategy = selectStrategy({ ...request, ...run.task, tokenBudget }, hooks, services, usageMeter);
  const runAgent = observeDerivedPaths(strategy, (paths) => (run.derivedPaths = paths));

  function runStrategy(): ReturnType<Strategy> {
    if (!plans) return runAgent(context);
    const recorder = createRecordingLoader(context.loader, page.url);
    const store: PlanStore = {
      ...plans.store,
      recordEvent(event) {
        if (audited) run.details.verifications.push({ kind: 'audit', hasPassed: event.kind === 'audit_passed' });
        return plans.store.recordEvent(event);
      },
    };
    return runAndLearn({ store, runAgent, recorder, audited }, { ...context, loader: recorder.loader });
  }

  try {
    return { status: 'succeeded', ...(await runStrategy()) };
  } catch (error) {
    // Near its limit the model is told to finish, so a missing answer then shows nothing about the page.
    const isNearLimit = usageMeter.spentTokens + usageMeter.lastCallTokens + MIN_SPARE_TOKENS > tokenBudget;
    const isBudgetError = error instanceof JobError && error.message === JOB_ERRORS.budget;
    const isOutOfTokens = isBudgetError
      ? isNearLimit || usageMeter.spentTokens === 0
      : isNearLimit && isUnsatisfiedError(error);
    if (isOutOfTokens && tokenBudget < services.settings.TRAWL_JOB_MAX_TOKENS)
      throw new VerdictError(createFailure('token_budget', TOKEN_BUDGET_ERROR));
    if (!isUnsatisfiedError(error)) throw error;
    const reason = error.detail ? `: ${toSingleLine(error.detail, MAX_REASON_CHARS)}` : '';
    return createSkip('no_record', `the model found no answer on the page${reason}`);
  }
}
