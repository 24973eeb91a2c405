import { DomNode, type Frame, listNodes, TEXT_TAG } from '../dom/dom-node.ts';
import type { Style } from '../dom/style.ts';
import { computeTextMetrics } from '../dom/text-metrics.ts';
import { memoizeByText } from '../memoize.ts';

/**
 * An element tree as JSON data, at a small fraction of the memory of its `DomNode` objects. It omits element boxes,
 * backend node ids, password values, `OMITTED_ATTRIBUTE` and attribute values longer than `MAX_ATTRIBUTE_CHARS`.
 */
export interface PackedTree {
  /** JSON arrays of integers that encode the nodes in document order. */
  chunks: string[];
  /** The verbatim `text` of each node that has one, in document order. */
  texts: string[];
  /** Interned tags, attribute names and values, and boilerplate labels. */
  strings: string[];
  styles: Style[];
  frames: Omit<Frame, 'strings'>[];
}

export interface ElementTree {
  root: DomNode;
  /** Every element and text node in document order: `nodes[node.index] === node`. */
  nodes: DomNode[];
}

/** Longer values are inline images or serialized application state. */
const MAX_ATTRIBUTE_CHARS = 1000;
/** Presentation, event handler and tracking attributes, which neither hold nor identify a value. */
const OMITTED_ATTRIBUTE = /^(?:style|sizes|on[a-z]+|js[a-z]+|ping|xmlns.*|viewBox|points|fill.*|stroke.*)$/;
const isOmittedAttribute = memoizeByText((name) => OMITTED_ATTRIBUTE.test(name));
/** Bounds the temporary integer array. */
const CHUNK_LENGTH = 16_384;
/** The two lowest flag bits are an index into this array. */
const VISIBILITY_STATES = [undefined, 'collapsed', 'assistive', 'hidden'] as const;
const VISIBILITY_MASK = 3;
const FLAG = {
  isElement: 1 << 2,
  hasText: 1 << 3,
  hasBox: 1 << 4,
  isBlock: 1 << 5,
  isStruck: 1 << 6,
  checked: 1 << 7,
  clickable: 1 << 8,
  hasRowNumber: 1 << 9,
  isBoilerplate: 1 << 10,
  isFrameRoot: 1 << 11,
};

export function createEmptyTree(): PackedTree {
  return { chunks: [], texts: [], strings: [], styles: [], frames: [] };
}

/** Packs `nodes`, which must be the result of `listNodes`. */
export function packTree(nodes: DomNode[]): PackedTree {
  const tree = createEmptyTree();
  const internString = createInterner(tree.strings);
  const internStyle = createInterner(tree.styles);
  let values: number[] = [];

  function packAttributes(node: DomNode, attributes: number[]): void {
    const { frame } = node;
    const countIndex = values.push(0) - 1;
    for (let index = 0; index < attributes.length; index += 2) {
      const name = frame.strings[attributes[index] ?? -1] ?? '';
      const value = frame.strings[attributes[index + 1] ?? -1] ?? '';
      if (value.length > MAX_ATTRIBUTE_CHARS || (name === 'value' && isPasswordInput(node))) continue;
      if (isOmittedAttribute(name)) continue;
      values.push(internString(name), internString(value));
    }
    values[countIndex] = values.length - countIndex - 1;
  }

  for (const node of nodes) {
    const flags = getFlags(node);
    values.push(flags, node.style ? internStyle(node.style) + 1 : 0);
    if (flags & FLAG.isFrameRoot) {
      const { key, url, baseUrl } = node.frame;
      tree.frames.push({ key, url, baseUrl });
    }
    if (flags & FLAG.isElement) {
      values.push(internString(node.tag), node.children.length);
      if (node.attributes) packAttributes(node, node.attributes);
      else values.push(0);
    }
    if (flags & FLAG.hasText) tree.texts.push(node.text);
    if (flags & FLAG.hasBox && node.box) {
      // Rounding the edges, not the width, keeps adjacent boxes adjacent.
      const [left, top, width, height] = node.box;
      values.push(Math.round(left), Math.round(top), Math.round(left + width) - Math.round(left), Math.round(height));
    }
    if (flags & FLAG.hasRowNumber) values.push(node.rowNumber);
    if (node.boilerplateLabel) values.push(internString(node.boilerplateLabel));
    if (values.length >= CHUNK_LENGTH || node.index === nodes.length - 1) {
      tree.chunks.push(JSON.stringify(values));
      values = [];
    }
  }
  return tree;
}

/** Restores the nodes and their text metrics, in linear time. */
export function unpackTree({ chunks, texts, strings, styles, frames }: PackedTree): ElementTree {
  const nodes: DomNode[] = [];
  let values: number[] = [];
  let [chunkIndex, valueIndex, textIndex, frameIndex] = [0, 0, 0, 0];
  const readValue = (): number => values[valueIndex++] ?? 0;

  function unpackNode(parentFrame: Frame): DomNode {
    // No node spans two chunks.
    if (valueIndex === values.length) [values, valueIndex] = [JSON.parse(chunks[chunkIndex++] ?? '[]') as number[], 0];
    const flags = readValue();
    const style = styles[readValue() - 1];
    const frame = flags & FLAG.isFrameRoot ? { ...parentFrame, ...frames[frameIndex++] } : parentFrame;
    const isElement = (flags & FLAG.isElement) !== 0;
    const node = new DomNode(isElement ? (strings[readValue()] ?? '') : TEXT_TAG, frame);
    node.index = nodes.push(node) - 1;
    const childCount = isElement ? readValue() : 0;
    const attributeLength = isElement ? readValue() : 0;
    if (attributeLength > 0) node.attributes = values.slice(valueIndex, (valueIndex += attributeLength));
    if (flags & FLAG.hasText) node.text = texts[textIndex++] ?? '';
    if (flags & FLAG.hasBox) node.box = [readValue(), readValue(), readValue(), readValue()];
    if (flags & FLAG.hasRowNumber) node.rowNumber = readValue();
    if (flags & FLAG.isBoilerplate) node.boilerplateLabel = strings[readValue()];
    node.style = style;
    node.visibility = VISIBILITY_STATES[flags & VISIBILITY_MASK];
    node.isBlock = (flags & FLAG.isBlock) !== 0;
    node.isStruck = (flags & FLAG.isStruck) !== 0;
    node.checked = (flags & FLAG.checked) !== 0;
    node.clickable = (flags & FLAG.clickable) !== 0;
    for (let count = 0; count < childCount; count++) node.appendChild(unpackNode(frame));
    return node;
  }

  const defaultFrame = { key: '', url: '', baseUrl: '', strings };
  const root = chunks.length > 0 ? unpackNode(defaultFrame) : new DomNode('#document', defaultFrame);
  computeTextMetrics(root);
  return { root, nodes: chunks.length > 0 ? nodes : listNodes(root) };
}

function getFlags(node: DomNode): number {
  const isText = node.tag === TEXT_TAG;
  return (
    (node.visibility ? VISIBILITY_STATES.indexOf(node.visibility) : 0) |
    (isText ? 0 : FLAG.isElement) |
    (node.text && !isPasswordInput(node) ? FLAG.hasText : 0) |
    (isText && node.box && node.textLength > 0 ? FLAG.hasBox : 0) |
    (node.isBlock ? FLAG.isBlock : 0) |
    (node.isStruck ? FLAG.isStruck : 0) |
    (node.checked ? FLAG.checked : 0) |
    (node.clickable ? FLAG.clickable : 0) |
    (node.rowNumber > 0 ? FLAG.hasRowNumber : 0) |
    (node.boilerplateLabel ? FLAG.isBoilerplate : 0) |
    (node.frame === node.parent?.frame ? 0 : FLAG.isFrameRoot)
  );
}

function isPasswordInput(node: DomNode): boolean {
  return node.tag === 'input' && node.getAttribute('type')?.toLowerCase() === 'password';
}

/** Returns a function that gives the index of a value in `table`, appending it on first use. */
function createInterner<Value>(table: Value[]): (value: Value) => number {
  const indexes = new Map<Value, number>();
  return (value) => {
    let index = indexes.get(value);
    if (index === undefined) indexes.set(value, (index = table.push(value) - 1));
    return index;
  };
}
