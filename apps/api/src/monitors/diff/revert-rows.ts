import type { Json, JsonObject } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import type { ChangedRow } from './moved-rows.ts';
import { type Located, locateMember, locateResult, moveEvidence, type Snapshot } from './snapshot.ts';
import { getProperty } from './values.ts';

/** Returns `snapshot` without the added `rows`, and with the removed ones at the end of their lists. */
export function revertRowChanges(snapshot: Snapshot, rows: ChangedRow[]): Snapshot {
  const root = locateResult(snapshot);
  const result = { ...(snapshot.result as JsonObject) };
  let { evidence } = snapshot;

  for (const [listName, listRows] of Map.groupBy(rows, (row) => row.listName)) {
    const { added = [], removed = [] } = Object.groupBy(listRows, ({ change }) => change.type);
    const addedPointers = new Set(added.map(({ pointer }) => pointer));
    const list = locateMember(root, listName, getProperty(result, listName));
    const keptRows: Located[] = [
      ...(list.value as Json[])
        .map((value, index) => locateMember(list, index, value))
        .filter(({ pointer }) => !addedPointers.has(pointer)),
      ...removed.map(({ value, pointer, change }) => ({
        ...locateResult({ result: value, evidence: change.evidence.previous }),
        pointer,
      })),
    ];
    result[listName] = keptRows.map(({ value }) => value);
    evidence = [
      ...evidence.filter(({ path }) => !path.startsWith(`${list.pointer}/`)),
      ...keptRows.flatMap((row, index) => moveEvidence(row, appendPointerKey(list.pointer, index))),
    ];
  }
  const valueIds = rows.map(({ change }) => change.value_id);
  return { ...snapshot, result, evidence, pending: { ...snapshot.pending, valueIds } };
}
