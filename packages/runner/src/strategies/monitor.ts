import type { Answer } from '@trawl/agent/task';
import type { Warning } from '@trawl/contract/jobs';
import { createLoadLog } from '../revalidation/load-log.ts';
import { buildReadState, type ReadState } from '../revalidation/read-state.ts';
import { repeatLoads } from '../revalidation/repeat-loads.ts';
import type { Strategy } from './strategy.ts';

/** The outcome of the previous run of a job's monitor. */
export interface PreviousRun {
  state: ReadState;
  answer: Answer;
  warnings: Warning[];
  /** True if a plan gave `answer`. */
  isReplayed: boolean;
}

export interface MonitorStrategyOptions {
  previousRun: PreviousRun | undefined;
  runAgent: Strategy;
  /** Returns the job's strategy, which calls its argument if it needs the model. */
  createStrategy: (runAgent: Strategy) => Strategy;
  /** Returns false if the answer may depend on more than the loader's pages, such as on a search. */
  isRepeatable: () => boolean;
  /** Receives the state for the next run. */
  onState: (state: ReadState, isUnchanged: boolean) => void;
}

/** Returns the previous answer if every page that it was read from has the same content. Otherwise runs the job. */
export function createMonitorStrategy(options: MonitorStrategyOptions): Strategy {
  const { previousRun, runAgent, createStrategy, isRepeatable, onState } = options;
  return async (context) => {
    const { task, trace } = context;
    let { loader } = context;
    if (previousRun?.state.loads) {
      await context.validateSeeds();
      const repetition = await repeatLoads(previousRun.state.loads, context);
      if (repetition.isUnchanged) {
        previousRun.warnings.forEach(context.addWarning);
        trace.recordStep({ action: 'finish', summary: "unchanged since the monitor's previous run" });
        onState(previousRun.state, true);
        return previousRun.answer;
      }
      ({ loader } = repetition);
    }

    const log = createLoadLog(loader);
    let derivedPaths: string[] | undefined;
    const runStrategy = createStrategy(observeDerivedPaths(runAgent, (paths) => (derivedPaths = paths)));
    const answer = await runStrategy({ ...context, loader: log.loader });
    const state = buildReadState(log, task, answer.result, derivedPaths);
    onState(isRepeatable() ? state : { ...state, loads: undefined }, false);
    return answer;
  };
}

/** Returns a strategy that also passes on the properties that the model marked as computed in its accepted answer. */
export function observeDerivedPaths(runAgent: Strategy, onDerivedPaths: (paths: string[]) => void): Strategy {
  return (context) =>
    runAgent({
      ...context,
      onTranscript(transcript) {
        onDerivedPaths(transcript.derivedPaths);
        context.onTranscript?.(transcript);
      },
    });
}
