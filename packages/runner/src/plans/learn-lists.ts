import type { CollectCall } from '@trawl/agent/collect/collect-list';
import { normalizeId } from '@trawl/agent/text';
import type { Json } from '@trawl/contract/json';
import { parsePointer } from '@trawl/contract/pointer';
import type { ListLocator } from '@trawl/extract/locators/list-locator';
import { type Filter, type Mapping, MappingError } from '@trawl/extract/mapping/mapping';
import { findDifferences } from '@trawl/extract/plans/compare-values';
import type { ListPlan, TargetSelector } from '@trawl/extract/plans/plan';
import { createTargetSelector } from '@trawl/extract/plans/targets';
import { isFilteringTask, isSelectiveTask, isStatedInTask, type PlanTask } from '@trawl/extract/plans/task-conditions';
import type { PageView } from '@trawl/reader/page-view';
import { isCleanList, listFieldKeys, listReviewNotes, type ListRunner } from './list-runner.ts';

/** A list plan whose `pageIndex` is not known yet. */
export type LearnedList = Omit<ListPlan, 'pageIndex'> & { view: PageView };

const MAX_LEADING_EXAMPLES = 2;

/** Converts a `collect` call to a plan, or returns undefined if its rows depend on more than the page. */
export function learnCollectCall(pointer: string, call: CollectCall, task: PlanTask): LearnedList | undefined {
  const { listRequest, rawMapping: mapping } = call;
  const {
    id,
    page: { view },
    locator,
  } = listRequest;
  const rules = Object.values(mapping.fields);
  const usesModel =
    rules.some(({ ask }) => ask !== undefined) || call.mapping.outputs.some(({ readDetail }) => readDetail);
  if (usesModel || !isCleanList(call) || !(mapping.where ?? []).every((filter) => isStatedFilter(filter, task)))
    return undefined;

  const findControl = (reference: string): TargetSelector | undefined =>
    createTargetSelector(
      view.targets.find((target) => target.id === normalizeId(reference) && !target.hidden),
      view,
    );
  const next =
    listRequest.next === undefined || listRequest.next === 'none'
      ? listRequest.next
      : listRequest.next.includes('{n}')
        ? { urlTemplate: listRequest.next }
        : findControl(listRequest.next);
  // An explicit list of links or tabs would omit one that is added later, whereas each replay rereads sets and
  // drop-downs.
  const each = listRequest.each?.flatMap((reference): NonNullable<ListPlan['each']> => {
    const set = view.recordSets.find((candidate) => candidate.id === normalizeId(reference));
    const control = findControl(reference);
    return set ? [{ signature: set.signature }] : control?.kind === 'select' ? [control] : [];
  });
  if ((listRequest.next !== undefined && !next) || each?.length !== listRequest.each?.length) return undefined;

  // Without a detected set, no new field would reveal that a column which was null has values on another page.
  const hasPageConstant = rules.some(({ value, from, detail }) =>
    value === undefined || (from ?? detail) !== undefined
      ? false
      : value === null
        ? locator?.kind === 'tree'
        : !isStatedInTask(String(value), task),
  );
  const source = view.recordSets.find((set) => set.id === id);
  return {
    pointer,
    view,
    signature: locator ? getLocatorSignature(locator) : (source?.signature ?? ''),
    label: view.recordSets.some((set) => set !== source && set.signature === source?.signature)
      ? source?.label
      : undefined,
    locator,
    mapping,
    next,
    each,
    url: hasPageConstant || (typeof next === 'object' && 'urlTemplate' in next) ? view.url : undefined,
    fieldKeys: listFieldKeys(call),
    acceptedNotes: listReviewNotes(call),
  };
}

/** Induces a list from the model-written `rows`. Returns it only if collecting it yields exactly those rows. */
export async function learnLiteralList(
  pointer: string,
  rows: Json[],
  view: PageView,
  runner: ListRunner,
  task: PlanTask,
): Promise<LearnedList | undefined> {
  // The model may have applied a filter that all current rows satisfy.
  if (rows.length === 0 || isSelectiveTask(task) || isFilteringTask(task)) return undefined;
  const page = runner.pageStore.addPage({ view, tab: null });
  const into = parsePointer(pointer).join('.');
  const statedLimit = new RegExp(String.raw`\b${rows.length}\b`).test(task.description) ? rows.length : undefined;

  async function tryExamples(examples: Json[]): Promise<LearnedList | undefined> {
    const { id, locator, rules } = runner.induceList({ examples, sourceId: page.id, into, fields: {} });
    // The extra row shows whether the list continues, and bounds the pages that are loaded.
    const mapping: Mapping = { into, fields: rules, limit: statedLimit ?? rows.length + 1 };
    for (const next of [undefined, 'none']) {
      const call = await runner.runList({ id, page, locator, next, each: undefined }, mapping);
      const collectedRows = call.outcome.validRows.map(({ value }) => value);
      if (findDifferences(collectedRows, rows).length === 0)
        return learnCollectCall(pointer, { ...call, rawMapping: { ...mapping, limit: statedLimit } }, task);
      if (collectedRows.length <= rows.length) break;
    }
    return undefined;
  }

  for (const examples of [selectExamples(rows), rows.slice(0, MAX_LEADING_EXAMPLES)]) {
    const list = await tryExamples(examples).catch((error: unknown) => {
      if (!(error instanceof MappingError)) throw error;
    });
    if (list) return list;
  }
  return undefined;
}

/** Returns the first rows, and the first one of each other pattern of null properties. */
function selectExamples(rows: Json[]): Json[] {
  const getPattern = (row: Json): string =>
    JSON.stringify(row, (_, value: Json) => (typeof value === 'object' && !Array.isArray(value) ? value : 0));
  const representatives = Array.from(Map.groupBy(rows, getPattern).values(), ([first]) => first ?? null);
  return [...new Set([...rows.slice(0, MAX_LEADING_EXAMPLES + 1), ...representatives])].slice(0, 5);
}

/** A bound that the task does not state was computed, for example from today's date or from the other rows. */
function isStatedFilter({ op, value }: Filter, task: PlanTask): boolean {
  return [value].flat().every((member) => {
    if (member === null || typeof member === 'boolean' || isStatedInTask(String(member), task)) return true;
    if (member === 0 && op !== '=') return true;
    return !isSelectiveTask(task) && !/\d/.test(String(member)) && !/[<>]/.test(op);
  });
}

function getLocatorSignature(locator: ListLocator): string {
  return locator.kind === 'tree'
    ? (locator.templates[0]?.path.map(({ tag }) => tag).join('/') ?? '')
    : locator.signature;
}
