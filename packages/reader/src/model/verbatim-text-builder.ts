import type { DomNode } from '../dom/dom-node.ts';
import { CODE_TAGS, getHorizontalGap, INVISIBLE_CHARACTERS } from '../dom/inline-text-builder.ts';

/** Separators in ascending precedence. `blockEdge` is a line break unless the two blocks are side by side. */
const GAP = { none: 0, inlineEdge: 1, space: 2, blockEdge: 3, lineBreak: 4 };
const LINE_TAGS = new Set('p li dt dd tr pre h1 h2 h3 h4 h5 h6 #document'.split(' '));
const CODE_AND_MATH_TAGS = new Set([...CODE_TAGS, 'math']);
const MAX_SIDE_BY_SIDE_CHARS = 80;
const MIN_GAP_PX = 2;
/** Any whitespace but a single space, so that most texts have no match and are not copied. */
const COLLAPSIBLE_WHITESPACE = /\s{2,}|[^\S ]/g;

/** Concatenates text nodes as the browser lays them out. It inserts only whitespace, and `^` before an exponent. */
export class VerbatimTextBuilder {
  private readonly parts: string[] = [];
  private gap = GAP.none;
  private breakCount = 0;
  private tabCount = 0;
  private preDepth = 0;
  private codeDepth = 0;
  private lastNode: DomNode | undefined;
  private isLastInCode = false;

  openElement(node: DomNode): void {
    if (node.tag === 'br') this.breakCount++;
    if (node.tag === 'pre') this.preDepth++;
    if (CODE_AND_MATH_TAGS.has(node.tag)) this.codeDepth++;
    if (!isCell(node)) this.addElementEdge(node);
  }

  closeElement(node: DomNode): void {
    if (node.tag === 'pre') this.preDepth--;
    if (CODE_AND_MATH_TAGS.has(node.tag)) this.codeDepth--;
    if (node.tag === 'tr') this.tabCount = 0;
    if (isCell(node)) this.tabCount++;
    else this.addElementEdge(node);
  }

  appendTextNode(node: DomNode): void {
    if (this.preDepth > 0) return this.appendText(node, node.text);
    const text = node.text.replace(INVISIBLE_CHARACTERS, '');
    if (node.style?.preservesLineBreaks && this.codeDepth > 0) return this.appendText(node, text);
    if (!node.style?.preservesLineBreaks) return this.appendLine(node, text);
    text.split('\n').forEach((line, index) => {
      if (index > 0) this.breakCount++;
      this.appendLine(node, line);
    });
  }

  toString(): string {
    return this.parts
      .join('')
      .replace(/^\s*\n/, '')
      .trimEnd();
  }

  private appendLine(node: DomNode, line: string): void {
    const text = line.trim();
    const isPadded = text.length < line.length;
    if (isPadded && /^\s/.test(line)) this.gap = Math.max(this.gap, GAP.space);
    this.appendText(node, text.replace(COLLAPSIBLE_WHITESPACE, ' '));
    if (isPadded && /\s/.test(line.slice(-1))) this.gap = Math.max(this.gap, GAP.space);
  }

  private addElementEdge(node: DomNode): void {
    const isLine = LINE_TAGS.has(node.tag) || (node.isBlock && this.preDepth > 0);
    this.gap = Math.max(this.gap, isLine ? GAP.lineBreak : node.isBlock ? GAP.blockEdge : GAP.inlineEdge);
  }

  private appendText(node: DomNode, text: string): void {
    if (!text) return;
    this.parts.push(this.lastNode ? this.getSeparator(this.lastNode, node, text) : '', text);
    this.gap = this.breakCount = this.tabCount = 0;
    this.lastNode = node;
    this.isLastInCode = this.codeDepth > 0;
  }

  private getSeparator(lastNode: DomNode, node: DomNode, text: string): string {
    const lastText = this.parts.at(-1) ?? '';
    if (this.tabCount > 0) return (isSameTableRow(lastNode, node) ? '' : '\n') + '\t'.repeat(this.tabCount);
    if (this.breakCount > 0) return '\n'.repeat(this.preDepth > 0 ? this.breakCount : Math.min(this.breakCount, 2));
    if (this.gap === GAP.lineBreak) return lastText.endsWith('\n') ? '' : '\n';
    if (this.gap === GAP.space) return ' ';
    if (this.gap === GAP.none) return '';
    const distance = getHorizontalDistance(lastNode, node);
    const joinsWords = /[\p{L}\p{N}]$/u.test(lastText.slice(-2)) && /^[\p{L}\p{N}]/u.test(text);
    if (this.gap === GAP.blockEdge) {
      if (distance === undefined || Math.max(lastText.length, text.length) > MAX_SIDE_BY_SIDE_CHARS) return '\n';
      return distance >= MIN_GAP_PX || joinsWords ? ' ' : '';
    }
    if (node.parent?.tag === 'sup' && /\d/.test(lastText.slice(-1)) && /^[-−]?\d/.test(text)) return '^';
    // Padding around inline code, and a ruby annotation wider than its base text, are not word boundaries.
    const isRuby = lastNode.parent?.tag === 'ruby' || node.parent?.tag === 'ruby';
    if (
      this.codeDepth > 0 ||
      this.isLastInCode ||
      isRuby ||
      /^[,.;:!?)\]]/.test(text) ||
      /[([]/.test(lastText.slice(-1))
    )
      return '';
    if (distance !== undefined) return distance >= MIN_GAP_PX ? ' ' : '';
    return joinsWords && node.parent?.style?.display.startsWith('inline-') ? ' ' : '';
  }
}

function isCell({ tag }: DomNode): boolean {
  return tag === 'td' || tag === 'th';
}

function isSameTableRow(first: DomNode, second: DomNode): boolean {
  return second.closest(({ tag, index }) => tag === 'tr' && index > first.index) === undefined;
}

/** Returns the gap in pixels between two text nodes, or undefined if they are on different rows or have no layout. */
function getHorizontalDistance({ box }: DomNode, { box: nextBox }: DomNode): number | undefined {
  return box && nextBox && getHorizontalGap(box, nextBox);
}
