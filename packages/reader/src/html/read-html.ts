import sniffEncoding from 'html-encoding-sniffer';
import { decodeText } from '../documents/decode-text.ts';
import { markBoilerplate } from '../dom/boilerplate.ts';
import { type DomNode, listNodes } from '../dom/dom-node.ts';
import { getLinkUrl, resolveHref } from '../dom/element-urls.ts';
import { measureTree } from '../dom/measure-tree.ts';
import { createIdRegistry } from '../ids.ts';
import { type ElementTree, type PackedTree, packTree, unpackTree } from '../model/packed-tree.ts';
import { readPageHead } from '../model/page-head.ts';
import type { PageModel, Section, StructuredData } from '../model/page-model.ts';
import { parsePage } from '../model/parse-page.ts';
import { findSections } from '../model/sections.ts';
import { readMetadata } from '../model/structured-data.ts';
import type { PageView } from '../page-view.ts';
import { renderPage } from '../view/render-page.ts';
import { buildHtmlTree, type HtmlSource, type HtmlTree } from './build-tree.ts';
import type { HiddenFragments } from './hidden-fragments.ts';
import type { StyleProfile } from './style-profile.ts';

export { HtmlLimitError, type HtmlSource } from './build-tree.ts';

/** A page that was parsed without a browser, as far as value locators need. */
export interface HtmlPage {
  /** Its properties are computed on first use. It has no record sets, targets or labelled values, and may lack hidden text. */
  model: PageModel;
  /** The nodes of `model.tree`. */
  elementTree: ElementTree;
  htmlTree: HtmlTree;
  /** See `StyleProfile.applyStyles`. */
  ambiguousNodes: Set<DomNode>;
}

/** Decodes `bytes` as Chromium is configured to, with UTF-8 as the default. */
export function decodeHtml(bytes: Uint8Array, contentType: string): string {
  const transportLayerEncodingLabel = /charset="?([\w:.-]+)/i.exec(contentType)?.[1];
  return decodeText(bytes, sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' }));
}

/** Like the other functions of this module, throws `HtmlLimitError` if the document is too deep or too large. */
export function readHtmlPage(source: HtmlSource, styles: StyleProfile): HtmlPage {
  const htmlTree = buildHtmlTree(source, styles.hiddenFragments);
  // Of hidden content, value locators read only microdata, which no fragment contains.
  const ambiguousNodes = styles.applyStyles(htmlTree.root, { prunesHidden: !htmlTree.hasMicrodata });
  if (!updateFragments(htmlTree, styles.hiddenFragments)) return readHtmlPage(source, styles);
  measureTree(htmlTree);
  const elementTree = { root: htmlTree.root, nodes: listNodes(htmlTree.root) };
  // Pruned elements have no index, and are never measured.
  markBoilerplate({ ...htmlTree, elements: htmlTree.elements.filter(({ index }) => index >= 0) });
  const model = new LazyPageModel(htmlTree, elementTree);
  return { model, elementTree, htmlTree, ambiguousNodes };
}

/** Builds the complete page model and its view, as `readSnapshotReply` does. */
export function readHtmlView(source: HtmlSource, styles?: StyleProfile): PageView {
  const htmlTree = buildHtmlTree(source);
  styles?.applyStyles(htmlTree.root);
  const ids = createIdRegistry();
  return renderPage(parsePage(htmlTree, { ids }), ids);
}

/** Teaches `styles` how a browser rendered `source`. */
export function learnHtmlStyles(source: HtmlSource, rendered: PageModel, styles: StyleProfile): void {
  styles.learnStyles(buildHtmlTree(source).root, unpackTree(rendered.tree).root);
}

/** Returns the distinct URLs of the page's links, including hidden ones. */
export function listHtmlLinks({ elements, omittedFragments }: HtmlTree): string[] {
  const links = new Set<string>();
  for (const element of elements) {
    const isLink = element.tag !== 'link' || /^(next|prev)$/.test(element.getAttribute('rel') ?? '');
    const url = isLink && getLinkUrl(element);
    if (url) links.add(url);
    for (const href of omittedFragments.get(element)?.hrefs ?? []) {
      const omittedUrl = resolveHref(href, element);
      if (omittedUrl) links.add(omittedUrl);
    }
  }
  return [...links];
}

/** Learns which hidden elements recur. Returns false if an omitted element is not hidden on this page. */
function updateFragments(
  { elements, elementSources, omittedFragments }: HtmlTree,
  fragments: HiddenFragments,
): boolean {
  const shownFragments = [...omittedFragments].filter(([element]) => !element.isHidden);
  for (const [, fragment] of shownFragments) fragments.deleteFragment(fragment);
  if (shownFragments.length > 0) return false;
  for (const source of elementSources)
    if (source.element.visibility === 'hidden') fragments.addCandidate(source, elements);
  return true;
}

class LazyPageModel implements PageModel {
  readonly url: string;
  readonly canonicalUrl: string | undefined;
  readonly title: string;
  readonly lang: string | null;
  readonly recordSets = [];
  readonly targets = [];
  readonly #metadataTree: HtmlTree;
  readonly #nodes: DomNode[];
  #tree: PackedTree | undefined;
  #sections: Section[] | undefined;
  #data: StructuredData | undefined;

  constructor(htmlTree: HtmlTree, { nodes }: ElementTree) {
    ({ url: this.url, canonicalUrl: this.canonicalUrl, title: this.title, lang: this.lang } = readPageHead(htmlTree));
    this.#metadataTree = htmlTree.hasMicrodata ? htmlTree : { ...htmlTree, elements: htmlTree.metadataElements };
    this.#nodes = nodes;
  }

  get tree(): PackedTree {
    return (this.#tree ??= packTree(this.#nodes));
  }

  get sections(): Section[] {
    return (this.#sections ??= findSections(this.#nodes));
  }

  get data(): StructuredData {
    return (this.#data ??= readMetadata(this.#metadataTree));
  }
}
