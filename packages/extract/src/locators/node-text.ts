import { type DomNode, TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { getLinkUrl, getSourceUrl } from '@trawl/reader/dom/element-urls';
import { getVerbatimText } from '@trawl/reader/model/verbatim-text';
import type { Locator } from './locator.ts';
import { type IndexedNode, LINE_TAG } from './page-index.ts';

/** Attributes that can contain a value which is not in the element's text. */
export const VALUE_ATTRIBUTES = ['datetime', 'content', 'title', 'alt', 'aria-label'];

export function getNodeText(node: IndexedNode): string {
  return (node.text ??= getDomText(node.domNodes));
}

/** Struck text is used only if there is no other text, so that an old price is not joined to the current one. */
function getDomText(domNodes: DomNode[]): string {
  const shouldOmit = (domNode: DomNode): boolean => domNode.isStruck;
  return (
    getVerbatimText(domNodes, { includeBoilerplate: true, shouldOmit }) ||
    getVerbatimText(domNodes, { includeBoilerplate: true })
  );
}

export function getElement({ tag, domNodes }: IndexedNode): DomNode | undefined {
  return tag === LINE_TAG || tag === TEXT_TAG ? undefined : domNodes[0];
}

export function getNodeUrl(node: IndexedNode): string | undefined {
  const element = getElement(node);
  return element && (element.tag === 'img' ? getSourceUrl(element) : getLinkUrl(element));
}

/** Returns the text that a locator reads from `node`, before its transform. */
export function readSource(node: IndexedNode, { source, omittedChildren }: Omit<Locator, 'selector'>): string {
  if (source === 'url') return getNodeUrl(node) ?? '';
  if (source !== undefined) return getElement(node)?.getAttribute(source)?.trim() ?? '';
  if (!omittedChildren) return getNodeText(node);
  const [leadingCount, trailingCount] = omittedChildren;
  const children = node.children.slice(leadingCount, node.children.length - trailingCount);
  const [first, last] = [children[0]?.domNodes[0], children.at(-1)?.domNodes.at(-1)];
  if (!first || !last) return '';
  // The siblings between `first` and `last` include punctuation and `br`s, which are not indexed.
  const siblings = getElement(node)?.children ?? node.domNodes;
  const [start, end] = [siblings.indexOf(first), siblings.indexOf(last)];
  return start < 0 || end < 0 ? children.map(getNodeText).join('\n') : getDomText(siblings.slice(start, end + 1));
}
