import { isSupplementaryList } from '../pagination/sibling-sets.ts';
import { isClassMarker } from './node-paths.ts';
import { getAncestry, type IndexedNode, type PageIndex, type Scope } from './page-index.ts';
import { isHeaderRow } from './record-scopes.ts';

/**
 * Finds the elements in other containers that have the markup of a row and a text that no row has, except in
 * boilerplate, recommendations and `excludedRecords`.
 */
export function findSameMarkupRecords(rows: Scope[], excludedRecords: Scope[], page: PageIndex): Scope[] {
  const getTextKey = ({ keyStart, keyEnd }: IndexedNode): string => page.key.slice(keyStart, keyEnd);
  const rowNodes = rows.flatMap(({ nodes }) => nodes.slice(0, 1));
  const rowMarkups = new Set(rowNodes.flatMap((node) => getMarkupKey(node, page) ?? []));
  if (rowMarkups.size === 0) return [];
  const [rowTags, rowTextKeys] = [new Set(rowNodes.map(({ tag }) => tag)), new Set(rowNodes.map(getTextKey))];
  const listNodes = rows.flatMap(({ nodes }) => nodes);
  const rowParents = new Set(listNodes.map(({ parent }) => parent));
  const knownNodes = new Set([...listNodes, ...excludedRecords.flatMap(({ nodes }) => nodes)]);
  const listAncestors = new Set([...rowParents].flatMap((parent) => (parent ? getAncestry(parent) : [])));
  return page.nodes
    .filter((node) => rowTags.has(node.tag) && !rowParents.has(node.parent) && !listAncestors.has(node))
    .filter((node) => rowMarkups.has(getMarkupKey(node, page) ?? '') && !rowTextKeys.has(getTextKey(node)))
    .filter((node) => {
      const [element] = node.domNodes;
      if (!element || getAncestry(node).some((ancestor) => knownNodes.has(ancestor))) return false;
      const section = page.model.sections.findLast(
        ({ nodeIndex, endIndex }) => nodeIndex < element.index && element.index < endIndex,
      );
      return !isSupplementaryList(element, section?.heading ?? '');
    })
    .map((node) => ({ page, nodes: [node] }));
}

/** Tags alone do not identify a kind of record, so the key needs several children and a class name or a table header. */
function getMarkupKey(node: IndexedNode, { key }: PageIndex): string | undefined {
  const { tag, children } = node;
  if (children.length < 2 || isHeaderRow(node)) return undefined;
  const header = tag === 'tr' ? findHeaderRow(node) : undefined;
  const identity = header
    ? key.slice(header.keyStart, header.keyEnd)
    : listClassMarkers(node).join() || children.flatMap(listClassMarkers).join();
  return identity ? JSON.stringify([tag, identity, children.map((child) => child.tag)]) : undefined;
}

function listClassMarkers({ markers }: IndexedNode): string[] {
  return markers.filter(isClassMarker);
}

function findHeaderRow({ parent }: IndexedNode): IndexedNode | undefined {
  const firstRow = parent?.parent?.children.find(({ tag }) => tag === 'thead' || tag === 'tbody')?.children[0];
  return firstRow && isHeaderRow(firstRow) ? firstRow : undefined;
}
