import type { Section } from '@trawl/reader/model/page-model';
import { getSectionRange } from '@trawl/reader/model/sections';
import { getRangeText } from '@trawl/reader/model/verbatim-text';
import type { Locator, Selector, Step } from './locator.ts';
import { getMetadata } from './metadata.ts';
import { readSource } from './node-text.ts';
import { type IndexedNode, listScopeNodes, memoizeByPage, type PageIndex, type Scope } from './page-index.ts';
import { applyTransform } from './text-transforms.ts';
import { getMatchKey } from './words.ts';

/** Returns the non-empty texts that `locator` finds in `scope`, in document order. */
export function readLocator(locator: Locator, scope: Scope): string[] {
  const { selector, transform } = locator;
  const { page } = scope;
  const texts =
    selector.family === 'metadata'
      ? (getMetadata(page).get(selector.path) ?? [])
      : selector.family === 'label' && selector.relation === 'section'
        ? readSections(page, selector.label)
        : selectNodes(selector, scope).map((node) => readSource(node, locator));
  const values = texts.flatMap((text) => applyTransform(text, transform, page.locale));
  return locator.takesFirst ? values.slice(0, 1) : values;
}

export function readSections(page: PageIndex, label: string): string[] {
  return findSections(page, label).map((section) => getRangeText(page.tree, getSectionRange(page.tree, section)));
}

/** Short sections can be detected as the rows of a list, so those are used if the content has no such heading. */
export function findSections({ model, tree }: PageIndex, label: string): Section[] {
  const sections = model.sections.filter(
    ({ heading, nodeIndex }) => getMatchKey(heading) === label && !tree.nodes[nodeIndex]?.isInBoilerplate,
  );
  return sections.filter(({ isContent }) => isContent || !sections.some((other) => other.isContent));
}

/** Returns the nodes that `selector` matches. Metadata and section selectors match no nodes. */
export function selectNodes(selector: Selector, scope: Scope): IndexedNode[] {
  if (!('steps' in selector)) return [];
  let nodes: IndexedNode[] | undefined;
  for (const step of selector.steps) nodes = applyStep(selector, step, nodes, scope);
  return nodes ?? [];
}

/** Returns the nodes that `step` of `selector` selects after `previousNodes`, which is undefined for the first step. */
export function applyStep(
  selector: Extract<Selector, { steps: Step[] }>,
  step: Step,
  previousNodes: IndexedNode[] | undefined,
  scope: Scope,
): IndexedNode[] {
  if (!previousNodes) return matchStep(findStartNodes(selector, scope), step);
  // Most steps have one parent, for which `flatMap` is several times slower.
  const onlyParent = previousNodes.length === 1 ? previousNodes[0] : undefined;
  return onlyParent
    ? matchStep(onlyParent.children, step)
    : previousNodes.flatMap(({ children }) => matchStep(children, step));
}

function findStartNodes(selector: Extract<Selector, { steps: Step[] }>, scope: Scope): IndexedNode[] {
  const { page } = scope;
  if (selector.family === 'position' && selector.isRooted) return scope.nodes;
  const isPageScope = scope.nodes[0] === page.root;
  if (selector.family !== 'label') {
    const { tag = '', marker } = selector.steps[0] ?? {};
    if (!isPageScope) return listScopeNodes(scope);
    return (marker === undefined ? getNodesByTag(page).get(tag) : getNodesByMarker(page).get(marker)) ?? [];
  }
  const { label, relation } = selector;
  if (isPageScope) return (relation === 'sibling' ? findNodesAfterLabel : findNodesWithPrefix)(page, label);
  return listScopeNodes(scope).filter((node) =>
    (relation === 'sibling' ? followsLabel : startsWithLabel)(node, label, page),
  );
}

const getNodesByTag = memoizeByPage(({ nodes }: PageIndex) => Map.groupBy(nodes, ({ tag }) => tag));

const getNodesByMarker = memoizeByPage(({ nodes }: PageIndex) => {
  const nodesByMarker = new Map<string, IndexedNode[]>();
  for (const node of nodes)
    for (const marker of node.markers) {
      const markedNodes = nodesByMarker.get(marker);
      if (!markedNodes) nodesByMarker.set(marker, [node]);
      else if (markedNodes.at(-1) !== node) markedNodes.push(node);
    }
  return nodesByMarker;
});

/** Returns the nodes whose match key starts with `label`. `nodes` is sorted by `keyStart`, so it is binary-searched. */
function findNodesWithPrefix({ key, nodes }: PageIndex, label: string): IndexedNode[] {
  const matches: IndexedNode[] = [];
  for (let offset = label ? key.indexOf(label) : -1; offset >= 0; offset = key.indexOf(label, offset + 1)) {
    let [low, high] = [0, nodes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((nodes[middle]?.keyStart ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    for (let node = nodes[low]; node?.keyStart === offset; node = nodes[++low])
      if (node.keyEnd - offset >= label.length) matches.push(node);
  }
  return matches;
}

/** `label` is a match key. */
export function findNodesAfterLabel(page: PageIndex, label: string): IndexedNode[] {
  return findNodesWithPrefix(page, label)
    .filter(({ keyStart, keyEnd }) => keyEnd - keyStart === label.length)
    .flatMap(({ parent, childIndex }) => parent?.children[childIndex + 1] ?? [])
    .sort((a, b) => a.index - b.index);
}

function followsLabel(node: IndexedNode, label: string, page: PageIndex): boolean {
  const previous = findPreviousSibling(node);
  return (
    previous !== undefined &&
    previous.keyEnd - previous.keyStart === label.length &&
    startsWithLabel(previous, label, page)
  );
}

function startsWithLabel({ keyStart, keyEnd }: IndexedNode, label: string, { key }: PageIndex): boolean {
  return keyEnd - keyStart >= label.length && key.startsWith(label, keyStart);
}

export function findPreviousSibling({ parent, childIndex }: IndexedNode): IndexedNode | undefined {
  return childIndex > 0 ? parent?.children[childIndex - 1] : undefined;
}

/** Returns the `nodes` that `step` selects. */
function matchStep(nodes: IndexedNode[], step: Step): IndexedNode[] {
  const { tag, position } = step;
  if (position === undefined) return nodes.filter((node) => node.tag === tag && hasMarkers(node, step));
  // The number of nodes with `tag` that precede the selected one.
  let remainingCount = position < 0 ? position + countTag(nodes, tag) : position;
  for (const node of nodes) if (node.tag === tag && remainingCount-- === 0) return hasMarkers(node, step) ? [node] : [];
  return [];
}

function hasMarkers({ markers }: IndexedNode, { marker, excludedMarkers }: Step): boolean {
  return (
    (marker === undefined || markers.includes(marker)) && !excludedMarkers?.some((other) => markers.includes(other))
  );
}

function countTag(nodes: IndexedNode[], tag: string): number {
  let count = 0;
  for (const node of nodes) if (node.tag === tag) count++;
  return count;
}
