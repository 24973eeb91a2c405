import type { Usage } from '@trawl/contract/jobs';
import type { CallUsage } from './call-usage.ts';
import { computeCostUsd, type ModelPrice } from './prices.ts';

export type ModelUsage = Omit<Usage, 'method' | 'model' | 'pages'>;

/** Receives the cumulative token counts of one model call, each time that they change. */
export type UsageRecorder = (usage: CallUsage) => void;

/** Accumulates the usage of one job's model calls, which may run concurrently. */
export interface UsageMeter {
  readonly totals: ModelUsage;
  /** Sum of the input and output tokens of all calls. */
  readonly spentTokens: number;
  /** Sum of the input and output tokens of the most recently updated call. */
  readonly lastCallTokens: number;
  /** Returns the recorder for one call, which counts from its first invocation. Without `price`, the cost is unknown. */
  createRecorder(price: ModelPrice | undefined): UsageRecorder;
  recordSearch(costUsd: number): void;
}

const COST_DECIMALS = 10;

export function createUsageMeter(): UsageMeter {
  const calls = new Map<symbol, CallUsage & { price: ModelPrice | undefined }>();
  let searchCount = 0;
  let searchCostUsd = 0;
  let lastCallTokens = 0;

  const sumTokens = (field: keyof CallUsage): number => calls.values().reduce((sum, call) => sum + call[field], 0);

  function sumCostUsd(): number | null {
    let costUsd = searchCostUsd;
    for (const call of calls.values()) {
      if (!call.price) return null;
      costUsd += computeCostUsd(call, call.price);
    }
    return Number(costUsd.toFixed(COST_DECIMALS));
  }

  return {
    get totals() {
      return {
        model_calls: calls.size,
        input_tokens: sumTokens('inputTokens'),
        cached_input_tokens: sumTokens('cacheReadTokens'),
        output_tokens: sumTokens('outputTokens'),
        search_count: searchCount,
        cost_usd: sumCostUsd(),
      };
    },
    get spentTokens() {
      return sumTokens('inputTokens') + sumTokens('outputTokens');
    },
    get lastCallTokens() {
      return lastCallTokens;
    },
    createRecorder(price) {
      const callKey = Symbol('call');
      return (usage) => {
        calls.set(callKey, { ...usage, price });
        lastCallTokens = usage.inputTokens + usage.outputTokens;
      };
    },
    recordSearch(costUsd) {
      searchCount += 1;
      searchCostUsd += costUsd;
    },
  };
}
