import { hash } from 'node:crypto';
import { TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { memoizeByText } from '@trawl/reader/memoize';
import { getAncestry, type IndexedNode, memoizeByPage, type PageIndex } from '../locators/page-index.ts';

export function hashText(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 7);
}

export function getClassNames({ markers }: IndexedNode): string {
  return markers.length === 0 ? '' : markers.filter((marker) => !/^:|=/.test(marker)).join('.');
}

export function getNodeKey({ key }: PageIndex, { keyStart, keyEnd }: IndexedNode): string {
  return key.slice(keyStart, keyEnd);
}

/** Returns, by node index, an id for the tags from the root to the node. */
export const getTagPaths = memoizeByPage(({ nodes }: PageIndex) => {
  const idsByPath = new Map<string, number>();
  const ids: number[] = [];
  for (const { parent, tag } of nodes) {
    const path = `${parent && ids[parent.index]}/${tag}`;
    if (!idsByPath.has(path)) idsByPath.set(path, idsByPath.size);
    ids.push(idsByPath.get(path) ?? 0);
  }
  return ids;
});

export const getNodesByTagPath = memoizeByPage((page: PageIndex) => {
  const ids = getTagPaths(page);
  return Map.groupBy(page.nodes, ({ index }) => ids[index]);
});

/** Returns the class names of `node` or of its nearest ancestor that has any. */
export function findNearestClassNames(node: IndexedNode): string {
  return getClassNames(node) || (node.parent ? findNearestClassNames(node.parent) : '');
}

const hashPath = memoizeByText(hashText);

/** Lines with equal signatures have the same role in a layout. */
export function getLineSignature(line: IndexedNode): string {
  if (line.signature) return line.signature;
  const tags = getAncestry(line).map(({ tag }) => tag);
  return (line.signature = hashPath(`${tags.join('/')} ${findNearestClassNames(line)}`));
}

export function listBlocks(page: PageIndex): { node: IndexedNode; signature: string }[] {
  return page.lines.map((node) => ({ node, signature: getLineSignature(node) }));
}

export function listTextNodes(page: PageIndex, { index, endIndex } = page.root): IndexedNode[] {
  return page.nodes.slice(index, endIndex).filter(({ tag }) => tag === TEXT_TAG);
}
