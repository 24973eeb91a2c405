import { declareTool } from '@trawl/llm/declare-tool';
import type { ModelClient } from '@trawl/llm/model';
import type { z } from 'zod';
import { createUntrustedTextDelimiter, UNTRUSTED_TEXT_RULE } from './text.ts';
import { ToolError } from './tools/tool-error.ts';

/** The second attempt has a higher limit, in case the first reply was truncated. */
const OUTPUT_TOKENS_BY_ATTEMPT = [16_000, 64_000];

/** The query's text or its answer does not fit the model's limits. A query with less text may succeed. */
export class QueryTooLargeError extends ToolError {
  constructor() {
    super("A text is too long for the model's context window or the token budget; ask about a narrower one.");
  }
}

/**
 * Sends one structured query outside the tool loop; it counts toward the job's usage and token limit.
 * `answerSchema` must be an object schema. Throws `QueryTooLargeError`, or `ToolError` if no reply matches it.
 */
export type QueryModel = <Answer>(
  instructions: string,
  untrustedText: string,
  answerSchema: z.ZodType<Answer>,
) => Promise<Answer>;

export function createQueryModel(model: ModelClient): QueryModel {
  return async (instructions, untrustedText, answerSchema) => {
    const tools = [declareTool({ name: 'answer', description: 'Gives your answer.', input: answerSchema })];
    const system = `${instructions}\n${UNTRUSTED_TEXT_RULE}\nReply with one call of the answer tool.`;
    for (const [attemptIndex, maxTokens] of OUTPUT_TOKENS_BY_ATTEMPT.entries()) {
      const content = [{ text: createUntrustedTextDelimiter()(untrustedText) }];
      if (model.getExcessTokens({ system, tools, content }) > 0) throw new QueryTooLargeError();
      const { calls, finishReason } = await model.sendRequest({ system, tools, content, maxTokens });
      const isTruncatedAgain = finishReason === 'max_tokens' && attemptIndex > 0;
      if (finishReason === 'context_overflow' || isTruncatedAgain) throw new QueryTooLargeError();
      const parsed = answerSchema.safeParse(calls.find((call) => call.name === 'answer')?.input);
      if (parsed.success) return parsed.data;
    }
    throw new ToolError('A side query to the model got no complete, valid answer in two attempts.');
  };
}
