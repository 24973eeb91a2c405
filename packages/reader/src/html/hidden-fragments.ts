import { hash } from 'node:crypto';
import type { DomNode } from '../dom/dom-node.ts';

/** A hidden element, such as a menu, whose source recurs on a site's pages. Its content need not be parsed again. */
export interface HiddenFragment {
  /** From the start tag to the name in the end tag. */
  html: string;
  /** Offsets in `html`. */
  contentStart: number;
  contentEnd: number;
  /** See `getTagPath`. */
  tagPath: string;
  /** The `href` of each link in the content. */
  hrefs: string[];
}

/** An element with an explicit end tag. `html` is as in `HiddenFragment`. */
export interface ElementSource {
  element: DomNode;
  html: string;
  /** Its descendants are `tree.elements.slice(startIndex, endIndex)`. */
  startIndex: number;
  endIndex: number;
}

export interface FragmentMatch {
  fragment: HiddenFragment;
  offset: number;
}

export interface HiddenFragments {
  /** Returns the first occurrence of each fragment in `html`, in source order. */
  findMatches(html: string): FragmentMatch[];
  /** Records a hidden element. It becomes a fragment when its source occurs for the second time. */
  addCandidate(source: ElementSource, elements: DomNode[]): void;
  deleteFragment(fragment: HiddenFragment): void;
}

export const MIN_FRAGMENT_CHARS = 500;
const MAX_FRAGMENTS = 40;
const MAX_TOTAL_CHARS = 500_000;
const MAX_CANDIDATES = 500;
/** A fragment is deleted once this many consecutive pages lack it. */
const MAX_MISS_COUNT = 20;
const START_TAG = /^<[\w-]+(?:\s+[^\s"'=<>/]+(?:="[^"]*"|='[^']*'|=[^\s"'<>]+)?)*\s*>/;
/** Markup that affects the rest of the page even if it is hidden. */
const PAGE_LEVEL_MARKUP =
  /<(?:script|style|link|meta|base|title|i?frame|html|head|body)\b|aria-controls|item(?:prop|scope)/i;

/** The parser treats equal source in the same way if the same tags are open. */
export function getTagPath({ tag, parent }: DomNode): string {
  return parent ? `${getTagPath(parent)} ${tag}` : tag;
}

export function createHiddenFragments(): HiddenFragments {
  const missCounts = new Map<HiddenFragment, number>();
  const occurrenceCounts = new Map<string, number>();

  function hasCapacity(html: string): boolean {
    const totalChars = missCounts.keys().reduce((sum, fragment) => sum + fragment.html.length, html.length);
    return missCounts.size < MAX_FRAGMENTS && totalChars <= MAX_TOTAL_CHARS;
  }

  return {
    findMatches(html) {
      const matches: FragmentMatch[] = [];
      for (const [fragment, missCount] of missCounts) {
        const offset = html.indexOf(fragment.html);
        if (offset >= 0) matches.push({ fragment, offset });
        if (offset < 0 && missCount === MAX_MISS_COUNT) missCounts.delete(fragment);
        else missCounts.set(fragment, offset < 0 ? missCount + 1 : 0);
      }
      return matches.sort((a, b) => a.offset - b.offset);
    },
    addCandidate(source, elements) {
      if (!hasCapacity(source.html)) return;
      if (occurrenceCounts.size === MAX_CANDIDATES) occurrenceCounts.clear();
      const digest = hash('sha1', source.html, 'base64url');
      const occurrenceCount = (occurrenceCounts.get(digest) ?? 0) + 1;
      occurrenceCounts.set(digest, occurrenceCount);
      const fragment = occurrenceCount === 2 && createFragment(source, elements);
      if (fragment) missCounts.set(fragment, 0);
    },
    deleteFragment: (fragment) => void missCounts.delete(fragment),
  };
}

function createFragment(source: ElementSource, elements: DomNode[]): HiddenFragment | undefined {
  const { element, html, startIndex, endIndex } = source;
  const descendants = elements.slice(startIndex, endIndex);
  const contentStart = START_TAG.exec(html)?.[0].length;
  // `listPageFeatures` reports such an element, which a script could fill.
  const hasEmptyContainer = descendants.some((node) => node.textLength === 0 && node.getAttribute('id'));
  if (!contentStart || descendants.length === 0 || hasEmptyContainer || PAGE_LEVEL_MARKUP.test(html)) return undefined;
  const links = descendants.filter(({ tag }) => tag === 'a' || tag === 'area');
  // The strings are copied, because a substring would retain the HTML of its page.
  return structuredClone({
    html,
    contentStart,
    contentEnd: html.lastIndexOf('</'),
    tagPath: getTagPath(element),
    hrefs: links.flatMap((link) => link.getAttribute('href') ?? []),
  });
}
