import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { createModelClient, type ModelClientOptions } from '@trawl/llm/client';
import type { ModelClient } from '@trawl/llm/model';
import { createUsageMeter, type UsageMeter } from '@trawl/llm/usage';
import { estimateTokens } from '@trawl/reader/tokens';
import { createModels } from '@trawl/runner/models';
import { RunnerSettings } from '@trawl/runner/settings';
import { type MockModel, type ModelScript, startMockModel } from './mock-model.ts';

export const TEST_REQUEST = {
  system: 'Answer with a tool.',
  tools: [{ name: 'finish', description: 'Ends the job.', inputSchema: { type: 'object' } }],
  content: [{ text: 'Get the name.' }],
  maxTokens: 32_000,
};

type TestClientFactory = (
  script: ModelScript,
  env?: Record<string, string>,
  options?: Partial<ModelClientOptions>,
) => { client: ModelClient; usageMeter: UsageMeter; requests: MockModel['requests'] };

/** Registers Jest hooks for a scripted model, and returns a factory of clients that reach it through `provider`. */
export function useModelClient(provider: 'anthropic' | 'openai'): TestClientFactory {
  let server: MockModel;
  beforeAll(async () => void (server = await startMockModel()));
  afterEach(() => expect(server.rejections).toEqual([]));
  afterAll(() => server.close());

  return (script, env = {}, options = {}) => {
    server.setScript(script);
    const settings = RunnerSettings.parse({ ...(provider === 'openai' ? server.openAiEnv : server.env), ...env });
    const tierModel = createModels(settings)!.default;
    const usageMeter = createUsageMeter();
    const defaults = { signal: new AbortController().signal, maxTokens: Infinity, usageMeter, estimateTokens };
    const client = createModelClient({ ...tierModel, ...defaults, ...options });
    return { client, usageMeter, requests: server.requests };
  };
}
