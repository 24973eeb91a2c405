import { z } from 'zod';
import type { CallUsage } from './call-usage.ts';

const UsdPerMillionTokens = z.number().nonnegative();

/** `cached_input` and `cache_write` default to `input`. */
export const ModelPrice = z.strictObject({
  input: UsdPerMillionTokens,
  output: UsdPerMillionTokens,
  cached_input: UsdPerMillionTokens.optional(),
  cache_write: UsdPerMillionTokens.optional(),
});

export interface ModelPrice extends z.infer<typeof ModelPrice> {
  /** Multiplies all prices of a call whose input exceeds `inputTokens`. */
  longContext?: { inputTokens: number; multiplier: number };
}

/** The price of one query to Anthropic's web search. */
export const WEB_SEARCH_PRICE_USD = 0.01;

function buildClaudePrice(input: number, output: number): ModelPrice {
  return { input, output, cached_input: input * 0.1, cache_write: input * 1.25 };
}

/** Anthropic's list prices of January 2027. */
export const DEFAULT_PRICES: Record<string, ModelPrice> = {
  'claude-haiku-5-5': { ...buildClaudePrice(0.1, 0.5), longContext: { inputTokens: 100_000, multiplier: 5 } },
  'claude-sonnet-5-6': buildClaudePrice(2, 10),
  'claude-opus-5-6': buildClaudePrice(4, 20),
  'claude-fable-5-2': buildClaudePrice(8, 40),
};

export function computeCostUsd(usage: CallUsage, price: ModelPrice): number {
  const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens } = usage;
  const multiplier =
    price.longContext && inputTokens > price.longContext.inputTokens ? price.longContext.multiplier : 1;
  const costMicroUsd =
    (inputTokens - cacheReadTokens - cacheWriteTokens) * price.input +
    cacheReadTokens * (price.cached_input ?? price.input) +
    cacheWriteTokens * (price.cache_write ?? price.input) +
    outputTokens * price.output;
  return (costMicroUsd * multiplier) / 1e6;
}
