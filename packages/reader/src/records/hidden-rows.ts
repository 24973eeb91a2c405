import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getRawText } from '../dom/inline-text.ts';
import { areStructurallySimilar, getSignature } from './similarity.ts';

const PLACEHOLDER = /\{\{|\$\{|<%|^\{\w+\}/;
/** The maximum depth searched in the wrappers adjacent to the list. */
const MAX_WRAPPER_DEPTH = 3;

/** Counts the hidden elements in or adjacent to a list that are structurally similar to `records`. */
export function countHiddenRows(records: DomNode[][]): number {
  const sample = records.at(-1)?.[0];
  const container = sample?.parent;
  if (!sample || !container || records.length < 2 || container.isOffScreen || container.isInBoilerplate) return 0;
  const recordNodes = new Set(records.flat());
  const countCells = (row: DomNode): number => row.children.filter(({ tag }) => tag === 'td' || tag === 'th').length;
  const isSimilarToRecord = (node: DomNode): boolean =>
    node.tag === 'tr'
      ? countCells(node) === countCells(sample) && node.parent?.tag === 'tbody'
      : areStructurallySimilar(getSignature(sample), getSignature(node));
  const hiddenRows: DomNode[] = [];

  function visitChildren(parent: DomNode, depth: number, isParentOffScreen: boolean): void {
    for (const node of parent.children) {
      if (node.tag === TEXT_TAG || recordNodes.has(node) || node.boilerplateLabel || node.role === 'tabpanel') continue;
      const isOffScreen = isParentOffScreen || node.visibility === 'hidden' || node.visibility === 'collapsed';
      const previousCount = hiddenRows.length;
      // A wrapper can be structurally similar to a row, so descendants are checked first.
      if (depth > 0 && node.tag !== 'table') visitChildren(node, depth - 1, isOffScreen);
      const isRow = isOffScreen && node.textLength > 0 && node.tag === sample?.tag && isSimilarToRecord(node);
      if (isRow && hiddenRows.length === previousCount) hiddenRows.push(node);
    }
  }
  // Plain list items match those of any hidden menu, so the search is then limited to the list's container.
  const isDistinct = sample.leafCount > 1 || getSignature(sample).classes.length > 0;
  visitChildren((isDistinct && container.parent) || container, MAX_WRAPPER_DEPTH, false);
  if (hiddenRows.length === 0) return 0;

  // Excludes row templates and the duplicate rows of other responsive layouts.
  const getCompactText = (node: DomNode): string => getRawText(node).replace(/\s+/g, '');
  const visibleTexts = new Set([...recordNodes].map(getCompactText));
  return new Set(hiddenRows.map(getCompactText).filter((text) => !visibleTexts.has(text) && !PLACEHOLDER.test(text)))
    .size;
}
