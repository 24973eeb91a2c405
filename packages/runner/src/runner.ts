import type { Answer, Task } from '@trawl/agent/task';
import type { TraceStep } from '@trawl/agent/trace';
import type { Usage, Warning } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import type { AttemptFailure } from '@trawl/llm/errors';
import type { PlanStore } from './plans/plan-store.ts';
import type { ReadState } from './revalidation/read-state.ts';
import type { PreviousRun } from './strategies/monitor.ts';

export interface Runner {
  /** Never rejects: a timeout, a cancellation or an exception resolves to a failed outcome with the usage so far. */
  runJob(request: JobRequest, hooks: RunHooks): Promise<Outcome>;
  /** Validates `result` against `schema` before it is stored. Returns false if `schema` is invalid. */
  isValidResult(schema: JsonObject, result: JsonObject): Promise<boolean>;
}

export interface JobRequest extends Task {
  /** Identify the job to the host rate limiter. */
  jobId?: string;
  workspaceId?: string;
  tier: string;
  timeoutS: number;
  /** True if the tier's model has responded to this worker. Connection errors are then retried until the deadline. */
  hasModelResponded?: boolean;
  /** Set for the job of a monitor's run, whose outcome then has `readState`. */
  monitor?: { previousRun: PreviousRun | undefined } | undefined;
}

export interface RunHooks {
  /** Aborted on cancellation or shutdown; stops both model requests and page loads. */
  signal: AbortSignal;
  onStep: (step: TraceStep) => void;
  /** Called after each request to the tier's model, with undefined if it succeeded. */
  onModelAttempt?: (failure: AttemptFailure | undefined) => void;
  /** Receives the usage so far after each step, for a caller that may have to terminate the job. */
  onUsage?: (usage: Usage) => void;
  /** Set only if the job may replay and refine a stored plan. */
  planStore?: PlanStore | undefined;
}

export type Outcome = { usage: Usage; warnings: Warning[] } & (
  | ({ status: 'succeeded'; readState?: ReadState } & Answer)
  /** `error` is returned to the API client; `cause` is an unexpected exception and is only logged. */
  | { status: 'failed'; error: string; cause?: unknown }
);
