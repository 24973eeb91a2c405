import { type Box, DomNode, type DomTree, type Frame, TEXT_TAG } from '../dom/dom-node.ts';
import type { Snapshot, SnapshotDocument, SparseValues } from './cdp-snapshot.ts';
import { createStyleCache } from './computed-style.ts';

/** Deeper elements are flattened into siblings to bound recursion; `div` and `span` from `MAX_WRAPPER_DEPTH`. */
const MAX_DEPTH = 300;
export const MAX_WRAPPER_DEPTH = 250;
const ELEMENT_NODE = 1;
const TEXT_NODE_TYPES = new Set([3, 4]);
const IGNORED_TAGS = new Set([
  'style',
  'template',
  'noscript',
  'noframes',
  'datalist',
  'defs',
  'symbol',
  'path',
  'desc',
  'rp',
]);
export const NON_RENDERED_TAGS = new Set(['head', 'script', 'title']);
const PSEUDO_ELEMENTS = new Set(['::before', '::after', '::marker']);

/** Converts a CDP snapshot to a `DomTree`. No other module depends on the snapshot format. */
export function buildTree({ documents, strings }: Snapshot): DomTree {
  const elements: DomNode[] = [];
  const tags = new Map<number, string>();

  function getTagName(nameIndex: number): string {
    const tag = tags.get(nameIndex) ?? (strings[nameIndex] ?? '').toLowerCase();
    tags.set(nameIndex, tag);
    return tag;
  }

  function buildDocument(document: SnapshotDocument, rootDepth: number): DomNode {
    const { parentIndex = [], nodeType = [], nodeName = [], nodeValue = [], ...rest } = document.nodes;
    const frame = createFrame(document, strings);
    const root = new DomNode('#document', frame);
    const nodes = Array<DomNode | undefined>(parentIndex.length).fill(undefined);
    const depths = new Uint16Array(parentIndex.length);
    const contentDocumentIndexes = new Map(getSparseEntries(rest.contentDocumentIndex));
    nodes[0] = root;
    depths[0] = rootDepth;

    for (let nodeIndex = 1; nodeIndex < parentIndex.length; nodeIndex++) {
      const sourceParentIndex = parentIndex[nodeIndex] ?? 0;
      const isText = TEXT_NODE_TYPES.has(nodeType[nodeIndex] ?? 0);
      const tag = isText ? TEXT_TAG : getTagName(nodeName[nodeIndex] ?? -1);
      const sourceParent = nodes[sourceParentIndex];
      if (!sourceParent || !(isText || (nodeType[nodeIndex] === ELEMENT_NODE && isRetainedTag(tag)))) continue;
      const depth = depths[sourceParentIndex] ?? 0;
      const parent = (shouldFlatten(sourceParent, depth) && sourceParent.parent) || sourceParent;
      const node = new DomNode(tag, frame);
      node.backendNodeId = rest.backendNodeId?.[nodeIndex] ?? 0;
      node.parent = parent;
      nodes[nodeIndex] = node;
      depths[nodeIndex] = parent === sourceParent ? depth + 1 : depth;
      if (!NON_RENDERED_TAGS.has(tag) || parent.tag === 'svg') parent.appendChild(node);
      if (isText) {
        node.text = strings[nodeValue[nodeIndex] ?? -1] ?? '';
        continue;
      }
      if (rest.attributes?.[nodeIndex]?.length) node.attributes = rest.attributes[nodeIndex];
      elements.push(node);
      const contentDocument =
        contentDocumentIndexes.size > 0 ? documents[contentDocumentIndexes.get(nodeIndex) ?? -1] : undefined;
      if (contentDocument && depth < MAX_DEPTH && !strings[contentDocument.documentURL]?.startsWith('chrome-error:')) {
        const frameRoot = buildDocument(contentDocument, depth + 2);
        node.appendChild(frameRoot);
      }
    }
    addLayout(document, nodes, strings);
    addControlState(document, nodes, strings);
    return root;
  }

  const [mainDocument] = documents;
  if (!mainDocument) throw new Error('snapshot.documents is empty');
  return {
    root: buildDocument(mainDocument, 0),
    elements,
    title: strings[mainDocument.title] ?? '',
    contentLanguage: strings[mainDocument.contentLanguage] ?? '',
  };
}

export function isRetainedTag(tag: string): boolean {
  return tag.startsWith('::') ? PSEUDO_ELEMENTS.has(tag) : !IGNORED_TAGS.has(tag);
}

function shouldFlatten({ tag }: DomNode, depth: number): boolean {
  return (
    depth >= MAX_WRAPPER_DEPTH && !NON_RENDERED_TAGS.has(tag) && (depth >= MAX_DEPTH || tag === 'div' || tag === 'span')
  );
}

function createFrame(document: SnapshotDocument, strings: string[]): Frame {
  return {
    key: `${strings[document.frameId]}:${document.nodes.backendNodeId?.[0]}`,
    url: strings[document.documentURL] ?? '',
    baseUrl: strings[document.baseURL] ?? '',
    strings,
  };
}

function addLayout({ layout }: SnapshotDocument, nodes: (DomNode | undefined)[], strings: string[]): void {
  const getStyle = createStyleCache(strings);
  const pseudoElements: DomNode[] = [];
  layout.nodeIndex.forEach((index, layoutIndex) => {
    const node = nodes[index];
    const values = layout.styles[layoutIndex];
    if (!node || !values?.length) return;
    const style = getStyle(values);
    if (!node.box && node.tag.startsWith('::')) pseudoElements.push(node);
    node.box ??= layout.bounds[layoutIndex] as Box;
    node.style ??= style;
    if (node.tag.startsWith('::')) node.text += strings[layout.text[layoutIndex] ?? -1] ?? '';
  });
  pseudoElements.forEach(insertGeneratedText);
}

/** Converts CSS generated content to a text node, unless it is only a bullet, an icon or a decorative line. */
function insertGeneratedText(node: DomNode): void {
  if (node.tag === '::marker' || !/[\p{L}\p{N}\p{Sc}%★☆✓✔✗✘]|^[,:]/u.test(node.text)) return;
  node.appendChild(
    Object.assign(new DomNode(TEXT_TAG, node.frame), {
      text: node.text,
      box: node.box,
      style: node.style,
    }),
  );
  const siblings = node.parent?.children ?? [];
  // The snapshot lists generated content before an element's children.
  if (node.tag === '::after') siblings.push(...siblings.splice(siblings.indexOf(node), 1));
}

function addControlState({ nodes: state }: SnapshotDocument, nodes: (DomNode | undefined)[], strings: string[]): void {
  const updateNode = (index: number, change: Partial<DomNode>): unknown => Object.assign(nodes[index] ?? {}, change);
  for (const [index, value] of [...getSparseEntries(state.inputValue), ...getSparseEntries(state.textValue)]) {
    updateNode(index, { text: strings[value] ?? '' });
  }
  for (const index of state.inputChecked?.index ?? []) updateNode(index, { checked: true });
  for (const index of state.optionSelected?.index ?? []) updateNode(index, { checked: true });
  for (const index of state.isClickable?.index ?? []) updateNode(index, { clickable: true });
}

function getSparseEntries(values: SparseValues | undefined): [number, number][] {
  return values?.index.map((index, position) => [index, values.value[position] ?? -1]) ?? [];
}
