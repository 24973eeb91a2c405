import type { PageRecord, PageView, RecordSet } from '@trawl/reader/page-view';
import type { LocatedRecordSet } from './list-surroundings.ts';
import { compareByOffset } from './row-snapshots.ts';

/** Finds the record set in `view` that continues the list `previous.set`. */
export function findMatchingRecordSet(view: PageView, previous: LocatedRecordSet): RecordSet | undefined {
  const { signature, label } = previous.set;
  const filterBySignature = (page: PageView): RecordSet[] =>
    page.recordSets.filter((set) => set.signature === signature);
  const candidates = filterBySignature(view);
  const sameLabelSets = candidates.filter((set) => set.label === label);
  if (sameLabelSets.length === 1) return sameLabelSets[0];
  const previousIndex = filterBySignature(previous.view).findIndex(({ id }) => id === previous.set.id);
  // A later page may use a different template, and so have a different signature.
  return candidates[previousIndex] ?? candidates[0] ?? findNewSimilarSets(view, previous)[0];
}

/**
 * Returns `set` plus the batches that were appended in separate containers since `initialView`.
 * Sets with a different heading, such as recommendations, are excluded.
 */
export function mergeAppendedBatches({ view, set }: LocatedRecordSet, initialView: PageView): RecordSet {
  const batches = findNewSimilarSets(view, { view: initialView, set }).filter(
    (other) =>
      other !== set &&
      (other.label === '' || other.label === set.label || set.records.some(({ text }) => text.includes(other.label))),
  );
  if (batches.length === 0) return set;
  const addedRecords = batches.flatMap(({ fields, records }) => {
    const fieldIndexes = set.fields.map(({ key }) => fields.findIndex((field) => field.key === key));
    return records.map((record) => ({
      ...record,
      cells: fieldIndexes.map((fieldIndex) => record.cells[fieldIndex] ?? null),
    }));
  });
  return { ...set, records: [...set.records, ...addedRecords.sort(compareByOffset)] };
}

/** Finds sets that share more than half of `fields` and whose signature is absent from `previousView`. */
function findNewSimilarSets(
  view: PageView,
  { view: previousView, set: { kind, fields } }: LocatedRecordSet,
): RecordSet[] {
  const knownSignatures = new Set(previousView.recordSets.map((set) => set.signature));
  return view.recordSets.filter((set) => {
    const sharedFields = fields.filter((field) => set.fields.some(({ key }) => key === field.key));
    return (
      set.kind === kind && !knownSignatures.has(set.signature) && sharedFields.length > Math.max(1, fields.length / 2)
    );
  });
}

/** Returns the record with the largest offset among those that are DOM elements. */
export function findLastElementRecord(records: PageRecord[]): PageRecord | undefined {
  return records
    .filter(({ backendNodeId }) => backendNodeId !== undefined)
    .sort(compareByOffset)
    .at(-1);
}

/** Returns the last record of the main rendered list, which can grow while the page's JSON-LD stays the same. */
export function findLastRenderedRecord({ recordSets }: PageView): PageRecord | undefined {
  return findLastElementRecord(recordSets.find((set) => set.kind !== 'json')?.records ?? []);
}
