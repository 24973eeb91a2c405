import type { StatedLimits } from './errors.ts';
import type { ModelPrice } from './prices.ts';
import type { ModelProvider } from './provider.ts';

/** Reported limits expire, so that a server restart with a larger context window is detected. */
const STATED_LIMITS_TTL_MS = 600_000;

export interface ModelOptions {
  provider: ModelProvider;
  modelId: string;
  price?: ModelPrice;
  /** The configured context window. */
  contextTokens?: number;
}

/** One model's configuration, and the limits that its server has stated, which a runner's jobs share. */
export interface Model extends Omit<ModelOptions, 'contextTokens'> {
  /** An unknown limit is Infinity. */
  getLimits(): { contextTokens: number; maxOutputTokens: number };
  recordLimits(limits: StatedLimits): void;
}

export function createModel({ provider, modelId, price, contextTokens = Infinity }: ModelOptions): Model {
  let statedLimits: StatedLimits = {};
  let expiresAt = 0;

  const getStatedLimits = (): StatedLimits => (Date.now() < expiresAt ? statedLimits : {});

  return {
    provider,
    modelId,
    price,
    getLimits: () => ({
      contextTokens: Math.min(contextTokens, getStatedLimits().contextTokens ?? Infinity),
      maxOutputTokens: getStatedLimits().maxOutputTokens ?? Infinity,
    }),
    recordLimits(limits) {
      statedLimits = {
        contextTokens: limits.contextTokens ?? getStatedLimits().contextTokens,
        maxOutputTokens: limits.maxOutputTokens ?? getStatedLimits().maxOutputTokens,
      };
      expiresAt = Date.now() + STATED_LIMITS_TTL_MS;
    },
  };
}
