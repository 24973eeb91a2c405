import { type DomNode, TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { memoizeByObjectWeakly } from '@trawl/reader/memoize';
import { type ElementTree, unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageView, RecordSet, Target } from '@trawl/reader/page-view';

export interface LocatedRecordSet {
  view: PageView;
  set: RecordSet;
}

/** Static text beyond this length separates a control from the list. */
const MAX_SEPARATING_CHARS = 60;
/** The references are weak, because stored views must not retain their much larger unpacked trees. */
const getUnpackedTree = memoizeByObjectWeakly(unpackTree);

export function getElementTree({ tree }: PageView): ElementTree {
  return getUnpackedTree(tree);
}

export function findNode(view: PageView, nodeIndex: number | undefined): DomNode | undefined {
  return nodeIndex === undefined ? undefined : getElementTree(view).nodes[nodeIndex];
}

export function containsNode(ancestor: DomNode | undefined, node: DomNode | undefined): boolean {
  return node?.closest((candidate) => candidate === ancestor) !== undefined;
}

export function findLastRecordNode({ view, set }: LocatedRecordSet): DomNode | undefined {
  return findNode(view, set.records.at(-1)?.nodeIndexes?.at(-1));
}

/** Returns true if all records are on one line, as in a carousel. */
export function isHorizontalList({ records }: RecordSet): boolean {
  return records.length > 1 && records.every(({ offset }) => offset !== undefined && offset === records[0]?.offset);
}

/** Returns the visible links and buttons of the first group of controls after the list, including disabled ones. */
export function findTrailingTargets({ view, set }: LocatedRecordSet): Target[] {
  const lastRecordNode = findLastRecordNode({ view, set });
  if (!lastRecordNode) return [];
  const { nodes } = getElementTree(view);
  const laterTargets = view.targets.filter(
    ({ kind, hidden, nodeIndex = -1 }) =>
      (kind === 'link' || kind === 'button') &&
      !hidden &&
      nodeIndex > lastRecordNode.index &&
      !containsNode(lastRecordNode, nodes[nodeIndex]),
  );
  const firstNode = findNode(view, laterTargets[0]?.nodeIndex);
  if (!firstNode || firstNode.closest(({ tag }) => tag === 'footer' || tag === 'aside')) return [];
  const separators = nodes
    .slice(lastRecordNode.index, firstNode.index)
    .filter(
      (node) => (node.isHeading || node.tag === TEXT_TAG) && !node.isHidden && !containsNode(lastRecordNode, node),
    );
  const separatorLength = separators.reduce((sum, { textLength }) => sum + textLength, 0);
  if (separatorLength > MAX_SEPARATING_CHARS || separators.some(({ isHeading }) => isHeading)) return [];
  const group = findGroupNode(firstNode);
  const groupTargets = laterTargets.filter(({ nodeIndex }) => containsNode(group, findNode(view, nodeIndex)));
  // Controls that are siblings of the list have no wrapper of their own.
  return containsNode(group, lastRecordNode)
    ? groupTargets.filter(({ nodeIndex }) => findNode(view, nodeIndex)?.parent === firstNode.parent)
    : groupTargets;
}

/** Returns the closest ancestor of `node` that contains other text. */
export function findGroupNode(node: DomNode): DomNode | undefined {
  return node.parent?.closest(({ textLength }) => textLength > node.textLength);
}
