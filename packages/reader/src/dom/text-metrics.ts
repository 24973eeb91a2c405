import { type DomNode, TEXT_TAG } from './dom-node.ts';

const LEAF_TAGS = new Set(['img', 'input', 'select', 'textarea']);
/** An element with this much direct text counts as one leaf, regardless of inline links and emphasis. */
const MIN_SENTENCE_CHARS = 60;

/** Computes the text metrics of a subtree whose `visibility` and `isBlock` are already set. */
export function computeTextMetrics(node: DomNode): void {
  if (node.tag === TEXT_TAG) return measureText(node, false);
  let { textOffset } = node;
  for (const child of node.isOpaque ? [] : node.children) {
    child.textOffset = textOffset;
    computeTextMetrics(child);
    if (child.visibility !== 'hidden') textOffset += child.textLength;
  }
  aggregateChildMetrics(node);
}

export function measureText(node: DomNode, isUnrendered: boolean): void {
  node.textLength = node.text.trim().length;
  if (node.textLength > MIN_SENTENCE_CHARS && node.text.includes('  '))
    node.textLength = node.text.replace(/\s+/g, ' ').length;
  node.leafCount =
    node.textLength > 2 || (node.textLength > 0 && /[\p{L}\p{N}\p{S}]/u.test(node.text.replace('|', ''))) ? 1 : 0;
  if (isUnrendered && node.textLength > 0) node.visibility = 'hidden';
}

export function aggregateChildMetrics(node: DomNode): void {
  let ownTextLength = 0;
  let blockLeafCount = 0;
  node.textLength = node.linkTextLength = node.linkCount = 0;
  node.leafCount = LEAF_TAGS.has(node.tag) ? 1 : 0;
  for (const child of node.children) {
    if (child.visibility === 'hidden') continue;
    node.textLength += child.textLength;
    node.linkTextLength += child.linkTextLength;
    node.linkCount += child.linkCount;
    node.leafCount += child.leafCount;
    if (child.tag === TEXT_TAG) ownTextLength += child.textLength;
    else if (child.isBlock) blockLeafCount += child.leafCount;
  }
  if (ownTextLength >= MIN_SENTENCE_CHARS) node.leafCount = blockLeafCount + 1;
  if (node.tag === 'a' || node.tag === 'button') node.linkTextLength = node.textLength;
  if (node.tag === 'a' && node.getAttribute('href') !== undefined) node.linkCount += 1;
}
