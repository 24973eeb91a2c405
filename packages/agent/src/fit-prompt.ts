import type { ModelClient, ModelInput, TextBlock } from '@trawl/llm/model';
import { estimateTokens } from '@trawl/reader/tokens';
import { buildPrompt, describeTask, type PromptContext } from './prompt.ts';

/** The instructions and tool definitions, which every request of a job repeats. */
export type RequestPrefix = Omit<ModelInput, 'content'>;

/** Shares of the tokens that the context window has left after the prefix and the task. */
const WINDOW_SHARES = { part: 0.55, notes: 0.22, steps: 0.07 };
const MIN_OBSERVATION_TOKENS = 300;
const MIN_FEEDBACK_TOKENS = 300;
/** Absorbs rounding and truncation notices, so that most prompts fit after one reduction. */
const REDUCTION_MARGIN_TOKENS = 30;
const OMISSION_NOTICE = '\n[Text is cut here for lack of room.]\n';

export interface FittedPrompt {
  content: TextBlock[];
  isFeedbackTruncated: boolean;
}

/** Divides the model's context window among a page part, the notes and the step history. */
function resizeMemory(context: PromptContext, model: ModelClient, prefix: RequestPrefix): void {
  const { contextWindow, logs } = context.memory;
  const freeTokens = model.getFreeContextTokens({ ...prefix, content: [{ text: describeTask(context) }] });
  contextWindow.limitPartTokens(Math.max(Math.floor(freeTokens * WINDOW_SHARES.part), MIN_OBSERVATION_TOKENS));
  logs.NOTES.limitVisibleTokens(freeTokens * WINDOW_SHARES.notes);
  logs.STEPS.limitVisibleTokens(freeTokens * WINDOW_SHARES.steps);
}

/**
 * Builds a prompt that fits the context window and the token limit. Observations are truncated first, because the
 * model can read them again, and `feedback` last. A prompt that is too large at its minimum size is returned anyway.
 */
export function buildFittedPrompt(
  context: PromptContext,
  model: ModelClient,
  prefix: RequestPrefix,
  feedback: string[],
): FittedPrompt {
  resizeMemory(context, model, prefix);
  const { budget } = context.job;
  const feedbackText = feedback.filter(Boolean).join('\n');
  const fullFeedbackTokens = estimateTokens(feedbackText);
  let feedbackTokens = fullFeedbackTokens;
  let observationTokens = context.memory.contextWindow.getUsedTokens();

  for (;;) {
    const hasBudgetWarning = budget.isNearlyExhausted();
    const content = buildPrompt(context, truncateMiddle(feedbackText, feedbackTokens), observationTokens);
    const excessTokens = model.getExcessTokens({ ...prefix, content });
    const reduction = excessTokens + REDUCTION_MARGIN_TOKENS;
    if (excessTokens > 0 && observationTokens > MIN_OBSERVATION_TOKENS) {
      observationTokens = Math.max(observationTokens - reduction, MIN_OBSERVATION_TOKENS);
    } else if (excessTokens > 0 && feedbackTokens > MIN_FEEDBACK_TOKENS) {
      feedbackTokens = Math.max(feedbackTokens - reduction, MIN_FEEDBACK_TOKENS);
    } else {
      budget.recordPromptTokens(estimateTokens(content.map(({ text }) => text).join('')));
      // The prompt's own size can trigger the budget warning, which the prompt must then contain.
      if (hasBudgetWarning || !budget.isNearlyExhausted()) {
        return { content, isFeedbackTruncated: feedbackTokens < fullFeedbackTokens };
      }
    }
  }
}

/** Keeps both ends of `text`, because feedback starts with the error and ends with the next action. */
function truncateMiddle(text: string, maxTokens: number): string {
  const tokenCount = estimateTokens(text);
  if (tokenCount <= maxTokens) return text;
  const charCount = Math.floor((text.length * maxTokens) / tokenCount);
  return text.slice(0, Math.floor(charCount * 0.75)) + OMISSION_NOTICE + text.slice(-Math.floor(charCount * 0.25));
}
