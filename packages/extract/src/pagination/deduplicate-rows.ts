import type { Cell, Field } from '@trawl/reader/page-view';

interface RowWithCells {
  record: { cells: (Cell | null)[] };
}

type GetRowKey = (row: RowWithCells) => string | undefined;

const ID_FIELD = /^(?:id|sku|uuid|isbn)$|[ _.-]id$/i;
const RANK = /^#?(\d+)\.?$/;
const RELATIVE_TIME = /\b\d+ ?(?:s|m|sec|min|second|minute)s? ago\b/g;
/** Minimum ratio of distinct values for a key field. Below 1, because advertisements may lack or share the key. */
const MIN_DISTINCT_RATIO = 0.8;

/**
 * Creates a filter that removes rows seen in an earlier batch. Only rows with a unique link or id are deduplicated:
 * equal rows without a key, and duplicates within one batch, are kept.
 */
export function createDuplicateFilter<Row extends RowWithCells>(fields: Field[]): (batch: Row[]) => Row[] {
  const seenIdentities = new Set<string>();
  let getRowKey: GetRowKey | undefined;
  let rankFieldIndexes: number[] | undefined;
  return (batch) => {
    rankFieldIndexes ??= findRankFieldIndexes(fields, batch);
    getRowKey ??= batch.length > 1 ? selectRowKey(fields, batch) : undefined;
    const identities = batch.map((row) => {
      const rowKey = getRowKey?.(row);
      return rowKey && `${rowKey} ${getStableText(row, rankFieldIndexes)}`;
    });
    const newRows = batch.filter((_, index) => !seenIdentities.has(identities[index] ?? ''));
    for (const identity of identities) if (identity) seenIdentities.add(identity);
    return newRows;
  };
}

/** Finds fields that number the rows consecutively. Their value changes when a row moves to the next page. */
function findRankFieldIndexes(fields: Field[], batch: RowWithCells[]): number[] {
  return [...fields.keys()].filter((fieldIndex) => {
    const parseRank = (row: RowWithCells | undefined): number =>
      Number(RANK.exec(row?.record.cells[fieldIndex]?.text ?? '')?.[1]);
    return batch.length > 2 && batch.every((row, index) => parseRank(row) === parseRank(batch[0]) + index);
  });
}

/** Returns the row's text without ranks and relative times, which change between loads. */
function getStableText({ record }: RowWithCells, rankFieldIndexes: number[] = []): string {
  return record.cells
    .flatMap((cell, fieldIndex) =>
      cell?.text && cell.text !== cell.url && !rankFieldIndexes.includes(fieldIndex) ? cell.text : [],
    )
    .join('\t')
    .replace(RELATIVE_TIME, '');
}

/** Prefers an id field, then a URL path, then a full URL, whose query may contain only tracking parameters. */
function selectRowKey(fields: Field[], batch: RowWithCells[]): GetRowKey | undefined {
  const idGetters: GetRowKey[] = [];
  const pathGetters: GetRowKey[] = [];
  const urlGetters: GetRowKey[] = [];
  for (const [index, { name, key }] of fields.entries()) {
    if (ID_FIELD.test(name)) idGetters.push(({ record }) => record.cells[index]?.text);
    // Image fields have the lowest priority, because lazy images get their URL only after scrolling.
    const insertMethod = key.endsWith('@image') ? 'push' : 'unshift';
    pathGetters[insertMethod](({ record }) => record.cells[index]?.url?.replace(/[?#].*/, ''));
    urlGetters[insertMethod](({ record }) => record.cells[index]?.url);
  }
  return [...idGetters, ...pathGetters, ...urlGetters].find(
    (getKey) => new Set(batch.map(getKey).filter(Boolean)).size >= batch.length * MIN_DISTINCT_RATIO,
  );
}
