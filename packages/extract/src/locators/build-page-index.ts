import { isAssistiveValue } from '@trawl/reader/dom/attribute-text';
import { DomNode, TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { type ElementTree, unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageModel } from '@trawl/reader/model/page-model';
import { getStableClasses } from '@trawl/reader/records/similarity';
import { parseLocale } from '../values/locale.ts';
import { type IndexedNode, LINE_TAG, type PageIndex } from './page-index.ts';
import { getMatchKey } from './words.ts';

/** Marks a line that starts its parent, or follows an empty line or a block. */
const PARAGRAPH_START_MARKERS = [':paragraph-start'];
const NO_MARKERS: string[] = [];
const NO_CHILDREN: IndexedNode[] = [];
/** Around several lines, these elements are often unclosed and nest differently for each record, so they are unwrapped. */
const FORMATTING_TAGS = new Set(['font', 'b', 'i', 'u', 'em', 'strong']);
const IDENTIFYING_ATTRIBUTES = new Set([
  'itemprop',
  'id',
  'property',
  'data-testid',
  'data-label',
  'data-title',
  'headers',
]);

export function indexPage(model: PageModel): PageIndex {
  return indexTree(model, unpackTree(model.tree));
}

/** Like `indexPage`, for a caller that has the nodes of `model.tree`. */
export function indexTree(model: PageModel, tree: ElementTree): PageIndex {
  const nodes: IndexedNode[] = [];
  const lines: IndexedNode[] = [];
  const multilineFlags = flagMultilineNodes(tree);
  // The parts of a preformatted text have its index, and are never multiline.
  const isMultiline = ({ index }: DomNode): boolean => multilineFlags[index] === 1;
  let key = '';

  function addNode(tag: string, domNodes: DomNode[], parent: IndexedNode | undefined): IndexedNode {
    const [index, keyStart, childIndex] = [nodes.length, key.length, parent?.children.length ?? 0];
    const node: IndexedNode = {
      tag,
      domNodes,
      markers: NO_MARKERS,
      parent,
      children: NO_CHILDREN,
      childIndex,
      index,
      endIndex: index,
      keyStart,
      keyEnd: keyStart,
      text: undefined,
      signature: undefined,
    };
    // Most nodes have one child, and `push` on an empty array allocates 17 slots.
    if (parent?.children === NO_CHILDREN) parent.children = [node];
    else parent?.children.push(node);
    nodes.push(node);
    return node;
  }

  function closeNode(node: IndexedNode): IndexedNode {
    node.endIndex = nodes.length;
    node.keyEnd = key.length;
    return node;
  }

  function addText(domNode: DomNode, parent: IndexedNode): void {
    const textKey = domNode.textLength > 0 ? getMatchKey(domNode.text) : '';
    if (!textKey) return;
    const node = addNode(TEXT_TAG, [domNode], parent);
    key += textKey;
    closeNode(node);
  }

  function addInlineNodes(domNodes: DomNode[], parent: IndexedNode): void {
    for (const domNode of domNodes) (domNode.tag === TEXT_TAG ? addText : addElement)(domNode, parent);
  }

  /** Returns false if `run` has no content. */
  function addLine(run: DomNode[], parent: IndexedNode, isParagraphStart: boolean): boolean {
    if (!run.some(hasLineContent)) return false;
    const line = addNode(LINE_TAG, run, parent);
    if (isParagraphStart) line.markers = PARAGRAPH_START_MARKERS;
    addInlineNodes(run, line);
    closeNode(line);
    if (line.keyEnd > line.keyStart) lines.push(line);
    return true;
  }

  function addLines(domNodes: DomNode[], parent: IndexedNode): void {
    let runStart = 0;
    let isParagraphStart = true;
    for (let index = 0; index <= domNodes.length; index++) {
      const domNode = index < domNodes.length ? domNodes[index] : undefined;
      if (domNode && domNode.tag !== 'br' && !isMultiline(domNode)) continue;
      const hasLine: boolean = index > runStart && addLine(domNodes.slice(runStart, index), parent, isParagraphStart);
      runStart = index + 1;
      isParagraphStart = domNode?.tag !== 'br' || !hasLine;
      if (domNode && domNode.tag !== 'br') addElement(domNode, parent);
    }
  }

  function isUnwrapped(node: DomNode): boolean {
    return !node.isBlock && isMultiline(node) && FORMATTING_TAGS.has(node.tag);
  }

  function isListedUnchanged(child: DomNode): boolean {
    return isReadable(child) && !isUnwrapped(child);
  }

  function listChildren({ children }: DomNode, list: DomNode[] = []): DomNode[] {
    for (const child of children) {
      if (!isReadable(child)) continue;
      if (child.tag === TEXT_TAG && child.parent?.tag === 'pre')
        for (const part of splitPreformattedText(child)) list.push(part);
      else if (isUnwrapped(child)) listChildren(child, list);
      else list.push(child);
    }
    return list;
  }

  function addElement(element: DomNode, parent?: IndexedNode): IndexedNode {
    const node = addNode(element.tag, [element], parent);
    node.markers = getMarkers(element);
    if (element.children.length === 0 || element.isOpaque) return closeNode(node);
    const canReuseChildren = element.tag !== 'pre' && element.children.every(isListedUnchanged);
    const children = canReuseChildren ? element.children : listChildren(element);
    (isMultiline(element) ? addLines : addInlineNodes)(children, node);
    return closeNode(node);
  }

  const root = addElement(tree.root);
  return { model, tree, locale: parseLocale(model.lang), root, nodes, lines, key, memoizedValues: new Map() };
}

/** Flags, by node index, the blocks and the inline elements that contain a block or a `br`. */
function flagMultilineNodes({ nodes }: ElementTree): Uint8Array {
  const flags = new Uint8Array(nodes.length);
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index];
    if (node?.isBlock && !node.tag.startsWith('::')) flags[index] = 1;
    if (node?.parent && (node.tag === 'br' || flags[index] === 1) && isReadable(node)) flags[node.parent.index] = 1;
  }
  return flags;
}

function hasLineContent(node: DomNode): boolean {
  return node.textLength > 0 || node.hasContent;
}

function isReadable(node: DomNode): boolean {
  if (node.tag === 'br' || (node.tag === TEXT_TAG && node.textLength === 0)) return true;
  if (node.visibility === 'assistive') return isAssistiveValue(node);
  return node.visibility !== 'hidden' && node.tag !== '::marker';
}

function getMarkers(element: DomNode): string[] {
  if (!element.attributes) return NO_MARKERS;
  const classes = getStableClasses(element);
  if (element.attributes.length === 2 && classes.length > 0) return classes;
  if (!element.hasAnyAttribute(IDENTIFYING_ATTRIBUTES)) return classes;
  const markers: string[] = [];
  for (const name of IDENTIFYING_ATTRIBUTES) {
    const value = element.getAttribute(name);
    if (value) markers.push(`${name}=${value}`);
  }
  return markers.concat(classes);
}

/** Replaces the text of a `pre`, which is also the form of a document's text, with its lines and tab-separated cells. */
function splitPreformattedText(node: DomNode): DomNode[] {
  return node.text.split(/(\n|\t)/).map((text) => {
    const part = new DomNode(text === '\n' ? 'br' : TEXT_TAG, node.frame);
    return Object.assign(part, { text, index: node.index, parent: node.parent, textLength: text.trim().length });
  });
}
