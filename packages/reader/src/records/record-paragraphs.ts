import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';

const MIN_RECORDS = 3;
const MIN_RECORD_SHARE = 0.75;
const LEAD_TAGS = new Set(['a', 'b', 'strong', 'time']);

/** Returns true for a paragraph that starts with a link or a bold name and has further fields, unlike prose. */
export function isRecordParagraph(node: DomNode): boolean {
  if (node.tag !== 'p') return false;
  const [first, ...rest] = node.children.filter(({ hasContent }) => hasContent);
  if (!first || rest.length === 0 || first.textLength === 0) return false;
  const hasLineBreak = node.findDescendant(({ tag }) => tag === 'br') !== undefined;
  return (LEAD_TAGS.has(first.tag) || first.linkCount > 0) && (hasLineBreak || first.linkCount > 0);
}

/**
 * If most of `group` are record paragraphs, returns it without the sentences before and after them.
 * With `isCached`, the list is known from an earlier page and one record suffices.
 */
export function trimToRecordParagraphs(group: DomNode[], isCached: boolean): DomNode[] | undefined {
  const recordCount = group.filter(isRecordParagraph).length;
  if (recordCount < (isCached ? 1 : MIN_RECORDS)) return undefined;
  const paragraphs = group.slice(
    group.findIndex((node) => !isSentence(node)),
    group.findLastIndex((node) => !isSentence(node)) + 1,
  );
  return recordCount >= paragraphs.length * MIN_RECORD_SHARE ? paragraphs : undefined;
}

function isSentence(node: DomNode): boolean {
  return node.children.find(({ hasContent }) => hasContent)?.tag === TEXT_TAG && /[.:!?。]$/.test(getText(node));
}
