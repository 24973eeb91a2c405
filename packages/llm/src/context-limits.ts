import type { CallUsage } from './call-usage.ts';
import type { StatedLimits } from './errors.ts';
import type { InputSize } from './input-size.ts';
import type { Model } from './shared-model.ts';

const MIN_CONTEXT_TOKENS = 4000;
const MIN_OUTPUT_TOKENS = 500;
const MAX_RESERVED_OUTPUT_TOKENS = 32_000;
const RESERVED_OUTPUT_SHARE = 0.2;
/** Server tokens per estimated token, until the server has reported more. */
const INITIAL_TOKEN_RATIO = 1.1;
/** Allowance for the chat template, which the estimate omits. */
const TEMPLATE_TOKENS = 200;
/** `maxTokens` allows for an input this much larger than estimated, because some servers reject any excess. */
const INPUT_MARGIN = 1.3;
const TOKEN_RATIO_MARGIN = 1.05;
const TOKEN_RATIO_GROWTH = 1.2;
/** After a rejection that states no limit, the window is assumed to be this share of the rejected size. */
const UNSTATED_LIMIT_SHARE = 0.7;

/**
 * Tracks the context window size for one job. Limits that a server reports are shared with other jobs through `Model`.
 * Inferred limits are per job, so that a wrong inference affects no other job.
 */
export interface ContextLimits {
  /** Returns the estimated tokens of input that fit beside `size` and a reply. Negative if `size` does not fit. */
  getFreeTokens(size: InputSize): number;
  getMaxOutputTokens(size: InputSize): number;
  recordRejection(size: InputSize, maxTokens: number, limits: StatedLimits): void;
  /** Records the server's token count for an input that it read completely. */
  recordInputTokens(size: InputSize, inputTokens: number): void;
  /** Records that the window filled up during a reply. */
  recordFullWindow(usage: CallUsage): void;
  /** Records that the server discarded part of the input to fit `windowTokens`. */
  recordInputTruncation(size: InputSize, windowTokens: number): void;
}

export function createContextLimits(model: Pick<Model, 'getLimits' | 'recordLimits'>): ContextLimits {
  let tokenRatio = INITIAL_TOKEN_RATIO;
  let inferredContextTokens = Infinity;
  let inferredInputTokens = Infinity;

  const getContextTokens = (): number => Math.min(model.getLimits().contextTokens, inferredContextTokens);
  const getInputTokens = (size: InputSize): number => Math.ceil(size.estimatedTokens * tokenRatio) + TEMPLATE_TOKENS;

  function lowerInputLimit(inputTokens: number): void {
    inferredInputTokens = Math.min(inferredInputTokens, Math.max(inputTokens, getMaxInputTokens(MIN_CONTEXT_TOKENS)));
  }

  function recordInputTokens(size: InputSize, inputTokens: number): void {
    if (inputTokens > getInputTokens(size))
      tokenRatio = ((inputTokens - TEMPLATE_TOKENS) / size.estimatedTokens) * TOKEN_RATIO_MARGIN;
  }

  return {
    recordInputTokens,
    getFreeTokens(size) {
      const maxInputTokens = Math.min(getMaxInputTokens(getContextTokens()), inferredInputTokens);
      return Math.floor((maxInputTokens - getInputTokens(size)) / tokenRatio);
    },
    getMaxOutputTokens(size) {
      const contextTokens = getContextTokens();
      const inputTokens = getInputTokens(size);
      const guaranteedTokens = Math.min(getReservedOutputTokens(contextTokens), contextTokens - inputTokens);
      const availableTokens = Math.max(contextTokens - inputTokens * INPUT_MARGIN, guaranteedTokens, MIN_OUTPUT_TOKENS);
      return Math.min(Math.floor(availableTokens), model.getLimits().maxOutputTokens);
    },
    recordRejection(size, maxTokens, limits) {
      const rejectedTokens = getInputTokens(size) + maxTokens;
      model.recordLimits(limits);
      if (limits.contextTokens) {
        // The request was expected to fit this window, so the input was underestimated.
        if (rejectedTokens <= limits.contextTokens) tokenRatio *= TOKEN_RATIO_GROWTH;
        recordInputTokens(size, limits.inputTokens ?? 0);
      } else if ((limits.maxOutputTokens ?? Infinity) >= maxTokens) {
        const assumedTokens = Math.max(Math.floor(rejectedTokens * UNSTATED_LIMIT_SHARE), MIN_CONTEXT_TOKENS);
        inferredContextTokens = Math.min(inferredContextTokens, assumedTokens);
      }
    },
    recordFullWindow({ inputTokens, outputTokens }) {
      const windowTokens = inputTokens + outputTokens;
      if (windowTokens < MIN_CONTEXT_TOKENS) return;
      const requiredOutputTokens = Math.min(2 * outputTokens, windowTokens / 2);
      lowerInputLimit(Math.min(getMaxInputTokens(windowTokens), windowTokens - requiredOutputTokens));
    },
    recordInputTruncation(size, windowTokens) {
      lowerInputLimit(Math.min(getMaxInputTokens(windowTokens), getInputTokens(size) / TOKEN_RATIO_GROWTH));
    },
  };
}

function getReservedOutputTokens(contextTokens: number): number {
  return Math.min(contextTokens * RESERVED_OUTPUT_SHARE, MAX_RESERVED_OUTPUT_TOKENS);
}

function getMaxInputTokens(contextTokens: number): number {
  return contextTokens - getReservedOutputTokens(contextTokens);
}
