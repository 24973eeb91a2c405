import { isPeripheral } from '../dom/boilerplate.ts';
import { type DomNode, sumBy } from '../dom/dom-node.ts';
import { getNodeRange, type NodeRange, type RangeOptions } from './node-range.ts';
import type { ElementTree } from './packed-tree.ts';

const NON_ARTICLE_TAGS = new Set(['nav', 'aside', 'footer', 'form', 'dialog']);
const NON_ARTICLE_NAME =
  /(?:^|[\s_-])(?:comments?|related|recommend\w*|share|sharing|social|newsletter|promo|ads?|advert\w*|sidebar|breadcrumbs?|footer|nav\w*|cookie|consent)(?![a-z])/i;
const FOOTNOTE_NAME = /note|admonition|callout/i;
/** A wrapper is skipped if one child has this share of its text. */
const DOMINANT_SHARE = 0.6;
const MIN_PARAGRAPH_CHARS = 80;

export interface Article {
  range: NodeRange;
  /** Omits the navigation, advertisements, comments and related links inside `range`. */
  options: RangeOptions;
}

/** Returns the page's main text: its dominant `article` element, or else the innermost wrapper of its paragraphs. */
export function findArticle({ root, nodes }: ElementTree): Article {
  const findLargest = (predicate: (node: DomNode) => boolean, parent: DomNode): DomNode | undefined => {
    const { startIndex, endIndex } = getNodeRange(parent);
    return nodes
      .slice(startIndex, endIndex)
      .filter((node) => predicate(node) && node.textLength > 0 && !node.isHidden && !node.isInBoilerplate)
      .sort((a, b) => b.textLength - a.textLength)[0];
  };
  const main = findLargest(({ tag, role }) => tag === 'main' || role === 'main', root) ?? root;
  const hasTitle = (node: DomNode): boolean => node.findDescendant(({ tag }) => tag === 'h1') !== undefined;
  const isDominant = (node: DomNode): boolean => node.textLength >= main.textLength * DOMINANT_SHARE;
  const container =
    findLargest(
      (node) => node.tag === 'article' && (isDominant(node) || (hasTitle(node) && hasParagraph(node))),
      main,
    ) ?? main;
  // Class names such as "has-sidebar" also appear on the wrappers of the article.
  const shouldOmit = (node: DomNode): boolean =>
    node.index > container.index && isNonArticle(node) && (!isLayoutWrapper(node, container) || node.tag === 'nav');
  return { range: getNodeRange(skipWrappers(container, shouldOmit)), options: { shouldOmit } };
}

function isLayoutWrapper(node: DomNode, container: DomNode): boolean {
  if (/(?:^|\s)comments?(?![a-z])/i.test(node.classAndId)) return false;
  return node.textLength >= container.textLength * DOMINANT_SHARE;
}

function isNonArticle(node: DomNode): boolean {
  if (node.tag === 'button') return !node.parent?.isHeading;
  if (!node.isBlock || node.isHeading || node.closest(({ tag }) => tag === 'pre')) return false;
  if (node.tag === 'header') return isPeripheral(node);
  if (NON_ARTICLE_TAGS.has(node.tag)) return !FOOTNOTE_NAME.test(node.classAndId);
  // The id of a section is often derived from its heading, as in "social-security".
  const id = node.getAttribute('id') ?? '';
  return (
    NON_ARTICLE_NAME.test(
      `${node.getAttribute('class') ?? ''} ${/^\w+$/.test(id) && node.tag !== 'section' ? id : ''}`,
    ) || id === 'comments'
  );
}

function hasParagraph(node: DomNode): boolean {
  const isParagraph = ({ tag, textLength, linkTextLength }: DomNode): boolean =>
    tag === 'pre' || (tag === 'p' && textLength - linkTextLength >= MIN_PARAGRAPH_CHARS);
  return isParagraph(node) || node.findDescendant(isParagraph) !== undefined;
}

/** Descends into a wrapper whose siblings have no heading and no paragraph. */
function skipWrappers(node: DomNode, shouldOmit: (node: DomNode) => boolean): DomNode {
  if (node.tag === 'article') return node;
  const children = node.children.filter((child) => child.hasContent && !child.boilerplateLabel && !shouldOmit(child));
  const totalLength = sumBy(children, ({ textLength }) => textLength);
  const wrapper = children.find(({ textLength }) => textLength >= totalLength * DOMINANT_SHARE);
  const isArticlePart = (sibling: DomNode): boolean =>
    sibling.tag !== 'div' ||
    hasParagraph(sibling) ||
    sibling.textLength - sibling.linkTextLength > 2 * MIN_PARAGRAPH_CHARS ||
    sibling.findDescendant((child) => child.isHeading) !== undefined;
  if (!wrapper || !/^(?:html|body|div|form|section)$/.test(wrapper.tag)) return node;
  return children.some((child) => child !== wrapper && isArticlePart(child)) ? node : skipWrappers(wrapper, shouldOmit);
}

/** Returns true for the tree of a PDF, text or data file, which has no markup besides headings. */
export function isDocument({ root }: ElementTree): boolean {
  return !root.children.some(({ tag }) => tag === 'html');
}
