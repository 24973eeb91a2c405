import { getAncestry, type IndexedNode, isInScope, type Scope } from './page-index.ts';

/** Returns the nodes from the top level of `scope` down to `node`. */
export function getScopePath(node: IndexedNode, scope: Scope): IndexedNode[] {
  return getAncestry(node).filter((ancestor) => isInScope(ancestor, scope));
}

/** Returns true for a marker that elements of one kind share, unlike an id or a marker that starts with a colon. */
export function isClassMarker(marker: string): boolean {
  return !/^(?:id=|:)/.test(marker);
}

export function getTagPath(node: IndexedNode): string {
  return getAncestry(node)
    .map(({ tag }) => tag)
    .join(' ');
}
