import { JobError } from '@trawl/agent/job-error';
import type { Answer } from '@trawl/agent/task';
import type { Transcript } from '@trawl/agent/transcript';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { findDifferences } from '@trawl/extract/plans/compare-values';
import { canReplay, type Plan } from '@trawl/extract/plans/plan';
import { createRejection, type Rejection } from '@trawl/extract/plans/replay-value';
import { isAuditDue } from '../plans/audit-schedule.ts';
import { buildDemonstration } from '../plans/build-demonstration.ts';
import { updatePlan, waitForPlan } from '../plans/plan-repository.ts';
import type { PlanStore } from '../plans/plan-store.ts';
import { createRecordingLoader, type RecordingLoader } from '../plans/recording-loader.ts';
import { type RefinementInput, refinePlan } from '../plans/refine-plan.ts';
import { type Replay, replayPlan, traceReplay } from '../plans/replay-plan.ts';
import type { Strategy, StrategyContext } from './strategy.ts';

export interface PlanStrategyOptions {
  store: PlanStore;
  runAgent: Strategy;
  /** Called if the answer was produced by a replay. */
  onReplay: () => void;
}

/** Plan refinement must not cause a timeout in a job that already has its result. */
const MIN_LEARNING_TIME_MS = 5000;
/** With fewer examples, an answer that the plan reproduces still widens its sample texts and known blocks. */
const SUFFICIENT_EXAMPLE_COUNT = 4;
const MAX_REPORTED_POINTERS = 5;

/** Replays the stored plan if it can answer the seed. Otherwise runs the agent, and refines the plan with its answer. */
export function createPlanStrategy({ store, runAgent, onReplay }: PlanStrategyOptions): Strategy {
  return async (jobContext) => {
    const [seedUrl, otherSeedUrl] = jobContext.task.seeds;
    if (seedUrl === undefined || otherSeedUrl !== undefined) return runAgent(jobContext);
    const recorder = createRecordingLoader(jobContext.loader, seedUrl);
    const context = { ...jobContext, loader: recorder.loader };
    await context.validateSeeds();

    const { plan, stored } = await waitForPlan(store, context);
    const replay = canReplay(plan) ? await tryReplay(plan, seedUrl, context) : undefined;
    recorder.reuseSeed();
    if (replay?.kind !== 'replayed') {
      if (replay) context.trace.reportProgress(`The plan was not used: ${replay.reason}`);
      if (replay) await store.recordEvent({ kind: 'fallback', reason: replay.reason });
      return runAndLearn({ store, runAgent, recorder }, context);
    }
    // The lease keeps concurrent jobs from all performing the same audit.
    if (stored && isAuditDue(stored) && (await store.tryAcquireLease()))
      return runAndLearn({ store, runAgent, recorder, audited: replay }, context);
    await store.recordEvent({ kind: 'replay' });
    traceReplay(replay, context);
    onReplay();
    return replay.answer;
  };
}

export async function tryReplay(plan: Plan, seedUrl: string, context: StrategyContext): Promise<Replay | Rejection> {
  try {
    return await replayPlan(plan, seedUrl, context);
  } catch {
    // If the error came from the loader, it recurs in the agent, which reports it.
    context.signal.throwIfAborted();
    return createRejection('the plan could not be applied');
  }
}

/** Runs the agent and refines the plan with its answer. With `audited`, also compares the answer with that replay. */
export async function runAndLearn(
  {
    store,
    runAgent,
    recorder,
    audited,
  }: Omit<PlanStrategyOptions, 'onReplay'> & { recorder: RecordingLoader; audited?: Replay | undefined },
  context: StrategyContext,
): Promise<Answer> {
  const saveRefinement = (refinementInput: RefinementInput): Promise<void> =>
    updatePlan(store, (plan) => refinePlan(plan, refinementInput, context.task));
  const run: { transcript?: Transcript; hasWarnings: boolean } = { hasWarnings: false };

  /** The suspension is saved before learning, which may be slow or be skipped. */
  async function recordAudit(failureReason: string | undefined): Promise<void> {
    if (failureReason) await saveRefinement({ suspensionCause: 'failed_audit' });
    await store.recordEvent(failureReason ? { kind: 'audit_failed', reason: failureReason } : { kind: 'audit_passed' });
  }

  const answer = await runAgent({
    ...context,
    onTranscript: (transcript) => (run.transcript = transcript),
    addWarning(warning) {
      run.hasWarnings = true;
      context.addWarning(warning);
    },
  }).catch(async (error: unknown) => {
    if (error instanceof JobError && error.message === JOB_ERRORS.unsatisfied)
      await (audited ? recordAudit('the model found no answer') : saveRefinement({}));
    throw error;
  });

  const differences = audited ? findDifferences(audited.answer.result, answer.result) : [];
  const failureReason =
    differences.length > 0
      ? `the model's answer differs at ${differences.slice(0, MAX_REPORTED_POINTERS).join(', ')}`
      : undefined;
  if (audited) await recordAudit(failureReason);
  // Induction costs as much as hundreds of a crawl's replays, and the plan already reproduces this answer.
  const needsNoExample =
    audited && (context.task.isCrawlPage || audited.template.examples.length >= SUFFICIENT_EXAMPLE_COUNT);
  if (needsNoExample && !failureReason && !run.transcript?.derivedPaths.length) return answer;
  try {
    const { transcript, hasWarnings } = run;
    const isDerived = Boolean(transcript?.derivedPaths.length);
    const canLearn = transcript && !isDerived && !hasWarnings && context.deadline - Date.now() > MIN_LEARNING_TIME_MS;
    const demonstration = canLearn ? await buildDemonstration(answer, transcript, recorder, context) : undefined;
    await saveRefinement({
      demonstration: demonstration && {
        ...demonstration,
        auditedExample: failureReason ? audited?.template.examples.at(-1) : undefined,
      },
      suspensionCause: isDerived ? 'derived_value' : failureReason ? 'failed_audit' : undefined,
    });
  } catch (error) {
    context.trace.reportProgress(`The plan was not updated: ${error instanceof Error ? error.name : 'unknown error'}`);
  }
  return answer;
}
