import { isJsonObject, type Json } from '@trawl/contract/json';
import { parsePointer } from '@trawl/contract/pointer';
import { PRICE_FIELD_WORDS } from '@trawl/lexicon/property-names';
import { listTerms } from '@trawl/lexicon/terms';
import type { SchemaNode } from '@trawl/schema/schema-node';
import { getMembers } from '../locators/fit-field.ts';
import type { ListField } from '../locators/list-locator.ts';
import { getNodeText } from '../locators/node-text.ts';
import { getAncestry, LINE_TAG } from '../locators/page-index.ts';
import { createField } from '../mapping/example-fields.ts';
import { splitName } from '../structured-data/property-names.ts';
import { listDistinctMembers } from './compare-values.ts';
import { createBlockProfile, findValuesOfKind } from './competing-blocks.ts';
import { decompressPage } from './example-pages.ts';
import { induceMembers } from './induce-members.ts';
import type { InducedValue, ValueOptions } from './induce-value.ts';
import type { BlockProfile, FieldPlan, PlanExample } from './plan.ts';
import { getParentPointer, isObjectArray } from './result-values.ts';
import type { ValueExample } from './value-examples.ts';

export interface FieldOptions extends Pick<ValueOptions, 'isSelective' | 'minExampleCount'> {
  pointer: string;
  schemaNode: SchemaNode;
  /** See `isFilteringTask`. */
  isFiltering: boolean;
}

const MIN_ABSENCE_COUNT = 2;
/** A field that is missing from this many answers is assumed to be absent from the layout. */
const MIN_ALWAYS_ABSENT_COUNT = 3;
const MIN_KEYWORD_CHARS = 3;

/** Induces the field at `options.pointer` from the last page of the steps that has its values. */
export function induceField(examples: PlanExample[], options: FieldOptions): FieldPlan {
  const values = examples.map((example) => example.values[options.pointer] ?? null);
  const field = createField(options.pointer, values, options.schemaNode);
  let lastPagePlan: FieldPlan | undefined;
  for (let pageIndex = (examples[0]?.pages.length ?? 1) - 1; ; pageIndex--) {
    const plan = induceFieldOnPage(examples, field, pageIndex, options);
    lastPagePlan ??= plan;
    if (plan.values.length === 0 || plan.values.some(({ locators }) => locators.length > 0)) return plan;
    if (pageIndex === 0) return lastPagePlan;
  }
}

export function createValueExamples(examples: PlanExample[], { values }: ListField, pageIndex: number): ValueExample[] {
  return examples.map(({ url, pages }, index) => ({
    url,
    page: decompressPage(pages[pageIndex] ?? ''),
    members: listDistinctMembers(getMembers(values[index] ?? null)),
  }));
}

function induceFieldOnPage(
  examples: PlanExample[],
  field: ListField,
  pageIndex: number,
  options: FieldOptions,
): FieldPlan {
  const { pointer, schemaNode } = options;
  const { type, isArray } = field;
  const valueExamples = createValueExamples(examples, field, pageIndex);
  const keywords = splitName(parsePointer(pointer).at(-1) ?? '').filter(({ length }) => length >= MIN_KEYWORD_CHARS);
  const recordCount = Math.min(
    countDistinct(examples.map(({ url }) => url)),
    countDistinct(examples.map(({ values }) => values)),
  );
  const countVariants = (subset: ValueExample[]): number =>
    Math.max(
      countDistinct(subset.map(({ members }) => members)),
      Math.min(recordCount, countDistinct(subset.map(({ url }) => url))),
    );
  const hasValues = valueExamples.some(({ members }) => members.length > 0);
  const hasDuplicates = field.values.some((value) => new Set(getMembers(value)).size < getMembers(value).length);
  const isSelective = options.isSelective || (isArray && options.isFiltering);
  const inducedValues = hasValues
    ? induceMembers(valueExamples, { ...options, type, isArray, keywords, countVariants, hasDuplicates, isSelective })
    : [];
  const kinds = findValueKinds(inducedValues, keywords, field);
  // A second block with the field's label already makes its label locator ambiguous.
  const isLabelled = inducedValues[0]?.plan.requiresLabel === true && !inducedValues[0].plan.allowsAbsence;
  const blocks = createBlockProfile(
    { kinds, keywords: isLabelled ? [] : keywords },
    valueExamples.map(({ page }) => page),
  );
  const absentExamples = examples.filter((_, index) => valueExamples[index]?.members.length === 0);
  const minAbsenceCount = hasValues ? MIN_ABSENCE_COUNT : options.minExampleCount === 1 ? 1 : MIN_ALWAYS_ABSENT_COUNT;
  const absence = findAbsence(absentExamples, pointer, minAbsenceCount);

  function getBlockedReason(): string | undefined {
    const isObjectList = schemaNode.type === 'array' && schemaNode.getItems().type === 'object';
    if (isObjectList || examples.some(({ values }) => isObjectArray(values[pointer]))) return 'has no locator';
    if (!hasValues) return absence ? undefined : 'has too few examples';
    if (inducedValues[0]?.plan.locators.length === 0) return 'has no locator';
    return inducedValues[0]?.coveredExamples.size ? undefined : 'has no confirmed locator';
  }

  return {
    pointer,
    pageIndex,
    type,
    isArray,
    values: inducedValues.map(({ plan }) => plan),
    absence,
    blocks,
    blockedReason: getBlockedReason(),
  };
}

function findValueKinds(inducedValues: InducedValue[], keywords: string[], { type }: ListField): BlockProfile['kinds'] {
  const locatorResults = inducedValues[0]?.locatorResults ?? [];
  if (locatorResults.length === 0) {
    if (keywords.some((keyword) => listTerms(PRICE_FIELD_WORDS).includes(keyword))) return ['money', 'named_money'];
    return type === 'date' || type === 'date-time' ? ['date'] : [];
  }
  return (['money', 'named_money', 'date', 'phone'] as const).filter((kind) => {
    const matches = locatorResults.filter(({ texts: [text = ''], nodes: [node], example }) => {
      // A currency symbol is often outside the number's own element.
      const line =
        kind.endsWith('money') &&
        /^[\d\s.,]+$/.test(text) &&
        node &&
        getAncestry(node).findLast(({ tag }) => tag === LINE_TAG);
      return findValuesOfKind(line ? getNodeText(line) : text, kind, example.page).join('').length * 3 > text.length;
    });
    return matches.length * 2 > locatorResults.length || (kind === 'money' && keywords.includes('price'));
  });
}

/** If the entire parent object is null or omitted, the model's representation of this field is unknown. */
function findAbsence(absentExamples: PlanExample[], pointer: string, minCount: number): FieldPlan['absence'] {
  const parent = getParentPointer(pointer);
  const values = absentExamples.flatMap(({ values: exampleValues }): { value?: Json }[] => {
    const hasParent = parent === '' || Object.keys(exampleValues).some((other) => other.startsWith(`${parent}/`));
    return hasParent && !isJsonObject(exampleValues[pointer]) ? [{ value: exampleValues[pointer] }] : [];
  });
  return values.length >= minCount && values.length === absentExamples.length ? values.at(-1) : undefined;
}

function countDistinct(values: unknown[]): number {
  return new Set(values.map((value) => JSON.stringify(value))).size;
}
