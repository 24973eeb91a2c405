import { buildRequestPrefix } from '@trawl/agent/loop';
import { listTools } from '@trawl/agent/tool-executor';
import { createModelClient } from '@trawl/llm/client';
import { createUsageMeter } from '@trawl/llm/usage';
import { estimateTokens } from '@trawl/reader/tokens';
import type { TierModel } from './models.ts';

/** A model on a CPU can need this long to load and to read the prompt. */
const TIMEOUT_S = 120;
const MAX_OUTPUT_TOKENS = 32_000;
const TASK = 'Task:\nThis is a connection test. Call finish with satisfied true and the result {"ok":true}.';
/** With the tools, this exceeds a 4k window and fits an 8k one. */
const PADDING = `Ignore these lines:\n${'This line only tests the size of the context window.\n'.repeat(255)}`;

/**
 * Sends a request with a job's instructions, tools and output limit. Resolves with a status message, or rejects with
 * the cause and the setting to check.
 */
export async function checkModel({ model, modelSetting }: TierModel): Promise<string> {
  const { modelId, provider } = model;
  const signal = AbortSignal.timeout(TIMEOUT_S * 1000);
  const usageMeter = createUsageMeter();
  const limits = { maxTokens: Infinity, maxRetries: 0 };
  const client = createModelClient({ model, modelSetting, signal, usageMeter, estimateTokens, ...limits });
  const content = provider.isThirdPartyServer ? [{ text: PADDING }, { text: TASK }] : [{ text: TASK }];
  const request = { ...buildRequestPrefix(listTools(true)), content, maxTokens: MAX_OUTPUT_TOKENS };
  const { finishReason, calls } = await client.sendRequest(request).catch((error: unknown) => {
    throw signal.aborted ? new Error(`${modelId} did not answer within ${TIMEOUT_S} s`) : error;
  });
  if (finishReason === 'context_overflow') {
    throw new Error(`the context window of ${modelId} is too small: give it at least 8,192 tokens on the server`);
  }
  return calls.length > 0 ? `${modelId} answers` : `${modelId} answers, but called no tool`;
}
