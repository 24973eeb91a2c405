import { isDocument } from '@trawl/reader/model/article';
import { unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageModel } from '@trawl/reader/model/page-model';
import { getPageText } from '@trawl/reader/model/page-text';
import { locateRecord } from '../evidence/find-evidence.ts';
import { findFirstIndex } from '../evidence/offsets.ts';
import { createValueSearch, type Scalar } from '../evidence/value-locator.ts';
import { tokenizeText } from '../evidence/words.ts';
import { splitName } from '../structured-data/property-names.ts';
import type { CoverageRequest, Omission } from './omission.ts';
import { statesCount, asksForEveryRow } from './requested-rows.ts';

/** An array that the model wrote, with the strings and numbers of each item. */
export interface RetypedList {
  path: string;
  items: Scalar[][];
}

/** A record set, or the lines of a document that have the same columns. Cells are separated by tabs. */
interface RowSource {
  setId?: string;
  rows: string[];
}

export const MIN_LIST_ITEMS = 3;
const MAX_SOURCES = 8;
/** The share of a list's items that its source contains, and of a range of rows that a copy of that range contains. */
const MIN_MATCHED_SHARE = 0.8;
/** One omitted row is usually a header, a total or an advertisement. */
const MIN_OMITTED_ROWS = 2;
const SAMPLE_ROWS = 30;

/**
 * Finds the `lists` that copy the start or most of a longer list of `page`, although `request` does not select those
 * rows. `shownText` is the page text in the model's context window.
 */
export function findListOmissions(
  lists: RetypedList[],
  page: PageModel,
  shownText: string,
  request: CoverageRequest,
): Omission[] {
  const searchPage = createValueSearch(lists.flatMap(({ items }) => items.flat()));
  const minRowCount = Math.min(...lists.map(({ items }) => items.length)) * MIN_MATCHED_SHARE;
  const matches = listRowSources(page, minRowCount).map((source) => {
    const locator = searchPage({ url: page.url, lang: page.lang, text: source.rows.join('\n'), links: [] });
    let length = 0;
    const rowEnds = source.rows.map((row) => (length += row.length + 1));
    const indexesByList = lists.map(({ items }) => {
      let offset = 0;
      const indexes = items.flatMap((values) => {
        const { anchor } = locateRecord(values, locator, offset);
        const index = anchor === undefined ? -1 : findFirstIndex(rowEnds, anchor + 1, (end) => end);
        offset = rowEnds[index] ?? offset;
        return index < 0 ? [] : index;
      });
      const distinctIndexes = [...new Set(indexes)].sort((a, b) => a - b);
      return distinctIndexes.length >= items.length * MIN_MATCHED_SHARE ? distinctIndexes : [];
    });
    const copiedIndexes = new Set(indexesByList.flat());
    return { source, indexesByList, omittedRows: source.rows.filter((_, index) => !copiedIndexes.has(index)) };
  });

  return lists.flatMap(({ path, items }, listIndex) => {
    const [match] = matches
      .filter(({ indexesByList }) => indexesByList[listIndex]?.length)
      .sort((a, b) => a.omittedRows.length - b.omittedRows.length);
    if (!match || statesCount(request.description, items.length)) return [];
    const { source, omittedRows, indexesByList } = match;
    const indexes = indexesByList[listIndex] ?? [];
    const copiedRows = indexes.map((index) => source.rows[index] ?? '');
    if (Math.min(omittedRows.length, source.rows.length - items.length) < MIN_OMITTED_ROWS) return [];
    if (isSelectedByWord(copiedRows, omittedRows, request)) return [];
    // The view of a long record set shows its first rows and its last row.
    const isPrefix = (indexes.at(-2) ?? 0) + 1 <= indexes.length / MIN_MATCHED_SHARE;
    const isTruncatedByView = isPrefix && endsWithView(copiedRows, omittedRows, shownText);
    const isShort = (isPrefix || indexes.length >= source.rows.length * MIN_MATCHED_SHARE) && asksForEveryRow(request);
    if (!isTruncatedByView && !isShort) return [];
    return { path, unit: 'rows', copiedCount: items.length, sourceCount: source.rows.length, setId: source.setId };
  });
}

function listRowSources({ recordSets, tree }: PageModel, minRowCount: number): RowSource[] {
  const sources: RowSource[] = recordSets
    .filter(({ records }) => records.length >= minRowCount)
    .slice(0, MAX_SOURCES)
    .map(({ id, records }) => ({
      setId: id,
      rows: records.map(({ cells }) => cells.flatMap((cell) => cell?.text || []).join('\t')),
    }));
  const elementTree = unpackTree(tree);
  if (!isDocument(elementTree)) return sources;
  // The shape of a line is the sequence of its numeric and text columns. Prose has no shape.
  const getShape = (line: string): string =>
    line
      .trim()
      .split(line.includes('\t') ? '\t' : / +/)
      .map((cell) => (/\d/.test(cell) ? '0' : 'a'))
      .join('')
      .replace(line.includes('\t') ? /^$/ : /a+/g, 'a');
  const linesByShape = Map.groupBy(getPageText(elementTree).split('\n'), getShape);
  const lineSources = [...linesByShape].filter(([shape, rows]) => shape.length > 1 && rows.length >= minRowCount);
  return [
    ...sources,
    ...lineSources
      .map(([, rows]) => ({ rows }))
      .sort((a, b) => b.rows.length - a.rows.length)
      .slice(0, MAX_SOURCES),
  ];
}

/** Returns true if a word of the request, such as a category, is in the copied rows and in few of the others. */
function isSelectedByWord(
  copiedRows: string[],
  omittedRows: string[],
  { description, propertyNames }: CoverageRequest,
): boolean {
  const [copied = [], omitted = []] = [copiedRows.slice(-SAMPLE_ROWS), omittedRows.slice(0, SAMPLE_ROWS)].map((rows) =>
    rows.map((row) => new Set(splitName(row))),
  );
  const getShare = (rows: Set<string>[], word: string): number =>
    rows.filter((row) => row.has(word)).length / rows.length;
  return [description, ...propertyNames]
    .flatMap(splitName)
    .some((word) => getShare(copied, word) >= 0.9 && getShare(omitted, word) <= 0.1);
}

/** Returns true if the copy ends where the model's view of the list ends. */
function endsWithView(copiedRows: string[], omittedRows: string[], shownText: string): boolean {
  const getKey = (text: string): string => ` ${tokenizeText(text).join(' ')} `;
  const shownKey = getKey(shownText);
  const isShown = (row: string): boolean =>
    row.split('\t', 3).every((cell) => getKey(cell).trim() === '' || shownKey.includes(getKey(cell)));
  const nextRows = omittedRows.slice(0, SAMPLE_ROWS);
  // The last row before a truncation may be incomplete, and the view may also show the list's last row.
  return copiedRows.slice(-2).some(isShown) && nextRows.filter(isShown).length <= Math.min(2, nextRows.length / 4);
}
