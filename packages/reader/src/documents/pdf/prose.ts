import { CAPTION_LABEL_WORDS } from '@trawl/lexicon/table-labels';
import { buildAlternation } from '@trawl/lexicon/terms';
import type { Fragment, TextLine } from './fragments.ts';

const MIN_LINE_CHARS = 32;
const MIN_LINE_COUNT = 4;
/** A run of at most this many lines is a wrapped cell if short text beside it is drawn next. */
const MAX_CELL_LINES = 15;
const MIN_JUSTIFIED_WORDS = 5;
const CAPTION_LABEL = new RegExp(String.raw`^${buildAlternation(CAPTION_LABEL_WORDS)} ?[a-z]?\W?\d\S*$`, 'i');

/** Returns true for the label of a caption, such as "Table 2.". */
export function isCaptionLabel(text = ''): boolean {
  return CAPTION_LABEL.test(text);
}

/** Returns true for a line of lower-case words whose spaces were widened equally, so that they resemble cells. */
export function isJustifiedProse({ fragments, size }: TextLine): boolean {
  const gaps = fragments.slice(1).map(({ left }, index) => left - (fragments[index]?.right ?? left));
  return (
    fragments.length >= MIN_JUSTIFIED_WORDS &&
    Math.max(...gaps) < Math.min(size * 2, Math.min(...gaps) * 1.2) &&
    fragments.filter(({ text }) => /^\p{Ll}/u.test(text)).length > fragments.length / 2
  );
}

/**
 * Returns the fragments of running text, which may lie beside a table on a page with several columns. Running text is
 * drawn as consecutive lines, most of which are long and start in the middle of a sentence.
 */
export function findProse(fragments: Fragment[]): Set<Fragment> {
  const runs: Fragment[][] = [];
  for (const fragment of fragments) {
    const previous = runs.at(-1)?.at(-1);
    const isNextLine =
      previous &&
      previous.y - fragment.y > fragment.size * 0.6 &&
      previous.y - fragment.y < fragment.size * 4 &&
      Math.abs(previous.left - fragment.left) < fragment.size * 4;
    if (isNextLine) runs.at(-1)?.push(fragment);
    else runs.push([fragment]);
  }
  const isLong = ({ left, right, size }: Fragment): boolean => right - left > MIN_LINE_CHARS * size * 0.45;
  return new Set(
    runs.flatMap((run) => {
      const longLines = run.filter(isLong);
      const midSentenceCount = longLines.filter(({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text)).length;
      if (longLines.length < MIN_LINE_COUNT || midSentenceCount < longLines.length * 0.4) return [];
      const [first, last] = [run[0], run.at(-1)] as [Fragment, Fragment];
      const next = fragments[fragments.indexOf(last) + 1];
      const isCellBeside = next && !isLong(next) && next.left > first.right && next.y > last.y && next.y < first.y + 1;
      if (isCellBeside && run.length <= MAX_CELL_LINES) return [];
      // The last fragment of a run is the first cell of a row if more text follows on its baseline.
      const end = next && Math.abs(next.y - last.y) < 1 ? run.length - 1 : run.length;
      return run.slice(0, Math.min(end, run.findLastIndex(isLong) + 2));
    }),
  );
}
