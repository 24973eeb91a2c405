import { type DomNode, TEXT_TAG, sumBy } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';
import { getNumberPattern, isBoldLabel } from './labels.ts';

const MIN_BLOCKS = 3;
const MIN_LINES = 5;
const MIN_REGULAR_SHARE = 0.75;
/** A run that starts with a longer text is a sentence. */
const MAX_LEADING_CHARS = 120;

/** The number of consecutive `br` elements that end a record: 2 for a blank line. */
export type BreakCount = 1 | 2;

/**
 * Returns the records among the inline children of `parent` that `breakCount` line breaks or an `hr` separate.
 * `expectedLayout` is the result of `getRunLayout` for a record on an earlier page; with it, one record suffices.
 */
export function findLineRuns(parent: DomNode, breakCount: BreakCount, expectedLayout?: string): DomNode[][] {
  // A bold line of its own is the label of a group.
  const runs = splitAtBreaks(parent.children, breakCount).filter((run) => run.length > 1 || !run.every(isBoldLabel));
  const minCount = expectedLayout ? 1 : breakCount === 1 ? MIN_LINES : MIN_BLOCKS;
  if (runs.length < minCount) return [];
  const layouts = runs.map((run) => (isRecordRun(run, breakCount) ? getRunLayout(run) : ''));
  const layout =
    expectedLayout ?? [...Map.groupBy(layouts, String).values()].sort((a, b) => b.length - a.length)[0]?.[0];
  if (!layout) return [];
  const regularCount = layouts.filter((other) => other === layout).length;
  let [start, end] = [layouts.indexOf(layout), layouts.lastIndexOf(layout) + 1];
  if (regularCount < Math.max(minCount, (end - start) * MIN_REGULAR_SHARE)) return [];
  // An irregular run is a record that lacks a field if it is between regular runs, or resembles the adjacent one.
  while (areSimilarRuns(runs[start - 1], runs[start])) start--;
  while (areSimilarRuns(runs[end], runs[end - 1])) end++;
  return runs.slice(start, end);
}

/** Returns true if both runs have the same line count and the same leading pattern, such as a date. */
function areSimilarRuns(run: DomNode[] | undefined, other: DomNode[] | undefined): boolean {
  if (!run || !other) return false;
  const [pattern, otherPattern] = [run, other].map((nodes) => {
    const lines = getText(...nodes).split('\n');
    return [lines.length, getNumberPattern(lines[0])].join();
  });
  return pattern !== '1,' && pattern === otherPattern;
}

/** Returns the tags of the first two nodes of `run`, without its breaks and separators. */
export function getRunLayout(run: { tag: string; hasContent?: boolean }[]): string {
  const contentNodes = run.filter(({ hasContent }) => hasContent !== false);
  return contentNodes
    .slice(0, 2)
    .map(({ tag }) => tag)
    .join();
}

function splitAtBreaks(nodes: DomNode[], breakCount: BreakCount): DomNode[][] {
  const runs: DomNode[][] = [];
  let separators: DomNode[] | undefined;
  for (const node of nodes) {
    if (node.visibility === 'hidden') continue;
    if (node.isBlock && (node.hasContent || node.tag === 'hr')) separators = undefined;
    else if (!node.hasContent) separators?.push(node);
    else {
      const continuesRun = separators && sumBy(separators, ({ tag }) => Number(tag === 'br')) < breakCount;
      if (separators && continuesRun) runs.at(-1)?.push(...separators, node);
      else runs.push([node]);
      separators = [];
    }
  }
  return runs;
}

/** Excludes prose and verse: a record has a link or an emphasized field, or else a number such as a date. */
function isRecordRun(run: DomNode[], breakCount: BreakCount): boolean {
  const nodes = run.filter(({ hasContent }) => hasContent);
  const [first] = nodes;
  if (!first || (first.tag === TEXT_TAG && first.textLength > MAX_LEADING_CHARS)) return false;
  if (breakCount === 2 && nodes.length < 2) return false;
  // Lines that are each a single element are grouped as similar siblings.
  if (nodes.some(({ tag }) => tag !== TEXT_TAG)) return nodes.length > 1;
  return /\d/.test(getText(...run));
}
