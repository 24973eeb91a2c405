import { PAGE_PATTERNS } from '@trawl/lexicon/pagination';
import {
  COUNT_PREFIX_PATTERNS,
  COUNT_SUFFIX_PATTERNS,
  OF_TOTAL_PATTERNS,
  RESULT_WORDS,
} from '@trawl/lexicon/result-counts';
import { buildAlternation } from '@trawl/lexicon/terms';
import type { DomNode } from '@trawl/reader/dom/dom-node';
import { getPageText } from '@trawl/reader/model/page-text';
import { findLastRecordNode, getElementTree } from './list-surroundings.ts';
import type { PagePosition } from './page-position.ts';

/** A size of the list that its page states. */
export interface StatedTotal {
  /** The text or attribute that states `total`. */
  text: string;
  unit: 'rows' | 'pages';
  total: number;
}

const OF = buildAlternation(OF_TOTAL_PATTERNS);
const PAGE = buildAlternation(PAGE_PATTERNS);
const COUNT = String.raw`(\d{1,3}(?:[,.\u00a0 ]\d{3})+|\d+)`;
const RANGE_OF_TOTAL = new RegExp(
  String.raw`(?:(?<![\d.,])${COUNT} ?(?:[-–—~]|to|bis|à|a) ?|showing )${COUNT}(?: \p{L}+)? (?:${OF}|/) (?:about )?${COUNT}`,
  'giu',
);
const COUNT_OF_TOTAL = new RegExp(String.raw`(?<![\d.,])${COUNT} ${OF} ${COUNT} \p{L}+`, 'giu');
const RESULT_COUNT = new RegExp(
  String.raw`(?:^|\t)${buildAlternation(COUNT_PREFIX_PATTERNS)}?${COUNT} ?${buildAlternation(RESULT_WORDS)}` +
    String.raw`(?: ${buildAlternation(COUNT_SUFFIX_PATTERNS)})?(?=$|\t)`,
  'gim',
);
const PAGE_OF_TOTAL = new RegExp(String.raw`${PAGE} (\d+) ?(?:${OF}|/) ?${COUNT}`, 'gi');
/** With fewer rows, a rating such as "4 out of 5 stars" would match the row count. */
const MIN_COUNTED_ROWS = 6;

/** Finds texts such as "1-20 of 300", "300 results" or "page 1 of 15", and ARIA counts, that describe the list. */
export function findStatedTotals(position: PagePosition): StatedTotal[] {
  const { view, set, pageNumber, rowCount } = position;
  const pageText = getPageText(getElementTree(view), { includeBoilerplate: true });
  const findTotals = (
    pattern: RegExp,
    unit: StatedTotal['unit'],
    describesList: (...counts: number[]) => boolean,
  ): StatedTotal[] =>
    [...pageText.matchAll(pattern)].flatMap(([text, ...groups]) => {
      const counts = groups.map(parseCount);
      return describesList(...counts) ? { text: text.trim(), unit, total: counts.at(-1) ?? 0 } : [];
    });
  // Excludes counts of other things, such as comments. The 20% tolerance allows for advertisements among the rows.
  const isNearRowCount = (count: number): boolean =>
    [rowCount, set.records.length].some((actual) => Math.abs(count - actual) <= actual / 5);
  // Several distinct result counts belong to individual rows or to a category menu.
  const resultCounts = new Set(pageText.matchAll(RESULT_COUNT).map(([, total]) => total));
  const isListTotal = resultCounts.size === 1 && set.id === view.recordSets[0]?.id;
  // A table in a PDF or DOCX file has no element, and already contains the rows of all pages.
  const isDocumentTable = set.kind === 'table' && set.nodeIndex === undefined && !set.sourceTableId;
  return [
    ...findTotals(
      RANGE_OF_TOTAL,
      'rows',
      (first, last, total) =>
        last <= total && (isNearRowCount(last) || (first > 1 && isNearRowCount(last - first + 1))),
    ),
    ...findTotals(COUNT_OF_TOTAL, 'rows', (count) => count === rowCount && count >= MIN_COUNTED_ROWS),
    ...findTotals(RESULT_COUNT, 'rows', () => isListTotal),
    ...findTotals(PAGE_OF_TOTAL, 'pages', (current) => !isDocumentTable && current === pageNumber),
    ...findAriaTotals(position),
  ];
}

function findAriaTotals(position: PagePosition): StatedTotal[] {
  const recordNode = findLastRecordNode(position);
  return ['aria-setsize', 'aria-rowcount'].flatMap((name) => {
    const owner = recordNode?.closest((node) => node.getAttribute(name) !== undefined);
    const count = Number(owner?.getAttribute(name));
    // A count of -1 means that the size is unknown.
    if (!owner || !(count > 0)) return [];
    const otherRowCount = name === 'aria-rowcount' ? Math.max(0, countRows(owner) - position.set.records.length) : 0;
    return { text: `${name}=${count}`, unit: 'rows' as const, total: count - otherRowCount };
  });
}

/** Counts the rendered rows of `grid`, including headers. Pinned columns split one row over several elements. */
function countRows(grid: DomNode): number {
  const rowKeys = new Set<DomNode | string>();
  grid.findDescendant((node) => {
    if ((node.tag === 'tr' || node.role === 'row') && node.hasContent)
      rowKeys.add(node.getAttribute('aria-rowindex') ?? node);
    return false;
  });
  return rowKeys.size;
}

function parseCount(text = ''): number {
  return Number(text.replace(/\D/g, ''));
}
