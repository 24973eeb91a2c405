import { isAssistiveValue } from '../dom/attribute-text.ts';
import { isCurrent } from '../dom/controls.ts';
import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { InlineTextBuilder } from '../dom/inline-text-builder.ts';
import { getCodeText, getListMarker, getText } from '../dom/inline-text.ts';
import type { ElementTree } from './packed-tree.ts';
import type { Target } from './page-model.ts';

const MAX_CURRENT_ITEM_CHARS = 60;

interface TextOptions {
  includeBoilerplate?: boolean;
}

/**
 * Returns the visible and collapsed text of `tree`, one block per line. Table cells, the fields of a record and
 * side-by-side items are separated by tabs. It is for matching labels and counts; `getRangeText` is for copying.
 */
export function getPageText({ root }: ElementTree, options: TextOptions = {}): string {
  return buildText([root], options);
}

/** Finds each item that is marked as current, with the text after it, where neither belongs to one of `targets`. */
export function findStaticCurrentItems(
  { nodes }: ElementTree,
  targets: Target[],
): { text: string; nextText: string }[] {
  const targetIndexes = new Set(targets.map(({ nodeIndex }) => nodeIndex));
  const isCurrentItem = (node: DomNode): boolean => node.textLength <= MAX_CURRENT_ITEM_CHARS && isCurrent(node);
  const isStatic = (node: DomNode): boolean => !node.closest(({ index }) => targetIndexes.has(index));
  const textNodes = nodes.filter((node) => node.tag === TEXT_TAG && node.leafCount > 0 && !node.isHidden);
  return textNodes.flatMap((node, index) => {
    const item = node.closest(isCurrentItem);
    const next = textNodes[index + 1];
    if (!item || !next || next.closest((ancestor) => ancestor === item)) return [];
    return isStatic(node) && isStatic(next) ? [{ text: getText(item), nextText: next.text.trim() }] : [];
  });
}

function buildText(roots: DomNode[], options: TextOptions, rowNumber = 0): string {
  // The builder passes only inline text to this callback, so code blocks are unchanged.
  const builder = new InlineTextBuilder((text) => text.replaceAll(' · ', '\t'));

  const isInOtherRow = (node: DomNode): boolean => node.rowNumber > 0 && node.rowNumber !== rowNumber;

  function appendNodes(nodes: DomNode[]): void {
    if (!nodes.some(isInOtherRow)) return nodes.forEach(appendNode);
    const rows = Map.groupBy(nodes.filter(isInOtherRow), (node) => node.rowNumber);
    for (const node of nodes) {
      const row = rows.get(node.rowNumber);
      if (!row) appendNode(node);
      else if (row[0] === node) appendRow(row, node.rowNumber);
    }
  }

  function appendRow(row: DomNode[], number: number): void {
    const text = buildText(row, options, number);
    if (text) builder.appendLine(text.replaceAll('\n', '\t'));
  }

  function appendNode(node: DomNode): void {
    if (node.visibility === 'hidden' || (node.visibility === 'assistive' && !isAssistiveValue(node))) return;
    if (node.boilerplateLabel && !options.includeBoilerplate && rowNumber === 0) return builder.addLineBreak();
    if (node.tag === TEXT_TAG) return builder.appendTextNode(node);
    if (node.tag === 'pre' && node.linkCount === 0) return builder.appendLine(getCodeText(node).trimEnd());
    const marker = getListMarker(node, rowNumber === 0);
    if (marker || node.isHeading) builder.addLineBreak();
    builder.addPrefix(marker);
    builder.openElement(node);
    if (!node.isOpaque) appendNodes(node.children);
    builder.closeElement(node);
    if (marker) builder.removeUnusedPrefix(marker);
    if (node.isHeading) builder.addLineBreak();
  }

  appendNodes(roots);
  return builder.toString();
}
