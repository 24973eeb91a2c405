import type { ModelReply, ModelRequest } from './model.ts';
import type { UsageRecorder } from './usage.ts';

export const EFFORT_LEVELS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;

export interface ProviderOptions {
  apiKey: string | undefined;
  baseUrl: string | undefined;
  /** The reasoning effort. If undefined, the model's default applies. */
  effort: (typeof EFFORT_LEVELS)[number] | undefined;
}

/** Without an explicit credential, an SDK throws or loads the profiles stored on this machine. */
export const PLACEHOLDER_API_KEY = 'no-key-is-set';

export interface ModelTarget {
  modelId: string;
  /** The name of the setting that `modelId` comes from, for error messages. */
  modelSetting: string;
}

export interface AttemptOptions {
  target: ModelTarget;
  signal: AbortSignal;
  recordUsage: UsageRecorder;
}

/** The adapter for one vendor's API, shared by all jobs. `createModelClient` adds retries, limits and accounting. */
export interface ModelProvider {
  /** True unless the server is the vendor's own. Other servers may truncate the input without an error. */
  readonly isThirdPartyServer: boolean;
  /** Makes one attempt. Throws `ModelError` on failure. */
  sendRequest(request: ModelRequest, options: AttemptOptions): Promise<ModelReply>;
}
