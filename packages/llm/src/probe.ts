import { type AttemptFailure, ModelError, toAttemptFailure } from './errors.ts';
import type { Model } from './shared-model.ts';

const PROBE_REQUEST = { system: 'Reply with one word.', tools: [], content: [{ text: 'Say OK.' }], maxTokens: 16 };

/** Sends one minimal request to `model`. Resolves with its failure, or with undefined if the model replied. */
export async function probeModel(model: Model, signal: AbortSignal): Promise<AttemptFailure | undefined> {
  const target = { modelId: model.modelId, modelSetting: 'TRAWL_MODEL' };
  try {
    await model.provider.sendRequest(PROBE_REQUEST, { target, signal, recordUsage: () => {} });
    return undefined;
  } catch (error) {
    if (error instanceof ModelError) return toAttemptFailure(error);
    throw error;
  }
}
