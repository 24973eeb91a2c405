import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { isHiddenByMarkup } from '../dom/measure-tree.ts';
import type { Style } from '../dom/style.ts';
import { memoizeByText } from '../memoize.ts';
import { measureGaps, pairChildren } from './align-trees.ts';
import { createHiddenFragments, type HiddenFragments } from './hidden-fragments.ts';
import { getMarkupKey } from './markup-key.ts';

/** How a browser rendered the elements with one path of markup keys from the root. */
interface ProfileEntry {
  children: Map<string, ProfileEntry>;
  style: Style | undefined;
  visibility: DomNode['visibility'];
  /** True if some of the elements were hidden or struck, and others were not. They are then treated as visible. */
  isAmbiguous: boolean;
  /** See `measureGaps`. The gaps decide whether adjacent texts are joined, or separated by a space or a line break. */
  gapBefore: number | null | undefined;
  gapAfter: number | null | undefined;
}

/** Stands in for a site's style sheets when its pages are parsed without a browser. */
export interface StyleProfile {
  readonly hiddenFragments: HiddenFragments;
  /** Records how the browser rendered each element of `rawRoot`, which must not be measured yet. */
  learnStyles(rawRoot: DomNode, renderedRoot: DomNode): void;
  /**
   * Sets `style`, `visibility` and text boxes as learned. Returns the elements whose appearance their markup does not
   * determine. With `prunesHidden`, hidden elements lose their children.
   */
  applyStyles(rawRoot: DomNode, options?: { prunesHidden: boolean }): Set<DomNode>;
}

const MAX_ENTRIES = 20_000;
const MAX_GAP_PX = 50;
const TEXT_SIZE_PX = 20;

// Memoized, because a map must flatten and hash each newly concatenated key.
const getHiddenKey = memoizeByText((key) => `${key} :hidden`);
const getEmptyKey = memoizeByText((key) => `${key} :empty`);

export function createStyleProfile(): StyleProfile {
  const rootEntry = createEntry(undefined, undefined);
  /** For an element on a new path. It only affects line breaks: such an element is assumed to be visible. */
  const fallbackStyles = new Map<string, Style>();
  let entryCount = 0;

  function learnChildren(raw: DomNode, rendered: DomNode, { children: entries }: ProfileEntry): void {
    for (const [element, counterpart] of pairChildren(raw, rendered)) {
      const key = getEntryKey(element);
      const style = counterpart?.style && { ...counterpart.style, hasLineThrough: counterpart.isStruck };
      // An element without a counterpart was removed or moved by a script.
      const visibility = counterpart ? counterpart.visibility : 'hidden';
      let entry = entries.get(key);
      if (!entry && entryCount++ >= MAX_ENTRIES) continue;
      if (!entry) entries.set(key, (entry = createEntry(style, visibility)));
      mergeAppearance(entry, style, visibility);
      if (style && !style.hasLineThrough) fallbackStyles.set(key, style);
      if (!counterpart) continue;
      if (entry.gapBefore === undefined || entry.gapAfter === undefined) {
        const { before, after } = measureGaps(counterpart);
        if (entry.gapBefore === undefined) entry.gapBefore = before;
        if (entry.gapAfter === undefined) entry.gapAfter = after;
      }
      learnChildren(element, counterpart, entry);
    }
  }

  function applyStyles(rawRoot: DomNode, { prunesHidden = false } = {}): Set<DomNode> {
    const ambiguousNodes = new Set<DomNode>();
    let [left, top] = [0, 0];
    /** Between the last text and the next. */
    let gap: number | null | undefined;

    function placeText(node: DomNode): void {
      if (typeof gap === 'number') left += TEXT_SIZE_PX + Math.min(Math.max(gap, 0), MAX_GAP_PX);
      else top += TEXT_SIZE_PX;
      node.box = [left, top, TEXT_SIZE_PX, TEXT_SIZE_PX];
      gap = 0;
    }

    function applyToChildren(parent: DomNode, parentEntry: ProfileEntry | undefined, isHidden: boolean): void {
      let hasText = false;
      for (const node of parent.children) {
        if (node.tag === TEXT_TAG) {
          node.style = parent.style;
          if (isHidden || node.textLength === 0) continue;
          placeText(node);
          hasText = true;
          continue;
        }
        const key = getEntryKey(node);
        const entry = parentEntry?.children.get(key);
        node.style = entry ? entry.style : fallbackStyles.get(key);
        node.visibility = entry?.visibility;
        if (entry?.isAmbiguous) ambiguousNodes.add(node);
        if (prunesHidden && node.visibility === 'hidden') node.children = [];
        const showsText = !isHidden && node.textLength > 0 && node.visibility !== 'hidden';
        if (showsText && hasText) gap = entry?.gapBefore;
        applyToChildren(node, entry, !showsText);
        if (showsText) gap = entry?.gapAfter;
        hasText ||= showsText;
      }
    }

    applyToChildren(rawRoot, rootEntry, false);
    return ambiguousNodes;
  }

  return {
    hiddenFragments: createHiddenFragments(),
    learnStyles: (rawRoot, renderedRoot) => learnChildren(rawRoot, renderedRoot, rootEntry),
    applyStyles,
  };
}

function createEntry(style: Style | undefined, visibility: DomNode['visibility']): ProfileEntry {
  return { children: new Map(), style, visibility, isAmbiguous: false, gapBefore: undefined, gapAfter: undefined };
}

/** An empty element is often hidden because it is empty, which says nothing about one with text. */
function getEntryKey(element: DomNode): string {
  const key = getMarkupKey(element);
  return isHiddenByMarkup(element) ? getHiddenKey(key) : element.textLength > 0 ? key : getEmptyKey(key);
}

function mergeAppearance(entry: ProfileEntry, style: Style | undefined, visibility: DomNode['visibility']): void {
  const isReadable = (state: DomNode['visibility']): boolean => state === undefined || state === 'collapsed';
  entry.style ??= style;
  const isSame =
    (visibility === entry.visibility || (isReadable(visibility) && isReadable(entry.visibility))) &&
    (!style || style.hasLineThrough === entry.style?.hasLineThrough);
  if (isSame || entry.isAmbiguous) return;
  entry.isAmbiguous = true;
  entry.visibility = undefined;
  entry.style &&= { ...entry.style, hasLineThrough: false };
}
