import type { Field } from '@trawl/reader/page-view';
import { getCellTexts } from '../pagination/record-accumulator.ts';
import type { ConvertedRow } from './assemble-row.ts';
import type { OutputColumn } from './compile-mapping.ts';
import type { Row } from './stored-rows.ts';

const MIN_DUPLICATED_ROWS = 3;

/**
 * Counts the rows in runs that repeat earlier rows in the same order, as when a page renders a list in two layouts.
 * `rows[i]` is assembled from `convertedRows[i]`.
 */
export function countRepeatedRows(rows: Row[], convertedRows: ConvertedRow[], fields: Field[]): number {
  // Each copy may have another heading. The record's other texts distinguish rows whose mapped values are equal.
  const idsByKey = new Map<string, number>();
  const ids = convertedRows.map(({ record }, index) => {
    const ownCells = record.cells.filter((_, fieldIndex) => !fields[fieldIndex]?.key.startsWith('@'));
    const key = JSON.stringify([rows[index]?.value, getCellTexts(ownCells)]);
    if (!idsByKey.has(key)) idsByKey.set(key, index);
    return idsByKey.get(key) ?? index;
  });
  if (idsByKey.size === ids.length) return 0;
  const half = ids.length / 2;
  const isDoubled =
    half >= MIN_DUPLICATED_ROWS && ids[0] !== ids[1] && ids.every((id, index) => id === ids[index % half]);
  return isDoubled ? half : countRowsInRepeatedRuns(ids);
}

/** In data with few distinct rows, runs repeat by coincidence, but their rows then mostly occur outside the run. */
function countRowsInRepeatedRuns(ids: number[]): number {
  const occurrences = Map.groupBy(ids, (id) => id);
  const getRun = (start: number): number[] => ids.slice(start, start + MIN_DUPLICATED_ROWS);
  const repeatedIndexes = new Set<number>();
  for (const [firstStart = 0, ...laterStarts] of Map.groupBy(ids.keys(), (start) => getRun(start).join()).values()) {
    const run = getRun(firstStart);
    const isCopy = run.every((id) => (occurrences.get(id)?.length ?? 0) < 2 * (laterStarts.length + 1));
    if (!isCopy || new Set(run).size < MIN_DUPLICATED_ROWS) continue;
    for (const start of laterStarts) for (const offset of run.keys()) repeatedIndexes.add(start + offset);
  }
  return repeatedIndexes.size;
}

/** Keeps the first of rows with equal `outputs`. A column that is not yet converted is compared by the row's record. */
export function removeDuplicateRows(convertedRows: ConvertedRow[], outputs: OutputColumn[]): ConvertedRow[] {
  const rowsByKey = Map.groupBy(convertedRows, ({ record, cells }) =>
    JSON.stringify(
      outputs.map((output) => {
        const cell = cells.get(output);
        if (!cell) return record.cells.map((recordCell) => recordCell?.url ?? recordCell?.text);
        return cell.conversion.kind === 'value' ? cell.conversion.value : cell.source.cell?.text;
      }),
    ),
  );
  return [...rowsByKey.values()].flatMap((group) => group.slice(0, 1));
}
