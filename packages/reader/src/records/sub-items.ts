import { type DomNode, TEXT_TAG, sumBy } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';
import type { LabelledItem } from './labels.ts';
import { getClassSimilarity, getSignature, getStructureSimilarity } from './similarity.ts';

const AMOUNT = /^\D{0,4}\d[\d.,\s^'-]*\D{0,4}$/;
const TAGS_NAME = /tag|chip|badge|genre|categor|topic|keyword|skill/i;

export function getContentChildren(node: DomNode): DomNode[] {
  if (node.tag === TEXT_TAG) return [node];
  return getUnwrappedChildren(node).filter(
    (child) => child.visibility !== 'hidden' && (child.hasContent || isEmptyCell(child)),
  );
}

/** Replaces each `font` child that contains elements with its children, since editors insert them at arbitrary levels. */
export function getUnwrappedChildren({ children }: DomNode): DomNode[] {
  const isWrapper = (node: DomNode): boolean =>
    node.tag === 'font' &&
    !node.visibility &&
    node.children.some(({ tag, hasContent }) => tag !== TEXT_TAG && hasContent);
  return children.some(isWrapper)
    ? children.flatMap((child) => (isWrapper(child) ? getUnwrappedChildren(child) : child))
    : children;
}

/** Empty cells are retained so that the following cells keep their indexes. */
function isEmptyCell(node: DomNode): boolean {
  return (
    node.tag === 'td' ||
    (node.isBlock &&
      node.children.every(({ tag }) => tag === TEXT_TAG || tag === '::marker') &&
      ['div', 'span', 'li'].includes(node.tag))
  );
}

/** Classifies a slot's elements as one `value`, a `container` of fields, or a `composite` value with subfields. */
export function getFieldGranularity(nodes: DomNode[], isRecord: boolean): 'value' | 'container' | 'composite' {
  const nonEmptyNodes = nodes.filter(({ textLength }) => textLength > 0);
  const getShare = (predicate: (node: DomNode) => boolean): number =>
    nonEmptyNodes.filter(predicate).length / nonEmptyNodes.length;
  const isLeaf = (node: DomNode): boolean =>
    node.tag === 'pre' || !node.children.some((child) => child.tag !== TEXT_TAG && child.hasContent);
  if (nodes.every(isLeaf)) return 'value';
  if (nonEmptyNodes.length === 0) return 'container';
  const hasOwnText = (node: DomNode): boolean =>
    node.children.some((child) => child.tag === TEXT_TAG && child.leafCount > 0 && !/[:：]\s*$/.test(child.text));
  const isLine = (node: DomNode): boolean =>
    hasOwnText(node) && !node.children.some((child) => child.isBlock && child.hasContent);
  // Inline links and emphasis are not fields, unless one starts the sentence, as in "Name – description".
  const isSentence = (node: DomNode): boolean =>
    node.leafCount === 1 &&
    node.children.some((child) => child.tag === TEXT_TAG && child.textLength >= 40) &&
    node.children.find((child) => child.textLength > 0)?.tag === TEXT_TAG;
  if (getShare(isSentence) > 0.5 && !nonEmptyNodes.some((node) => node.findDescendant(({ isStruck }) => isStruck)))
    return 'value';
  // A price may span several elements, or have different markup when discounted.
  const isAmount = (node: DomNode): boolean =>
    node.textLength <= 40 && (node.leafCount > 1 || /price/i.test(node.classAndId)) && AMOUNT.test(getText(node));
  if (getShare(isLine) >= 0.2 || getShare(isAmount) > 0.5) return 'composite';
  const isProse = (node: DomNode): boolean =>
    node.children.every((child) => !child.hasContent || !child.isHeading) &&
    sumBy(node.children, (child) =>
      child.tag === TEXT_TAG || (child.tag === 'p' && !child.attributes) ? child.textLength : 0,
    ) > Math.max(80, node.textLength * 0.6);
  if (getShare(isProse) < 0.3) return 'container';
  return getShare((node) =>
    node.children.some((child) => child.hasContent && child.tag !== 'p' && child.attributes !== undefined),
  ) > 0.5 || isRecord
    ? 'composite'
    : 'value';
}

/** Merges adjacent similar items, such as tags or paragraphs, into one item. */
export function mergeSimilarItems(row: LabelledItem[], isNested: boolean): LabelledItem[] {
  const merged: LabelledItem[] = [];
  const elementItems = row.filter(({ nodes: [node] }) => node?.tag !== TEXT_TAG);
  const isUniform = isNested && new Set(elementItems.map(({ nodes }) => nodes[0]?.tag)).size === 1;
  for (const item of row) {
    const last = merged.at(-1);
    const [a, b] = [last?.nodes[0], item.nodes[0]];
    const isRepetition =
      a && b && a.tag === b.tag && a.isStruck === b.isStruck && item.label === undefined && isSubItem(a, b, isUniform);
    if (isRepetition) last?.nodes.push(b);
    else merged.push(item);
  }
  return merged;
}

function isSubItem(a: DomNode, b: DomNode, isUniform: boolean): boolean {
  if (a.tag === TEXT_TAG || a.tag === 'td') return false;
  const [first, second] = [getSignature(a), getSignature(b)];
  if (TAGS_NAME.test(first.classes[0] ?? '') && first.classes[0] === second.classes[0]) return true;
  if (getClassSimilarity(first, second) < 1) return false;
  if (a.tag === 'p' && !a.attributes) return a.textLength > 80 || b.textLength > 80;
  if (a.tag === 'li' || a.tag === 'dd' || a.tag === 'img') return true;
  return (
    getStructureSimilarity(first, second) === 1 &&
    (first.classes.length > 0 ||
      (isUniform && !a.isBlock) ||
      (isUniform && a.leafCount === 1 && a.tag !== 'div' && a.tag !== 'p'))
  );
}

/** Runs of similar length, such as "3 beds, 2 baths", are positional fields. Tag lists are not. */
export function hasPositionalFields(members: LabelledItem[]): boolean {
  const lengths = new Set(members.map(({ nodes }) => nodes.length));
  const [minLength, maxLength] = [Math.min(...lengths), Math.max(...lengths)];
  const [node] = members[0]?.nodes ?? [];
  if (!node || maxLength > 20 || TAGS_NAME.test(`${node.classAndId} ${node.parent?.classAndId}`)) return false;
  if (members.some(({ nodes }) => nodes.some((item) => /^[^:]{1,30}:/.test(item.children[0]?.text ?? '')))) return true;
  const hasLongText =
    node.tag === 'li' &&
    members.some(({ nodes }) => nodes.some(({ textLength, leafCount }) => textLength > 15 && leafCount === 1));
  return node.tag === 'a' || hasLongText ? minLength === maxLength : maxLength - minLength <= 2;
}
