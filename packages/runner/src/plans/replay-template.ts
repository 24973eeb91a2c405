import type { Answer } from '@trawl/agent/task';
import type { Json } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import type { CitationMap } from '@trawl/extract/evidence/citations';
import { indexPage } from '@trawl/extract/locators/build-page-index';
import type { StoredPage } from '@trawl/extract/page-store';
import type { PlanStep, Template } from '@trawl/extract/plans/plan';
import { findReplayEvidence } from '@trawl/extract/plans/replay-evidence';
import { replayFields } from '@trawl/extract/plans/replay-fields';
import { createRejection, type Rejection } from '@trawl/extract/plans/replay-value';
import { assembleResult } from '@trawl/extract/plans/result-values';
import { findTarget } from '@trawl/extract/plans/targets';
import type { LoadedPage, LoadResult } from '@trawl/fetch/page-loader';
import { memoizeByObject } from '@trawl/reader/memoize';
import type { PageView } from '@trawl/reader/page-view';
import { createSchemaNode } from '@trawl/schema/schema-node';
import { validateResult } from '@trawl/schema/validate-result';
import type { StrategyContext } from '../strategies/strategy.ts';
import { createListRunner } from './list-runner.ts';
import { normalizeNotices } from './recording-loader.ts';
import { replayList } from './replay-list.ts';

export type TemplateReplay = { kind: 'replayed'; answer: Answer; views: PageView[] } | Rejection;

/** Memoized, because several templates are replayed on one seed. */
const getPageIndex = memoizeByObject(indexPage);

/** Performs the steps of `template` from `seed`, reads its values and lists, and checks the result. */
export async function replayTemplate(
  template: Template,
  seed: LoadedPage,
  context: StrategyContext,
): Promise<TemplateReplay> {
  const { task, validator } = context;
  const runner = createListRunner(context);
  const pages: StoredPage[] = [];
  const knownNotices = new Set(template.examples.flatMap(({ notices }) => notices));
  for (const step of [undefined, ...template.steps]) {
    const result = step ? await performStep(step, pages[step.pageIndex], context) : seed;
    if (result?.kind !== 'read') return createRejection(`step ${pages.length} failed`);
    if (result.isPartial || !normalizeNotices(result).every((notice) => knownNotices.has(notice)))
      return createRejection('a page may not have loaded in full');
    pages.push(runner.pageStore.addPage(result));
  }
  const views = pages.map(({ view }) => view);

  const fields = replayFields(template, (pageIndex) => getPageIndex(views[pageIndex] ?? seed.view));
  if (fields.kind === 'rejected') return fields;
  const arrays = new Map<string, Json[]>();
  const citations: CitationMap = new Map();
  for (const list of template.lists) {
    const page = pages[list.pageIndex];
    const replay = page ? await replayList(list, page, runner) : createRejection(`${list.pointer} was not found`);
    if (replay.kind === 'rejected') return replay;
    const members = arrays.get(list.pointer) ?? [];
    for (const row of replay.rows)
      citations.set(appendPointerKey(list.pointer, members.push(row.value) - 1), row.citations);
    arrays.set(list.pointer, members);
  }

  const rawResult = assembleResult([...fields.entries, ...arrays], createSchemaNode(task.schema));
  const { result, violations } = await validateResult(rawResult, task.schema, validator);
  if (violations.length > 0) return createRejection('the result does not fit the schema');
  const { evidence, sources } = findReplayEvidence(rawResult, runner.pageStore, citations);
  const unsupported = evidence.find(({ found }) => !found);
  return unsupported
    ? createRejection(`${unsupported.path} has no evidence`)
    : { kind: 'replayed', answer: { result, evidence, sources }, views };
}

async function performStep(
  step: PlanStep,
  page: StoredPage | undefined,
  { loader }: StrategyContext,
): Promise<LoadResult | undefined> {
  const target = page && step.target && findTarget(step.target, page.view);
  if (step.kind === 'open') return target?.url ? loader.openPage(target.url, { chosenBy: 'agent' }) : undefined;
  const { action } = step;
  if (!('id' in action)) return page?.tab?.performAction(action);
  return target && page.tab?.performAction({ ...action, id: target.id });
}
