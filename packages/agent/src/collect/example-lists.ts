import type { Json } from '@trawl/contract/json';
import { indexPage } from '@trawl/extract/locators/build-page-index';
import type { ListField, ListLocator } from '@trawl/extract/locators/list-locator';
import { induceListLocator, type ListInduction } from '@trawl/extract/locators/list-locators';
import { induceNestedListLocator, type NestedListExamples } from '@trawl/extract/locators/nested-lists';
import { findTargetArray } from '@trawl/extract/mapping/compile-mapping';
import { describeInductionFailure } from '@trawl/extract/mapping/example-errors';
import { findRecordsOutsideExamples } from '@trawl/extract/mapping/example-extent';
import { createColumnRules, flattenExamples, flattenMembers } from '@trawl/extract/mapping/example-fields';
import { listColumns, locateRecordSet } from '@trawl/extract/mapping/located-record-set';
import { type Mapping, MappingError, type Rule } from '@trawl/extract/mapping/mapping';
import type { PageStore, StoredPage } from '@trawl/extract/page-store';
import { getCellTexts } from '@trawl/extract/pagination/record-accumulator';
import type { AgentContext } from '../context.ts';
import { requirePage } from '../tools/sources.ts';

/** A list that was induced from example items. */
export interface ExampleList {
  /** "examples", then "examples2" and so on. */
  id: string;
  page: StoredPage;
  locator: ListLocator;
  /** The rule of each property that the examples have. */
  rules: Record<string, Rule>;
  fields: ListField[];
  /** The properties that no example or rule has a value for. */
  emptyNames: string[];
  alternativeRowCount: number | undefined;
  /** The texts of the rows outside the element that contains the examples. */
  outsideTexts: string[];
}

export interface ExampleRequest extends Pick<Mapping, 'into' | 'fields'> {
  examples: Json[];
  /** A record set or any other id of the examples' page. By default the recent pages are searched. */
  sourceId: string | undefined;
}

type Induced = Extract<ListInduction, { kind: 'induced' }>;

const MAX_SEARCHED_PAGES = 6;

/** Returns a function that induces the list of a request. A corrected request keeps the id of the list that it corrects. */
export function createExampleListInducer({
  job,
  browsing,
}: Pick<AgentContext, 'job' | 'browsing'>): (request: ExampleRequest) => ExampleList {
  const knownLists: { id: string; into: string; texts: Set<string> }[] = [];

  function assignId(into: string, texts: Set<string>): string {
    let list = knownLists.find(
      (known) =>
        known.into === into && known.texts.intersection(texts).size * 2 > Math.min(known.texts.size, texts.size),
    );
    if (!list)
      knownLists.push((list = { id: `examples${knownLists.length === 0 ? '' : knownLists.length + 1}`, into, texts }));
    list.texts = texts;
    return list.id;
  }

  return ({ examples, sourceId, into: requestedInto, fields: explicitRules }) => {
    const { into, itemSchema } = findTargetArray(job.task.schema, requestedInto);
    const flattened = flattenExamples(examples, itemSchema);
    const needsLocator = (name: string): boolean =>
      !Object.entries(explicitRules).some(
        ([ruleName, rule]) => hasSource(rule) && `${ruleName}.`.startsWith(`${name}.`),
      );
    const fields = flattened.fields.filter(({ name }) => needsLocator(name));
    const emptyNames = flattened.emptyNames.filter(needsLocator);
    const nestedLists = flattened.nestedArrays
      .filter(({ name }) => needsLocator(name))
      .map((array) => ({
        ...flattenMembers(array, array.values.flat()),
        name: array.name,
        memberCounts: array.values.map(({ length }) => length),
      }));

    const { page, locator, alternativeRowCount } = findList(fields, nestedLists, browsing.pageStore, sourceId);
    const rules = createColumnRules(listColumns(locator), emptyNames);
    for (const [index, { name, templates }] of ((locator.kind === 'tree' && locator.nestedLists) || []).entries()) {
      const members = createColumnRules(listColumns({ kind: 'tree', templates }), nestedLists[index]?.emptyNames ?? []);
      rules[name] = { from: name, members };
    }
    const { view, set } = locateRecordSet(locator, page.view);
    const id = assignId(into, new Set(set?.records.flatMap(({ cells }) => getCellTexts(cells))));
    const outsideTexts = set ? findRecordsOutsideExamples({ view, set }, fields).map(({ text }) => text) : [];
    return { id, page, locator, rules, fields, emptyNames, alternativeRowCount, outsideTexts };
  };
}

/** A rule without a source only adds options, such as `zone`, to the rule that the examples give. */
export function hasSource({ from, detail, ask, value }: Rule): boolean {
  return [from, detail, ask, value].some((source) => source !== undefined);
}

/** Returns the newest version of each recently loaded page, newest first. */
export function listRecentPages({ pages }: PageStore): StoredPage[] {
  const recentPages = pages.slice(-2 * MAX_SEARCHED_PAGES).toReversed();
  return recentPages
    .filter(({ view }, index) => recentPages.findIndex((other) => other.view.url === view.url) === index)
    .slice(0, MAX_SEARCHED_PAGES);
}

/** An item's own page also has its values, so a page on which the examples are the only rows is the last choice. */
function findList(
  fields: ListField[],
  nestedLists: NestedListExamples[],
  pageStore: PageStore,
  sourceId: string | undefined,
): Induced & { page: StoredPage } {
  let singleRecordList: (Induced & { page: StoredPage }) | undefined;
  const failures: Exclude<ListInduction, Induced>[] = [];
  for (const page of sourceId === undefined ? listRecentPages(pageStore) : [requirePage(pageStore, sourceId)]) {
    const { view } = page;
    const preferredSet = view.recordSets.find(({ id }) => id === sourceId);
    const induction =
      nestedLists.length > 0
        ? induceNestedListLocator(indexPage(view), fields, nestedLists)
        : induceListLocator(indexPage(view), fields, preferredSet);
    if (induction.kind !== 'induced') failures.push(induction);
    else if (locateRecordSet(induction.locator, view).set?.records.length === 1)
      singleRecordList ??= { ...induction, page };
    else return { ...induction, page };
  }
  if (singleRecordList) return singleRecordList;
  const countMissing = (failure: (typeof failures)[number]): number =>
    failure.kind === 'values_not_found' ? failure.missingValues.length : 0;
  const [closest] = failures.sort((a, b) => countMissing(a) - countMissing(b));
  throw new MappingError(closest ? describeInductionFailure(closest) : 'Open the page of the list first.');
}
