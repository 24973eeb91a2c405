import { isDeepStrictEqual } from 'node:util';
import type { PageModel } from '@trawl/reader/model/page-model';
import { createSchemaNode } from '@trawl/schema/schema-node';
import { createField } from '../mapping/example-fields.ts';
import { findNewBlocks } from './competing-blocks.ts';
import { createValueExamples } from './induce-field.ts';
import { induceTemplate } from './induce-template.ts';
import { type FieldPlan, isTemplateReady, type Plan, type PlanExample, type Template } from './plan.ts';
import { readCandidate } from './read-candidate.ts';
import { getSchemaAtPointer } from './result-values.ts';
import { canStartSteps } from './targets.ts';
import type { PlanTask } from './task-conditions.ts';
import { compareWithExample } from './value-examples.ts';

/** A model answer, with the steps and lists that produced it. */
export interface Demonstration extends Pick<Template, 'steps' | 'lists'> {
  example: PlanExample;
  seedPage: PageModel;
  /** After a failed audit, an example of the template that replayed the page wrongly. That template is refined or dropped. */
  auditedExample?: PlanExample;
}

const MAX_TEMPLATES = 8;
const MAX_EXAMPLES = 12;
const MAX_REPEATED_EXAMPLES = 2;
const MIN_RETAINED_EXAMPLES = 3;
const MAX_TEMPLATE_CHARS = 600_000;
const MAX_PLAN_CHARS = 2_000_000;

/** Adds `demonstration` to the template of its layout, or starts a new one, and induces that template again. */
export function learnDemonstration(plan: Plan, demonstration: Demonstration, task: PlanTask): Plan {
  const { steps, lists, example, seedPage, auditedExample } = demonstration;
  const auditedTemplate = plan.templates.find(({ examples }) =>
    examples.some((other) => isDeepStrictEqual(other, auditedExample)),
  );
  const [template] = plan.templates
    .filter((other) => hasSameProcedure(other, demonstration))
    .map((other) => ({ other, score: other === auditedTemplate ? Infinity : scoreTemplate(other, example, task) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ other }) => other);
  const updated = induceTemplate({ steps, lists, examples: addExample(template?.examples ?? [], example) }, task);

  // Such a template would take precedence on this page, although the model's answer used different steps.
  function isSuperseded(other: Template): boolean {
    return (
      other.steps.length > 0 &&
      JSON.stringify(other.steps) !== JSON.stringify(steps) &&
      !isTemplateReady(other) &&
      canStartSteps(other.steps, seedPage)
    );
  }

  const others = plan.templates.filter(
    (other) => other !== template && other !== auditedTemplate && !isSuperseded(other),
  );
  return { ...plan, templates: limitTemplates(updated, others) };
}

function hasSameProcedure(template: Template, { steps, lists, example }: Demonstration): boolean {
  const describeLists = (plans: Template['lists']): string =>
    JSON.stringify(plans.map(({ pointer, pageIndex, signature }) => [pointer, pageIndex, signature]));
  return (
    JSON.stringify(template.steps) === JSON.stringify(steps) &&
    describeLists(template.lists) === describeLists(lists) &&
    template.examples[0]?.pages.length === example.pages.length
  );
}

/** Returns the share of the example's values that the template's locators reproduce, or 0 if it has another layout. */
function scoreTemplate({ fields, lists }: Template, example: PlanExample, task: PlanTask): number {
  const outcomes = fields.map((field) => compareField(field, example, task)).filter((outcome) => outcome !== 'unknown');
  if (outcomes.includes('moved')) return 0;
  const share = outcomes.length === 0 ? 1 : outcomes.filter((outcome) => outcome === 'hit').length / outcomes.length;
  return share >= 0.5 || lists.length > 0 ? share + Number.EPSILON : 0;
}

/** `moved`: the locators find another value, and the page has a new block, as with a sale price. */
function compareField(
  field: FieldPlan,
  example: PlanExample,
  { schema }: PlanTask,
): 'hit' | 'miss' | 'moved' | 'unknown' {
  const {
    pointer,
    pageIndex,
    values: [value],
  } = field;
  const values = [example.values[pointer] ?? null];
  const [valueExample] = createValueExamples(
    [example],
    createField(pointer, values, getSchemaAtPointer(createSchemaNode(schema), pointer)),
    pageIndex,
  );
  if (!value?.locators.length || !valueExample?.members.length) return 'unknown';
  const { page, members } = valueExample;
  const firstMemberExample = { ...valueExample, members: members.slice(0, 1) };
  const outcomes = value.locators.map(({ locator }) =>
    compareWithExample(readCandidate(locator, page, value).texts.slice(0, 1), firstMemberExample, value),
  );
  if (outcomes.includes('hit') || outcomes.includes('rewording')) return 'hit';
  return !field.blockedReason && outcomes.includes('contradiction') && findNewBlocks(field.blocks, page).length > 0
    ? 'moved'
    : 'miss';
}

/** Duplicates of one answer must not evict distinct examples. */
function addExample(examples: PlanExample[], example: PlanExample): PlanExample[] {
  const duplicateExamples = examples.filter(
    ({ url, values }) => url === example.url && isDeepStrictEqual(values, example.values),
  );
  const retained = [
    ...examples.filter((other) => duplicateExamples.length < MAX_REPEATED_EXAMPLES || other !== duplicateExamples[0]),
    example,
  ].slice(-MAX_EXAMPLES);
  while (retained.length > MIN_RETAINED_EXAMPLES && countChars(retained) > MAX_TEMPLATE_CHARS) retained.shift();
  return retained;
}

/** Evicts templates that cannot replay before those that can, and the least recently updated first. */
function limitTemplates(updated: Template, others: Template[]): Template[] {
  const templates = [updated, ...others];
  while (
    templates.length > MAX_TEMPLATES ||
    (templates.length > 1 && countChars(templates.flatMap(({ examples }) => examples)) > MAX_PLAN_CHARS)
  ) {
    const index = templates.findLastIndex((template) => !isTemplateReady(template));
    templates.splice(index > 0 ? index : -1, 1);
  }
  return templates;
}

function countChars(examples: PlanExample[]): number {
  return examples.flatMap(({ pages }) => pages).reduce((sum, { length }) => sum + length, 0);
}
