import { RATING_WORDS } from '@trawl/lexicon/ratings';
import { buildAlternation } from '@trawl/lexicon/terms';
import { DomNode, TEXT_TAG } from './dom-node.ts';
import { getRawText, getText, getVisibleText } from './inline-text.ts';

const NUMBER_OR_RATING = new RegExp(String.raw`\d|${buildAlternation(RATING_WORDS)}`, 'i');

/**
 * Adds text that exists only in attributes: the full `title` of a truncated text, or the value of a star rating.
 * Returns true if `node` changed.
 */
export function addAttributeText(node: DomNode, measureText: (text: DomNode) => void): boolean {
  if (!node.attributes) return false;
  const text = node.textLength === 0 ? addAssistiveText(node) : expandTruncatedTitle(node);
  if (text) measureText(text);
  return text !== undefined;
}

/**
 * Returns true if the screen-reader text of `node` is a value with no visible equivalent, as for an icon or a visually
 * formatted price, or is the only text of a table cell. A value equal to `previousText` is a duplicate.
 */
export function isAssistiveValue(node: DomNode, previousText?: string): boolean {
  if (node.parent?.closest(({ tag }) => tag === 'td')?.textLength === node.textLength) return true;
  const text = getText(node);
  if (text === previousText || !NUMBER_OR_RATING.test(text)) return false;
  const ancestor = node.closest(({ textLength }) => textLength > node.textLength);
  return !(ancestor && ancestor.textLength < 200 && getVisibleText(ancestor).includes(text));
}

function expandTruncatedTitle(node: DomNode): DomNode | undefined {
  const [text] = node.children;
  if (node.children.length !== 1 || text?.tag !== TEXT_TAG) return undefined;
  const title = node.getAttribute('title');
  const prefix = title && /^(.+?)\s*(?:\.\.\.|…)$/s.exec(text.text.trim())?.[1];
  return prefix && title.startsWith(prefix) ? Object.assign(text, { text: title }) : undefined;
}

function addAssistiveText(node: DomNode): DomNode | undefined {
  if (node.leafCount > 0 || node.linkCount > 0 || node.clickable || node.tag === 'button' || node.tag === 'iframe') {
    return undefined;
  }
  const label = node.getAttribute('aria-label') ?? node.getAttribute('title');
  const classes = node.getAttribute('class') ?? '';
  const isRating =
    /rating|stars/i.test(classes) && /\b(one|two|three|four|five)\b|(rating|stars?)[-_]?\d/i.test(classes);
  // In a table, an icon is often a cell's only content.
  const isInformative = label && (/\d/.test(label) || node.closest(({ tag }) => tag === 'td')?.textLength === 0);
  const assistiveText = isInformative ? label : isRating && (getRawText(node).trim() || classes);
  if (!assistiveText || assistiveText.length > 80) return undefined;
  const text = Object.assign(new DomNode(TEXT_TAG, node.frame), { text: assistiveText });
  node.appendChild(text);
  node.visibility = 'assistive';
  return text;
}
