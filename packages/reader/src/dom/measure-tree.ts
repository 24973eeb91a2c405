import { memoizeByText } from '../memoize.ts';
import { addAttributeText } from './attribute-text.ts';
import { insertBackgroundImage } from './background-images.ts';
import { DomNode, TEXT_TAG, type DomTree } from './dom-node.ts';
import { getRawText } from './inline-text.ts';
import { createInvisibleTextDetector } from './invisible-text.ts';
import { linearizeMath } from './math-text.ts';
import { aggregateChildMetrics, measureText } from './text-metrics.ts';

const BLOCK_TAGS = new Set(
  `address article aside blockquote body caption dd details dialog div dl dt fieldset figcaption figure footer form h1 h2
  h3 h4 h5 h6 header hr html legend li main nav ol p pre section summary table tbody td tfoot th thead tr ul`.split(
    /\s+/,
  ),
);
const STRUCK_TAGS = new Set(['s', 'del', 'strike']);
const PANEL_NAME = /tab-?(pane|panel|content)|tabs?__(pane|panel|content)|accordion|collaps|faq|answer|slide|carousel/i;
const POPUP_NAME = /modal|dialog|pop-?(up|over)|tooltip|menu|dropdown|cookie|consent|error/i;
const NO_IDS: string[] = [];
const MAX_ACCORDION_NODES = 400;
const MAX_TOGGLE_CHARS = 200;
const MAX_PRICE_NODES = 6;
const AMOUNT = /^(\p{L}{0,3} ?\p{Sc}?) ?\d[\d.,\s-]*(\p{Sc}|\p{L}{0,3}\.?)$/u;

const isBlockDisplay = memoizeByText((display) => !/^(inline|ruby|math|contents)/.test(display));

/** Computes `visibility`, `isBlock`, `isStruck` and the text metrics of every node. */
export function measureTree({ root, elements, hasNoLayout: isRawHtml = false }: DomTree): void {
  const renderedContainers = new Set<DomNode>();
  const fadeInSelectors = new Set<string>();
  const controlledIds = new Set<string>();
  for (const element of elements)
    for (const id of element.getAttribute('aria-controls')?.split(' ') ?? NO_IDS) controlledIds.add(id);

  const isInvisibleText = createInvisibleTextDetector(elements);
  const isRendered = (node: DomNode): boolean => hasOwnBox(node) || renderedContainers.has(node);

  /** An element with `display: contents` or `visibility: hidden` is rendered if any descendant is. */
  function collectRenderedContainers(node: DomNode): boolean {
    let hasRenderedChild = false;
    for (const child of node.children) hasRenderedChild = collectRenderedContainers(child) || hasRenderedChild;
    if (hasOwnBox(node)) return true;
    if (hasRenderedChild) renderedContainers.add(node);
    return hasRenderedChild;
  }

  /** If `hasNoLayout` is true, visibility is derived from attributes alone. */
  function visitNode(node: DomNode, hasNoLayout: boolean): void {
    node.isStruck =
      (node.parent?.isStruck ?? false) ||
      (node.style?.hasLineThrough ?? STRUCK_TAGS.has(node.tag)) ||
      hasGeneratedStrikethrough(node);
    // A ruby annotation (`rt`) is rendered above its base text and would split the line.
    const isUnrendered = node.tag === 'rt' || (hasNoLayout ? isHiddenByMarkup(node) : !isRendered(node));
    // `text-indent` can move a text node off the page while its element stays on it.
    if (node.tag === TEXT_TAG)
      return measureText(node, isUnrendered || (!hasNoLayout && isOffPage(node) && !node.parent?.closest(isOffPage)));
    node.isBlock = node.style ? isBlockDisplay(node.style.display) : BLOCK_TAGS.has(node.tag);
    if (node.tag === 'details' && node.getAttribute('open') === undefined) wrapDetails(node);
    if (!node.isOpaque) {
      const isLayoutSkipped = node.style?.hasLazyLayout === true && !node.children.some(isRendered);
      let textOffset = node.textOffset;
      for (const child of node.children) {
        child.textOffset = textOffset;
        visitNode(child, hasNoLayout || isUnrendered || isLayoutSkipped || child.visibility === 'collapsed');
        if (child.visibility !== 'hidden') textOffset += child.textLength;
      }
    }
    aggregateChildMetrics(node);
    if (!isUnrendered && addAttributeText(node, (text) => measureText(text, false))) aggregateChildMetrics(node);
    if (isUnrendered) node.visibility ??= isPanel(node, controlledIds) ? 'collapsed' : 'hidden';
    else
      node.visibility ??=
        node.textLength > 0 && isInvisibleText(node)
          ? 'hidden'
          : classifyRenderedVisibility(node, controlledIds, fadeInSelectors);
  }

  for (const element of elements) {
    if (element.tag === 'math') linearizeMath(element);
    else insertBackgroundImage(element);
  }
  if (!isRawHtml) collectRenderedContainers(root);
  visitNode(root, isRawHtml);
  root.visibility = undefined;
}

function hasOwnBox({ tag, style, box }: DomNode): boolean {
  return style?.visible === true && (tag !== TEXT_TAG || (box?.[3] ?? 0) > 0);
}

/** Detects a price struck with a `::before` or `::after` line instead of `text-decoration`. */
function hasGeneratedStrikethrough({ box, children }: DomNode): boolean {
  if (!box || children.length > MAX_PRICE_NODES || !children.some(isBeforeOrAfter)) return false;
  const [left, top, width, height] = box;
  const isStrikeLine = ({ box: line, text, style }: DomNode): boolean =>
    line !== undefined &&
    !text &&
    style?.transparent === false &&
    line[3] > 0 &&
    line[3] <= height * 0.6 &&
    Math.abs(line[1] + line[3] / 2 - (top + height / 2)) <= height * 0.15 &&
    Math.abs(line[0] - left) + Math.abs(line[2] - width) <= width * 0.4;
  return children.filter(isBeforeOrAfter).some(isStrikeLine) && AMOUNT.test(children.map(getRawText).join('').trim());
}

function isBeforeOrAfter({ tag }: DomNode): boolean {
  return tag === '::before' || tag === '::after';
}

export function isHiddenByMarkup(node: DomNode): boolean {
  if (!node.attributes) return false;
  const style = node.getAttribute('style');
  return node.getAttribute('hidden') !== undefined || (!!style && /display:\s*none|visibility:\s*hidden/.test(style));
}

/** Wraps the children of a closed `details`, except its `summary`, in one collapsed node. */
function wrapDetails(details: DomNode): void {
  const body = new DomNode('div', details.frame);
  const summary = details.children.find((child) => child.tag === 'summary');
  body.children = details.children.filter((child) => child !== summary);
  for (const child of body.children) child.parent = body;
  body.parent = details;
  body.visibility = 'collapsed';
  details.children = summary ? [summary, body] : [body];
}

/** Returns true for tab and accordion panels, and for a document that is hidden until a script reveals it. */
function isPanel(node: DomNode, controlledIds: Set<string>): boolean {
  if (node.textLength === 0) return false;
  if (node.tag === 'html' || node.tag === 'body' || node.role === 'tabpanel') return true;
  if (node.linkTextLength > node.textLength / 2 || node.role === 'dialog' || POPUP_NAME.test(node.classAndId))
    return false;
  return (
    isPrecededByToggle(node) ||
    node.getAttribute('hidden') === 'until-found' ||
    controlledIds.has(node.getAttribute('id') ?? ' ') ||
    PANEL_NAME.test(node.classAndId)
  );
}

/** Many accordions have attributes only on the heading or button that precedes the panel. */
function isPrecededByToggle(node: DomNode): boolean {
  const siblings = node.parent?.children ?? [];
  if (siblings.length > MAX_ACCORDION_NODES) return false;
  const previousElement = siblings.slice(0, siblings.indexOf(node)).findLast(({ tag }) => tag !== TEXT_TAG);
  if (
    !previousElement ||
    previousElement.visibility ||
    previousElement.textLength === 0 ||
    previousElement.textLength > MAX_TOGGLE_CHARS
  )
    return false;
  const isCollapsedToggle = (other: DomNode): boolean => other.getAttribute('aria-expanded') === 'false';
  return (
    /accordion|collapsible/i.test(previousElement.classAndId) ||
    isCollapsedToggle(previousElement) ||
    previousElement.findDescendant(isCollapsedToggle) !== undefined
  );
}

function classifyRenderedVisibility(
  node: DomNode,
  controlledIds: Set<string>,
  fadeInSelectors: Set<string>,
): DomNode['visibility'] {
  const { box, style } = node;
  if (!box || !style || node.textLength === 0 || node.tag === 'html' || node.tag === 'body') return undefined;
  const [, , width, height] = box;
  const clipped = style.clipped || (style.overflow !== 'visible' && (width <= 1 || height <= 1));
  if (clipped && width === 1 && height === 1) return 'assistive';
  const offPage = isOffPage(node);
  if (!clipped && !offPage && !style.transparent) return undefined;
  // Sections and cards with a fade-in scroll animation start with `opacity: 0`.
  // Short text counts too if an earlier element with the same selector does, as in the hover panels of cards.
  const selector = [node.parent, node].map((element) => `${element?.tag}.${element?.getAttribute('class')}`).join('>');
  const hasSubstantialText = node.leafCount > 1 || node.textLength > 200 || fadeInSelectors.has(selector);
  const fadesIn = style.transparent && hasSubstantialText && !POPUP_NAME.test(node.classAndId);
  if (fadesIn && node.parent?.getAttribute('class')) fadeInSelectors.add(selector);
  return fadesIn || isPanel(node, controlledIds) ? 'collapsed' : 'hidden';
}

/** Content outside a clipping ancestor (a scroll container or carousel) counts as off-page only beyond -4000 px. */
function isOffPage({ box, parent, children }: DomNode): boolean {
  if (!box) return false;
  const [right, bottom] = [box[0] + box[2], box[1] + box[3]];
  const hasOverflowClip = ({ tag, style }: DomNode): boolean =>
    tag !== 'html' && style !== undefined && style.overflow !== 'visible';
  // The track of a carousel moves to the left, while its current slides overflow it and stay on the page.
  if (right < -4000) return !children.some((child) => (child.box?.[0] ?? -1) >= 0 && child.box?.[2]);
  return (right < -500 || bottom < -500) && !parent?.closest(hasOverflowClip);
}
