import { TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { matchesExample, type ValueContext } from './example-values.ts';
import type { Locator, Scalar, ValueType } from './locator.ts';
import { getElement, getNodeText, getNodeUrl, readSource, VALUE_ATTRIBUTES } from './node-text.ts';
import {
  getWordBoundaries,
  type IndexedNode,
  LINE_TAG,
  listScopeNodes,
  type PageIndex,
  type Scope,
} from './page-index.ts';
import { proposeTransforms } from './text-transforms.ts';
import { getMatchKey, parseAbbreviation } from './words.ts';

/** The innermost node that contains an example value. */
export interface Occurrence extends Pick<Locator, 'source' | 'omittedChildren'> {
  node: IndexedNode;
  /** False if the node's text contains more than the value. */
  isExact: boolean;
}

const MAX_OCCURRENCES = 2000;
const CONTACT_SCHEME = /^(?:mailto|tel):/;

/** Finds `example` in the texts, URLs and attributes of `scope`. */
export function findOccurrences(scope: Scope, example: Scalar, type: ValueType): Occurrence[] {
  const nodes = listScopeNodes(scope);
  const context = { type, locale: scope.page.locale };
  const attributeOccurrences = nodes.flatMap((node) =>
    getElement(node)?.attributes
      ? VALUE_ATTRIBUTES.flatMap((source) => {
          const text = readSource(node, { source });
          return text && matchesExample(text, example, context) ? { node, source, isExact: false } : [];
        })
      : [],
  );
  const occurrences =
    type === 'text'
      ? [...findUrlOccurrences(nodes, String(example)), ...findTextOccurrences(scope, String(example))]
      : findConvertedOccurrences(nodes, example, context);
  return [...occurrences, ...attributeOccurrences].slice(0, MAX_OCCURRENCES);
}

function findUrlOccurrences(nodes: IndexedNode[], example: string): Occurrence[] {
  const url = URL.parse(example)?.href;
  if (!url && !/[@\d]/.test(example)) return [];
  const isMatch = (nodeUrl = ''): boolean =>
    nodeUrl === url || (CONTACT_SCHEME.test(nodeUrl) && nodeUrl.replace(CONTACT_SCHEME, '') === example);
  return nodes.filter((node) => isMatch(getNodeUrl(node))).map((node) => ({ node, source: 'url', isExact: true }));
}

function findTextOccurrences({ page, nodes }: Scope, example: string): Occurrence[] {
  const [scopeStart, scopeEnd] = [nodes[0]?.keyStart ?? 0, nodes.at(-1)?.keyEnd ?? 0];
  const scopeKey = page.key.slice(scopeStart, scopeEnd);
  const key = getMatchKey(example);
  const abbreviation = scopeKey.includes(key) ? undefined : parseAbbreviation(example);
  const head = abbreviation?.head ?? key;
  const occurrences: Occurrence[] = [];
  if (key === '') return occurrences;
  for (let offset = scopeKey.indexOf(head); offset >= 0; offset = scopeKey.indexOf(head, offset + 1)) {
    const tailOffset = abbreviation ? scopeKey.indexOf(abbreviation.tail, offset + head.length) : offset;
    if (tailOffset < 0 || occurrences.length === MAX_OCCURRENCES) break;
    const [start, end] = [scopeStart + offset, scopeStart + tailOffset + (abbreviation?.tail ?? key).length];
    if (getWordBoundaries(page).has(start) && getWordBoundaries(page).has(end))
      occurrences.push(createOccurrence(page, start, end));
  }
  return occurrences;
}

function createOccurrence({ root }: PageIndex, start: number, end: number): Occurrence {
  const containsRange = ({ keyStart, keyEnd }: IndexedNode): boolean => keyStart <= start && end <= keyEnd;
  let node = root;
  for (let child = node.children.find(containsRange); child; child = node.children.find(containsRange)) node = child;
  if (node.keyStart === start && node.keyEnd === end) return { node, isExact: true };
  const leading = node.children.findIndex(({ keyEnd }) => keyEnd > start);
  const trailing = node.children.length - 1 - node.children.findLastIndex(({ keyStart }) => keyStart < end);
  return {
    node,
    isExact: false,
    ...(leading + trailing > 0 && leading >= 0 && { omittedChildren: [leading, trailing] }),
  };
}

/** Searches single texts, and lines too, because markup may split a number or date. */
function findConvertedOccurrences(nodes: IndexedNode[], example: Scalar, context: ValueContext): Occurrence[] {
  const resultsByText = new Map<string, boolean>();
  const occurrences: Occurrence[] = [];
  for (const node of nodes.toReversed()) {
    const isInnermost =
      node.tag === TEXT_TAG || (node.tag === LINE_TAG && (occurrences.at(-1)?.node.index ?? Infinity) >= node.endIndex);
    const text = isInnermost ? getNodeText(node) : '';
    if (context.type === 'boolean' ? text === '' : !/\p{N}/u.test(text)) continue;
    const isMatch = resultsByText.get(text) ?? proposeTransforms(text, example, context).length > 0;
    resultsByText.set(text, isMatch);
    if (isMatch) occurrences.push({ node, isExact: matchesExample(text, example, context) });
  }
  return occurrences.reverse();
}
