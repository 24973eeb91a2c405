import type { PageModel, Target } from '@trawl/reader/model/page-model';
import type { PlanStep, TargetSelector } from './plan.ts';

/** Counts in a label, as in "Reviews (12)", differ between pages. A label that is only a number is kept. */
function normalizeLabel(label: string): string {
  return label.replace(/\s*\(\d[\d.,]*\)/g, '').trim();
}

/** Returns the target that `selector` identifies, or undefined if there is none or there are several. */
export function findTarget({ kind, label }: TargetSelector, { targets }: PageModel): Target | undefined {
  const matches = targets.filter(
    (target) => target.kind === kind && !target.hidden && !target.disabled && normalizeLabel(target.label) === label,
  );
  return new Set(matches.map(({ id }) => id)).size === 1 ? matches[0] : undefined;
}

/** Returns undefined unless the kind and label of `target` identify it on `page`. */
export function createTargetSelector(target: Target | undefined, page: PageModel): TargetSelector | undefined {
  const selector = target && { kind: target.kind, label: normalizeLabel(target.label) };
  return selector && findTarget(selector, page)?.id === target.id ? selector : undefined;
}

/** Returns false if the first of `steps` needs a link or control that `page` lacks. */
export function canStartSteps([firstStep]: PlanStep[], page: PageModel): boolean {
  return !firstStep?.target || findTarget(firstStep.target, page) !== undefined;
}
