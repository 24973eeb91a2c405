import { LENGTH_UNIT_PATTERNS } from '@trawl/lexicon/table-labels';
import { buildAlternation } from '@trawl/lexicon/terms';
import { DomNode, sumBy } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';

const MAX_MARKER_CHARS = 20;
const BRACKETS_OR_SIGNS = /^(?:\[[^[\]]+\]|[*†‡§]+)$/;
/** A superscript after a word of four or more letters. After a shorter word or a unit it is a suffix or an exponent. */
const SUPERSCRIPT_AFTER_WORD = new RegExp(
  String.raw`(?:\p{L}{4}|\))(?<!${buildAlternation(LENGTH_UNIT_PATTERNS)}) ?(?:[a-z]|\d\d?)$`,
  'u',
);

/** Returns a copy of `node` without footnote markers, or `node` itself if it has no markers or only markers. */
export function removeFootnoteMarkers(node: DomNode, isMarker = isFootnoteMarker): DomNode {
  if (!node.findDescendant(isMarker)) return node;
  const prunedNode = pruneMarkers(node, isMarker);
  return prunedNode.textLength > 0 ? prunedNode : node;
}

/** Returns a header cell's text without footnote markers and sort indicators. */
export function getHeaderText(cell: DomNode): string {
  const fullText = getText(cell);
  const isMarker = (node: DomNode): boolean =>
    isFootnoteMarker(node) ||
    (node.tag === 'sup' &&
      node.textOffset + node.textLength === cell.textOffset + cell.textLength &&
      node.textLength <= 2 &&
      SUPERSCRIPT_AFTER_WORD.test(fullText));
  return getText(removeFootnoteMarkers(cell, isMarker))
    .replace(/\s+/g, ' ')
    .replace(/ ?[▲▼△▽↑↓⇅↕]+$/, '')
    .replace(/(?<=\S) ?[*†‡]{1,3}$/, '');
}

function isFootnoteMarker(node: DomNode): boolean {
  if (node.tag !== 'sup' || node.textLength > MAX_MARKER_CHARS) return false;
  const isFragmentLink = (link: DomNode | undefined): boolean => link?.getAttribute('href')?.startsWith('#') ?? false;
  return (
    BRACKETS_OR_SIGNS.test(getText(node)) ||
    node.findDescendant(isFragmentLink) !== undefined ||
    (node.parent?.textLength === node.textLength && isFragmentLink(node.parent))
  );
}

function pruneMarkers(node: DomNode, isMarker: (node: DomNode) => boolean): DomNode {
  if (!node.findDescendant(isMarker)) return node;
  const pruned = node.children.filter((child) => !isMarker(child)).map((child) => pruneMarkers(child, isMarker));
  const children = pruned.filter((child) => child.textLength > 0 || child.tag !== 'a');
  const textLength = sumBy(children, (child) => (child.visibility === 'hidden' ? 0 : child.textLength));
  return Object.assign(new DomNode(node.tag, node.frame), node, { children, textLength });
}
