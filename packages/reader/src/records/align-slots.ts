import { type ElementSignature, TEXT_TAG } from '../dom/dom-node.ts';
import { getFirstText, type LabelledItem } from './labels.ts';
import { getClassSimilarity, getSimpleSelector, getSignature, getStructureSimilarity } from './similarity.ts';

/** Bounds the cost of aligning one row. Items beyond this count get no slot. */
const MAX_SLOTS = 60;

/** A node in the template tree shared by a list's records. Alignment adds slots as new items appear. */
export interface Slot extends SlotTraits {
  key: string;
  useCount: number;
  children: Slot[];
  /** Slots for a run of similar elements in which each index is a separate field. */
  positions: Slot[];
  /** The field kinds emitted for this slot, which later pages must also emit. */
  emittedKinds: Set<'text' | 'link' | 'image'>;
}

interface SlotTraits {
  signature: ElementSignature;
  label: string | undefined;
  isStruck: boolean;
  /** The text with digits normalized; the only feature that distinguishes elements without classes. */
  textPattern: string;
}

export function createSlot(key: string, traits?: SlotTraits): Slot {
  const defaultTraits = {
    signature: { tag: '', classes: [], descendantMask: [], maskBit: 0 },
    label: undefined,
    isStruck: false,
    textPattern: '',
  };
  return { ...(traits ?? defaultTraits), key, useCount: 0, children: [], positions: [], emittedKinds: new Set() };
}

/** Returns the slot for each of one record's `items`, inserting a slot into `slots` for each unmatched item. */
export function alignItems(items: LabelledItem[], slots: Slot[], keyPrefix: string): (Slot | undefined)[] {
  const traits = items.slice(0, MAX_SLOTS).map(getTraits);
  const isExactMatch = traits.length === slots.length && traits.every((item, index) => isSameKind(item, slots[index]));
  const matched: (Slot | undefined)[] = isExactMatch ? [...slots] : findBestAlignment(traits, slots);
  traits.forEach((item, index) => {
    // A field can change position, such as a badge before or after a title.
    const isNamed = item.label !== undefined || item.signature.classes.length > 0;
    let slot =
      matched[index] ??
      slots.find((candidate) => isNamed && isSameKind(item, candidate) && !matched.includes(candidate));
    if (!slot && slots.length < MAX_SLOTS) {
      const key = `${keyPrefix}${item.label ?? getSimpleSelector(item.signature)}${item.isStruck ? '~' : ''}`;
      const duplicateKeyCount = slots.filter((other) => other.key === key || other.key.startsWith(`${key}#`)).length;
      slot = createSlot(duplicateKeyCount > 0 ? `${key}#${duplicateKeyCount + 1}` : key, item);
      const previous = matched[index - 1];
      slots.splice(previous ? slots.indexOf(previous) + 1 : 0, 0, slot);
    }
    matched[index] = slot;
    if (slot) slot.useCount++;
  });
  return matched;
}

function getTraits({ nodes: [node], label }: LabelledItem): SlotTraits {
  if (!node) throw new Error('item.nodes is empty');
  const text = getFirstText(node) ?? '';
  const textPattern = text.length > 24 ? 'long' : text.replace(/\d[\d.,]*/g, '9').replace(/s\b/g, '');
  return { signature: getSignature(node), label, isStruck: node.isStruck, textPattern };
}

function isSameKind(item: SlotTraits, slot: Slot | undefined): boolean {
  if (!slot || item.label !== slot.label || item.isStruck !== slot.isStruck) return false;
  return (
    item.label !== undefined ||
    (item.signature.tag === slot.signature.tag && getClassSimilarity(item.signature, slot.signature) === 1)
  );
}

/** Returns 0 if `item` is incompatible with `slot`. */
function scoreMatch(item: SlotTraits, slot: Slot): number {
  if (item.label !== slot.label || item.isStruck !== slot.isStruck) return 0;
  if (item.label !== undefined) return 10;
  const [a, b] = [item.signature, slot.signature];
  const classes = getClassSimilarity(a, b);
  const hasSameClasses = a.classes.length > 0 && classes === 1;
  const areHeadings = /^h\d$/.test(a.tag) && /^h\d$/.test(b.tag);
  if (a.tag !== b.tag && !areHeadings && !(hasSameClasses && a.tag !== TEXT_TAG)) return 0;
  const shape = getStructureSimilarity(a, b);
  const isDistinctiveElement =
    areHeadings || a.tag === 'img' || a.tag === 'td' || (a.descendantMask.length > 0 && shape >= 0.75);
  const isClassSubset = [a, b].some(
    ({ classes: subset }) =>
      subset.length > 0 && subset.every((name) => a.classes.includes(name) && b.classes.includes(name)),
  );
  if (classes < 1 / 3 && a.classes[0] !== b.classes[0] && !isDistinctiveElement && !isClassSubset) return 0;
  const scoreSymbolMatch = (symbol: RegExp): number =>
    Number(symbol.test(item.textPattern) === symbol.test(slot.textPattern));
  const text =
    Number(item.textPattern === slot.textPattern) +
    scoreSymbolMatch(/9/) +
    scoreSymbolMatch(/\p{Sc}/u) +
    scoreSymbolMatch(/^$/);
  // Ties are broken in favor of the slot with the highest `useCount`.
  return 0.5 + classes * 4 + shape * 3 + text / 2 + slot.useCount / (slot.useCount + 3) / 2;
}

/** Finds the order-preserving alignment with the highest total score, by dynamic programming. */
function findBestAlignment(items: SlotTraits[], slots: Slot[]): (Slot | undefined)[] {
  const width = slots.length + 1;
  const scores = new Float64Array((items.length + 1) * width);
  const getScore = (item: number, slot: number): number => scores[item * width + slot] ?? 0;
  for (let row = items.length - 1; row >= 0; row--) {
    for (let column = slots.length - 1; column >= 0; column--) {
      const score = scoreMatch(items[row] as SlotTraits, slots[column] as Slot);
      const pairedScore = score > 0 ? score + getScore(row + 1, column + 1) : 0;
      scores[row * width + column] = Math.max(pairedScore, getScore(row + 1, column), getScore(row, column + 1));
    }
  }
  const matched: (Slot | undefined)[] = items.map(() => undefined);
  for (let row = 0, column = 0; row < items.length && column < slots.length;) {
    const score = scoreMatch(items[row] as SlotTraits, slots[column] as Slot);
    if (score > 0 && getScore(row, column) === score + getScore(row + 1, column + 1)) matched[row++] = slots[column++];
    else if (getScore(row, column) === getScore(row, column + 1)) column++;
    else row++;
  }
  return matched;
}
