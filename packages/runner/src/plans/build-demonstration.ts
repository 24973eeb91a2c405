import type { Answer } from '@trawl/agent/task';
import type { Transcript } from '@trawl/agent/transcript';
import type { Json } from '@trawl/contract/json';
import { compressPage } from '@trawl/extract/plans/example-pages';
import type { Demonstration } from '@trawl/extract/plans/learn-plan';
import { flattenResult, isObjectArray, listFieldPointers } from '@trawl/extract/plans/result-values';
import type { PageView } from '@trawl/reader/page-view';
import { createSchemaNode } from '@trawl/schema/schema-node';
import type { StrategyContext } from '../strategies/strategy.ts';
import { learnCollectCall, type LearnedList, learnLiteralList } from './learn-lists.ts';
import { learnSteps, MAX_STEPS } from './learn-steps.ts';
import { createListRunner } from './list-runner.ts';
import type { RecordingLoader } from './recording-loader.ts';

const MAX_EXAMPLE_CHARS = 600_000;

/** Returns the steps, lists and example that produced `answer`, or undefined if a plan could not replay them. */
export async function buildDemonstration(
  answer: Answer,
  transcript: Transcript,
  recorder: RecordingLoader,
  context: StrategyContext,
): Promise<Demonstration | undefined> {
  const { task } = context;
  if (transcript.pages.length > MAX_STEPS + 1) return undefined;
  const views = [...new Set(transcript.pages.map(({ view }) => view))];
  const [seedPage] = views;
  const seedOrigin = seedPage && recorder.getOrigin(seedPage);
  if (!seedPage || !seedOrigin || !('url' in seedOrigin) || seedOrigin.url !== task.seeds[0]) return undefined;

  const leaves = flattenResult(answer.result);
  const lists: LearnedList[] = [];
  for (const [pointer, value] of Object.entries(leaves)) {
    const isCollected = transcript.arrays.some((array) => array.pointer === pointer);
    if (!Array.isArray(value) || !(isCollected || isObjectArray(value))) continue;
    const arrayLists = await learnArray(pointer, value, { transcript, views, answer }, context);
    if (!arrayLists) return undefined;
    lists.push(...arrayLists);
  }
  const isField = (pointer: string): boolean => !lists.some((list) => list.pointer === pointer);
  const values = Object.fromEntries(Object.entries(leaves).filter(([pointer]) => isField(pointer)));
  const hasFields = listFieldPointers(Object.keys(leaves), createSchemaNode(task.schema)).some(isField);

  // Evidence names a value's URL but not its view, and a page without evidence may have shown that a value is absent.
  const fieldUrls = new Set(
    answer.evidence
      .filter(({ path }) => isField(path) && !lists.some(({ pointer }) => path.startsWith(`${pointer}/`)))
      .map(({ url }) => url),
  );
  const citesAllValues = Object.values(values).every((value) => typeof value === 'string' || typeof value === 'number');
  const fieldViews = views.filter(({ url }) => !citesAllValues || fieldUrls.has(url) || fieldUrls.has(null));
  const procedure = learnSteps(views, [...fieldViews, ...lists.map(({ view }) => view)], recorder, task);
  if (!procedure) return undefined;

  const pages = hasFields ? procedure.views.map(compressPage) : [];
  if (pages.join('').length > MAX_EXAMPLE_CHARS) return undefined;
  const notices = procedure.views.flatMap((view) => recorder.getOrigin(view)?.notices ?? []);
  return {
    seedPage,
    steps: procedure.steps,
    lists: lists.map(({ view, ...list }) => ({ ...list, pageIndex: procedure.views.indexOf(view) })),
    example: { url: seedPage.url, values, notices, pages },
  };
}

async function learnArray(
  pointer: string,
  rows: Json[],
  { transcript, views, answer }: { transcript: Transcript; views: PageView[]; answer: Answer },
  context: StrategyContext,
): Promise<LearnedList[] | undefined> {
  const collections = transcript.arrays.find((array) => array.pointer === pointer)?.collections ?? [];
  if (collections.length > 0) {
    const lists = collections.flatMap((collection) => {
      const call = transcript.callsByCollection.get(collection);
      return (call && learnCollectCall(pointer, call, context.task)) ?? [];
    });
    const hasOnlyCollectedRows =
      collections.reduce((sum, collection) => sum + collection.rows.length, 0) === rows.length;
    return lists.length === collections.length && hasOnlyCollectedRows ? lists : undefined;
  }
  const firstRowUrl = answer.evidence.find(({ path, found }) => found && path.startsWith(`${pointer}/0/`))?.url;
  const runner = createListRunner(context);
  for (const view of views.filter(({ url }) => url === firstRowUrl).toReversed()) {
    const list = await learnLiteralList(pointer, rows, view, runner, context.task);
    if (list) return [list];
  }
  return undefined;
}
