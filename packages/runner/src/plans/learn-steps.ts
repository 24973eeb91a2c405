import type { PlanStep } from '@trawl/extract/plans/plan';
import { createTargetSelector } from '@trawl/extract/plans/targets';
import {
  isDateDependentTask,
  isSelectiveTask,
  isStatedInTask,
  type PlanTask,
} from '@trawl/extract/plans/task-conditions';
import type { PageView } from '@trawl/reader/page-view';
import type { RecordingLoader } from './recording-loader.ts';

/** The steps from the seed, and the view that each loaded. `views[0]` is the seed's. */
export interface Procedure {
  steps: PlanStep[];
  views: PageView[];
}

export const MAX_STEPS = 7;

/**
 * Returns the steps that load `requiredViews`, which are among the agent's `views`, or undefined if one of them cannot be
 * repeated on another page.
 */
export function learnSteps(
  views: PageView[],
  requiredViews: PageView[],
  recorder: RecordingLoader,
  task: PlanTask,
): Procedure | undefined {
  function findSource(view: PageView): PageView | undefined {
    const origin = recorder.getOrigin(view);
    return views
      .slice(0, views.indexOf(view))
      .findLast(
        (source) =>
          origin &&
          ('url' in origin
            ? source.targets.some(({ url }) => url === origin.url)
            : recorder.getOrigin(source)?.id === origin.sourceId),
      );
  }

  const includedViews = new Set([...views.slice(0, 1), ...requiredViews]);
  for (const view of includedViews) includedViews.add(findSource(view) ?? view);
  const procedureViews = views.filter((view) => includedViews.has(view));

  function createStep(view: PageView): PlanStep | undefined {
    const [origin, source] = [recorder.getOrigin(view), findSource(view)];
    if (!origin || !source) return undefined;
    const pageIndex = procedureViews.indexOf(source);
    if ('url' in origin) {
      const target = source.targets
        .filter(({ url }) => url === origin.url)
        .map((link) => createTargetSelector(link, source))
        .find(Boolean);
      return target && { kind: 'open', pageIndex, target };
    }
    const { action } = origin;
    if (action.do === 'scroll') return { kind: 'act', pageIndex, action: { do: 'scroll', to: action.to } };
    if (!('id' in action)) return { kind: 'act', pageIndex, action };
    const target = createTargetSelector(
      source.targets.find(({ id, hidden }) => id === action.id && !hidden),
      source,
    );
    return target && { kind: 'act', pageIndex, action: { ...action, id: '' }, target };
  }

  const steps = procedureViews.slice(1).map(createStep);
  return steps.every((step) => step !== undefined) && steps.every((step) => isRepeatable(step, task))
    ? { steps, views: procedureViews }
    : undefined;
}

/**
 * A selection that is not in the task may depend on the page or the date, such as the cheapest option or today's tab.
 */
function isRepeatable(step: PlanStep, task: PlanTask): boolean {
  const action = step.kind === 'act' ? step.action : undefined;
  const choice =
    action && 'option' in action ? action.option : action && 'text' in action ? action.text : step.target?.label;
  if (choice === undefined || isStatedInTask(choice, task)) return true;
  if (action?.do === 'type' || isDateDependentTask(task)) return false;
  return !isSelectiveTask(task) && !/\d{4}|\d[-/.]\d/.test(choice);
}
