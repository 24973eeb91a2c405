import { type DomNode, TEXT_TAG } from './dom-node.ts';
import { InlineTextBuilder } from './inline-text-builder.ts';

/**
 * Returns the plain text of `nodes`. Struck and screen-reader text is used only if there is no other text, so that an
 * old price is never concatenated with the current one.
 */
export function getText(...nodes: DomNode[]): string {
  return getVisibleText(...nodes) || buildText(nodes, () => true);
}

export function getVisibleText(...nodes: DomNode[]): string {
  return buildText(nodes, (node) => !node.isStruck && node.visibility !== 'assistive');
}

function buildText(nodes: DomNode[], shouldInclude: (node: DomNode) => boolean): string {
  const builder = new InlineTextBuilder();
  function appendNode(node: DomNode): void {
    if (!shouldInclude(node)) return;
    if (node.tag === TEXT_TAG) return builder.appendTextNode(node);
    builder.openElement(node);
    if (!node.isOpaque) for (const child of node.children) if (child.visibility !== 'hidden') appendNode(child);
    builder.closeElement(node);
  }
  nodes.forEach(appendNode);
  return builder.toString();
}

/** Returns the concatenated text nodes under `node`, without whitespace normalization. */
export function getRawText(node: DomNode): string {
  if (node.tag === 'br') return '\n';
  return node.tag === TEXT_TAG ? node.text : node.children.map(getRawText).join('');
}

/** Returns the text of a code block, in which each line may be a block element. */
export function getCodeText(node: DomNode): string {
  if (node.visibility === 'hidden' || node.tag === 'button') return '';
  if (node.children.length === 0) return getRawText(node);
  const code = node.children.map(getCodeText).join('');
  return node.isBlock && !code.endsWith('\n') ? `${code}\n` : code;
}

/** Returns the number or letter of a list item, or "- " for a bullet if `includeBullet` is true, or else "". */
export function getListMarker(node: DomNode, includeBullet: boolean): string {
  if (node.tag !== 'li') return '';
  const marker = node.children.find(({ tag }) => tag === '::marker')?.text ?? '';
  if (/[\p{L}\p{N}]/u.test(marker)) return marker;
  return marker && includeBullet ? '- ' : '';
}
