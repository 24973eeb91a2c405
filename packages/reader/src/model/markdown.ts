import type { Element, ElementContent } from 'hast';
import { toMdast } from 'hast-util-to-mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getLinkUrl, getSourceUrl, isContentImage } from '../dom/element-urls.ts';
import { findRangeRoot, getNodeRange, listRangeChildren, type NodeRange, type RangeOptions } from './node-range.ts';
import type { ElementTree } from './packed-tree.ts';
import { getRangeText } from './verbatim-text.ts';

/** The elements that have a Markdown equivalent. Any other element becomes a `div` or a `span`. */
const MARKDOWN_TAGS =
  /^(?:h[1-6]|p|br|hr|ul|ol|li|dl|dt|dd|blockquote|table|thead|tbody|tfoot|tr|td|th|code|kbd|samp|tt|b|strong|i|em|s|del|strike)$/;
const CODE_LANGUAGE = /\b(?:language|lang|highlight-source)-([\w+#-]+)/;

/** Returns `range` as GitHub Flavored Markdown, with absolute link and image URLs. */
export function getRangeMarkdown(tree: ElementTree, range: NodeRange, options: RangeOptions = {}): string {
  function convertNode(node: DomNode): ElementContent[] {
    if (node.tag === TEXT_TAG) return node.index >= range.startIndex ? convertText(node) : [];
    if (node.tag === 'pre') return [convertCodeBlock(node)];
    if (node.tag === 'img') {
      const src = isContentImage(node) ? getSourceUrl(node) : undefined;
      return src ? [createElement('img', [], { src, alt: node.getAttribute('alt') })] : [];
    }
    const children = listRangeChildren(node, range, options).flatMap(convertNode);
    const href = getLinkUrl(node);
    if (href) return children.length > 0 ? [createElement('a', children, { href })] : [];
    if (node.tag === 'sup' && /^[-−]?\d+$/.test(node.children[0]?.text ?? ''))
      children.unshift({ type: 'text', value: '^' });
    const getNumber = (name: string): number | undefined => Number(node.getAttribute(name)) || undefined;
    // An ancestor of the range, such as a layout table, is not part of its structure.
    const keepsTag = MARKDOWN_TAGS.test(node.tag) && node.index >= range.startIndex;
    const element = createElement(keepsTag ? node.tag : node.isBlock ? 'div' : 'span', children, {
      start: getNumber('start'),
      colSpan: getNumber('colspan'),
      rowSpan: getNumber('rowspan'),
    });
    // The converter has no Markdown for a caption inside a table.
    const caption = node.tag === 'table' ? node.children.find(({ tag }) => tag === 'caption') : undefined;
    if (node.tag === 'caption') return [];
    return caption
      ? [createElement('p', listRangeChildren(caption, range, options).flatMap(convertNode)), element]
      : [element];
  }

  function convertCodeBlock(pre: DomNode): Element {
    const classes = [pre.children[0], pre, pre.parent].map((node) => node?.getAttribute('class')).join(' ');
    const language = CODE_LANGUAGE.exec(classes)?.[1];
    const code = createElement('code', [{ type: 'text', value: getRangeText(tree, getNodeRange(pre), options) }], {
      className: language ? [`language-${language}`] : [],
    });
    return createElement('pre', [code]);
  }

  const root = findRangeRoot(tree.nodes, range);
  const mdast = toMdast({ type: 'root', children: root ? convertNode(root) : [] });
  return toMarkdown(mdast, { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] }).trimEnd();
}

function convertText({ text, style }: DomNode): ElementContent[] {
  return (style?.preservesLineBreaks ? text.split('\n') : [text]).flatMap((value, index): ElementContent[] => [
    ...(index > 0 ? [createElement('br', [])] : []),
    { type: 'text', value },
  ]);
}

function createElement(tagName: string, children: ElementContent[], properties: Element['properties'] = {}): Element {
  return { type: 'element', tagName, properties, children };
}
