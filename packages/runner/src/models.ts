import { createAnthropicProvider } from '@trawl/llm/anthropic/provider';
import { createOpenAiProvider } from '@trawl/llm/openai/provider';
import { DEFAULT_PRICES } from '@trawl/llm/prices';
import { createModel, type Model } from '@trawl/llm/shared-model';
import { getConnection, hasModel, type RunnerSettings } from './settings.ts';

const MODEL_SETTINGS = { default: 'TRAWL_MODEL', fast: 'TRAWL_MODEL_FAST', best: 'TRAWL_MODEL_BEST' } as const;
type ModelTier = keyof typeof MODEL_SETTINGS;

const PROVIDER_FACTORIES = { anthropic: createAnthropicProvider, openai: createOpenAiProvider };
const DEFAULT_CLAUDE_MODELS = { default: 'claude-sonnet-5-6', fast: 'claude-haiku-5-5', best: 'claude-opus-5-6' };
const DEFAULT_OPENAI_MODEL = 'gpt-5.4';

export interface TierModel {
  model: Model;
  /** The name of the setting that selects `model`. */
  modelSetting: string;
}

/** Tiers with the same model id share one `Model`. */
export type Models = Record<ModelTier, TierModel>;

/** Returns undefined if no model is configured. */
export function createModels(settings: RunnerSettings): Models | undefined {
  if (!hasModel(settings)) return undefined;
  const { TRAWL_MODEL_PROVIDER: providerName, TRAWL_MODEL_CONTEXT_TOKENS: contextTokens } = settings;
  const provider = PROVIDER_FACTORIES[providerName]({
    ...getConnection(settings),
    effort: settings.TRAWL_MODEL_EFFORT,
  });
  const pricesById = new Map(Object.entries({ ...DEFAULT_PRICES, ...settings.TRAWL_MODEL_PRICES }));
  const modelsById = new Map<string, Model>();

  function createTierModel(tier: ModelTier): TierModel {
    const usesDefaultTier = providerName === 'openai' && !settings[MODEL_SETTINGS[tier]];
    const modelSetting = MODEL_SETTINGS[usesDefaultTier ? 'default' : tier];
    const modelId =
      settings[modelSetting] ?? (providerName === 'openai' ? DEFAULT_OPENAI_MODEL : DEFAULT_CLAUDE_MODELS[tier]);
    const price = pricesById.get(modelId);
    const model = modelsById.get(modelId) ?? createModel({ provider, modelId, price, contextTokens });
    modelsById.set(modelId, model);
    return { model, modelSetting };
  }

  return { default: createTierModel('default'), fast: createTierModel('fast'), best: createTierModel('best') };
}

/** Returns undefined for tier `none`, and the default model for an unknown tier. */
export function getTierModel(models: Models | undefined, tier: string): TierModel | undefined {
  if (tier === 'none') return undefined;
  return models?.[tier === 'fast' || tier === 'best' ? tier : 'default'];
}
