import type { Answer, Task } from '@trawl/agent/task';
import type { Trace } from '@trawl/agent/trace';
import type { Transcript } from '@trawl/agent/transcript';
import type { Warning } from '@trawl/contract/jobs';
import type { PageLoader } from '@trawl/fetch/page-loader';
import type { SchemaValidator } from '@trawl/schema/validator';

export interface StrategyContext {
  task: Task;
  /** Aborts when the job ends, for any reason. */
  signal: AbortSignal;
  /** Job deadline, in milliseconds since the epoch. */
  deadline: number;
  trace: Trace;
  addWarning: (warning: Warning) => void;
  loader: PageLoader;
  validator: SchemaValidator;
  /** Rejects if the egress guard blocks any seed. A strategy must await it before its first model call. */
  validateSeeds: () => Promise<void>;
  /** Receives the agent's transcript once its result is accepted. */
  onTranscript?: (transcript: Transcript) => void;
}

/** A method of answering a task. Rejects with `JobError` if it finds no answer. */
export type Strategy = (context: StrategyContext) => Promise<Answer>;
