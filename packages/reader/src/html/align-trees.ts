import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getHorizontalGap } from '../dom/inline-text-builder.ts';

/** The number of elements that a script may have inserted before an element's counterpart. */
const MAX_INSERTED_SIBLINGS = 20;
/** The number of siblings that are searched for the adjacent text. */
const MAX_TEXTLESS_SIBLINGS = 10;

/** Pairs each child element of `raw` with the child of `rendered` that it became, if any. */
export function pairChildren(raw: DomNode, rendered: DomNode): [DomNode, DomNode | undefined][] {
  const isElement = ({ tag }: DomNode): boolean => tag !== TEXT_TAG && !tag.startsWith('::');
  const isClosedDetails = rendered.tag === 'details' && rendered.getAttribute('open') === undefined;
  // Measuring has wrapped the content of a closed `details`.
  const candidates = rendered.children
    .flatMap((child) => (isClosedDetails && child.tag === 'div' ? child.children : child))
    .filter(isElement);
  const elements = raw.children.filter(isElement);
  const getIdentity = (node: DomNode): string => `${node.tag} ${node.classAndId.trim()}`;
  const rawIdentities = new Set(elements.map(getIdentity));
  let start = 0;
  return elements.map((element) => {
    const window = candidates.slice(start, start + MAX_INSERTED_SIBLINGS);
    // A script may have changed the element's classes.
    const counterpart =
      window.find((node) => getIdentity(node) === getIdentity(element)) ??
      window.find((node) => node.tag === element.tag && !rawIdentities.has(getIdentity(node)));
    if (counterpart) start += window.indexOf(counterpart) + 1;
    return [element, counterpart];
  });
}

/** Returns the horizontal gaps between the text of `element` and that of its siblings. Null is a change of row. */
export function measureGaps(element: DomNode): { before?: number | null; after?: number | null } {
  const siblings = element.parent?.children ?? [];
  const index = siblings.indexOf(element);
  const previous = siblings.slice(Math.max(index - MAX_TEXTLESS_SIBLINGS, 0), index).findLast(hasText);
  const next = siblings.slice(index + 1, index + MAX_TEXTLESS_SIBLINGS).find(hasText);
  if (!hasText(element)) return {};
  return { before: previous && measureGap(previous, element), after: next && measureGap(element, next) };
}

function hasText({ textLength, visibility }: DomNode): boolean {
  return textLength > 0 && visibility !== 'hidden';
}

function measureGap(first: DomNode, second: DomNode): number | null {
  const [{ box }, { box: nextBox }] = [findEdgeText(first, 'findLast'), findEdgeText(second, 'find')];
  return (box && nextBox && getHorizontalGap(box, nextBox)) ?? null;
}

function findEdgeText(node: DomNode, method: 'find' | 'findLast'): DomNode {
  const child = node.children[method](hasText);
  return child ? findEdgeText(child, method) : node;
}
