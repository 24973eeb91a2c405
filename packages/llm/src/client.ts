import { setTimeout as sleep } from 'node:timers/promises';
import pRetry, { type RetryContext } from 'p-retry';
import type { CallUsage } from './call-usage.ts';
import { createContextLimits } from './context-limits.ts';
import { type AttemptFailure, MalformedReplyError, ModelError, RequestSizeError, toAttemptFailure } from './errors.ts';
import { type InputSize, measureInput, type TokenEstimator } from './input-size.ts';
import { detectInputTruncation } from './input-truncation.ts';
import type { FinishReason, ModelClient, ModelReply, ModelRequest } from './model.ts';
import type { Model } from './shared-model.ts';
import { createTokenLimit } from './token-limit.ts';
import type { UsageMeter } from './usage.ts';

const BACKOFF_OPTIONS = { minTimeout: 400, maxTimeout: 8000, randomize: true };
const MAX_RETRY_AFTER_MS = 3_600_000;
/** Retries of a connection error if the server has never responded. */
const MAX_FIRST_CONNECTION_RETRIES = 4;
const MAX_GATEWAY_SEARCH_RETRIES = 2;
/** The provider's web search adds its results to the input, and offers no limit on their size. */
const WEB_SEARCH_RESULT_TOKENS = 50_000;
/** A reply truncated below this fraction of `maxTokens` was truncated by the context window. */
const FULL_WINDOW_OUTPUT_SHARE = 0.9;

export interface ModelClientOptions {
  model: Model;
  /** The name of the setting that selected `model`, for error messages. */
  modelSetting: string;
  /** Aborts the retries. */
  signal: AbortSignal;
  usageMeter: UsageMeter;
  /** Maximum sum of input and output tokens over all requests. */
  maxTokens: number;
  estimateTokens: TokenEstimator;
  /** Unlimited by default. */
  maxRetries?: number;
  /** True if the server has responded before. A connection error then indicates an outage, and not a wrong URL. */
  hasResponded?: boolean;
  /** Called after each attempt, with undefined if it succeeded. */
  onAttempt?: (failure: AttemptFailure | undefined) => void;
  /** Called before the first retry of a request. */
  onRetry?: (error: ModelError) => void;
}

/** Creates one job's client, which adds retries, usage accounting and size limits to the model's provider. */
export function createModelClient(options: ModelClientOptions): ModelClient {
  const { model, modelSetting, signal, usageMeter, estimateTokens, maxRetries = Infinity, onRetry } = options;
  const { provider } = model;
  const target = { modelId: model.modelId, modelSetting };
  const contextLimits = createContextLimits(model);
  const tokenLimit = createTokenLimit(options.maxTokens, usageMeter);
  let { hasResponded = false } = options;

  /** A gateway without web search can answer every such request with a 5xx status, which is not an outage. */
  const isGatewaySearch = ({ webSearch = false }: ModelRequest): boolean => webSearch && provider.isThirdPartyServer;

  function recordAttempt(error?: ModelError): void {
    hasResponded ||= !error?.isUnreachable;
    options.onAttempt?.(error && toAttemptFailure(error));
  }

  async function shouldRetry({ error, attemptNumber }: RetryContext): Promise<boolean> {
    if (!(error instanceof ModelError && error.isRetryable)) return false;
    if (!hasResponded && attemptNumber > MAX_FIRST_CONNECTION_RETRIES) return false;
    if (attemptNumber === 1) onRetry?.(error);
    await sleep(Math.min(error.retryAfterMs, MAX_RETRY_AFTER_MS), undefined, { signal });
    return true;
  }

  /** After a size rejection, resends with a lower `maxTokens` as long as the input itself still fits. */
  async function sendWithinLimits(request: ModelRequest, size: InputSize): Promise<ModelReply> {
    const { maxOutputTokens: maxTokens, release } = await tokenLimit.reserveTokens(
      size.maxTokens + (request.webSearch ? WEB_SEARCH_RESULT_TOKENS : 0),
      Math.min(request.maxTokens, contextLimits.getMaxOutputTokens(size)),
    );
    try {
      return await sendAttempt({ ...request, maxTokens }, size);
    } catch (error) {
      if (error instanceof MalformedReplyError) return { finishReason: 'max_tokens', calls: [], text: '' };
      if (!(error instanceof RequestSizeError)) throw error;
      contextLimits.recordRejection(size, maxTokens, error.limits);
    } finally {
      release();
    }
    const canResend = contextLimits.getFreeTokens(size) >= 0 && contextLimits.getMaxOutputTokens(size) < maxTokens;
    return canResend ? sendWithinLimits(request, size) : { finishReason: 'context_overflow', calls: [], text: '' };
  }

  async function sendAttempt(request: ModelRequest, size: InputSize): Promise<ModelReply> {
    const recordInMeter = usageMeter.createRecorder(model.price);
    let usage: CallUsage | undefined;
    let reply: ModelReply | undefined;
    const recordUsage = (callUsage: CallUsage): void => recordInMeter((usage = callUsage));
    try {
      reply = await provider.sendRequest(request, { target, signal, recordUsage });
      recordAttempt();
      if (!usage?.inputTokens || request.webSearch) return reply;
      const finishReason = reviseFinishReason(reply.finishReason, usage, size, request.maxTokens);
      return { ...reply, finishReason, calls: finishReason === 'complete' ? reply.calls : [] };
    } catch (error) {
      if (error instanceof ModelError && !signal.aborted && !isGatewaySearch(request)) recordAttempt(error);
      throw error;
    } finally {
      // The server generated a reply without reporting its usage, which must still count toward the token limit.
      if (usage?.inputTokens === 0) {
        const outputTokens =
          usage.outputTokens || (reply ? estimateTokens(reply.text + JSON.stringify(reply.calls)) : 0);
        const inputTokens = size.estimatedTokens;
        recordInMeter({ ...usage, inputTokens, outputTokens: Math.min(outputTokens, request.maxTokens) });
      }
    }
  }

  /** Infers limits from the reported `usage`, which also detects truncation that the stop reason does not report. */
  function reviseFinishReason(
    reason: FinishReason,
    usage: CallUsage,
    size: InputSize,
    maxTokens: number,
  ): FinishReason {
    const truncatingWindowTokens = provider.isThirdPartyServer && detectInputTruncation(size, usage.inputTokens);
    if (truncatingWindowTokens) {
      contextLimits.recordInputTruncation(size, truncatingWindowTokens);
      return 'context_overflow';
    }
    contextLimits.recordInputTokens(size, usage.inputTokens);
    tokenLimit.calibrateBound(size, usage.inputTokens);
    // llama.cpp and Ollama report a full window as `max_tokens`.
    const isCutOffEarly = reason === 'max_tokens' && usage.outputTokens < maxTokens * FULL_WINDOW_OUTPUT_SHARE;
    if (isCutOffEarly || reason === 'context_overflow') contextLimits.recordFullWindow(usage);
    // A server's tool call parser can close truncated JSON and report it as a complete call.
    return reason === 'complete' && usage.outputTokens === maxTokens ? 'max_tokens' : reason;
  }

  return {
    async sendRequest(request) {
      const sanitizedRequest = replaceLoneSurrogates(request);
      const size = measureInput(sanitizedRequest, estimateTokens);
      try {
        const retries = isGatewaySearch(request) ? Math.min(maxRetries, MAX_GATEWAY_SEARCH_RETRIES) : maxRetries;
        const retryOptions = { ...BACKOFF_OPTIONS, retries, signal, shouldRetry };
        return await pRetry(() => sendWithinLimits(sanitizedRequest, size), retryOptions);
      } catch (error) {
        signal.throwIfAborted();
        throw error;
      }
    },
    getFreeContextTokens: (input) => contextLimits.getFreeTokens(measureInput(input, estimateTokens)),
    getExcessTokens(input) {
      const size = measureInput(input, estimateTokens);
      return Math.ceil(Math.max(-contextLimits.getFreeTokens(size), tokenLimit.getExcessTokens(size), 0));
    },
  };
}

/** Servers reject a JSON body that contains a lone surrogate. */
function replaceLoneSurrogates(request: ModelRequest): ModelRequest {
  const content = request.content.map((block) => ({ ...block, text: block.text.toWellFormed() }));
  return { ...request, system: request.system.toWellFormed(), content };
}
