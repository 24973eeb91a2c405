import { convertTexts } from '../locators/example-values.ts';
import { getElement, getNodeText } from '../locators/node-text.ts';
import { findCommonAncestor, getAncestry, type IndexedNode, type PageIndex } from '../locators/page-index.ts';
import { getShape, getShapeSimilarity, splitWords } from '../locators/words.ts';
import { getClassNames, getNodesByTagPath, getTagPaths, listTextNodes } from './page-blocks.ts';

/** A note on a member, such as a role. One with a number may count further members. */
const PARENTHETICAL = /\([^()\d]*\)/g;

export interface Surroundings {
  /** The words in the members' container that are not part of a member. */
  words: string[];
  /** The tag and classes of the node after the last member. */
  nextSibling: string;
  /** How much the next node with the members' markup resembles them, from 0 to 1. Undefined if there is none. */
  siblingSimilarity: number | undefined;
}

/** Returns the outermost node that has no other text than `node`. */
export function findOutermostWrapper(node: IndexedNode): IndexedNode {
  return getAncestry(node).find(({ keyStart, keyEnd }) => keyStart === node.keyStart && keyEnd === node.keyEnd) ?? node;
}

/** Returns the text of the node that has the position and markup of `node` once that is removed. */
export function findNextSiblingText(node: IndexedNode): string | undefined {
  const wrapper = findOutermostWrapper(node);
  const next = wrapper.parent?.children.slice(wrapper.childIndex + 1).find(({ tag }) => tag === wrapper.tag);
  return next && getClassNames(next) === getClassNames(wrapper) ? getNodeText(next) || undefined : undefined;
}

/** Returns the text and markup adjacent to an array's members, which an unmatched member would change. */
export function getSurroundings(
  {
    nodes: memberNodes,
    texts,
    excludedNodes = [],
  }: { nodes: IndexedNode[]; texts: string[]; excludedNodes?: IndexedNode[] },
  page: PageIndex,
): Surroundings | undefined {
  const nodes = [...memberNodes, ...excludedNodes].sort((a, b) => a.index - b.index);
  const [first, last] = [nodes[0], nodes.at(-1)].map((node) => node && findOutermostWrapper(node));
  if (!first || !last) return undefined;
  const container = first === last ? (first.parent ?? first) : findCommonAncestor(first, last);
  const memberWords = new Set([...texts, ...excludedNodes.map(getNodeText)].flatMap(splitWords).map(({ key }) => key));
  const words = listTextNodes(page, container)
    .flatMap((node) => splitWords(getNodeText(node).replace(PARENTHETICAL, '')))
    .flatMap(({ key }) => (memberWords.has(key) ? [] : key.replace(/\d+/g, '0')));
  const next = last.parent?.children[last.childIndex + 1];
  const siblingText = findNextSiblingText(last);
  return {
    words: [...new Set(words)],
    nextSibling: next ? `${next.tag}.${getClassNames(next)}` : '',
    siblingSimilarity: siblingText === undefined ? undefined : getShapeSimilarity(siblingText, texts),
  };
}

/**
 * Returns the other texts that have the markup and shape of the value `text` in `node`, such as the prices of the other
 * plans. A value with such peers may have been selected among them by a rule that is not its position.
 */
export function findPeerTexts(
  node: IndexedNode,
  text: string,
  page: PageIndex,
  { ignoresClasses = false } = {},
): string[] {
  const element = getAncestry(node).findLast(getElement) ?? node;
  const getPattern = (value: string): string =>
    /\d/.test(text)
      ? getShape(value)
          .replace(/9([.,]9)+/g, '9')
          .replace(/a( a)+/g, 'a')
      : '';
  const pattern = getPattern(getNodeText(node));
  const elementTexts = (getNodesByTagPath(page).get(getTagPaths(page)[node.index] ?? -1) ?? [])
    .filter((other) => other !== node)
    .filter(
      (other) =>
        ignoresClasses || getClassNames(getAncestry(other).findLast(getElement) ?? other) === getClassNames(element),
    )
    .map(getNodeText)
    .filter((other) => other !== '' && getPattern(other) === pattern);
  const ownText = getNodeText(node);
  const shape = getShape(text);
  const hasInlinePeer = /\d/.test(text) && getShape(ownText).split(shape).length > 2;
  return hasInlinePeer ? [...elementTexts, ownText.replace(text, '')] : elementTexts;
}

/** Returns whether the number in `text` is the smallest or the largest among those of `peerTexts`. */
export function findExtremum(
  text: string,
  peerTexts: string[],
  { locale }: PageIndex,
): 'min' | 'max' | 'none' | undefined {
  const [value, ...peers] = convertTexts([text, ...peerTexts], { type: 'number', isArray: false }, locale).map(
    (conversion) => (conversion.kind === 'value' ? Number(conversion.value) : undefined),
  );
  const others = peers.filter((peer) => peer !== undefined).filter((peer) => peer !== value);
  if (value === undefined || others.length === 0) return undefined;
  return others.every((peer) => peer > value) ? 'min' : others.every((peer) => peer < value) ? 'max' : 'none';
}
