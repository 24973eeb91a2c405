import { hash } from 'node:crypto';
import type { Cell, Field, PageView, RecordSet } from '@trawl/reader/page-view';
import { createDuplicateFilter } from './deduplicate-rows.ts';
import { type IndexedRow, matchReturningRows } from './returning-rows.ts';
import {
  compareByOffset,
  countOverlappingRows,
  matchRowsAcrossSnapshots,
  hasGapBetween,
  startsWithRows,
} from './row-snapshots.ts';

/** One record of a list, with the URL of its page. */
export interface SourceRecord {
  url: string;
  /** Indexed like the list's `fields`, which later pages may extend. */
  cells: (Cell | null)[];
  /** True if the record was in the page view that was sent to the model. */
  isInitial?: boolean;
}

interface RecordSnapshot extends IndexedRow {
  record: SourceRecord;
}

/** `repeated_page`: the batch equals an earlier page. `rows_skipped`: a scroll jumped over unrendered rows. */
type MergeResult = 'rows_added' | 'unchanged' | 'repeated_page' | 'rows_skipped';

/** Accumulates the records of one list in order, without duplicates. */
export interface RecordAccumulator {
  readonly fields: Field[];
  readonly records: SourceRecord[];
  /** Total text length of `records`. */
  readonly charCount: number;
  /** Returns the ratio of the rows of `recordSet` that equal a recently collected row. */
  getRepeatedRatio(recordSet: RecordSet): number;
  /** Adds the records of another page. */
  addPage(view: Pick<PageView, 'url'>, recordSet: RecordSet, trigger?: 'click'): MergeResult;
  /** Merges a new snapshot of the same document, taken after a scroll or a "load more" click. */
  mergeSnapshot(view: Pick<PageView, 'url'>, recordSet: RecordSet, trigger: 'scroll' | 'click'): MergeResult;
}

const MAX_COMPARED_ROWS = 5000;

export function createRecordAccumulator(): RecordAccumulator {
  const fields: Field[] = [];
  const records: SourceRecord[] = [];
  const pageHashes = new Set<string>();
  const removeDuplicates = createDuplicateFilter<RecordSnapshot>(fields);
  let previousBatch: RecordSnapshot[] = [];
  /** The first snapshot of each row that the current page has rendered, in visual order. */
  let documentRows: RecordSnapshot[] = [];
  let charCount = 0;
  let hasGrownInPlace = false;

  function resolveFieldIndex(field: Field, recordSet: RecordSet): number {
    const keyIndex = fields.findIndex(({ key }) => key === field.key);
    if (keyIndex >= 0) return keyIndex;
    const sameNameIndex = fields.findIndex(({ name }) => name === field.name);
    if (sameNameIndex < 0) return fields.push(field) - 1;
    const isReplaced = !recordSet.fields.some(({ key }) => key === fields[sameNameIndex]?.key);
    return isReplaced ? sameNameIndex : fields.push({ ...field, name: `${field.name}_${fields.length + 1}` }) - 1;
  }

  function createSnapshots(url: string, recordSet: RecordSet): RecordSnapshot[] {
    const fieldIndexes = recordSet.fields.map((field) => resolveFieldIndex(field, recordSet));
    const hasSameOrder = fieldIndexes.every((fieldIndex, index) => fieldIndex === index);
    return recordSet.records.map((pageRecord) => {
      const cells = hasSameOrder
        ? pageRecord.cells
        : fields.map((_, index) => pageRecord.cells[fieldIndexes.indexOf(index)] ?? null);
      return {
        record: records.length === 0 ? { url, cells, isInitial: true } : { url, cells },
        text: getRowText(cells),
        backendNodeId: pageRecord.backendNodeId,
        offset: pageRecord.offset,
      };
    });
  }

  function appendRows(batch: RecordSnapshot[], newRows: RecordSnapshot[]): MergeResult {
    previousBatch = batch;
    for (const { record, text } of newRows) {
      records.push(record);
      charCount += text.length;
    }
    return newRows.length > 0 ? 'rows_added' : 'unchanged';
  }

  function addDocumentRows(rows: RecordSnapshot[]): void {
    for (const row of rows.toSorted(compareByOffset)) row.index = documentRows.push(row) - 1;
  }

  function isAlreadyCollected(batch: RecordSnapshot[]): boolean {
    const collectedTexts = new Set(records.map(({ cells }) => getRowText(cells)));
    return batch.every(({ text }) => collectedTexts.has(text));
  }

  /** Detects a click that only updated the existing rows, for example by expanding one or changing prices. */
  function isInPlaceUpdate(batch: RecordSnapshot[]): boolean {
    if (
      batch.length !== previousBatch.length ||
      batch.some(({ backendNodeId }, index) => backendNodeId !== previousBatch[index]?.backendNodeId)
    )
      return false;
    return fields.some((_, fieldIndex) => {
      const names = previousBatch.map(({ record }) => record.cells[fieldIndex]?.text ?? '');
      const isIdentifying =
        batch.length > 1 && new Set(names).size === names.length && names.every((name) => /\p{L}/u.test(name));
      return isIdentifying && batch.every(({ record }, index) => record.cells[fieldIndex]?.text === names[index]);
    });
  }

  function addBatch(batch: RecordSnapshot[], trigger?: 'click'): MergeResult {
    if (trigger && isInPlaceUpdate(batch)) return 'unchanged';
    // Query strings are excluded from the hash, because tracking parameters change on every load.
    const lines = batch.map(({ record, text }) => text + joinCellUrls(record.cells).replace(/\?\S*/g, ''));
    const pageHash = hash('sha1', lines.join('\n'));
    const isCumulative = startsWithRows(batch, previousBatch);
    if (pageHashes.has(pageHash)) return isCumulative ? 'unchanged' : 'repeated_page';
    // A list that grew in place may also link to its second page, as a fallback for clients without JavaScript.
    if (hasGrownInPlace && isAlreadyCollected(batch)) return 'repeated_page';
    hasGrownInPlace = false;
    pageHashes.add(pageHash);
    documentRows = [];
    addDocumentRows(batch);
    const knownRowCount =
      isCumulative && batch.length > previousBatch.length
        ? previousBatch.length
        : trigger
          ? countOverlappingRows(batch, previousBatch)
          : 0;
    return appendRows(batch, removeDuplicates(batch.slice(knownRowCount)));
  }

  return {
    fields,
    records,
    get charCount() {
      return charCount;
    },
    getRepeatedRatio({ records: pageRecords }) {
      const recentTexts = new Set(records.slice(-MAX_COMPARED_ROWS).map(({ cells }) => getRowText(cells)));
      return pageRecords.filter(({ cells }) => recentTexts.has(getRowText(cells))).length / pageRecords.length;
    },
    addPage: ({ url }, recordSet, trigger) => addBatch(createSnapshots(url, recordSet), trigger),
    mergeSnapshot({ url }, recordSet, trigger) {
      const batch = createSnapshots(url, recordSet);
      const matches = matchRowsAcrossSnapshots(batch, previousBatch, trigger);
      if (matches.size === 0 && trigger === 'click') return addBatch(batch, trigger);
      const hasKeptRows = matches.size === previousBatch.length;
      if (documentRows.length > previousBatch.length) matchReturningRows(batch, matches, documentRows);
      for (const [current, previous] of matches) {
        // Prefer the newer snapshot, in which lazy images have loaded.
        if (countFilledCells(current) >= countFilledCells(previous)) previous.record.cells = current.record.cells;
        current.record = previous.record;
        current.index = previous.index;
      }
      const newRows = batch.filter((snapshot) => !matches.has(snapshot));
      hasGrownInPlace ||= newRows.length > 0;
      if (matches.size === 0 && hasGapBetween(previousBatch, newRows)) return 'rows_skipped';
      addDocumentRows(newRows);
      // Virtualized lists reuse elements, so DOM order may differ from visual order.
      return appendRows(batch, hasKeptRows ? removeDuplicates(newRows) : newRows.toSorted(compareByOffset));
    },
  };
}

function countFilledCells({ record }: RecordSnapshot): number {
  return record.cells.filter(Boolean).length;
}

/** Returns the cell texts, excluding image cells whose text is their URL. */
export function getCellTexts(cells: (Cell | null)[]): string[] {
  return cells.flatMap((cell) => (cell?.text && cell.text !== cell.url ? cell.text : []));
}

function getRowText(cells: (Cell | null)[]): string {
  return getCellTexts(cells).join('\t') || joinCellUrls(cells);
}

function joinCellUrls(cells: (Cell | null)[]): string {
  return cells.flatMap((cell) => cell?.url ?? []).join(' ');
}
