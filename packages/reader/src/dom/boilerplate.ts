import { type DomNode, sumBy, type DomTree } from './dom-node.ts';
import { getRawText } from './inline-text.ts';

/** Shorter content costs no more tokens inline than as a fold marker. */
const MIN_BOILERPLATE_CHARS = 150;
const CHARS_PER_LINK = 10;
/** Menu links are one or two words; longer links are headlines or product names. */
const MAX_MENU_LINK_CHARS = 30;
const MAX_CHARS_AFTER_FOOTER = 400;
const MAX_FOOTER_PROSE_CHARS = 600;
const MAX_COPYRIGHT_SIGNS = 2;
const FOOTER_NAME = /footer|colophon/i;
const LEGAL_NOTICE = /©|copyright|privacy policy/i;
const LABEL_PATTERNS: [label: string, name: RegExp][] = [
  ['navigation', /(?<![a-z])(nav|navbar|navigation|mega-?menu|menu|menubar|toc)(?![a-z])/i],
  ['footer', FOOTER_NAME],
  ['header', /masthead|header|top-?bar/i],
  ['sidebar', /side-?bar|widget|facet|filters?\b/i],
  ['related', /related|recommend|trending|popular|social|shar(e|ing)/i],
];
const LANDMARKS: Record<string, string> = {
  nav: 'navigation',
  navigation: 'navigation',
  menu: 'navigation',
  menubar: 'navigation',
  header: 'header',
  banner: 'header',
  footer: 'footer',
  contentinfo: 'footer',
  aside: 'sidebar',
  complementary: 'sidebar',
};
const CONSENT_NAME =
  /cookie-?(banner|bar|notice|law|consent|policy|popup|modal|settings)|consent|gdpr|onetrust|cookiebot/i;
const PERIPHERAL_NAME = /(?:^|\s)(?:(?:mini|shopping|header|side)[-_]?)?(?:cart|basket|side-?bar)(?![a-z])/i;
const MAX_PERIPHERAL_CHARS = 2000;
const NAMING_ATTRIBUTES = ['class', 'id', 'aria-label'];
const PAGINATION_OR_BREADCRUMB_NAME = /pagina|pager|paging|breadcrumb|page-?(nav|numbers)/i;

/** Sets `boilerplateLabel` on the navigation, footers and banners outside the main content. */
export function markBoilerplate({ root, elements }: DomTree): void {
  const hasVisibleText = (node: DomNode): boolean => node.textLength > 0 && !node.isHidden;
  const main = elements.find(
    (node) => node.textLength > 0 && (node.tag === 'main' || node.role === 'main') && !node.isHidden,
  );
  const title = elements.find(
    (node) => node.tag === 'h1' && node.linkTextLength < node.textLength && hasVisibleText(node),
  );
  const navigationAids = elements.filter(
    (node) => node.linkCount > 0 && node.textLength < 400 && isPaginationOrBreadcrumb(node),
  );
  const headerTables = new Set(elements.filter(isDataTableInHeader));
  const contentAncestors = new Set<DomNode>();
  for (const start of [main, title, ...navigationAids, ...headerTables]) {
    for (let node = start; node && !contentAncestors.has(node); node = node.parent) contentAncestors.add(node);
  }
  const hasMain = main !== undefined && main.textLength > root.textLength / 10;
  const boilerplateNodes: DomNode[] = [];

  function visitNode(node: DomNode, inContent: boolean): void {
    if (
      node.textLength + node.linkCount * CHARS_PER_LINK < MIN_BOILERPLATE_CHARS ||
      node.visibility === 'hidden' ||
      node.tag === 'pre' ||
      headerTables.has(node)
    )
      return;
    const isOutside = !inContent && (hasMain || node.index < (title?.index ?? 0));
    // Class names such as "has-sidebar" and "sticky-header" also appear on content elements.
    if (!isOutside && node.tag === 'table' && node.findDescendant(({ tag }) => tag === 'th')) return;
    const isContent =
      !isOutside &&
      !LANDMARKS[node.tag] &&
      node.index > (title?.index ?? Infinity) &&
      node.textLength > (hasMain ? main : root).textLength / 2;
    node.boilerplateLabel =
      contentAncestors.has(node) || isContent
        ? undefined
        : (getBoilerplateLabel(node, inContent, isOutside) ??
          (!inContent && isClosingLegalMenu(node, root) ? 'footer' : undefined));
    if (node.boilerplateLabel) boilerplateNodes.push(node);
    else if (node.textLength >= 400 || !isPaginationOrBreadcrumb(node)) {
      for (const child of node.children) visitNode(child, inContent || node === main || node.tag === 'article');
    }
  }
  visitNode(root, false);

  // If almost no text remains, as on an index or site map page, the navigation is the main content.
  const [largestNode] = boilerplateNodes.sort((a, b) => b.textLength - a.textLength);
  const remainingLength = root.textLength - sumBy(boilerplateNodes, ({ textLength }) => textLength);
  if (
    largestNode &&
    remainingLength < 200 &&
    largestNode.boilerplateLabel === 'navigation' &&
    largestNode.textLength > remainingLength * 10
  )
    largestNode.boilerplateLabel = undefined;
}

/** Returns true for a menu with a legal notice at the end of the page, which is a footer whatever its tag and class. */
function isClosingLegalMenu(node: DomNode, root: DomNode): boolean {
  const { textOffset, textLength, linkTextLength, linkCount } = node;
  return (
    root.textLength - textOffset - textLength < MAX_CHARS_AFTER_FOOTER &&
    textLength < root.textLength / 3 &&
    linkCount >= 5 &&
    textLength - linkTextLength < Math.min(textLength * 0.6, MAX_FOOTER_PROSE_CHARS) &&
    linkTextLength / linkCount < MAX_MENU_LINK_CHARS &&
    hasSiteNotice(getRawText(node)) &&
    !node.findDescendant(({ tag }) => tag === 'th') &&
    // The last item of a list can have a photo credit, or a link such as "Copyright law".
    !node.closest((ancestor) => ancestor.textLength < root.textLength / 3 && hasSimilarLinkSibling(ancestor)) &&
    // A section with a heading can be content, as can what a wrapper has beside a marked footer.
    (isMarkedFooter(node) ||
      !node.findDescendant((child) => /^h[1-3]$/.test(child.tag) || (child.linkCount >= 5 && isMarkedFooter(child))))
  );
}

/** Returns true if `text` has a legal notice, and too few copyright signs to be the credits of a list's items. */
function hasSiteNotice(text: string): boolean {
  return LEGAL_NOTICE.test(text) && (text.match(/©/g)?.length ?? 0) <= MAX_COPYRIGHT_SIGNS;
}

/** Returns true if a sibling of `node` that is not boilerplate has the same tag and class, and is largely links. */
function hasSimilarLinkSibling(node: DomNode): boolean {
  const isSimilar = (sibling: DomNode): boolean =>
    sibling !== node &&
    sibling.tag === node.tag &&
    sibling.getAttribute('class') === node.getAttribute('class') &&
    !sibling.boilerplateLabel &&
    sibling.linkTextLength > sibling.textLength / 4;
  return node.parent?.children.some(isSimilar) ?? false;
}

function isMarkedFooter(node: DomNode): boolean {
  return getLandmark(node) === 'footer' || FOOTER_NAME.test(node.classAndId);
}

function getLandmark({ role = '', tag }: DomNode): string | undefined {
  return LANDMARKS[role] ?? LANDMARKS[tag];
}

/** A page or article header can contain content. A menu that is laid out as a table has one row, or only links. */
function isDataTableInHeader(node: DomNode): boolean {
  if (node.tag !== 'table' || node.isHidden) return false;
  const landmark = node.closest((ancestor) => getLandmark(ancestor) !== undefined);
  if (!landmark || getLandmark(landmark) !== 'header') return false;
  const isDataRow = (row: DomNode): boolean =>
    row.children.filter(({ hasContent }) => hasContent).length > 1 && row.linkTextLength < row.textLength;
  const hasHeaderCell = node.findDescendant(({ tag }) => tag === 'th') !== undefined;
  return node.children.flatMap(({ children }) => children).filter(isDataRow).length >= (hasHeaderCell ? 1 : 3);
}

/** Returns true if `start` is outside the main content, even in a sidebar or cart below `MIN_BOILERPLATE_CHARS`. */
export function isPeripheral(start: DomNode): boolean {
  const isContent = ({ tag, role }: DomNode): boolean => tag === 'main' || tag === 'article' || role === 'main';
  function isPeripheralContainer(node: DomNode): boolean {
    const landmark = getLandmark(node);
    if (node.boilerplateLabel || node.tag === 'dialog' || node.role === 'dialog') return true;
    if (landmark === 'header' || landmark === 'footer') return !node.closest(isContent);
    return (
      landmark !== undefined ||
      (node.tag !== 'form' && node.textLength < MAX_PERIPHERAL_CHARS && PERIPHERAL_NAME.test(node.classAndId))
    );
  }
  const container = start.closest(isPeripheralContainer);
  return (
    container !== undefined &&
    !container.findDescendant((node) => node.tag === 'main' || (node.tag === 'h1' && node.linkCount === 0))
  );
}

/** Pagination controls and breadcrumbs are exempt from folding: they are short and jobs often need them. */
export function isPaginationOrBreadcrumb(node: DomNode): boolean {
  const hasName = (name: string): boolean => PAGINATION_OR_BREADCRUMB_NAME.test(node.getAttribute(name) ?? '');
  return node.attributes !== undefined && (node.getAttribute('rel') === 'next' || NAMING_ATTRIBUTES.some(hasName));
}

function getBoilerplateLabel(node: DomNode, inContent: boolean, isOutside: boolean): string | undefined {
  const { classAndId } = node;
  if (CONSENT_NAME.test(classAndId) && node.findDescendant(({ tag }) => tag === 'button' || tag === 'a'))
    return 'consent notice';
  const landmark = getLandmark(node);
  if (landmark === 'footer' && !inContent && (node.linkCount >= 3 || node.role === 'contentinfo')) return landmark;
  const linkDensity = node.linkTextLength / node.textLength;
  if (node.linkCount < 5 || linkDensity < 0.4) return undefined;
  if (landmark && (!inContent || landmark === 'navigation' || linkDensity > 0.6)) return landmark;
  if (linkDensity < 0.6) return undefined;
  const labelFromName = LABEL_PATTERNS.find(([, name]) => name.test(classAndId))?.[0];
  const isMenu = node.linkTextLength / node.linkCount < MAX_MENU_LINK_CHARS;
  if (labelFromName && ((isMenu && node.linkCount >= 8) || isOutside)) return labelFromName;
  return isOutside && isMenu ? 'navigation' : undefined;
}
