import type { JsonObject } from '@trawl/contract/json';
import type { PageModel } from '@trawl/reader/model/page-model';
import { indexPage } from '../locators/build-page-index.ts';
import { getLocatorRank, getMembers, hasExplicitLabel } from '../locators/fit-field.ts';
import type { ListField, ListLocator } from '../locators/list-locator.ts';
import { applyListLocator, induceListLocator } from '../locators/list-locators.ts';
import type { FieldLocator } from '../locators/locator.ts';
import { findOccurrences } from '../locators/occurrences.ts';
import { getPageScope, type PageIndex } from '../locators/page-index.ts';
import { applyFieldLocator, induceFieldLocator } from '../locators/value-locators.ts';
import { type DetailReader, findTargetArray } from './compile-mapping.ts';
import { type DetailPage, indexDetailPage } from './detail-properties.ts';
import { describeInductionFailure } from './example-errors.ts';
import {
  createColumnRules,
  createFormatRule,
  type ExampleFields,
  flattenExamples,
  flattenMembers,
} from './example-fields.ts';
import { listColumns } from './located-record-set.ts';
import { MappingError, type Rule } from './mapping.ts';
import { createLocatedCell, createMembersCell } from './nested-arrays.ts';

/** The rules and readers of the properties that were given as examples of a detail page, by dotted name. */
export interface DetailMapping {
  rules: Record<string, Rule>;
  readers: Map<string, DetailReader>;
}

type IndexReader = (page: PageIndex) => ReturnType<DetailReader>;

/** Locates each of `examples` in one of `pages` (newest first), and induces readers for other pages of the template. */
export function induceDetailMapping(
  examples: JsonObject[],
  pages: PageModel[],
  { schema, into }: { schema: JsonObject; into: string | undefined },
): DetailMapping {
  const target = findTargetArray(schema, into);
  const { fields, nestedArrays } = flattenExamples(examples, target.itemSchema);
  if (fields.length + nestedArrays.length === 0) throw new MappingError('detail_examples has no values.');
  const indexes = pages.map(indexPage);
  const examplePages = examples.map((example) =>
    findExamplePage(flattenExamples([example], target.itemSchema), indexes),
  );
  const rules: Record<string, Rule> = {};
  const indexReaders = new Map<string, IndexReader>();

  for (const field of fields) {
    const fieldExamples = examplePages.map((page, index) => ({
      source: getPageScope(page),
      value: field.values[index] ?? null,
    }));
    const locator = induceFieldLocator(fieldExamples, field);
    if (!locator)
      throw new MappingError(
        `${field.name} of detail_examples is not at one position in the opened pages. Open a row's page and copy the value from it, or give ${field.name} a rule in fields.`,
      );
    rules[field.name] = { detail: field.name, ...createFormatRule(locator) };
    indexReaders.set(field.name, (page) => readField(locator, page));
  }
  for (const nestedArray of nestedArrays) {
    const { name, values } = nestedArray;
    const exampleIndex = values.findIndex(
      ({ length }) => length === Math.max(...values.map((members) => members.length)),
    );
    const memberFields = flattenMembers(nestedArray, values[exampleIndex] ?? []);
    const page = examplePages[exampleIndex];
    if (!page) continue;
    const induction = induceListLocator(page, memberFields.fields);
    if (induction.kind !== 'induced') throw new MappingError(`In ${name}: ${describeInductionFailure(induction)}`);
    rules[name] = { detail: name, members: createColumnRules(listColumns(induction.locator), memberFields.emptyNames) };
    indexReaders.set(name, (detailPage) => readNestedArray(induction.locator, detailPage));
  }
  return { rules, readers: shareIndex(indexReaders) };
}

/** Returns the page that has the most values of one example, and of these the newest. */
function findExamplePage({ fields, nestedArrays }: ExampleFields, pages: PageIndex[]): PageIndex {
  const allFields: ListField[] = [
    ...fields,
    ...nestedArrays.flatMap(({ itemSchema, values }) => flattenExamples(values.flat(), itemSchema).fields),
  ];
  const countValues = (page: PageIndex): number =>
    allFields.filter(({ values, type }) => {
      const [value] = values.flatMap(getMembers);
      return value !== undefined && findOccurrences(getPageScope(page), value, type).length > 0;
    }).length;
  const [topRankedEntry] = pages.map((page) => ({ page, count: countValues(page) })).sort((a, b) => b.count - a.count);
  if (!topRankedEntry) throw new MappingError("Open a row's page before giving detail_examples.");
  return topRankedEntry.page;
}

function readField(locator: FieldLocator, page: PageIndex): ReturnType<DetailReader> {
  const result = applyFieldLocator(locator, getPageScope(page));
  if (result.kind === 'not_found') return { cell: null };
  const values = result.kind === 'agreement' ? [result.value] : result.values;
  const [preferredValue] = values;
  // One example does not determine which sibling index varies, so the longest array of the most reliable locator family
  // is taken as complete.
  const value = locator.isArray
    ? values
        .filter(({ families }) => families.some((family) => family === preferredValue?.families[0]))
        .sort((a, b) => b.texts.length - a.texts.length)[0]
    : preferredValue;
  // Positions shift whenever an optional element is absent, so they cannot contradict a label or an attribute.
  const isPositional = (families: string[] = []): boolean => families.every((family) => family === 'position');
  const competingValues = values.filter(
    (other) => other !== value && !(locator.isArray && other.texts.every((text) => value?.texts.includes(text))),
  );
  const isUncertain = isPositional(value?.families)
    ? competingValues.length > 0 || locator.locators.some(({ selector }) => selector.family === 'attributes')
    : competingValues.some(({ locators }) =>
        locators.some((other) => getLocatorRank(other) <= getLocatorRank(value?.locators[0] ?? other)),
      );
  // A longer candidate that starts with the value suggests that the value is only its first paragraph.
  const mayBeTruncated =
    !value?.locators.some(hasExplicitLabel) &&
    competingValues.some(({ texts }) => texts[0]?.startsWith(`${value?.texts[0]}\n`));
  return { cell: createLocatedCell(value?.texts, locator.isArray), isUncertain: isUncertain || mayBeTruncated };
}

function readNestedArray(locator: ListLocator, page: PageIndex): ReturnType<DetailReader> {
  const { rows, omittedTexts } = applyListLocator(locator, page);
  return { cell: createMembersCell(rows), isUncertain: omittedTexts.length > 0 };
}

/** Indexing dominates the cost, so all properties of a page are read when the first is requested. */
function shareIndex(indexReaders: Map<string, IndexReader>): Map<string, DetailReader> {
  const resultsByPage = new WeakMap<DetailPage, Map<string, ReturnType<DetailReader>>>();
  function readAll(page: DetailPage): Map<string, ReturnType<DetailReader>> {
    let results = resultsByPage.get(page);
    if (results) return results;
    const index = indexDetailPage(page);
    results = new Map(Array.from(indexReaders, ([name, read]) => [name, read(index)]));
    resultsByPage.set(page, results);
    return results;
  }
  return new Map(
    Array.from(indexReaders.keys(), (name) => [name, (page) => readAll(page).get(name) ?? { cell: null }]),
  );
}
