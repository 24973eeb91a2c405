import { type Demonstration, learnDemonstration } from '@trawl/extract/plans/learn-plan';
import { canReplay, createEmptyPlan, type Plan } from '@trawl/extract/plans/plan';
import type { PlanTask } from '@trawl/extract/plans/task-conditions';
import { MAX_AWAITED_ANSWERS } from './plan-repository.ts';

/** The input to plan refinement from one agent run. */
export interface RefinementInput {
  /** Undefined if the agent found no answer, or a plan could not repeat it. */
  demonstration?: Demonstration;
  suspensionCause?: NonNullable<Plan['suspension']>['cause'];
}

/** The number of answers that end a suspension, since a model may mark a value as derived only in some runs. */
const SUSPENSION_ANSWER_COUNTS = { failed_audit: 2, derived_value: 20 };
/** A plan that cannot replay after `answerCount` answers probably never will, so it learns only from one per `interval`. */
const LEARNING_BACKOFF = { answerCount: 16, interval: 5 };

/** Returns `plan` itself if the refinement changes nothing. */
export function refinePlan(
  plan: Plan,
  { demonstration, suspensionCause: cause }: RefinementInput,
  task: PlanTask,
): Plan {
  const answerCount = plan.answerCount + 1;
  const remainingAnswers = (plan.suspension?.remainingAnswers ?? 0) - Number(demonstration !== undefined);
  const suspension = cause
    ? { cause, remainingAnswers: SUSPENSION_ANSWER_COUNTS[cause] }
    : plan.suspension && remainingAnswers > 0
      ? { ...plan.suspension, remainingAnswers }
      : undefined;
  if (!demonstration) return cause || answerCount <= MAX_AWAITED_ANSWERS ? { ...plan, answerCount, suspension } : plan;
  const isBackedOff = answerCount > LEARNING_BACKOFF.answerCount && !canReplay(plan) && !plan.suspension && !cause;
  if (isBackedOff && answerCount % LEARNING_BACKOFF.interval > 0) return { ...plan, answerCount };
  try {
    return { ...learnDemonstration(plan, demonstration, task), answerCount, suspension };
  } catch {
    // Assumes that the stored examples are corrupt. An error with another cause is thrown again by this call.
    return { ...learnDemonstration(createEmptyPlan(), demonstration, task), answerCount: 1, suspension };
  }
}
