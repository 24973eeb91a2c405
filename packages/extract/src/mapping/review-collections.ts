import type { Warning } from '@trawl/contract/jobs';
import type { Collection, Collections, ResolvedArray } from './stored-rows.ts';

export interface CollectionReview {
  /** One line for each record set that may belong in an array of the result, but is in none. */
  unusedSetLines: string[];
  /** The job's warnings if the result is accepted. */
  warnings: Warning[];
}

/** Compares each array of a result with all collections that were stored for it. */
export function reviewCollections(arrays: ResolvedArray[], collections: Collections): CollectionReview {
  const usedSetIds = new Set(arrays.flatMap((array) => array.collections.map(({ set }) => set)));
  const review: CollectionReview = { unusedSetLines: [], warnings: [] };
  for (const { pointer: path, into, collections: usedCollections } of arrays) {
    const candidates = [...collections.values()].filter((collection) => collection.into === into);
    // Rows that the model retypes from a collected list are no more complete than that list.
    for (const { warnings = [] } of usedCollections.length > 0 ? usedCollections : candidates)
      review.warnings.push(...warnings.map((warning) => ({ ...warning, path })));
    if (usedCollections.length === 0) continue;

    const unusedSets = [
      ...findDistinctCollections(candidates, usedCollections).map(({ set, rows }) => ({
        id: set,
        rowCount: rows.length,
      })),
      ...usedCollections
        .flatMap(({ siblingSets = [] }) => siblingSets)
        .filter(({ id }) => !candidates.some(({ set }) => set === id)),
    ].filter(({ id }) => !usedSetIds.has(id));
    const rowCounts = new Map(unusedSets.map(({ id, rowCount }) => [id, rowCount]));
    for (const [id, rowCount] of rowCounts) review.unusedSetLines.push(`${id}: ${rowCount} rows for ${into}`);
    const rowCount = rowCounts.values().reduce((sum, count) => sum + count, 0);
    if (rowCount > 0)
      review.warnings.push({
        code: 'rows_unused',
        path,
        message: `${rowCount} rows with the same fields, in another list, were omitted.`,
      });
  }
  return review;
}

/** Returns the usable `candidates` that have a row which `usedCollections` lack. */
function findDistinctCollections(candidates: Collection[], usedCollections: Collection[]): Collection[] {
  const others = candidates.filter((collection) => !collection.error && !usedCollections.includes(collection));
  if (others.length === 0) return [];
  const usedValues = new Set(usedCollections.flatMap(({ rows }) => rows.map(({ value }) => JSON.stringify(value))));
  return others.filter(({ rows }) => rows.some(({ value }) => !usedValues.has(JSON.stringify(value))));
}
