import { hash } from 'node:crypto';
import type { Json, JsonObject } from '@trawl/contract/json';
import { getMatchKey } from '@trawl/extract/locators/words';
import { findDifferences } from '@trawl/extract/plans/compare-values';
import { canReplay, parsePlan } from '@trawl/extract/plans/plan';
import { buildTree } from '@trawl/reader/snapshot/build-tree';
import { replayPlan } from '@trawl/runner/plans/replay-plan';
import type { SchemaValidator } from '@trawl/schema/validator';
import { createMemoryPlan, type MemoryPlan } from '@trawl/testkit/plan-store';
import { parseTree, type SnapshotCache } from './capture-snapshots.ts';
import { findValueNode, PAGE_CHANGES } from './page-changes.ts';
import { createJobContext, simulateJob } from './simulate-jobs.ts';
import type { TemplatePage, TemplateSite } from './template-corpus.ts';

export interface SiteRun {
  site: TemplateSite;
  pages: TemplatePage[];
  snapshots: SnapshotCache;
  validator: SchemaValidator;
  /** Adds to the total called `name`. */
  addCount: (name: string, count?: number) => void;
  /** Receives each fallback reason and wrong value. */
  log: (line: string) => void;
}

const LEARNING_PAGE_COUNT = 10;
const REWORDED_SHARE = 0.03;
const CHANGED_PAGE_COUNT = 2;

/** Runs one job per page in order, with the labels as the model. Returns the plan and the pages that were replayed. */
export async function measureReplays(
  run: SiteRun,
  variant: 'labels' | 'reworded',
): Promise<{ plan: MemoryPlan; replayedPages: TemplatePage[] }> {
  const { site, snapshots, validator, addCount, log } = run;
  const task = { description: site.description, schema: site.json_schema };
  const plan = createMemoryPlan();
  const replayedPages: TemplatePage[] = [];
  for (const [index, page] of run.pages.entries()) {
    const view = await snapshots.loadView(page);
    const eventCount = plan.events.length;
    const result =
      view &&
      (await simulateJob(
        plan,
        createJobContext(view, task, validator),
        variant === 'labels' ? page.expected : rewordValues(page),
      ));
    const event = plan.events[eventCount];
    if (!result)
      log(
        `${index} ${page.id} ${variant}: ${event && 'reason' in event ? `${event.kind} ${event.reason}` : (event?.kind ?? plan.saved?.locators.find(({ locator }) => locator.startsWith('not replayed'))?.path ?? plan.saved?.status)}`,
      );
    for (const scope of index < LEARNING_PAGE_COUNT ? ['all'] : ['all', 'late']) {
      addCount(`${variant} ${scope} pages`);
      if (result) addCount(`${variant} ${scope} replays`);
    }
    if (!result) continue;
    replayedPages.push(page);
    for (const [name, label] of Object.entries(page.expected)) {
      const kind = classifyValue(result[name] ?? null, label);
      addCount(`${variant} values`);
      addCount(`${variant} ${kind}`);
      if (kind !== 'right')
        log(
          `${index} ${page.id} ${variant}: ${kind} ${name} ${JSON.stringify(result[name])}, labelled ${JSON.stringify(label)}`,
        );
    }
  }
  return { plan, replayedPages };
}

/** Applies each of `PAGE_CHANGES` to pages that `plan` has replayed, and counts the replays that are then wrong. */
export async function measureChanges(
  run: SiteRun,
  { saved }: MemoryPlan,
  replayedPages: TemplatePage[],
): Promise<void> {
  const { site, snapshots, validator, addCount, log } = run;
  const plan = saved && parsePlan(saved.formatVersion, saved.dataJson);
  if (!plan || !canReplay(plan)) return;
  for (const [pageIndex, page] of replayedPages.slice(-CHANGED_PAGE_COUNT).entries()) {
    const { expected } = page;
    const snapshot = await snapshots.loadSnapshot(page);
    for (const [changeIndex, [name, applyChange]] of snapshot ? Object.entries(PAGE_CHANGES).entries() : []) {
      const tree = snapshot && buildTree(snapshot);
      const valueNodes = Object.keys(expected).flatMap(
        (fieldName) => (tree && findValueNode(tree, expected, fieldName)) ?? [],
      );
      const valueNode = valueNodes[(pageIndex + changeIndex) % valueNodes.length];
      const rightResults = tree && valueNode && applyChange({ tree, expected, valueNode });
      if (!tree || !rightResults) continue;
      const view = parseTree(tree);
      const replay = await replayPlan(
        plan,
        view.url,
        createJobContext(view, { description: site.description, schema: site.json_schema }, validator),
      );
      addCount(`changed ${name}`);
      if (replay.kind === 'rejected') continue;
      const { result } = replay.answer;
      if (
        rightResults.length > 0 &&
        Object.keys(expected).every((key) =>
          rightResults.some((right) => classifyValue(result[key] ?? null, right[key] ?? null) === 'right'),
        )
      )
        continue;
      addCount(`wrong after ${name}`);
      log(`${page.id} ${name}: wrong ${JSON.stringify(result)}, labelled ${JSON.stringify(expected)}`);
    }
  }
}

function classifyValue(value: Json, label: Json): 'right' | 'null' | 'wrong' {
  return findDifferences(value, label).length === 0 ? 'right' : value === null ? 'null' : 'wrong';
}

/** Rewords a fixed pseudo-random share of the values: by reordering, dropping or adding a word. */
function rewordValues({ id, expected }: TemplatePage): JsonObject {
  const rewordValue = (name: string, value: Json): Json => {
    const digest = hash('sha1', `${id} ${name}`, 'buffer');
    if (value === null || digest.readUInt16BE() / 0x10000 >= REWORDED_SHARE) return value;
    const [first, ...others] = [value].flat();
    const words = typeof first === 'string' ? first.split(' ').filter(getMatchKey) : [];
    const variants = [[...words, '(as stated)'], words.toReversed(), words.slice(0, -1)];
    const text = variants[words.length > 1 ? digest.readUInt8(2) % variants.length : 0]?.join(' ') ?? '';
    return Array.isArray(value) ? [text, ...others] : text;
  };
  return Object.fromEntries(Object.entries(expected).map(([name, value]) => [name, rewordValue(name, value)]));
}
