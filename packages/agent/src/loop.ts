import { truncateText } from '@trawl/contract/text';
import { declareTool } from '@trawl/llm/declare-tool';
import type { ModelClient, ModelReply, ToolDefinition } from '@trawl/llm/model';
import { BRIEF_COLLECT_DECLARATION } from './collect/collect-input.ts';
import { collectTool } from './collect/collect-tool.ts';
import type { AgentContext } from './context.ts';
import { buildFittedPrompt, type RequestPrefix } from './fit-prompt.ts';
import { JobError } from './job-error.ts';
import { createLoopDetector } from './loop-detector.ts';
import { buildSystemPrompt, type PromptContext } from './prompt.ts';
import { type Answer, getListKind, type ListKind } from './task.ts';
import { listTools, type ToolExecutor } from './tool-executor.ts';
import type { Tool } from './tools/tool.ts';

/** `maxTokens` doubles after each truncated reply, up to the API's maximum of 128,000. */
const INITIAL_OUTPUT_TOKENS = 32_000;
const MAX_ECHOED_REPLY_CHARS = 4000;

/** Maximum attempts per step for each unusable finish reason, and the job error once they are exhausted. */
const RETRY_POLICIES = {
  max_tokens: { maxAttempts: 3, error: "the model's reply was cut off before its end" },
  context_overflow: { maxAttempts: 10, error: "the request did not fit the model's context window" },
  retry: { maxAttempts: 4, error: "the model's reply was unfinished" },
};

const toolDefinitions = new Map<Tool, ToolDefinition>(listTools(true).map((tool) => [tool, declareTool(tool)]));
const briefCollectDefinition = declareTool({ ...collectTool, ...BRIEF_COLLECT_DECLARATION });

const TRUNCATION_FEEDBACK =
  'Your last reply was cut off, so none of it was used. Use collect for a long list. Never shorten a list to make it fit.';

const TRUNCATED_FEEDBACK_WARNING = {
  code: 'context_truncated',
  path: '',
  message:
    'The model revised its answer from shortened notes or errors, because they exceeded its context window or the token budget.',
};

/** `listKind` determines whether `collect` is declared in full, briefly or not at all. */
export function buildRequestPrefix(tools: Tool[], listKind: ListKind = 'records'): RequestPrefix {
  const definitions = tools.flatMap((tool) => {
    if (tool !== collectTool || listKind === 'records') return toolDefinitions.get(tool) ?? [];
    return listKind === 'values' ? briefCollectDefinition : [];
  });
  return { system: buildSystemPrompt(listKind !== 'none'), tools: definitions };
}

/** Requests and executes tool calls until `finish` accepts a result or an error is thrown. */
export async function runLoop(
  context: PromptContext & Pick<AgentContext, 'trace'>,
  model: ModelClient,
  executeCalls: ToolExecutor,
): Promise<Answer> {
  const { job, trace, browsing } = context;
  const detectLoop = createLoopDetector();
  const tools = listTools(browsing.search !== undefined);
  let prefix = buildRequestPrefix(tools, getListKind(job.task));

  async function requestCompleteReply(feedback: string[]): Promise<ModelReply & { isFeedbackTruncated: boolean }> {
    const discardCounts = { max_tokens: 0, context_overflow: 0, retry: 0 };
    for (;;) {
      const truncationCount = discardCounts.max_tokens;
      const allFeedback = truncationCount > 0 ? [...feedback, TRUNCATION_FEEDBACK] : feedback;
      const { content, isFeedbackTruncated } = buildFittedPrompt(context, model, prefix, allFeedback);
      const maxTokens = INITIAL_OUTPUT_TOKENS * 2 ** truncationCount;
      const reply = await model.sendRequest({ ...prefix, content, maxTokens });
      const { finishReason } = reply;
      if (finishReason === 'complete') return { ...reply, isFeedbackTruncated };
      const { maxAttempts, error } = RETRY_POLICIES[finishReason];
      discardCounts[finishReason] += 1;
      if (discardCounts[finishReason] === maxAttempts) throw new JobError(error);
      trace.reportProgress(`A reply was discarded: ${error}`);
    }
  }

  for (let feedback: string[] = []; ;) {
    const { calls, text, isFeedbackTruncated } = await requestCompleteReply(feedback);
    const { results, records } = await executeCalls(calls);
    const answer = results.at(-1)?.answer;
    if (answer && isFeedbackTruncated) job.addWarning(TRUNCATED_FEEDBACK_WARNING);
    if (answer) return answer;

    if (calls.some(({ name }) => name === collectTool.name)) prefix = buildRequestPrefix(tools);
    feedback = results.flatMap((result) => result.feedback ?? []);
    if (calls.length === 0) feedback.push(buildNoToolCallFeedback(text.trim()));
    if (results.some((result) => result.violatesSchema)) continue;
    feedback.push(detectLoop(records) ?? '');
    job.budget.endStep();
  }
}

function buildNoToolCallFeedback(replyText: string): string {
  const echo = replyText && ` You wrote: ${truncateText(replyText, MAX_ECHOED_REPLY_CHARS)}`;
  return `Your last reply called no tool. Call one now; an answer goes in finish.${echo}`;
}
