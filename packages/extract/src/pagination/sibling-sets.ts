import { isPeripheral } from '@trawl/reader/dom/boilerplate';
import type { DomNode } from '@trawl/reader/dom/dom-node';
import type { RecordSet } from '@trawl/reader/page-view';
import { isRecommendationHeading } from '../mapping/outlier-rows.ts';
import { findLastRecordNode, type LocatedRecordSet } from './list-surroundings.ts';
import { getCellTexts } from './record-accumulator.ts';

/** With one field, any two lists of links have the same structure. */
const MIN_SHARED_FIELDS = 2;
const MIN_SHARED_FIELD_RATIO = 0.75;

/** Finds the other record sets of the page that have the fields of `set` and different rows. */
export function findSiblingSets({ view, set }: LocatedRecordSet): RecordSet[] {
  const fieldKeys = new Set(set.fields.map(({ key }) => key));
  const similarSets = view.recordSets.filter((other) => {
    const sharedCount = other.fields.filter(({ key }) => fieldKeys.has(key)).length;
    return (
      other.id !== set.id &&
      other.kind === set.kind &&
      !other.sourceTableId &&
      other.id !== set.sourceTableId &&
      sharedCount >= Math.max(MIN_SHARED_FIELDS, Math.max(fieldKeys.size, other.fields.length) * MIN_SHARED_FIELD_RATIO)
    );
  });
  if (similarSets.length === 0) return [];
  const nodeIndexes = new Set(set.records.flatMap((record) => record.nodeIndexes ?? []));
  const rowTexts = new Set(set.records.map(({ cells }) => getCellTexts(cells).join('\t')));
  return similarSets.filter((other) => {
    const node = findLastRecordNode({ view, set: other });
    return (
      other.records.some(({ cells }) => !rowTexts.has(getCellTexts(cells).join('\t'))) &&
      !isSupplementaryList(node, other.label) &&
      !node?.closest(({ index }) => nodeIndexes.has(index))
    );
  });
}

/** Returns true if the list that contains `recordNode` under `heading` is boilerplate or a list of recommendations. */
export function isSupplementaryList(recordNode: DomNode | undefined, heading: string): boolean {
  return isRecommendationHeading(heading) || (recordNode !== undefined && isPeripheral(recordNode));
}
