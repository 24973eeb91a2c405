import { median, quantile } from 'simple-statistics';

/** Paired samples of Trawl and the baseline, one pair per round or page. */
export interface Comparison {
  label: string;
  trawl: number[];
  baseline: number[];
  target?: { atMost: number } | { atLeast: number };
  /** Compares sums instead of medians, which would hide the most expensive pages. */
  useSum?: true;
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en', value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

/** Returns a table row. `quartiles` are the first and third quartile of the per-round ratios. */
export function formatComparison({ label, trawl, baseline, target, useSum }: Comparison): Record<string, string> {
  const aggregateSamples = (values: number[]): number =>
    useSum ? values.reduce((sum, value) => sum + value) : median(values);
  const ratio = aggregateSamples(trawl) / aggregateSamples(baseline);
  const ratios = trawl.map((value, round) => value / (baseline[round] ?? NaN));
  const isMet = target && ('atMost' in target ? ratio <= target.atMost : ratio >= target.atLeast);
  return {
    label,
    Trawl: formatNumber(aggregateSamples(trawl)),
    baseline: formatNumber(aggregateSamples(baseline)),
    ratio: formatNumber(ratio),
    quartiles:
      ratios.length > 1 ? [0.25, 0.75].map((probability) => formatNumber(quantile(ratios, probability))).join('–') : '',
    target: target
      ? `${'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`} ${isMet ? 'met' : 'MISSED'}`
      : '',
  };
}

export async function measureDuration<T>(operation: () => Promise<T>): Promise<{ ms: number; value: T }> {
  const start = performance.now();
  const value = await operation();
  return { ms: performance.now() - start, value };
}
