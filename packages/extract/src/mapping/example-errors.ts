import type { ListInduction } from '../locators/list-locators.ts';

const MAX_LISTED_VALUES = 6;

/** Builds the error message for examples that no locator reproduces, with a suggested fix. */
export function describeInductionFailure(failure: Exclude<ListInduction, { kind: 'induced' }>): string {
  const ruleHint =
    'give that property a rule in fields ({"value":…}, {"ask":…} or {"detail":…}) and omit it from the examples';
  if (failure.kind === 'values_not_found') {
    const values = failure.missingValues
      .slice(0, MAX_LISTED_VALUES)
      .map(({ fieldName, exampleIndex }) => `${fieldName} of example ${exampleIndex + 1}`);
    if (values.length === 0) return 'The examples have no values.';
    return `The page does not show ${values.join(', ')}. Copy values as the page shows them. For a value that it does not show, ${ruleHint}.`;
  }
  if (failure.kind === 'members_not_found')
    return `The page does not show ${failure.fieldName} as the examples have it. Give every member of it for each example, in the page's order and words. If it is on a row's own page, give it in detail_examples. In a JSON document, map its properties in fields.`;
  const numbers = failure.exampleIndexes.map((index) => index + 1).join(', ');
  const subject =
    failure.fieldName === undefined
      ? 'the values are not together in one record'
      : `${failure.fieldName} is not the same part of each record`;
  return `In examples ${numbers}, ${subject}. Check that each example is one item of the page. For a reworded or combined value, ${ruleHint}.`;
}
