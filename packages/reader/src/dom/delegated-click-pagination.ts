import { PAGINATION_ACTION_PATTERNS } from '@trawl/lexicon/control-labels';
import { buildAlternation } from '@trawl/lexicon/terms';
import { isPaginationOrBreadcrumb } from './boilerplate.ts';
import { type DomNode, TEXT_TAG } from './dom-node.ts';
import { getRawText } from './inline-text.ts';

const MAX_ITEM_CHARS = 30;
const MAX_PAGINATION_CHARS = 200;
const PAGINATION_LABEL = new RegExp(String.raw`^\P{L}*${buildAlternation(PAGINATION_ACTION_PATTERNS)}\P{L}*$`, 'iu');

/**
 * Detects a pagination item with a delegated click listener, identifiable only by `cursor: pointer`. Other elements
 * with that cursor are excluded, because an id for each would cost many tokens.
 */
export function isDelegatedPaginationItem(node: DomNode): boolean {
  const { parent, textLength } = node;
  if (
    !node.style?.hasPointerCursor ||
    !parent ||
    textLength > MAX_ITEM_CHARS ||
    node.leafCount > 1 ||
    /^(?:td|th|img|::.*)$/.test(node.tag)
  )
    return false;
  if (parent.style?.hasPointerCursor && (parent.textLength === textLength || textLength === 0)) return false;
  const isControl = ({ tag, clickable }: DomNode): boolean => clickable || tag === 'a' || tag === 'button';
  if (node.findDescendant(isControl) || node.closest(({ tag }) => tag === 'a' || tag === 'button' || tag === 'label'))
    return false;
  if (!parent.style?.hasPointerCursor && PAGINATION_LABEL.test(getRawText(node).trim())) return true;
  const row = node.closest((ancestor) => ancestor.textLength > textLength);
  if (!row || row.textLength > MAX_PAGINATION_CHARS) return false;
  return (
    [row, row.parent].some((candidate) => candidate && isPaginationOrBreadcrumb(candidate)) ||
    hasConsecutiveNumbers(row)
  );
}

function hasConsecutiveNumbers({ children }: DomNode): boolean {
  const numbers = children
    .filter(({ tag, textLength }) => tag !== TEXT_TAG && textLength > 0)
    .map((item) => Number(getRawText(item)));
  return numbers.some((number, index) => Number.isInteger(number) && numbers[index + 1] === number + 1);
}
