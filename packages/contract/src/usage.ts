import type { Usage } from './jobs.ts';

/**
 * Fills the fields that `usage` lacks: all of them for a job that never started, and the newer ones for a job stored by
 * an earlier version.
 */
export function completeUsage(usage: Partial<Usage>, tier: string): Usage {
  return {
    method: tier === 'none' ? 'structured_data' : 'agent',
    model: null,
    model_calls: 0,
    input_tokens: 0,
    cached_input_tokens: 0,
    output_tokens: 0,
    search_count: 0,
    pages: 0,
    cost_usd: usage.model_calls ? null : 0,
    ...usage,
  };
}

/** Uses four decimals below $1, because a typical job costs less than one cent. */
export function formatCost(costUsd: number): string {
  return `$${costUsd.toFixed(costUsd > 0 && costUsd < 1 ? 4 : 2)}`;
}
