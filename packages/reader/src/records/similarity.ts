import { type DomNode, type Frame, type ElementSignature, TEXT_TAG } from '../dom/dom-node.ts';
import { memoizeByObject, memoizeByText } from '../memoize.ts';

const SELECTOR_PATH_DEPTH = 5;
const MASK_WORD_COUNT = 8;
const ZERO_MASK = Array.from({ length: MASK_WORD_COUNT }, () => 0);
const NO_MASK: number[] = [];
const STATE_CLASS =
  /^(is|has|js|ng)[-_]|(^|[-_])(odd|even|first|last|active|selected|current|alt|loaded|loading|open|visible|clearfix)$|\d{3}|^(post|item|row|id|tag|category)-\d/i;
const INLINE_FORMATTING_TAGS = new Set([
  TEXT_TAG,
  'b',
  'i',
  'em',
  'strong',
  'u',
  'br',
  'sup',
  'sub',
  'code',
  'mark',
  'font',
]);
/** Tags that imply a list item without a class name. */
const ITEM_TAGS = new Set(['li', 'article', 'dt', 'dd']);

/** Memoizes signatures by tag and `class` attribute, of which a page has few distinct values. */
const getSignatureCache = memoizeByObject<Frame, Map<string, Map<string, ElementSignature>>>(() => new Map());

const parseClasses = memoizeByText((names) => names.split(/\s+/).filter((name) => name && !STATE_CLASS.test(name)));

/** Returns `ElementSignature.classes` for `node`. The array is shared between pages. */
export function getStableClasses(node: DomNode): string[] {
  return parseClasses(node.getAttribute('class') ?? '');
}

/** Returns the signature of `node` without its descendants. */
export function getShallowSignature(node: DomNode): ElementSignature {
  const { tag, frame } = node;
  const names = node.getAttribute('class') ?? '';
  const signaturesByTag = getSignatureCache(frame);
  let signatures = signaturesByTag.get(tag);
  if (!signatures) signaturesByTag.set(tag, (signatures = new Map<string, ElementSignature>()));
  const cached = signatures.get(names);
  if (cached) return cached;
  const classes = getStableClasses(node);
  const signature = {
    tag,
    classes,
    descendantMask: NO_MASK,
    maskBit: hashText(getSimpleSelector({ tag, classes })) % (MASK_WORD_COUNT * 32),
  };
  signatures.set(names, signature);
  return signature;
}

export function getSignature(node: DomNode): ElementSignature {
  if (node.signature) return node.signature;
  let descendantMask = NO_MASK;
  for (const child of node.children) {
    if (child.tag === TEXT_TAG || !child.hasContent) continue;
    const childSignature = getSignature(child);
    if (descendantMask === NO_MASK) descendantMask = ZERO_MASK.slice();
    for (let index = 0; index < childSignature.descendantMask.length; index++)
      descendantMask[index] = (descendantMask[index] ?? 0) | (childSignature.descendantMask[index] ?? 0);
    if (INLINE_FORMATTING_TAGS.has(child.tag)) continue;
    const { maskBit } = childSignature;
    descendantMask[maskBit >> 5] = (descendantMask[maskBit >> 5] ?? 0) | (1 << (maskBit & 31));
  }
  const shallow = getShallowSignature(node);
  node.signature =
    descendantMask === NO_MASK
      ? shallow
      : { tag: shallow.tag, classes: shallow.classes, descendantMask, maskBit: shallow.maskBit };
  return node.signature;
}

export function getSimpleSelector({ tag, classes }: Pick<ElementSignature, 'tag' | 'classes'>): string {
  return classes[0] ? `${tag}.${classes[0]}` : tag;
}

/** FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** Returns the Jaccard index of the class lists, or 1 if both are empty. */
export function getClassSimilarity(a: ElementSignature, b: ElementSignature): number {
  if (a.classes === b.classes) return 1;
  const sharedCount = a.classes.filter((name) => b.classes.includes(name)).length;
  const unionCount = a.classes.length + b.classes.length - sharedCount;
  return unionCount === 0 ? 1 : sharedCount / unionCount;
}

/** Counts the descendant mask bits in the intersection, the smaller mask and the union. */
function compareMasks(
  a: ElementSignature,
  b: ElementSignature,
): { intersection: number; minCount: number; union: number } {
  let [intersection, countA, countB] = [0, 0, 0];
  for (
    let index = 0;
    index < MASK_WORD_COUNT && (a.descendantMask.length > 0 || b.descendantMask.length > 0);
    index++
  ) {
    intersection += countBits((a.descendantMask[index] ?? 0) & (b.descendantMask[index] ?? 0));
    countA += countBits(a.descendantMask[index] ?? 0);
    countB += countBits(b.descendantMask[index] ?? 0);
  }
  return { intersection, minCount: Math.min(countA, countB), union: countA + countB - intersection };
}

function countBits(word: number): number {
  let count = 0;
  for (let remainingBits = word; remainingBits !== 0; remainingBits &= remainingBits - 1) count++;
  return count;
}

export function getStructureSimilarity(a: ElementSignature, b: ElementSignature): number {
  const { intersection, union } = compareMasks(a, b);
  return union === 0 ? 1 : intersection / union;
}

/** Returns true if two elements can be records of one list. Higher class similarity lowers the descendant threshold. */
export function areStructurallySimilar(a: ElementSignature, b: ElementSignature): boolean {
  if (a.tag !== b.tag) return false;
  const classes = getClassSimilarity(a, b);
  const isHeader = ({ classes: names }: ElementSignature): boolean =>
    names.some((name) => /head(er|ing)?s?$/i.test(name));
  if (classes < 1 && isHeader(a) !== isHeader(b)) return false;
  const { intersection, minCount, union } = compareMasks(a, b);
  const isItem = ITEM_TAGS.has(a.tag);
  const hasMatchingClass = a.classes.length > 0 && (classes >= 0.5 || a.classes[0] === b.classes[0]);
  // Accepts a featured card that has many more descendants than the others.
  if (hasMatchingClass && classes === 1 && intersection >= 2) return intersection >= minCount / 2;
  if (hasMatchingClass || (isItem && classes === 1))
    return minCount === 0 ? union <= 2 : intersection >= minCount / 2 && intersection >= union / 5;
  if (classes === 1)
    return intersection >= union / 2 || (minCount > 0 && intersection === minCount && intersection >= union / 3);
  return isItem ? intersection >= union / 2 : intersection >= 2 && intersection >= union / 2;
}

export function getSelectorPath(node: DomNode): string {
  let selectorPath = node.tag;
  for (
    let ancestor = node.parent, depth = 0;
    ancestor && depth < SELECTOR_PATH_DEPTH;
    ancestor = ancestor.parent, depth++
  ) {
    if (ancestor.tag === 'body') break;
    selectorPath = `${getSimpleSelector(getShallowSignature(ancestor))}>${selectorPath}`;
  }
  return `${node.frame.url.split('/', 3)[2]} ${selectorPath}`;
}
