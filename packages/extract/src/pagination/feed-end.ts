import { LOADING_WORDS } from '@trawl/lexicon/loading';
import { SIGN_IN_FOR_MORE_PATTERNS } from '@trawl/lexicon/pagination';
import { buildAlternation } from '@trawl/lexicon/terms';
import { type DomNode, TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { containsNode, findLastRecordNode, getElementTree, type LocatedRecordSet } from './list-surroundings.ts';
import type { MoreRowsIndicator } from './status.ts';

const CONTINUATION_TEXT = new RegExp(
  `^${buildAlternation(LOADING_WORDS)}(?: more(?: \\p{L}+)?)?\\P{L}*$|${buildAlternation(SIGN_IN_FOR_MORE_PATTERNS)}`,
  'iu',
);
const SPINNER_NAME = /(?<![a-z])(?:spinner|skeleton|shimmer)(?![a-z])/i;
/** An indicator belongs to the list if at most this much text separates it from the last row. */
const MAX_SEPARATING_CHARS = 100;
const MAX_INDICATOR_CHARS = 120;

/** Finds a sign that a feed has not ended: `aria-busy`, or a loading indicator or sign-in prompt after its last row. */
export function findFeedContinuation(position: LocatedRecordSet): MoreRowsIndicator | undefined {
  const lastNode = findLastRecordNode(position);
  if (!lastNode) return undefined;
  if (lastNode.closest(isBusy)) return { code: 'feed_continuation', text: 'aria-busy' };
  let separatingChars = 0;
  for (const node of getElementTree(position.view).nodes.slice(lastNode.index)) {
    if (containsNode(lastNode, node) || node.closest(({ visibility }) => visibility === 'hidden')) continue;
    const text = node.tag === TEXT_TAG ? node.text.trim() : '';
    if (text.length <= MAX_INDICATOR_CHARS && CONTINUATION_TEXT.test(text)) return { code: 'feed_continuation', text };
    if (isBusy(node) || (node.textLength === 0 && SPINNER_NAME.test(node.classAndId)))
      return { code: 'feed_continuation', text: 'a loading indicator' };
    separatingChars += text.length;
    if (separatingChars > MAX_SEPARATING_CHARS) break;
  }
  return undefined;
}

function isBusy(node: DomNode): boolean {
  return node.getAttribute('aria-busy') === 'true';
}
