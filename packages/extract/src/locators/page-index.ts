import { type DomNode, TEXT_TAG } from '@trawl/reader/dom/dom-node';
import type { ElementTree } from '@trawl/reader/model/packed-tree';
import type { PageModel } from '@trawl/reader/model/page-model';
import { splitWords } from './words.ts';

/** A visible element, a text with at least one word, or a line: a run of inline nodes between blocks or `br`s. */
export interface IndexedNode {
  tag: string;
  /** The element or text node, or the inline nodes of a line. */
  domNodes: DomNode[];
  /** See `Step.marker`. Nodes share these arrays. */
  markers: string[];
  parent: IndexedNode | undefined;
  children: IndexedNode[];
  /** The index in `parent.children`. */
  childIndex: number;
  /** The node and its descendants are `page.nodes.slice(index, endIndex)`. */
  index: number;
  endIndex: number;
  /** The node's text is `page.key.slice(keyStart, keyEnd)`. */
  keyStart: number;
  keyEnd: number;
  /** Computed lazily by `getNodeText`. */
  text: string | undefined;
  /** Computed lazily by `getLineSignature`. */
  signature: string | undefined;
}

/** A page model prepared for inducing and applying locators. Build it once per page. */
export interface PageIndex {
  model: PageModel;
  tree: ElementTree;
  locale: Intl.Locale | null;
  root: IndexedNode;
  /** In document order. */
  nodes: IndexedNode[];
  /** The lines that have text, in document order. */
  lines: IndexedNode[];
  /** The match key of the page's text. */
  key: string;
  /** The results of `memoizeByPage`, by function. */
  memoizedValues: Map<object, unknown>;
}

/** Consecutive sibling nodes in which locators are resolved: the root of a page, or the nodes of one record. */
export interface Scope {
  page: PageIndex;
  nodes: IndexedNode[];
}

export const LINE_TAG = '#line';

/**
 * Memoizes `compute` on the page itself. A minor garbage collection treats the values of a `WeakMap` as live, so
 * `memoizeByObject` would promote the nodes of every page to the old generation.
 */
export function memoizeByPage<Value>(compute: (page: PageIndex) => Value): (page: PageIndex) => Value {
  return (page) => {
    let value = page.memoizedValues.get(compute) as Value | undefined;
    if (value === undefined) page.memoizedValues.set(compute, (value = compute(page)));
    return value;
  };
}

/** Returns the offsets in `page.key` at which a word starts or ends. */
export const getWordBoundaries = memoizeByPage(({ nodes }: PageIndex) => {
  const boundaries = new Set([0]);
  for (const { tag, domNodes, keyStart } of nodes) {
    let offset = keyStart;
    for (const { key } of tag === TEXT_TAG ? splitWords(domNodes[0]?.text ?? '') : [])
      boundaries.add((offset += key.length));
  }
  return boundaries;
});

export function getPageScope(page: PageIndex): Scope {
  return { page, nodes: [page.root] };
}

/** Returns the nodes of `scope` and their descendants, in document order. */
export function listScopeNodes({ page, nodes }: Scope): IndexedNode[] {
  return page.nodes.slice(nodes[0]?.index ?? 0, nodes.at(-1)?.endIndex ?? 0);
}

export function isInScope(node: IndexedNode, { nodes }: Scope): boolean {
  return node.index >= (nodes[0]?.index ?? 0) && node.index < (nodes.at(-1)?.endIndex ?? 0);
}

/** Returns the nodes from the root down to `node`. */
export function getAncestry(node: IndexedNode): IndexedNode[] {
  const ancestry = [];
  for (let current: IndexedNode | undefined = node; current; current = current.parent) ancestry.push(current);
  return ancestry.reverse();
}

export function findCommonAncestor(node: IndexedNode, other: IndexedNode): IndexedNode {
  let ancestor = node;
  while (ancestor.parent && (other.index < ancestor.index || other.index >= ancestor.endIndex))
    ancestor = ancestor.parent;
  return ancestor;
}
