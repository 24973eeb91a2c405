import { ModelError, TokenLimitError } from '../errors.ts';
import type { ModelClient } from '../model.ts';
import type { WebSearch } from '../search.ts';

const MAX_ATTEMPTS = 3;
const MAX_OUTPUT_TOKENS = 4000;
const SYSTEM_PROMPT =
  'Run web_search once with exactly the query that you are given, then reply with the one word "done".';

/** Runs Anthropic's web search in a separate request, so that its large encrypted results are billed once. */
export function createAnthropicSearch(model: ModelClient): WebSearch {
  return async (query) => {
    try {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const { searchOutcome, finishReason } = await model.sendRequest({
          system: SYSTEM_PROMPT,
          tools: [],
          webSearch: true,
          content: [{ text: `Query: ${query}` }],
          maxTokens: MAX_OUTPUT_TOKENS,
        });
        if (searchOutcome) return searchOutcome;
        // Retries only if the turn paused before the search ran.
        if (finishReason !== 'retry') break;
      }
      return { kind: 'failed', reason: "the model's server ran no web search", isUnsupported: true };
    } catch (error) {
      if (error instanceof TokenLimitError) {
        return { kind: 'failed', reason: 'the token budget is too small for its results', isUnsupported: true };
      }
      if (error instanceof ModelError) return { kind: 'failed', reason: error.message, isUnsupported: true };
      throw error;
    }
  };
}
