import type { PlanLocator } from '@trawl/contract/plans';
import { toSingleLine } from '@trawl/contract/text';
import type { Selector, Step, TextTransform } from '../locators/locator.ts';
import type { ValueLocator } from './member-filter.ts';
import type { FieldPlan, ListPlan, Plan, PlanStep } from './plan.ts';

const MAX_DESCRIPTION_CHARS = 500;

/** Describes each step and list of `plan`, and for each value the best locator of each family. */
export function describePlan({ templates }: Plan): PlanLocator[] {
  return templates.flatMap(({ steps, fields, lists }, index) =>
    [
      ...steps.map((step) => ({ path: '', locator: describeStep(step) })),
      ...fields.flatMap((field) => describeField(field).map((locator) => ({ path: field.pointer, locator }))),
      ...lists.map((list) => ({ path: list.pointer, locator: describeList(list) })),
    ].map(({ path, locator }) => ({
      template: index + 1,
      path,
      locator: toSingleLine(locator, MAX_DESCRIPTION_CHARS),
    })),
  );
}

export function describeStep(step: PlanStep): string {
  const target = step.target && `${step.target.kind} "${step.target.label}"`;
  if (step.kind === 'open') return `open ${target}`;
  const { action } = step;
  const text = 'option' in action ? action.option : 'text' in action ? action.text : undefined;
  return [
    action.do,
    text !== undefined && JSON.stringify(text),
    target && (text === undefined ? target : `in ${target}`),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeField({ values, blockedReason }: FieldPlan): string[] {
  if (blockedReason) return [`not replayed: ${blockedReason}`];
  if (values.length === 0) return ['absent from every example'];
  return values.flatMap(({ locators }) =>
    [...Map.groupBy(locators, ({ locator }) => locator.selector.family).values()].flatMap(([topRankedEntry]) =>
      topRankedEntry ? describeLocator(topRankedEntry.locator) : [],
    ),
  );
}

function describeList({ mapping, next }: ListPlan): string {
  const columns = Object.entries(mapping.fields).map(([name, { from = name }]) =>
    from === name ? name : `${name} from ${[from].flat().join(' or ')}`,
  );
  return `rows of ${next === 'none' ? 'this page' : 'all pages'}: ${columns.join(', ')}`;
}

function describeLocator({ selector, source, transform, filter }: ValueLocator): string {
  return [
    describeSelector(selector),
    source && `its ${source}`,
    transform && describeTransform(transform),
    filter && `with ${filter.kind} ${filter.accepted.map((context) => JSON.stringify(context)).join(' or ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function describeSelector(selector: Selector): string {
  if (selector.family === 'metadata') return `metadata ${selector.path}`;
  if (selector.family === 'label')
    return `${selector.relation === 'section' ? 'section' : 'label'} "${selector.label}"`;
  return selector.steps
    .filter(({ tag }) => !tag.startsWith('#'))
    .map(describeSelectorStep)
    .join(' > ');
}

function describeSelectorStep({ tag, marker, position }: Step): string {
  if (marker) return marker.includes('=') ? `${tag}[${marker}]` : `${tag}.${marker}`;
  return position ? `${tag}[${position < 0 ? position : position + 1}]` : tag;
}

function describeTransform(transform: TextTransform): string {
  if (transform.kind === 'split') return `split at ${JSON.stringify(transform.separator)}`;
  if (transform.kind !== 'trim')
    return `${transform.kind} ${transform.index < 0 ? transform.index : transform.index + 1}`;
  const { after, before } = transform;
  return [after && `after ${JSON.stringify(after.delimiter)}`, before && `before ${JSON.stringify(before.delimiter)}`]
    .filter(Boolean)
    .join(' and ');
}
