import { isOverprint, joinItemText, type Span } from './lines.ts';
import type { Ruling } from './rulings.ts';
import type { TextItem } from './text-items.ts';

/** A run of text on one baseline that lies within one table cell. */
export interface Fragment extends Span {
  text: string;
  y: number;
  size: number;
  font: string | undefined;
  items: TextItem[];
  /** The position in the content stream, relative to the other fragments. */
  order: number;
}

export interface TextLine {
  y: number;
  size: number;
  /** Sorted from left to right. */
  fragments: Fragment[];
}

/** The horizontal gaps that end a fragment, as multiples of the font size. */
const MIN_GAP = { betweenWords: 0.8, betweenNumbers: 0.45, beforeAlignedText: 0.35 };
/** This many items that start at one position, each after a gap, form a column. */
const MIN_ALIGNED_ITEMS = 4;
/** Also the width of a space, which would otherwise count as a gap. */
const MONOSPACE_CHAR_WIDTH = 0.6;
const MAX_BASELINE_OFFSET = 0.45;
const DOT_LEADER = /(?:\s?[.…]){4,}\s*$/;
const TYPED_RULE = /^[-_=─\s]{5,}$/;
/** A bullet or currency symbol that is set apart from its text by a tab stop. */
const PREFIX = /^[\p{Sc}\p{Co}•▪■●◦·]$/u;
const NUMERIC_TEXT = /^[^\p{L}]*\d[^\p{L}]*$/u;
/** A number with a unit, a currency or a footnote marker. */
const QUANTITY = /^(?:\p{L}{1,3}\.? ?)?[^\p{L}]*\d[^\p{L}]*\p{L}{0,3}\.?$/u;

export function isQuantity(text: string): boolean {
  return text.length < 40 && QUANTITY.test(text);
}

/** Joins consecutive text items into fragments, in content stream order. A vertical ruling always ends a fragment. */
export function buildFragments(textItems: TextItem[], rulings: Ruling[]): Fragment[] {
  const verticals = rulings.filter(({ isHorizontal }) => !isHorizontal);
  const fragments: Fragment[] = [];
  let previousItem: TextItem | undefined;
  let hasPendingSpace = false;
  const alignedItems = findAlignedItems(textItems);

  function continuesFragment(fragment: Fragment, item: TextItem): boolean {
    const size = Math.max(item.size, fragment.size);
    if (item.isAnnotation || Math.abs(item.y - fragment.y) > size * 0.6) return false;
    const gap = Math.max(item.x - fragment.right, fragment.left - item.x - item.width);
    const isBetween = (ruling: Ruling): boolean =>
      crossesBaseline(ruling, item) && ruling.position > fragment.right - 2 && ruling.position < item.x + 2;
    if (gap > 1 && verticals.some(isBetween)) return false;
    if (PREFIX.test(fragment.text) && item.x > fragment.left) return gap < size * (/^\W*\d/.test(item.text) ? 6 : 3);
    if (alignedItems.has(item)) return false;
    const areNumbers = NUMERIC_TEXT.test(fragment.text) && NUMERIC_TEXT.test(item.text);
    return gap < size * (areNumbers ? MIN_GAP.betweenNumbers : MIN_GAP.betweenWords);
  }

  for (const item of textItems) {
    const fragment = fragments.at(-1);
    const visibleItem = removeLeader(item);
    const isBlank = !visibleItem.text.trim();
    if (isBlank || (previousItem && isOverprint(previousItem, visibleItem))) {
      hasPendingSpace ||= isBlank;
      fragment?.items.push(item);
      continue;
    }
    const { text, x, y, width, size, font } = visibleItem;
    if (fragment && previousItem && continuesFragment(fragment, visibleItem)) {
      fragment.text = joinItemText(fragment.text, previousItem, visibleItem, hasPendingSpace);
      Object.assign(fragment, { left: Math.min(fragment.left, x), right: Math.max(fragment.right, x + width) });
      if (size > fragment.size) Object.assign(fragment, { y, size, font });
      fragment.items.push(item);
    } else fragments.push({ text, left: x, right: x + width, y, size, font, items: [item], order: fragments.length });
    [previousItem, hasPendingSpace] = [visibleItem, false];
  }
  return fragments.flatMap((fragment) =>
    splitFragment(
      fragment,
      verticals.filter((ruling) => crossesBaseline(ruling, fragment)).map(({ position }) => position),
    ),
  );
}

/** Returns the items that follow a gap wider than a space and share their left edge with several such items. */
function findAlignedItems(textItems: TextItem[]): Set<TextItem> {
  const visibleItems = textItems.filter(({ text }) => text.trim());
  // Decided per font, because one item of a proportional font can have the same mean character width.
  const isMonospaced = ({ text, width, size }: TextItem): boolean =>
    Math.abs(width / text.length / size - MONOSPACE_CHAR_WIDTH) < 0.005;
  const monospacedFonts = new Set(
    [...Map.groupBy(visibleItems, ({ font }) => font)]
      .filter(([, items]) => items.filter(isMonospaced).length > items.length / 2)
      .map(([font]) => font),
  );
  const itemsAfterGap = visibleItems.filter(({ x, size, font }, index) => {
    const previous = visibleItems[index - 1];
    return previous && !monospacedFonts.has(font) && x - previous.x - previous.width > size * MIN_GAP.beforeAlignedText;
  });
  const groups = Map.groupBy(itemsAfterGap, ({ x }) => Math.round(x * 4));
  return new Set([...groups.values()].filter(({ length }) => length >= MIN_ALIGNED_ITEMS).flat());
}

export function crossesBaseline({ start, end }: Ruling, { y, size }: Pick<TextLine, 'y' | 'size'>): boolean {
  return start < y + size * 0.3 && end > y + size * 0.3;
}

function removeLeader(item: TextItem): TextItem {
  if (TYPED_RULE.test(item.text)) return { ...item, text: '' };
  const text = item.text.replace(DOT_LEADER, '');
  if (text === item.text) return item;
  return { ...item, text, width: Math.min(text.length * item.size * 0.5, item.width) };
}

/** Splits `fragment` at the space nearest to each of the ascending `positions`, assuming equal character widths. */
export function splitFragment(fragment: Fragment, positions: number[]): Fragment[] {
  const { text, left, right, size } = fragment;
  const charWidth = (right - left) / text.length;
  for (const position of positions.filter((x) => x > left + size / 2 && x < right - size / 2)) {
    const getDistance = (index: number): number => Math.abs(left + (index + 0.5) * charWidth - position);
    const [index] = Array.from(text.matchAll(/ /g), (match) => match.index).sort(
      (a, b) => getDistance(a) - getDistance(b),
    );
    if (index === undefined || getDistance(index) > size * 1.5) continue;
    const remainder = { ...fragment, text: text.slice(index + 1), left: position + charWidth / 2 };
    return [
      { ...fragment, text: text.slice(0, index), right: position - charWidth / 2 },
      ...splitFragment(remainder, positions),
    ];
  }
  return [fragment];
}

/** Groups `fragments` by baseline, from the top of the page down. */
export function groupIntoLines(fragments: Fragment[]): TextLine[] {
  const lines: TextLine[] = [];
  for (const fragment of fragments.toSorted((a, b) => b.y - a.y)) {
    const { y, size } = fragment;
    const line = lines.at(-1);
    if (line && line.y - y <= Math.max(line.size, size) * MAX_BASELINE_OFFSET) {
      line.fragments.push(fragment);
      if (size > line.size * 1.1) Object.assign(line, { y, size });
    } else lines.push({ y, size, fragments: [fragment] });
  }
  for (const line of lines) line.fragments.sort((a, b) => a.left - b.left);
  return lines;
}

export function getOverlap(a: Span, b: Span): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

export function getExtent(spans: Span[]): Span {
  return {
    left: spans.reduce((min, { left }) => Math.min(min, left), Infinity),
    right: spans.reduce((max, { right }) => Math.max(max, right), -Infinity),
  };
}

export function getMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}
