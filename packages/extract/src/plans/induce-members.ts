import { hasExplicitLabel } from '../locators/fit-field.ts';
import { alignMembers } from './align-members.ts';
import { type InducedValue, induceValue, summarizeSurroundings, type ValueOptions } from './induce-value.ts';
import type { ValuePlan } from './plan.ts';
import { isDirectLocator, isMarkerOrMetadata } from './read-candidate.ts';
import type { ValueExample } from './value-examples.ts';

/** Induces one value, or an array in parts if that reproduces more examples. */
export function induceMembers(examples: ValueExample[], options: ValueOptions): InducedValue[] {
  const wholeValue = induceValue(examples, options);
  const valueCount = examples.filter(({ members }) => members.length > 0).length;
  const canSplit = !options.hasDuplicates && examples.some(({ members }) => members.length > 1);
  if (!canSplit || wholeValue.coveredExamples.size === valueCount) return [wholeValue];

  const parts = alignMembers(examples, options).map(({ examples: partExamples, isRequired }) => {
    const part = induceValue(partExamples, { ...options, isArray: false });
    const isOptional = partExamples.some(
      ({ members }, index) => members.length === 0 && examples[index]?.members.length !== 0,
    );
    part.plan.surroundings = summarizeSurroundings(part.locatorResults);
    part.plan.allowsAbsence &&= !isRequired && (!isOptional || canShowAbsence(part.plan));
    const isCovered = partExamples.map((example) => example.members.length === 0 || part.coveredExamples.has(example));
    return { ...part, isCovered };
  });
  const coveredCount = examples.filter(
    ({ members }, index) => members.length > 0 && parts.every(({ isCovered }) => isCovered[index]),
  ).length;
  const hasAllLocators = parts.length > 1 && parts.every(({ plan }) => plan.locators.length > 0);
  return hasAllLocators && (coveredCount > wholeValue.coveredExamples.size || wholeValue.plan.locators.length === 0)
    ? parts
    : [wholeValue];
}

/** A missing label or marker shows that a member is absent, whereas at an empty position it may have moved. */
function canShowAbsence({ presenceLabels, locators }: ValuePlan): boolean {
  return (
    presenceLabels.length > 0 ||
    locators.some(
      ({ locator, isConfirmed }) =>
        isConfirmed && (isMarkerOrMetadata(locator) || (isDirectLocator(locator) && hasExplicitLabel(locator))),
    )
  );
}
