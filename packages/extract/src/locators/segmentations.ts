import { sampleEvenly } from './column-locators.ts';
import { createFieldLocator, type FieldExample, fitLocators, getLocatorRank } from './fit-field.ts';
import { getExampleValue, proposeForExamples } from './induce-columns.ts';
import type { ListField, RecordTemplate, SiblingRun } from './list-locator.ts';
import type { LocatedExample } from './locate-examples.ts';
import type { FieldLocator, Locator } from './locator.ts';
import { getScopePath, getTagPath } from './node-paths.ts';
import { type IndexedNode, isInScope, type Scope } from './page-index.ts';
import { findByTagPath, generalizePath, isAnchorNode } from './record-scopes.ts';
import { readValueTexts } from './value-locators.ts';

/** One way to divide the page into records such that each of some examples has a record of its own. */
export interface Segmentation extends Pick<RecordTemplate, 'path' | 'run'> {
  /** The record's element or anchor node, for each example that has this markup. */
  exampleNodes: Map<LocatedExample, IndexedNode>;
  /** The same for all records. */
  nodes: IndexedNode[];
}

const MAX_LEADING_NODES = 8;
const MAX_ANCHOR_LOCATORS = 60;
const MAX_ANCHOR_SAMPLE_NODES = 200;
const MAX_RUN_VARIANTS = 4;

/** Yields a segmentation for each ancestor of each example value, outermost first, and then the runs of siblings. */
export function* listSegmentations(
  fields: ListField[],
  examples: LocatedExample[],
  scope: Scope,
): Generator<Segmentation> {
  const levels = fields
    .flatMap((field) => listLevels(field, examples, scope))
    .sort((a, b) => a.path.length - b.path.length);
  const seenKeys = new Set<string>();
  for (const { path, exampleNodes } of levels) {
    const key = [...exampleNodes].map(([example, node]) => `${example.index}:${node.index}`).join();
    if (!seenKeys.has(key)) yield { path, exampleNodes, nodes: findByTagPath(path, scope) };
    seenKeys.add(key);
  }
  for (const level of levels) yield* listRuns(level, scope);
}

interface Level extends Pick<Segmentation, 'path' | 'exampleNodes'> {
  field: ListField;
}

/** Groups the ancestors of the values of `field` by tag path, and keeps the groups in which no two examples share one. */
function listLevels(field: ListField, examples: LocatedExample[], scope: Scope): Level[] {
  const ancestors = examples.flatMap((example) => {
    const node = example.nodes.get(field);
    return node ? getScopePath(node, scope).map((ancestor) => [example, ancestor] as const) : [];
  });
  return [...Map.groupBy(ancestors, ([, node]) => getTagPath(node)).values()].flatMap((entries) => {
    const nodes = entries.map(([, node]) => node);
    const exampleNodes = new Map(entries);
    for (const example of examples) {
      const sibling = exampleNodes.has(example) ? undefined : findAncestorByTagPath(example, nodes[0], scope);
      // An example that lacks `field` has this markup if its other values do.
      if (sibling && !example.nodes.has(field)) exampleNodes.set(example, sibling);
    }
    const allNodes = [...exampleNodes.values()];
    return new Set(allNodes).size === allNodes.length
      ? { field, exampleNodes, path: generalizePath(allNodes, scope) }
      : [];
  });
}

function findAncestorByTagPath(
  { nodes }: LocatedExample,
  model: IndexedNode | undefined,
  scope: Scope,
): IndexedNode | undefined {
  const tagPath = model && getTagPath(model);
  return [...nodes.values()]
    .flatMap((node) => getScopePath(node, scope))
    .find((ancestor) => getTagPath(ancestor) === tagPath);
}

/** Yields the segmentations in which the node of `field` is the anchor of a run that has the example's other values. */
function* listRuns({ field, path, exampleNodes }: Level, scope: Scope): Generator<Segmentation> {
  const offsets = [...exampleNodes].flatMap(([example, node]) => getSiblingOffsets(example, node, scope));
  if (offsets.every((offset) => offset === 0) || [...exampleNodes.keys()].some(({ nodes }) => !nodes.has(field)))
    return;
  const trailingCount = Math.max(...offsets);
  const leadingCounts = new Set([
    0,
    ...offsets.filter((offset) => offset < 0 && offset >= -MAX_LEADING_NODES).map((offset) => -offset),
  ]);
  if (trailingCount === 0) leadingCounts.delete(0);
  if (leadingCounts.size === 0) return;

  const candidateNodes = findByTagPath(path, scope);
  for (const anchor of listAnchors(field, exampleNodes, candidateNodes, scope)) {
    const nodes = candidateNodes.filter((node) => isAnchorNode(node, anchor, scope));
    for (const leadingCount of [...leadingCounts].slice(0, MAX_RUN_VARIANTS)) {
      const run: SiblingRun = { anchor, leadingCount, maxLength: 2 * (leadingCount + trailingCount) + 4 };
      yield { path, run, exampleNodes, nodes };
    }
  }
}

/** Returns, for each value of `example` in `node` or a sibling, the distance in siblings from `node`. */
function getSiblingOffsets({ nodes }: LocatedExample, node: IndexedNode, { page }: Scope): number[] {
  return [...nodes.values()].flatMap((valueNode) => {
    const sibling = node.parent?.children.find((child) => isInScope(valueNode, { page, nodes: [child] }));
    return sibling ? sibling.childIndex - node.childIndex : [];
  });
}

/** Returns locators of `field` that select different sets of `candidateNodes` and no sibling that holds another value. */
function listAnchors(
  field: ListField,
  exampleNodes: Level['exampleNodes'],
  candidateNodes: IndexedNode[],
  scope: Scope,
): FieldLocator[] {
  const { page } = scope;
  const context = { type: field.type, locale: page.locale };
  const read = (locator: Locator, source: Scope): string[] => readValueTexts(locator, source, field);
  const examples: FieldExample<Scope>[] = [...exampleNodes].map(([example, node]) => ({
    source: { page, nodes: [node] },
    value: getExampleValue(field, example),
  }));
  const followingNodes = [...exampleNodes].flatMap(([example, node]) => {
    const end = node.childIndex + 1 + Math.max(...getSiblingOffsets(example, node, scope));
    return node.parent?.children.slice(node.childIndex + 1, end).filter(({ tag }) => tag === node.tag) ?? [];
  });
  const sampleNodes = sampleEvenly(candidateNodes, MAX_ANCHOR_SAMPLE_NODES);
  const anchors = fitLocators(proposeForExamples(examples, field), examples, read, context)
    .filter(({ hitCount }) => hitCount === examples.length)
    .sort((a, b) => getLocatorRank(a.locator) - getLocatorRank(b.locator))
    .values()
    .map(({ locator }) => createFieldLocator(field, [locator], examples, read, context))
    .filter((anchor) => !followingNodes.some((node) => isAnchorNode(node, anchor, scope)))
    .take(MAX_ANCHOR_LOCATORS);
  const anchorsByMatches = Map.groupBy(anchors, (anchor) =>
    sampleNodes.map((node) => Number(isAnchorNode(node, anchor, scope))).join(''),
  );
  return [...anchorsByMatches.values()].flatMap((group) => group.slice(0, 1)).slice(0, MAX_RUN_VARIANTS);
}
