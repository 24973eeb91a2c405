import type { Json } from '@trawl/contract/json';
import { type Conversion, createValueConversion } from '../values/conversion.ts';
import { convertTexts } from './example-values.ts';
import {
  createFieldLocator,
  type FieldExample,
  fitLocators,
  getLocatorRank,
  getMembers,
  hasExplicitLabel,
  selectValueTexts,
} from './fit-field.ts';
import type { FieldLocator, Locator, LocatorFamily, ValueFormat } from './locator.ts';
import type { Scope } from './page-index.ts';
import { proposeLocators } from './propose-locators.ts';
import { readLocator } from './read-locator.ts';
import { getMatchKey, getShapeSimilarity } from './words.ts';

/** A value that one or more locators found. */
export interface LocatedValue {
  /** The page's text: one entry, or one per member of an array. */
  texts: string[];
  conversion: Conversion;
  locators: Locator[];
  families: LocatorFamily[];
  /** The lowest `getShapeSimilarity` of `texts` to the examples. */
  shapeSimilarity: number;
}

export type LocatorResult =
  | { kind: 'agreement'; value: LocatedValue }
  /** `values` are ordered by their most specific locator. */
  | { kind: 'disagreement'; values: [LocatedValue, ...LocatedValue[]] }
  /** `label_missing`: the examples had an explicit label that this page lacks, so other locators are not trusted. */
  | { kind: 'not_found'; reason: 'no_match' | 'label_missing' };

/** Returns the texts of the field's type that `locator` finds in `scope`. */
export function readValueTexts(locator: Locator, scope: Scope, format: ValueFormat): string[] {
  return selectValueTexts(readLocator(locator, scope), format, { type: format.type, locale: scope.page.locale });
}

/**
 * Returns every locator that reproduces all `examples`, null ones included, or undefined if there is none.
 * `source` is `getPageScope(indexPage(model))` for a page.
 */
export function induceFieldLocator(examples: FieldExample<Scope>[], format: ValueFormat): FieldLocator | undefined {
  const context = { type: format.type, locale: examples[0]?.source.page.locale ?? null };
  const read = (locator: Locator, scope: Scope): string[] => readValueTexts(locator, scope, format);
  const candidates = examples.flatMap(({ source, value }) =>
    value === null ? [] : proposeLocators(source, value, format.type),
  );
  const valueCount = examples.filter(({ value }) => getMembers(value).length > 0).length;
  const locators = fitLocators(candidates, examples, read, context)
    .filter(({ hitCount, nullViolationCount }) => hitCount === valueCount && nullViolationCount === 0)
    .sort((a, b) => b.literalHitCount - a.literalHitCount || getLocatorRank(a.locator) - getLocatorRank(b.locator))
    .map(({ locator }) => locator);
  return locators.length > 0 ? createFieldLocator(format, locators, examples, read, context) : undefined;
}

/** Applies all locators of `field` to `scope`, and reports whether those that find a value agree. */
export function applyFieldLocator(field: FieldLocator, scope: Scope): LocatorResult {
  const matches = field.locators.flatMap((locator) => {
    const texts = readValueTexts(locator, scope, field);
    return texts.length > 0 ? { locator, texts, conversion: convertValue(texts, field, scope) } : [];
  });
  if (
    matches.length > 0 &&
    field.locators.some(hasExplicitLabel) &&
    !matches.some(({ locator }) => hasExplicitLabel(locator) || locator.selector.family === 'metadata')
  )
    return { kind: 'not_found', reason: 'label_missing' };

  const groups = Map.groupBy(matches, ({ texts, conversion }) =>
    JSON.stringify(field.type !== 'text' && conversion.kind === 'value' ? conversion.value : texts.map(getMatchKey)),
  );
  const [value, ...otherValues] = [...groups.values()].flatMap((group): LocatedValue | [] => {
    const [first] = group;
    if (!first) return [];
    const locators = group.map(({ locator }) => locator);
    return {
      texts: first.texts,
      conversion: first.conversion,
      locators,
      families: [...new Set(locators.map(({ selector }) => selector.family))],
      shapeSimilarity: first.texts.reduce((min, text) => Math.min(min, getShapeSimilarity(text, field.sampleTexts)), 1),
    };
  });
  if (!value) return { kind: 'not_found', reason: 'no_match' };
  return otherValues.length === 0
    ? { kind: 'agreement', value }
    : { kind: 'disagreement', values: [value, ...otherValues] };
}

function convertValue(texts: string[], format: ValueFormat, { page }: Scope): Conversion {
  const conversions = convertTexts(texts, format, page.locale);
  const values = conversions.flatMap((conversion): Json[] => (conversion.kind === 'value' ? [conversion.value] : []));
  return (
    conversions.find(({ kind }) => kind !== 'value') ??
    createValueConversion(format.isArray ? values : (values[0] ?? null))
  );
}
