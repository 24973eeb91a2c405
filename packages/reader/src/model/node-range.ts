import { isAssistiveValue } from '../dom/attribute-text.ts';
import type { DomNode } from '../dom/dom-node.ts';
import { getRawText } from '../dom/inline-text.ts';

/** The nodes with `startIndex <= node.index < endIndex`. It may start and end at any depth of the tree. */
export interface NodeRange {
  startIndex: number;
  endIndex: number;
}

export interface RangeOptions {
  /** Includes navigation and footers that lie inside the range. Boilerplate that encloses the range is always read. */
  includeBoilerplate?: boolean;
  /** Omits each node for which it returns true, with its descendants. */
  shouldOmit?: (node: DomNode) => boolean;
}

const PERMALINK_TEXT = /^[#¶§🔗]$/u;

/** Returns the range from the start of `first` to the end of `last`, with their descendants. */
export function getNodeRange(first: DomNode, last = first): NodeRange {
  let descendant = last;
  for (let child = last.children.at(-1); child; child = child.children.at(-1)) descendant = child;
  return { startIndex: first.index, endIndex: descendant.index + 1 };
}

/** Returns the deepest node that contains all of `range`, or undefined if `range` is empty or hidden. */
export function findRangeRoot(nodes: DomNode[], { startIndex, endIndex }: NodeRange): DomNode | undefined {
  const root = endIndex > startIndex ? nodes[endIndex - 1]?.closest(({ index }) => index <= startIndex) : undefined;
  return root?.isHidden ? undefined : root;
}

/** Returns the children of `parent` that overlap `range` and whose text belongs to it. */
export function listRangeChildren(parent: DomNode, range: NodeRange, options: RangeOptions): DomNode[] {
  if (parent.isOpaque) return [];
  const { children } = parent;
  // A binary search keeps the total time linear when thousands of ranges share one parent.
  let [low, high] = [0, children.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((children[middle]?.index ?? 0) <= range.startIndex) low = middle;
    else high = middle;
  }
  const included: DomNode[] = [];
  for (let child = children[low]; child && child.index < range.endIndex; child = children[++low]) {
    if (!isOmitted(child, range, options)) included.push(child);
  }
  return included;
}

function isOmitted(node: DomNode, range: NodeRange, { includeBoilerplate, shouldOmit }: RangeOptions): boolean {
  if (node.visibility === 'hidden' || node.tag === '::marker' || shouldOmit?.(node)) return true;
  if (node.visibility === 'assistive' && !isAssistiveValue(node)) return true;
  if (node.boilerplateLabel && !includeBoilerplate && node.index >= range.startIndex) return true;
  if (node.tag === 'button') return node.closest(({ tag }) => tag === 'pre') !== undefined;
  return node.tag === 'a' && node.textLength <= 2 && isPermalink(node);
}

function isPermalink(link: DomNode): boolean {
  return link.getAttribute('href')?.includes('#') === true && PERMALINK_TEXT.test(getRawText(link).trim());
}
