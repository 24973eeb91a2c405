import type { PathStep, SiblingRun } from './list-locator.ts';
import { getScopePath, isClassMarker, getTagPath } from './node-paths.ts';
import { findCommonAncestor, listScopeNodes, type IndexedNode, type Scope } from './page-index.ts';
import { readValueTexts } from './value-locators.ts';
import { getShapeSimilarity } from './words.ts';

const MIN_ANCHOR_SIMILARITY = 0.4;
/** The classes of these elements describe the page, and differ between the pages of one list. */
const PAGE_TAGS = new Set(['html', 'body']);

/** Returns the path to `nodes`, which have the same tag path, with the class names that they share at each level. */
export function generalizePath(nodes: IndexedNode[], scope: Scope): PathStep[] {
  const [firstPath = [], ...otherPaths] = nodes.map((node) => getScopePath(node, scope));
  return firstPath.map(({ tag, markers }, level) => ({
    tag,
    markers: markers.filter(
      (marker) =>
        !PAGE_TAGS.has(tag) &&
        isClassMarker(marker) &&
        otherPaths.every((path) => path[level]?.markers.includes(marker)),
    ),
  }));
}

/** Returns the nodes that have the tags of `path`, whatever their markers. */
export function findByTagPath([firstStep, ...laterSteps]: PathStep[], scope: Scope): IndexedNode[] {
  let nodes = scope.nodes.filter(({ tag }) => tag === firstStep?.tag);
  for (const step of laterSteps)
    nodes = nodes.flatMap(({ children }) => children.filter(({ tag }) => tag === step.tag));
  return nodes;
}

/** Returns the nodes that have the tags and markers of one of `paths`, in document order. */
export function findByPaths(paths: PathStep[][], scope: Scope): IndexedNode[] {
  return paths
    .flatMap((path) => findByTagPath(path, scope).filter((node) => matchesMarkers(node, path)))
    .sort((a, b) => a.index - b.index);
}

/** Returns true if `node`, which has the tags of `path`, also has its markers. */
export function matchesMarkers(node: IndexedNode | undefined, path: PathStep[]): boolean {
  for (const { markers } of path.toReversed()) {
    const nodeMarkers = node?.markers ?? [];
    if (markers.length > 0 && !markers.some((marker) => nodeMarkers.includes(marker))) return false;
    node = node?.parent;
  }
  return true;
}

/** A single `th` may instead be the title of a record that continues in the next row. */
export function isHeaderRow({ children }: IndexedNode): boolean {
  return children.length > 1 && children.every(({ tag }) => tag === 'th');
}

export function isAnchorNode(node: IndexedNode, anchor: SiblingRun['anchor'], { page }: Scope): boolean {
  return anchor.locators.some((locator) => {
    const [text] = readValueTexts(locator, { page, nodes: [node] }, anchor);
    return text !== undefined && getShapeSimilarity(text, anchor.sampleTexts) >= MIN_ANCHOR_SIMILARITY;
  });
}

/** Returns the record of each of `nodes`: the node itself, or its run of siblings up to the next record. */
export function buildRecordScopes(
  nodes: IndexedNode[],
  { page }: Scope,
  run?: Omit<SiblingRun, 'anchor'>,
): Map<IndexedNode, Scope> {
  return new Map(
    nodes.map((node, index) => {
      if (!run || !node.parent) return [node, { page, nodes: [node] }];
      const [previous, next] = [nodes[index - 1], nodes[index + 1]];
      const start = Math.max(
        node.childIndex - run.leadingCount,
        previous?.parent === node.parent ? previous.childIndex + 1 : 0,
      );
      const nextStart = next?.parent === node.parent ? next.childIndex - run.leadingCount : Infinity;
      const end = Math.max(node.childIndex + 1, Math.min(nextStart, start + run.maxLength));
      return [node, { page, nodes: node.parent.children.slice(start, end) }];
    }),
  );
}

/** In a list of several groups, finds the nodes like `records` that a group has under more or fewer wrapper elements. */
export function findRenestedNodes(records: IndexedNode[], { page }: Scope): IndexedNode[] {
  const [first, last] = [records[0], records.at(-1)];
  if (!first || !last || first.parent === last.parent) return [];
  const getLocalPath = ({ tag, parent }: IndexedNode): string => `${parent?.tag} ${tag}`;
  const [localPath, tagPath] = [getLocalPath(first), getTagPath(first)];
  const sharedMarkers = first.markers.filter((marker) => last.markers.includes(marker));
  const isSimilar = (node: IndexedNode): boolean =>
    node.tag === first.tag &&
    getLocalPath(node) === localPath &&
    sharedMarkers.every((marker) => node.markers.includes(marker));
  const recordSet = new Set(records);
  const renestedNodes: IndexedNode[] = [];
  let [recordIndex, coveredEndIndex] = [0, 0];
  for (const node of listScopeNodes({ page, nodes: [findCommonAncestor(first, last)] })) {
    if (recordSet.has(node)) [recordIndex, coveredEndIndex] = [recordIndex + 1, node.endIndex];
    const containsRecord = (records[recordIndex]?.index ?? Infinity) < node.endIndex;
    if (node.index < coveredEndIndex || containsRecord || !isSimilar(node) || getTagPath(node) === tagPath) continue;
    renestedNodes.push(node);
    coveredEndIndex = node.endIndex;
  }
  return renestedNodes;
}
