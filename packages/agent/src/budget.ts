import type { UsageMeter } from '@trawl/llm/usage';
import { createBudgetError } from './job-error.ts';

const MIN_STEPS = 20;
const MAX_STEPS = 1000;
const MIN_OUTPUT_TOKENS = 1000;
/** Estimated size of the system prompt, the tool definitions and a short reply. */
const OVERHEAD_TOKENS = 5000;

export interface BudgetOptions {
  timeoutS: number;
  deadline: number;
  /** Maximum sum of input and output tokens. The model client enforces it. */
  maxTokens: number;
  usageMeter: UsageMeter;
}

export interface Budget {
  readonly usage: UsageMeter['totals'];
  /** Job deadline, in milliseconds since the epoch. */
  readonly deadline: number;
  /** Records the size of the next prompt, which can far exceed the last. */
  recordPromptTokens(promptTokens: number): void;
  /** Decrements the step budget. Throws `JobError` when it reaches 0. */
  endStep(): void;
  /** Returns true if about two more steps would exhaust the step, time or token budget. */
  isNearlyExhausted(): boolean;
  describeRemaining(): string;
}

/** The step limit is one step per second of `timeoutS`, so with a real model the timeout is reached first. */
export function createBudget({ timeoutS, deadline, maxTokens, usageMeter }: BudgetOptions): Budget {
  const maxSteps = Math.min(Math.max(timeoutS, MIN_STEPS), MAX_STEPS);
  let remainingSteps = maxSteps;
  let nextPromptTokens = 0;

  const getRemainingTokens = (): number => maxTokens - usageMeter.spentTokens;
  const getRemainingSeconds = (): number => Math.max(0, (deadline - Date.now()) / 1000);

  return {
    get usage() {
      return usageMeter.totals;
    },
    deadline,
    recordPromptTokens(promptTokens) {
      nextPromptTokens = promptTokens;
    },
    endStep() {
      remainingSteps -= 1;
      if (remainingSteps === 0) throw createBudgetError(`The job used all of its ${maxSteps} steps.`);
    },
    isNearlyExhausted() {
      const completedSteps = maxSteps - remainingSteps;
      if (getRemainingTokens() < 2 * nextPromptTokens + OVERHEAD_TOKENS) return true;
      if (completedSteps === 0) return false;
      const secondsPerStep = (timeoutS - getRemainingSeconds()) / completedSteps;
      // Generating the final result usually takes longer than any preceding step.
      const requiredSeconds = Math.max(Math.min(2 * secondsPerStep, timeoutS / 3), Math.min(timeoutS / 6, 60));
      const requiredTokens = 3 * usageMeter.lastCallTokens + MIN_OUTPUT_TOKENS;
      return remainingSteps <= 2 || getRemainingSeconds() < requiredSeconds || getRemainingTokens() < requiredTokens;
    },
    describeRemaining() {
      const seconds = Math.floor(getRemainingSeconds());
      return `Budget left: ${remainingSteps} steps, ${seconds} s, ${Math.floor(getRemainingTokens() / 1000)}k tokens.`;
    },
  };
}
