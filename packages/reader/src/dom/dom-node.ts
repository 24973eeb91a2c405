import type { Style } from './style.ts';

/** The source-independent input of `parsePage`. */
export interface DomTree {
  root: DomNode;
  /** Every element of every frame in document order, including those in `head`. */
  elements: DomNode[];
  title: string;
  /** The Content-Language header or meta tag, or an empty string. */
  contentLanguage: string;
  /** True if the tree was parsed without a browser, so that no element has a `box`. */
  hasNoLayout?: boolean;
  /** Table bodies in which rows share the boxes of a sample row. */
  sampledBodies?: DomNode[];
}

export interface Frame {
  /** Unique for each document in a job. */
  key: string;
  url: string;
  baseUrl: string;
  strings: string[];
}

export type Box = [left: number, top: number, width: number, height: number];

/**
 * Why a subtree is not on screen: `collapsed` content is revealed by a click or scroll, `assistive` text is intended for
 * screen readers, and `hidden` content is not intended to be displayed.
 */
type VisibilityState = 'collapsed' | 'assistive' | 'hidden';

/** A structural fingerprint of an element, independent of its text. */
export interface ElementSignature {
  tag: string;
  /** Class names, excluding those that encode a state, a position or an item id. */
  classes: string[];
  /** A bit set with one hashed bit for each descendant's tag and first class. */
  descendantMask: number[];
  /** The element's bit in the `descendantMask` of its ancestors. */
  maskBit: number;
}

export const TEXT_TAG = '#text';
const NO_CHILDREN: DomNode[] = [];
const OPAQUE_TAGS = new Set(['select', 'textarea', 'video', 'audio', 'canvas', 'object', 'title']);

/** An element or text node of the flat tree, in which shadow roots, slots and frames are already composed. */
export class DomNode {
  readonly tag: string;
  readonly frame: Frame;
  /** The position in document order, set by `listNodes`. -1 for `head`, scripts and their descendants. */
  index = -1;
  backendNodeId = 0;
  parent: DomNode | undefined;
  children: DomNode[] = NO_CHILDREN;
  /** Alternating names and values, as indexes into `frame.strings`. */
  attributes: number[] | undefined;
  /** The content of a text node, or the value of a control. */
  text = '';
  checked = false;
  clickable = false;
  /** Undefined, like `style`, if the node has no layout object. */
  box: Box | undefined;
  style: Style | undefined;

  /** Set only on the root of an off-screen subtree. */
  visibility: VisibilityState | undefined;
  /** Set on the root of a boilerplate subtree, such as "navigation" or "footer". */
  boilerplateLabel: string | undefined;
  /** Positive for a table row or the top-level nodes of a short record. The nodes of one record share a number. */
  rowNumber = 0;
  isBlock = false;
  isStruck = false;
  /** The number of text characters, excluding hidden descendants. */
  textLength = 0;
  linkTextLength = 0;
  linkCount = 0;
  /** The number of text characters that precede this node on the page. */
  textOffset = 0;
  /** The number of separate texts, images and inputs. A sentence with inline links counts once. */
  leafCount = 0;
  /** Computed lazily by `getSignature`. */
  signature: ElementSignature | undefined;

  constructor(tag: string, frame: Frame) {
    this.tag = tag;
    this.frame = frame;
  }

  appendChild(child: DomNode): void {
    child.parent = this;
    // `push` over-allocates 16 slots, which wastes significant memory on large pages; `concat` allocates exactly.
    if (this.children.length === 0) this.children = [child];
    else if (this.children.length < 8) this.children = this.children.concat([child]);
    else this.children.push(child);
  }

  getAttribute(name: string): string | undefined {
    const { attributes, frame } = this;
    if (!attributes) return undefined;
    for (let index = 0; index < attributes.length; index += 2) {
      if (frame.strings[attributes[index] ?? -1] === name) return frame.strings[attributes[index + 1] ?? -1] ?? '';
    }
    return undefined;
  }

  hasAnyAttribute(names: ReadonlySet<string>): boolean {
    const { attributes, frame } = this;
    for (let index = 0; attributes && index < attributes.length; index += 2)
      if (names.has(frame.strings[attributes[index] ?? -1] ?? '')) return true;
    return false;
  }

  get attributeNames(): string[] {
    return (this.attributes ?? []).flatMap((value, index) =>
      index % 2 === 0 ? (this.frame.strings[value] ?? []) : [],
    );
  }

  /** The `class` and `id` attributes, separated by a space, for name heuristics. */
  get classAndId(): string {
    return this.attributes ? `${this.getAttribute('class') ?? ''} ${this.getAttribute('id') ?? ''}` : '';
  }

  get role(): string | undefined {
    return this.getAttribute('role');
  }

  get isHeading(): boolean {
    return this.tag.length === 2 && /^h[1-6]$/.test(this.tag);
  }

  /** True if the children are a value or fallback content, not page text. */
  get isOpaque(): boolean {
    return OPAQUE_TAGS.has(this.tag);
  }

  get isHidden(): boolean {
    return this.closest(({ visibility }) => visibility === 'hidden') !== undefined;
  }

  get isOffScreen(): boolean {
    return this.closest(({ visibility }) => visibility !== undefined) !== undefined;
  }

  get isInBoilerplate(): boolean {
    return this.closest(({ boilerplateLabel }) => boilerplateLabel !== undefined) !== undefined;
  }

  get hasContent(): boolean {
    return this.visibility !== 'hidden' && (this.leafCount > 0 || this.linkCount > 0);
  }

  /** Returns the first descendant that matches `predicate`, skipping hidden subtrees. */
  findDescendant(predicate: (node: DomNode) => boolean): DomNode | undefined {
    for (const child of this.children) {
      if (child.visibility === 'hidden') continue;
      const match = predicate(child) ? child : child.findDescendant(predicate);
      if (match) return match;
    }
    return undefined;
  }

  /** Returns true if `node` is this node or one of its descendants. */
  contains(node: DomNode | undefined): boolean {
    return node !== undefined && (node === this || this.contains(node.parent));
  }

  closest(predicate: (node: DomNode) => boolean): DomNode | undefined {
    return predicate(this) ? this : this.parent?.closest(predicate);
  }
}

/** Returns `root` and its descendants in document order, and sets the `index` of each. */
export function listNodes(root: DomNode): DomNode[] {
  const nodes: DomNode[] = [];
  function visitNode(node: DomNode): void {
    node.index = nodes.push(node) - 1;
    for (const child of node.children) visitNode(child);
  }
  visitNode(root);
  return nodes;
}

/** Returns the position of the first of `nodes`, which are in document order, whose `index` is at least `index`. */
export function findLowerBound(nodes: DomNode[], index: number): number {
  let [low, high] = [0, nodes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((nodes[middle]?.index ?? 0) < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Returns the number of text characters in the nodes of `records`. */
export function sumTextLength(records: DomNode[][]): number {
  return sumBy(records, (nodes) => sumBy(nodes, ({ textLength }) => textLength));
}

export function sumBy<Item>(items: readonly Item[], getValue: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + getValue(item), 0);
}
