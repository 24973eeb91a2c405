import type { Usage } from '@trawl/contract/jobs';
import { formatCost } from '@trawl/contract/usage';

export const METHOD_LABELS: Record<Usage['method'], string> = {
  agent: 'Agent',
  plan: 'Plan',
  structured_data: 'Structured data',
};

/** Returns the entries of a `StatList`. The values are undefined while `usage` is null. */
export function getUsageStats(usage: Omit<Usage, 'method'> | null): Record<string, string | undefined> {
  return {
    'Model calls': usage?.model_calls.toLocaleString('en'),
    'Tokens in': usage?.input_tokens.toLocaleString('en'),
    'Tokens out': usage?.output_tokens.toLocaleString('en'),
    Cost: usage ? (usage.cost_usd === null ? 'Unknown' : formatCost(usage.cost_usd)) : undefined,
    Model: usage ? (usage.model ?? 'None') : undefined,
  };
}
