import type { Box, DomNode } from './dom-node.ts';

const GAP_NONE = 0;
const GAP_SPACE = 1;
/** A block boundary. The blocks may still be on the same row, as in a flex container. */
const GAP_BLOCK_EDGE = 2;
const GAP_LINE_BREAK = 3;
const MAX_ROW_ITEM_CHARS = 80;
const MAX_LABEL_CHARS = 30;
const MIN_DIVIDER_GAP_PX = 8;
/** Bounds the width of a space in a large proportional font. */
const MAX_SPACE_TO_HEIGHT_RATIO = 0.35;
export const CODE_TAGS = new Set(['code', 'kbd', 'samp', 'tt', 'var', 'pre']);
/** About half of a page's text nodes are only the indentation of its markup. */
const BLANK_TEXT = /^[ \n\t]+$/;
const WORD_END = /[\p{L}\p{N}]$/u;
const WORD_START = /^[\p{L}\p{N}]/u;
const AMOUNT_END = /\d ?\p{Sc}?$/u;
const AMOUNT_START = /^(\p{Sc} ?\d|\d[\d.,]* ?\p{Sc})/u;
/** Soft hyphens, zero-width spaces, direction marks and the glyphs of icon fonts. */
export const INVISIBLE_CHARACTERS = /[\u00ad\u200b\u200e\u200f\u2060\ufeff\ue000-\uf8ff]/g;

/** Joins text nodes into lines, choosing each separator from the layout boxes of the adjacent nodes. */
export class InlineTextBuilder {
  private readonly parts: string[] = [];
  private readonly escape: (text: string) => string;
  /** Page text since the last marker. Escaped as one string, since a fake marker can span several elements. */
  private unescapedText = '';
  private pendingGap = GAP_NONE;
  private prefix = '';
  private lastTextNode: DomNode | undefined;
  private lastClosedInline: DomNode | undefined;
  /** Set between two adjacent inline elements; records whether their tag and class are equal. */
  private inlineBoundary: 'similar' | 'different' | undefined;

  constructor(escape: (text: string) => string = (text) => text) {
    this.escape = escape;
  }

  openElement(node: DomNode): void {
    if (node.tag === 'br' || node.tag === '#document') this.addLineBreak();
    else if (node.isBlock) this.pendingGap = Math.max(this.pendingGap, GAP_BLOCK_EDGE);
    else if (this.lastClosedInline && this.lastClosedInline.parent === node.parent && node.textLength > 0) {
      this.inlineBoundary =
        this.lastClosedInline.tag === node.tag &&
        this.lastClosedInline.getAttribute('class') === node.getAttribute('class')
          ? 'similar'
          : 'different';
    }
  }

  closeElement(node: DomNode): void {
    if (node.isBlock) this.pendingGap = Math.max(this.pendingGap, GAP_BLOCK_EDGE);
    else if (node.textLength > 0) this.lastClosedInline = node;
  }

  addLineBreak(): void {
    this.pendingGap = GAP_LINE_BREAK;
  }

  /** Queues `prefix` to be emitted directly before the next text. */
  addPrefix(prefix: string): void {
    this.prefix += prefix;
  }

  /** Removes `prefix` and returns true if it has not been emitted yet. */
  removeUnusedPrefix(prefix: string): boolean {
    const isUnused = this.prefix.endsWith(prefix);
    if (isUnused) this.prefix = this.prefix.slice(0, -prefix.length);
    return isUnused;
  }

  appendTextNode(node: DomNode): void {
    if (node.textLength === 0 && BLANK_TEXT.test(node.text)) this.pendingGap ||= GAP_SPACE;
    else if (node.textLength > 0 && node.style?.preservesLineBreaks && node.text.includes('\n')) {
      node.text.split('\n').forEach((line, index) => {
        if (index > 0) this.addLineBreak();
        this.appendText(node, line);
      });
    } else this.appendText(node, node.text);
  }

  /** Appends a marker with no separator. Returns its part index, for `removeMarker`. */
  appendSuffix(marker: string): number {
    this.flushText();
    return this.parts.push(marker) - 1;
  }

  /** Appends a marker with a separator on each side. Returns its part index. */
  appendMarker(marker: string): number {
    this.appendSeparator(this.pendingGap >= GAP_BLOCK_EDGE ? '\n' : ' ');
    this.lastTextNode = undefined;
    this.pendingGap = GAP_SPACE;
    return this.appendSuffix(marker);
  }

  appendLine(text: string): void {
    this.prefix = '';
    this.addLineBreak();
    this.appendMarker(text);
    this.addLineBreak();
  }

  removeMarker(partIndex: number): void {
    this.parts[partIndex] = '';
    if (partIndex > 0) this.parts[partIndex - 1] = this.parts[partIndex - 1]?.trimEnd() ?? '';
  }

  toString(): string {
    this.flushText();
    return this.parts.join('').trimStart();
  }

  private appendText(node: DomNode, rawText: string): void {
    const collapsedText = /[^!-~ ]| {2}/.test(rawText)
      ? rawText.replace(INVISIBLE_CHARACTERS, '').replace(/\s+/g, ' ')
      : rawText;
    const trimmedText = collapsedText.trim();
    if (collapsedText.startsWith(' ')) this.pendingGap ||= GAP_SPACE;
    if (!trimmedText || (trimmedText.charCodeAt(0) > 0x7f && /^[\p{Cf} ]+$/u.test(trimmedText))) return;
    this.appendSeparator(this.getSeparator(node, trimmedText));
    this.unescapedText += trimmedText;
    this.lastTextNode = node;
    this.pendingGap = collapsedText.endsWith(' ') ? GAP_SPACE : GAP_NONE;
  }

  private appendSeparator(gap: string): void {
    if (this.unescapedText || this.parts.length > 0) this.unescapedText += gap;
    if (this.prefix) this.appendSuffix(this.prefix);
    this.prefix = '';
    this.lastClosedInline = this.inlineBoundary = undefined;
  }

  private flushText(): void {
    if (this.unescapedText) this.parts.push(this.escape(this.unescapedText));
    this.unescapedText = '';
  }

  private getSeparator(node: DomNode, trimmedText: string): string {
    const { lastTextNode, pendingGap, inlineBoundary } = this;
    if (pendingGap === GAP_LINE_BREAK) return '\n';
    if (!lastTextNode) return ['', ' ', '\n'][pendingGap] ?? '';
    const distance = lastTextNode.box && node.box ? getHorizontalGap(lastTextNode.box, node.box) : undefined;
    const wouldJoinWords = (): boolean => WORD_END.test(this.unescapedText.slice(-2)) && WORD_START.test(trimmedText);
    if (pendingGap === GAP_BLOCK_EDGE) {
      if (
        lastTextNode.textLength <= MAX_LABEL_CHARS &&
        /[:：]$/.test(this.unescapedText.slice(-1)) &&
        !/[:：]$/.test(trimmedText) &&
        !this.prefix
      )
        return ' ';
      if (/^[,.]$/.test(trimmedText)) return '';
      if (
        distance === undefined ||
        lastTextNode.textLength > MAX_ROW_ITEM_CHARS ||
        node.textLength > MAX_ROW_ITEM_CHARS
      )
        return '\n';
      return distance >= 2 ? ' · ' : wouldJoinWords() ? ' ' : '';
    }
    // `unescapedText` is empty directly after a marker, where a space is a sufficient separator.
    const divider = inlineBoundary === 'similar' && this.unescapedText ? ' · ' : ' ';
    if (pendingGap === GAP_SPACE) {
      const isWide = (distance ?? 0) >= Math.max(MIN_DIVIDER_GAP_PX, (node.box?.[3] ?? 0) * MAX_SPACE_TO_HEIGHT_RATIO);
      return isWide && !isCodeBoundary(lastTextNode, node) ? divider : ' ';
    }
    if (node.parent?.tag === 'sup' && /\d$/.test(this.unescapedText.slice(-1)) && /^[-−]?\d/.test(trimmedText))
      return '^';
    // A ruby annotation wider than its base text adds a gap that is not a word boundary.
    if (lastTextNode.parent?.tag === 'ruby' || node.parent?.tag === 'ruby') return '';
    if ((inlineBoundary || (distance ?? 0) >= 2) && isCodeBoundary(lastTextNode, node)) return '';
    if (distance === undefined) return inlineBoundary ? divider : '';
    if (distance >= 2) return divider;
    if (inlineBoundary && AMOUNT_END.test(this.unescapedText.slice(-3)) && AMOUNT_START.test(trimmedText)) return ' ';
    const isNewWord =
      inlineBoundary === 'different' || (inlineBoundary === 'similar' && /^\p{Lu}\p{Ll}/u.test(trimmedText));
    return isNewWord && lastTextNode.textLength > 1 && node.textLength > 1 && wouldJoinWords() ? ' ' : '';
  }
}

/** Returns true within inline code, or between it and its sentence: wide spaces and padding there separate no items. */
function isCodeBoundary(previous: DomNode, next: DomNode): boolean {
  const [previousCode, nextCode] = [previous, next].map((node) => node.closest(({ tag }) => CODE_TAGS.has(tag)));
  if (previousCode && nextCode) return previousCode === nextCode;
  const [code, text] = previousCode ? [previousCode, next] : [nextCode, previous];
  return code !== undefined && text.parent?.contains(code) === true;
}

/** Returns the gap in pixels between two boxes in either writing direction, or undefined if they are on different rows. */
export function getHorizontalGap(
  [left, top, width, height]: Box,
  [nextLeft, nextTop, nextWidth, nextHeight]: Box,
): number | undefined {
  const overlap = Math.min(top + height, nextTop + nextHeight) - Math.max(top, nextTop);
  if (overlap < Math.min(height, nextHeight) / 2) return undefined;
  return Math.max(nextLeft - left - width, left - nextLeft - nextWidth);
}
