import type { JsonObject } from '@trawl/contract/json';
import type { PlanTask } from '@trawl/extract/plans/task-conditions';
import { createIdRegistry } from '@trawl/reader/ids';
import type { PageView } from '@trawl/reader/page-view';
import { createPlanStrategy } from '@trawl/runner/strategies/plan';
import type { Strategy, StrategyContext } from '@trawl/runner/strategies/strategy';
import type { SchemaValidator } from '@trawl/schema/validator';
import type { MemoryPlan } from '@trawl/testkit/plan-store';

const TIMEOUT_MS = 600_000;

/** Returns the context of a job whose loader has only `view`. */
export function createJobContext(view: PageView, task: PlanTask, validator: SchemaValidator): StrategyContext {
  const { signal } = new AbortController();
  return {
    task: { ...task, seeds: [view.url] },
    signal,
    deadline: Date.now() + TIMEOUT_MS,
    trace: {
      recordStep: () => {},
      reportProgress: (summary) => summary.startsWith('The plan was not updated') && console.error(summary),
    },
    addWarning: () => {},
    loader: {
      ids: createIdRegistry(),
      pagesLoaded: 1,
      openPage: async () => ({ kind: 'read', view, status: 200, tab: null, notices: [] }),
      close: async () => {},
    },
    validator,
    validateSeeds: async () => {},
  };
}

/** Runs the plan strategy with an agent that answers `modelResult`. Returns the result if it was replayed. */
export async function simulateJob(
  plan: MemoryPlan,
  context: StrategyContext,
  modelResult: JsonObject,
): Promise<JsonObject | undefined> {
  const runAgent: Strategy = async ({ task, loader, onTranscript }) => {
    const page = await loader.openPage(task.seeds[0] ?? '', { chosenBy: 'caller' });
    const pages = page.kind === 'read' ? [{ id: 'P1', view: page.view, tab: null }] : [];
    onTranscript?.({ pages, arrays: [], callsByCollection: new WeakMap(), derivedPaths: [] });
    return { result: modelResult, evidence: [], sources: [] };
  };
  let isReplayed = false;
  const { result } = await plan.withStore((store) =>
    createPlanStrategy({ store, runAgent, onReplay: () => (isReplayed = true) })(context),
  );
  return isReplayed ? result : undefined;
}
