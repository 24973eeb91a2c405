import type { Job, Usage } from '@trawl/contract/jobs';
import type { Evidence } from '@trawl/contract/trace';
import { formatCost } from '@trawl/contract/usage';
import { printDiagnostic, printLine } from '../terminal.ts';
import { formatSingleLine } from './output.ts';

/** Prints to stderr even with `--quiet`, because a warning qualifies the result. */
export function printWarnings(job: Pick<Job, 'warnings'> | null, prefix = ''): void {
  // A server of an earlier version omits `warnings`.
  for (const { code, path, message } of job?.warnings ?? []) {
    printDiagnostic(formatSingleLine(`${prefix}Warning (${code})${path && ` at ${path}`}: ${message}`));
  }
}

export function printEvidence(entries: Evidence[]): void {
  const lines = entries.map(({ path, found, url, quote }) =>
    (found ? [path, quote, url] : [path, 'NOT FOUND']).map(formatSingleLine).join('\t'),
  );
  printLine(lines.join('\n') || 'None.');
}

export function formatElapsedTime({
  created_at: createdAt,
  completed_at: completedAt,
}: Pick<Job, 'created_at' | 'completed_at'>): string {
  return `${((Date.parse(completedAt ?? createdAt) - Date.parse(createdAt)) / 1000).toFixed(1)} s`;
}

export function formatUsage(usage: Omit<Usage, 'method'>): string {
  const costText = usage.cost_usd ? `, cost ${formatCost(usage.cost_usd)}` : '';
  return `model calls ${usage.model_calls}, tokens ${usage.input_tokens} in and ${usage.output_tokens} out${costText}`;
}

/** Formats the sum of `costs`, in which null is a job without a known price. */
export function formatTotalCost(costs: (number | null)[]): string {
  const knownCosts = costs.filter((cost) => cost !== null);
  const unknownCount = costs.length - knownCosts.length;
  const total = formatCost(knownCosts.reduce((sum, cost) => sum + cost, 0));
  if (unknownCount === 0) return total;
  return knownCosts.length === 0 ? 'unknown' : `${total}, excluding ${unknownCount} job(s) without a known price`;
}
