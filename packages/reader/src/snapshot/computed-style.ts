import { parseCssUrl } from '../dom/background-images.ts';
import type { Style } from '../dom/style.ts';

/** The computed style properties requested from Chromium. */
export const COMPUTED_STYLE_NAMES = [
  'display',
  'visibility',
  'opacity',
  'text-decoration-line',
  'overflow-y',
  'content-visibility',
  'white-space-collapse',
  'color',
  'background-color',
  'background-image',
  'clip',
  'clip-path',
  'cursor',
];

interface TrieNode {
  next: Map<number, TrieNode>;
  style?: Style;
}

/** Returns a function that maps string indexes for `COMPUTED_STYLE_NAMES` to a `Style`, interned in a trie. */
export function createStyleCache(strings: string[]): (values: number[]) => Style {
  const root: TrieNode = { next: new Map() };
  return (values) => {
    let trieNode = root;
    for (const value of values) {
      let next = trieNode.next.get(value);
      if (!next) trieNode.next.set(value, (next = { next: new Map() }));
      trieNode = next;
    }
    return (trieNode.style ??= parseStyle((name) => strings[values[COMPUTED_STYLE_NAMES.indexOf(name)] ?? -1] ?? ''));
  };
}

function parseStyle(getProperty: (name: string) => string): Style {
  return {
    display: getProperty('display'),
    visible: getProperty('visibility') === 'visible',
    transparent: getProperty('opacity') === '0',
    hasLineThrough: getProperty('text-decoration-line').includes('line-through'),
    overflow: getProperty('overflow-y'),
    hasLazyLayout: getProperty('content-visibility') === 'auto',
    preservesLineBreaks: getProperty('white-space-collapse') !== 'collapse',
    color: getProperty('color'),
    background: getProperty('background-color'),
    hasBackgroundImage: getProperty('background-image') !== 'none',
    backgroundImageUrl: parseCssUrl(getProperty('background-image')),
    hasPointerCursor: getProperty('cursor') === 'pointer',
    clipped:
      /^rect\(([01]px,? ?){4}\)/.test(getProperty('clip')) ||
      /^(inset\((50|100)%\)|circle\(0(px|%)?[ )])/.test(getProperty('clip-path')),
  };
}
