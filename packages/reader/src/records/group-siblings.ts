import { type DomNode, TEXT_TAG, sumBy } from '../dom/dom-node.ts';
import { isDataTable } from './data-tables.ts';
import { getFirstText, getNumberPattern, isBoldLabel } from './labels.ts';
import { areStructurallySimilar, getShallowSignature, getSimpleSelector, getSignature } from './similarity.ts';
import { getUnwrappedChildren } from './sub-items.ts';

/** Each element is compared with only this many recent groups, which keeps grouping linear. */
const MAX_COMPARED_GROUPS = 12;
/** The maximum number of wrapped cards at the start of a list. */
const MAX_LEADING_WRAPPERS = 4;
const MAX_BADGE_CHARS = 20;
const MIN_REGULAR_CARDS = 4;
const MAX_ENTRY_CHARS = 200;

/** Maps each grouped element to its group and its index among the non-empty siblings. */
export type SiblingPositions = Map<
  DomNode,
  { group: DomNode[]; siblings: DomNode[]; siblingIndex: number; isWithinText: boolean }
>;

/** Groups the children of `parents` by structural similarity. Data tables are appended to `tables` instead. */
export function groupChildren(
  parents: DomNode[],
  tables: DomNode[],
  labelTables: Set<DomNode>,
): { groups: DomNode[][]; positions: SiblingPositions } {
  const groups: DomNode[][] = [];
  const byTag = new Map<string, DomNode[][]>();
  const positions: SiblingPositions = new Map();

  function addToGroup(node: DomNode): DomNode[] {
    const recentGroups = byTag.get(node.tag) ?? [];
    const isSimilarTo = (member?: DomNode): boolean =>
      member !== undefined && member.boilerplateLabel === node.boilerplateLabel && areSimilarElements(member, node);
    let group = recentGroups.find(
      (members) => isSimilarTo(members[0]) || (members.length > 1 && isSimilarTo(members.at(-1))),
    );
    if (!group) {
      group = [];
      groups.push(group);
      byTag.set(node.tag, [group, ...recentGroups.slice(0, MAX_COMPARED_GROUPS)]);
    }
    group.push(node);
    return group;
  }

  for (const parent of parents) {
    if (parent.tag === 'pre' || parent.isOpaque || parent.leafCount < 1) continue;
    const siblings = getUnwrappedChildren(parent).filter(
      (child) => child.hasContent && child.visibility !== 'assistive',
    );
    const isWithinText = sumBy(siblings, (node) => (node.tag === TEXT_TAG ? node.textLength : 0)) > siblings.length;
    let batchGroup: DomNode[] | undefined;
    siblings.forEach((node, siblingIndex) => {
      if (node.tag === TEXT_TAG) return;
      if (!labelTables.has(node) && isDataTable(node)) return void tables.push(node);
      const previousGroup = positions.get(siblings[siblingIndex - 1] ?? node)?.group ?? batchGroup;
      const batch = previousGroup?.[0] && findWrappedCards(node, previousGroup[0]);
      batchGroup = batch ? previousGroup : undefined;
      if (batch) return batch.forEach((record) => previousGroup.push(record));
      const leadingBatch =
        siblingIndex < MAX_LEADING_WRAPPERS
          ? findLeadingBatch(node, siblings.slice(siblingIndex + 1, siblingIndex + 3 + MAX_LEADING_WRAPPERS))
          : undefined;
      if (leadingBatch) return leadingBatch.forEach(addToGroup);
      positions.set(node, { group: addToGroup(node), siblings, siblingIndex, isWithinText });
    });
  }
  return { groups: groups.filter((group) => !mergeIntoList(group, positions)), positions };
}

/** Paragraphs have little structure, so their text also counts: dated entries are similar with or without links. */
function areSimilarElements(a: DomNode, b: DomNode): boolean {
  const areSimilar = areStructurallySimilar(getSignature(a), getSignature(b));
  if (a.tag !== 'p' || a.attributes || b.attributes) return areSimilar;
  if (isBoldLabel(a) !== isBoldLabel(b)) return false;
  if (areSimilar || a.parent !== b.parent || Math.max(a.textLength, b.textLength) > MAX_ENTRY_CHARS) return areSimilar;
  const pattern = getNumberPattern(getFirstText(a));
  return pattern.split('number').length > 2 && pattern === getNumberPattern(getFirstText(b));
}

/** Merges cards with a different tag or class, such as sold-out items, into the surrounding list. Returns true if merged. */
function mergeIntoList(variants: DomNode[], positions: SiblingPositions): boolean {
  const [first] = variants;
  const { siblings = [], siblingIndex = 0 } = (first && positions.get(first)) ?? {};
  const card = siblings[siblingIndex - 1] ?? siblings[siblingIndex + 1];
  const list = card && positions.get(card)?.group;
  if (!card || !list || list.length < Math.max(MIN_REGULAR_CARDS, variants.length * 2)) return false;
  const [start, end] = [list[0]?.index ?? 0, list.at(-1)?.index ?? 0];
  const descendantSelectors = new Set(getDescendantSelectors(card));
  const isVariant = (node: DomNode): boolean =>
    node.parent === card.parent &&
    node.leafCount > 1 &&
    Math.abs(node.leafCount - card.leafCount) <= 1 &&
    ((node.index > start && node.index < end) || (node.classAndId !== '' && node.classAndId === card.classAndId)) &&
    getDescendantSelectors(node).some((selector) => descendantSelectors.has(selector));
  if (!variants.every(isVariant)) return false;
  for (const node of variants) {
    list.push(node);
    const position = positions.get(node);
    if (position) position.group = list;
  }
  list.sort((a, b) => a.index - b.index);
  return true;
}

function getDescendantSelectors({ children }: DomNode): string[] {
  return children.flatMap((child) => {
    const signature = getShallowSignature(child);
    return [...(signature.classes.length > 0 ? [getSimpleSelector(signature)] : []), ...getDescendantSelectors(child)];
  });
}

/** Returns the cards wrapped in `node` if similar unwrapped cards are in `followingNodes`. */
function findLeadingBatch(node: DomNode, followingNodes: DomNode[]): DomNode[] | undefined {
  const card = followingNodes.find((sibling, siblingIndex) => {
    const next = followingNodes[siblingIndex + 1];
    return (
      next &&
      sibling.leafCount > 1 &&
      areStructurallySimilar(getSignature(sibling), getSignature(next)) &&
      findWrappedCards(node, sibling)
    );
  });
  return card && findWrappedCards(node, card);
}

/**
 * Returns the elements similar to `card` in `node`, if it contains nothing else except a badge or a button.
 * "Load more" batches and sponsored cards are often wrapped in an extra element, which may be nested.
 */
function findWrappedCards(node: DomNode, card: DomNode): DomNode[] | undefined {
  const signature = getSignature(card);
  if (
    card.leafCount < 2 ||
    signature.classes.length === 0 ||
    node.boilerplateLabel ||
    areStructurallySimilar(signature, getSignature(node))
  )
    return undefined;
  const cards: DomNode[] = [];
  function collectCards(descendant: DomNode): boolean {
    const isBadgeOrButton =
      descendant.leafCount === 1 &&
      (descendant.linkTextLength === descendant.textLength ||
        (descendant.textLength > 0 && descendant.textLength <= MAX_BADGE_CHARS));
    if (!descendant.hasContent || (isBadgeOrButton && !descendant.isHeading)) return true;
    if (descendant.tag === TEXT_TAG) return false;
    if (
      getSimpleSelector(getSignature(descendant)) !== getSimpleSelector(signature) ||
      !areStructurallySimilar(signature, getSignature(descendant))
    )
      return descendant.children.every(collectCards);
    cards.push(descendant);
    return true;
  }
  return node.children.every(collectCards) && cards.length > 0 ? cards : undefined;
}

export function hasSharedParent(nodes: DomNode[]): boolean {
  return nodes.some((node, siblingIndex) => node.parent === nodes[siblingIndex - 1]?.parent);
}
