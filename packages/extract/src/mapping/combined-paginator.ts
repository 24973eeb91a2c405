import { hash } from 'node:crypto';
import type { Field } from '@trawl/reader/page-view';
import pMap from 'p-map';
import { findExceededLimit } from '../pagination/list-limits.ts';
import { findMatchingRecordSet } from '../pagination/match-record-set.ts';
import { createPaginator, type Paginator, type PaginatorOptions } from '../pagination/paginator.ts';
import { getCellTexts, type SourceRecord } from '../pagination/record-accumulator.ts';
import { findSiblingSets } from '../pagination/sibling-sets.ts';
import type { PaginationStatus } from '../pagination/status.ts';
import type { ListPart } from './list-parts.ts';

/** Concatenates the lists of several pages, tabs or options. Each record's first cell is the label of its part. */
export interface CombinedPaginator extends Paginator {
  /** The labels of the parts that have no rows. */
  readonly emptyLabels: string[];
  /** The labels of the parts that showed exactly the rows of an earlier part, and were omitted. */
  readonly repeatedLabels: string[];
}

interface CollectedPart extends Pick<Paginator, 'fields' | 'records' | 'pageCount'> {
  status: PaginationStatus;
}

const SOURCE_FIELD: Field = { name: 'source', key: '@source' };
const COMPLETE: PaginationStatus = { kind: 'complete', reason: { code: 'no_next_page' } };
const EMPTY_PART: CollectedPart = { fields: [], records: [], pageCount: 1, status: COMPLETE };
const LOAD_CONCURRENCY = 4;
/** Indicators of the other parts of the list, which `parts` already covers. */
const PART_INDICATORS = new Set(['other_years', 'other_tabs', 'letter_index']);

/** `options.start` and `options.set` identify the list in each part. Their own rows are included only as a part. */
export function createCombinedPaginator(parts: ListPart[], options: PaginatorOptions): CombinedPaginator {
  const { start, set, deadline, onProgress } = options;
  const fields = [
    SOURCE_FIELD,
    ...set.fields.map((field) => (field.name === SOURCE_FIELD.name ? { ...field, name: 'source_page' } : field)),
  ];
  const records: SourceRecord[] = [];
  const [emptyLabels, repeatedLabels]: [string[], string[]] = [[], []];
  const partHashes = new Set<string>();
  let [partCount, pageCount, charCount] = [0, 0, 0];
  let status = COMPLETE;

  async function collectPart(part: ListPart): Promise<CollectedPart> {
    const page = await part.open();
    const createFailure = (reason: PaginationStatus['reason']): CollectedPart => ({
      ...EMPTY_PART,
      status: { kind: 'truncated', reason, retryable: true },
    });
    if (page.kind === 'failed')
      return page.status === 404 || page.status === 410
        ? EMPTY_PART
        : createFailure({ code: 'load_failed', message: page.message });
    const partSet = findMatchingRecordSet(page.view, { view: start.view, set });
    const failedRequest = part.url === undefined ? page.failedRequest : undefined;
    if (!partSet || failedRequest) {
      await page.tab?.close();
      if (failedRequest) return createFailure({ code: 'request_failed', request: failedRequest });
      return page.isPartial ? createFailure({ code: 'partial_page' }) : EMPTY_PART;
    }
    const paginator = createPaginator({
      ...options,
      start: page,
      set: partSet,
      onStartTabChanged: undefined,
      onProgress: undefined,
    });
    const partStatus = (await paginator.collectRecords(Infinity)) ?? COMPLETE;
    await Promise.all([paginator.close(), page.tab?.close()]);
    return { fields: paginator.fields, records: paginator.records, pageCount: paginator.pageCount, status: partStatus };
  }

  function addPart({ label }: ListPart, part: CollectedPart): void {
    pageCount += part.pageCount;
    const isCovered =
      part.status.reason.code === 'no_next_page' && PART_INDICATORS.has(part.status.moreRowsIndicator?.code ?? '');
    if (status.kind === 'complete' && part.status.kind !== 'complete' && !isCovered) status = part.status;
    const text = part.records.map(({ cells }) => getCellTexts(cells).join('\t')).join('\n');
    const partHash = hash('sha1', text);
    if (part.records.length === 0) return void emptyLabels.push(label);
    if (partHashes.has(partHash)) return void repeatedLabels.push(label);
    partHashes.add(partHash);
    charCount += text.length;
    fields.push(...part.fields.filter(({ key }) => !fields.some((field) => field.key === key)));
    const fieldIndexes = fields.slice(1).map(({ key }) => part.fields.findIndex((field) => field.key === key));
    for (const record of part.records) {
      const cells = [{ text: label }, ...fieldIndexes.map((index) => record.cells[index] ?? null)];
      records.push({ ...record, cells });
    }
  }

  return {
    lang: start.view.lang,
    firstPageNumber: 1,
    fields,
    records,
    emptyLabels,
    repeatedLabels,
    siblingSets: findSiblingSets({ view: start.view, set }),
    get pageCount() {
      return pageCount;
    },
    async collectRecords(recordCount) {
      const batchSize = parts.every(({ url }) => url !== undefined) ? LOAD_CONCURRENCY : 1;
      while (partCount < parts.length) {
        if (records.length >= recordCount && status.kind === 'complete') return undefined;
        const reason = findExceededLimit(records.length, charCount, deadline);
        if (reason) return { kind: 'truncated', reason };
        const batch = await pMap(
          parts.slice(partCount, partCount + batchSize),
          async (part) => [part, await collectPart(part)] as const,
        );
        for (const [part, collected] of batch) {
          if (collected.status.kind === 'truncated') return collected.status;
          addPart(part, collected);
          partCount++;
        }
        onProgress?.(records.length, pageCount);
      }
      return status;
    },
    close: () => Promise.resolve(),
  };
}
