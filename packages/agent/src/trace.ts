import type { Step } from '@trawl/contract/trace';

export type TraceStep = Omit<Step, 'seq' | 'at'>;

export interface Trace {
  /** `input`, `url` and `view` default to null. */
  recordStep(step: Pick<TraceStep, 'action' | 'summary'> & Partial<TraceStep>): void;
  /** Records a `progress` step while a tool is still running. */
  reportProgress(summary: string): void;
}

/** Steps are dropped once `signal` has aborted. */
export function createTrace(onStep: (step: TraceStep) => void, signal: AbortSignal): Trace {
  const recordStep: Trace['recordStep'] = ({ action, summary, input = null, url = null, view = null }) => {
    if (!signal.aborted) onStep({ action, summary, input, url, view });
  };
  return { recordStep, reportProgress: (summary) => recordStep({ action: 'progress', summary }) };
}
