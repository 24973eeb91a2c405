import type { JsonObject } from '@trawl/contract/json';
import { getMatchKey } from '@trawl/extract/locators/words';
import { DomNode, type DomTree, listNodes, TEXT_TAG } from '@trawl/reader/dom/dom-node';

/** A page to change: its tree, its labels, and the text node of one field's value. */
export interface ChangeTarget {
  tree: DomTree;
  expected: JsonObject;
  valueNode: DomNode;
}

/** Mutates `target.tree`, and returns the acceptable results. Returns undefined if the change does not apply. */
type PageChange = (target: ChangeTarget) => JsonObject[] | undefined;

const SALE_PRICE = '$7.77';

export const PAGE_CHANGES: Record<string, PageChange> = {
  'classes renamed'({ tree, expected }) {
    for (const element of tree.elements) {
      const className = element.getAttribute('class');
      if (className) setClassName(element, className.replace(/\S+/g, 'v2-$&-x'));
    }
    return [expected];
  },
  'rows swapped'({ valueNode, expected }) {
    const row = findRow(valueNode);
    const siblings = row.parent?.children ?? [];
    const other =
      siblings.find((sibling, index) => index > siblings.indexOf(row) && hasText(sibling)) ?? siblings.find(hasText);
    if (!other || other === row || !row.parent) return undefined;
    row.parent.children = siblings.map((sibling) => (sibling === row ? other : sibling === other ? row : sibling));
    return [expected];
  },
  'row inserted'({ valueNode, expected }) {
    const row = findRow(valueNode);
    const copy = cloneNode(row);
    for (const [index, node] of listTexts(copy).entries()) node.text = index === 0 ? 'Reference:' : 'Batch 4471';
    replaceNode(row, [copy, row]);
    return [expected];
  },
  'row removed'(target) {
    replaceNode(findRow(target.valueNode), []);
    return listResultsWithoutMissingValues(target);
  },
  'error page'({ tree, valueNode }) {
    const body = findBody(tree);
    body.children = [];
    for (const [tag, text] of Object.entries({ h1: 'Page not found', p: 'This item is no longer listed.' }))
      body.appendChild(createElement(tag, text, valueNode));
    return [];
  },
  'listing page'({ valueNode, tree, expected }) {
    const valueNodes = Object.keys(expected).flatMap((name) => findValueNode(tree, expected, name) ?? []);
    const record = valueNode.closest((node) => valueNodes.every((other) => node.contains(other)));
    if (!record) return undefined;
    const copies = [1, 2].map((number) => {
      const copy = cloneNode(record);
      for (const node of listTexts(copy))
        if (valueNodes.some(({ text }) => text === node.text)) node.text = alterValue(node.text, number);
      return copy;
    });
    replaceNode(record, [record, ...copies]);
    return [];
  },
  'sale price in a distant banner'({ tree, valueNode, expected }) {
    if (!expected.price) return undefined;
    const [body, banner] = [findBody(tree), createElement('div', `Sale: this item is ${SALE_PRICE}`, valueNode)];
    body.children = [...body.children, Object.assign(banner, { parent: body })];
    return [{ ...expected, price: SALE_PRICE }];
  },
  'sale price beside the old one'({ tree, expected }) {
    const priceNode = findValueNode(tree, expected, 'price');
    if (priceNode) replaceNode(priceNode, [priceNode, createElement('span', ` Now ${SALE_PRICE}`, priceNode)]);
    return priceNode && [{ ...expected, price: SALE_PRICE }];
  },
  'value replaced by a placeholder'(target) {
    const placeholders = ['N/A', 'Loading…', 'To be announced', '--', '{{value}}'];
    replaceValue(target, placeholders[target.valueNode.text.length % placeholders.length] ?? '');
    return listResultsWithoutMissingValues(target);
  },
  'value removed, label kept'(target) {
    replaceValue(target, '');
    return listResultsWithoutMissingValues(target);
  },
  'wrapper added'({ valueNode, expected }) {
    const row = findRow(valueNode);
    const wrapper = createElement('div', '', valueNode);
    replaceNode(row, [wrapper]);
    wrapper.appendChild(row);
    return [expected];
  },
};

/** Returns the first visible text node that is the value of `fieldName`, or its first member. */
export function findValueNode(tree: DomTree, expected: JsonObject, fieldName: string): DomNode | undefined {
  const [value] = [expected[fieldName]].flat();
  return typeof value === 'string'
    ? listTexts(tree.root).find(({ text, box }) => box && getMatchKey(text) === getMatchKey(value))
    : undefined;
}

/** The value may also occur elsewhere, such as in the title, so both it and its absence are acceptable. */
function listResultsWithoutMissingValues({ tree, expected }: ChangeTarget): JsonObject[] {
  const remainingKeys = new Set(listTexts(tree.root).map(({ text }) => getMatchKey(text)));
  const entries = Object.entries(expected).map(([name, value]) => {
    const members = [value]
      .flat()
      .filter((member) => typeof member === 'string' && remainingKeys.has(getMatchKey(member)));
    return [name, members.length === 0 ? null : Array.isArray(value) ? members : value];
  });
  return [expected, Object.fromEntries(entries) as JsonObject];
}

function replaceValue({ tree, valueNode: { text } }: ChangeTarget, replacement: string): void {
  const label = /^\s*(?:\p{L}[\p{L} .]{0,20})?: /u.exec(text)?.[0] ?? '';
  for (const node of listTexts(tree.root)) if (node.text === text) node.text = label + replacement;
}

function alterValue(text: string, offset: number): string {
  return text
    .replace(/\d/g, (digit) => String((Number(digit) + offset) % 10))
    .replace(/\p{L}(?=\P{L}*$)/u, 'xyz'.charAt(offset));
}

const hasText = (node: DomNode): boolean => listTexts(node).length > 0;
const listTexts = (root: DomNode): DomNode[] =>
  listNodes(root).filter(({ tag, text }) => tag === TEXT_TAG && text.trim() !== '');
const findBody = ({ elements, root }: DomTree): DomNode => elements.find(({ tag }) => tag === 'body') ?? root;
const findRow = (node: DomNode): DomNode => node.closest(({ tag }) => /^(?:tr|li|p|div|dd|h\d)$/.test(tag)) ?? node;

function replaceNode(node: DomNode, replacements: DomNode[]): void {
  const { parent } = node;
  if (!parent) return;
  parent.children = parent.children.flatMap((child) => (child === node ? replacements : child));
  for (const replacement of replacements) replacement.parent = parent;
}

function cloneNode(node: DomNode): DomNode {
  const copy = Object.assign(new DomNode(node.tag, node.frame), node);
  copy.children = node.children.map((child) => Object.assign(cloneNode(child), { parent: copy }));
  return copy;
}

/** The new element has the layout of the visible text `model`. */
function createElement(tag: string, text: string, { frame, box, style }: DomNode): DomNode {
  const element = Object.assign(new DomNode(tag, frame), {
    box,
    style: style && { ...style, display: tag === 'span' ? 'inline' : 'block' },
  });
  element.appendChild(Object.assign(new DomNode(TEXT_TAG, frame), { text, box, style }));
  return element;
}

function setClassName(element: DomNode, className: string): void {
  const { attributes = [], frame } = element;
  element.attributes = attributes.map((value, index) =>
    index % 2 === 1 && frame.strings[attributes[index - 1] ?? -1] === 'class'
      ? frame.strings.push(className) - 1
      : value,
  );
}
