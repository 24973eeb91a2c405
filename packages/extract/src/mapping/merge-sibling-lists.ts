import type { Field, PageView } from '@trawl/reader/page-view';
import type { LocatedRecordSet } from '../pagination/list-surroundings.ts';
import { findMatchingRecordSet } from '../pagination/match-record-set.ts';
import { findSiblingSets } from '../pagination/sibling-sets.ts';

const LIST_LABEL_FIELD: Field = { name: 'source_list', key: '@source_list' };

/**
 * Merges the lists of `view` that have the fields of `start.set` into the set that continues it, and returns their
 * labels. Lists that the start page has too are omitted, because the model can collect those by their own id.
 */
export function mergeSiblingLists(view: PageView, start: LocatedRecordSet): { view: PageView; labels: string[] } {
  const set = findMatchingRecordSet(view, start);
  const siblings = set ? findSiblingSets({ view, set }) : [];
  if (!set || siblings.length === 0) return { view, labels: [] };
  const startSiblings = findSiblingSets(start);
  // Of several start sets that are collected, only the first takes the additional lists.
  const getRank = ({ id }: { id: string }): number => start.view.recordSets.findIndex((other) => other.id === id);
  if (startSiblings.some((sibling) => getRank(sibling) < getRank(start.set))) return { view, labels: [] };
  const knownSets = startSiblings.map((sibling) => findMatchingRecordSet(view, { ...start, set: sibling }));
  const addedSets = siblings.filter((sibling) => !knownSets.includes(sibling));
  if (addedSets.length === 0) return { view, labels: [] };

  const sets = [set, ...addedSets];
  const fieldsByKey = Map.groupBy(
    sets.flatMap(({ fields }) => fields),
    ({ key }) => key,
  );
  const fields = [...fieldsByKey.values()].flatMap((group) => group.slice(0, 1));
  const records = sets
    .toSorted((a, b) => (a.nodeIndex ?? 0) - (b.nodeIndex ?? 0))
    .flatMap((member) => {
      const fieldIndexes = fields.map(({ key }) => member.fields.findIndex((field) => field.key === key));
      return member.records.map((record) => ({
        ...record,
        cells: [...fieldIndexes.map((index) => record.cells[index] ?? null), { text: member.label }],
      }));
    });
  const mergedSet = { ...set, fields: [...fields, LIST_LABEL_FIELD], records };
  const recordSets = view.recordSets.flatMap((other) =>
    other === set ? mergedSet : addedSets.includes(other) ? [] : other,
  );
  return { view: { ...view, recordSets }, labels: addedSets.map(({ label }) => label) };
}
