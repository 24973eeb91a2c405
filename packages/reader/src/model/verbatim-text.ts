import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { findRangeRoot, getNodeRange, listRangeChildren, type NodeRange, type RangeOptions } from './node-range.ts';
import type { ElementTree } from './packed-tree.ts';
import { VerbatimTextBuilder } from './verbatim-text-builder.ts';

/**
 * Returns the visible and collapsed text of `range` as the page shows it: one block per line, table cells separated
 * by tabs, `pre` unchanged, and no list markers.
 */
export function getRangeText({ nodes }: ElementTree, range: NodeRange, options: RangeOptions = {}): string {
  const root = findRangeRoot(nodes, range);
  return root ? buildText([root], range, options) : '';
}

/** Returns the text of `nodes`, which are in document order and do not overlap, as `getRangeText` does. */
export function getVerbatimText(nodes: DomNode[], options: RangeOptions = {}): string {
  return buildText(nodes, { startIndex: -Infinity, endIndex: Infinity }, { includeBoilerplate: true, ...options });
}

/** Returns the text of each outermost list item in `range`, or its lines if it has no list item. */
export function getRangeItems(tree: ElementTree, range: NodeRange, options: RangeOptions = {}): string[] {
  const isItem = (node: DomNode): boolean =>
    (node.tag === 'li' || node.role === 'listitem') &&
    node.index >= range.startIndex &&
    getNodeRange(node).endIndex <= range.endIndex;
  const findItems = (node: DomNode): DomNode[] =>
    isItem(node) ? [node] : listRangeChildren(node, range, options).flatMap(findItems);
  const root = findRangeRoot(tree.nodes, range);
  const items = (root ? findItems(root) : []).map((item) => getVerbatimText([item], options));
  return (items.length > 0 ? items : getRangeText(tree, range, options).split('\n')).filter((text) => text.trim());
}

function buildText(roots: DomNode[], range: NodeRange, options: RangeOptions): string {
  const builder = new VerbatimTextBuilder();
  function appendNode(node: DomNode): void {
    if (node.tag === TEXT_TAG) return node.index >= range.startIndex ? builder.appendTextNode(node) : undefined;
    builder.openElement(node);
    for (const child of listRangeChildren(node, range, options)) appendNode(child);
    builder.closeElement(node);
  }
  const enclosingPre = roots[0]?.parent?.closest(({ tag }) => tag === 'pre');
  if (enclosingPre) builder.openElement(enclosingPre);
  roots.forEach(appendNode);
  return builder.toString();
}
