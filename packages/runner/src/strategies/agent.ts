import { createBudget } from '@trawl/agent/budget';
import { createBudgetError, isUnsatisfiedError, JobError } from '@trawl/agent/job-error';
import { runAgent } from '@trawl/agent/run-agent';
import { createModelClient, type ModelClientOptions } from '@trawl/llm/client';
import { TokenLimitError } from '@trawl/llm/errors';
import { estimateTokens } from '@trawl/reader/tokens';
import { createJobSearch, SEARCH_SETTINGS_HINT } from '../search/job-search.ts';
import type { RunnerSettings } from '../settings.ts';
import type { Strategy } from './strategy.ts';

export interface AgentStrategyOptions extends Omit<ModelClientOptions, 'signal' | 'estimateTokens'> {
  settings: RunnerSettings;
  timeoutS: number;
}

export function createAgentStrategy({ settings, timeoutS, ...clientOptions }: AgentStrategyOptions): Strategy {
  const { maxTokens, usageMeter } = clientOptions;
  return async ({ task, signal, deadline, trace, addWarning, loader, validator, validateSeeds, onTranscript }) => {
    const model = createModelClient({
      ...clientOptions,
      signal,
      estimateTokens,
      onRetry: (error) => trace.reportProgress(`Waiting for the model: ${error.message}`),
    });
    const reportSearchUnavailable = (reason: string): void =>
      addWarning({ code: 'search_unavailable', path: '', message: `${reason}; ${SEARCH_SETTINGS_HINT}` });
    const onUnsupported = (reason: string): void => reportSearchUnavailable(`Search failed: ${reason}`);
    const search = task.isCrawlPage
      ? undefined
      : createJobSearch({ settings, model, signal, usageMeter, onUnsupported });
    const lacksSource = !search && task.seeds.length === 0;
    if (lacksSource) reportSearchUnavailable('No search provider is configured');

    const job = { task, signal, budget: createBudget({ timeoutS, deadline, maxTokens, usageMeter }), addWarning };
    try {
      return await runAgent({
        job,
        trace,
        loader,
        model,
        search,
        validator,
        checkPreconditions: validateSeeds,
        onTranscript,
      });
    } catch (error) {
      if (error instanceof TokenLimitError) throw createBudgetError(error.message);
      if (search || task.isCrawlPage || !isUnsatisfiedError(error)) throw error;
      reportSearchUnavailable('No search provider is configured');
      if (!lacksSource) throw error;
      throw new JobError(`${error.message}: it has no search provider; ${SEARCH_SETTINGS_HINT}`, error.detail);
    }
  };
}
