import type { IdRegistry } from '../ids.ts';
import type { RecordSetModel } from '../model/page-model.ts';

/**
 * A table with periodic `headers` is either one list in side-by-side column groups, or tuples such as a match's teams.
 * Returns the first interpretation, with the column groups stacked vertically.
 */
export function stackColumnGroups(
  table: RecordSetModel,
  headers: string[],
  ids: IdRegistry,
): RecordSetModel | undefined {
  const isUsed = (index: number): boolean => headers[index] !== '' || table.records.some(({ cells }) => cells[index]);
  const usedColumns = [...headers.keys()].filter(isUsed);
  const names = usedColumns.map((index) => headers[index] ?? '');
  const hasPeriod = (period: number): boolean =>
    names.length % period === 0 && names.every((name, index) => name === names[index % period]);
  const width = names.findIndex((_, index) => index > 0 && hasPeriod(index));
  if (width < 0 || !names.some(Boolean)) return undefined;

  const columnGroups = Array.from({ length: usedColumns.length / width }, (_, group) =>
    usedColumns.slice(group * width, (group + 1) * width),
  );
  const records = columnGroups
    .flatMap((group) =>
      table.records.map(({ cells, nodeIndexes, backendNodeId }) => ({
        cells: group.map((index) => cells[index] ?? null),
        nodeIndexes,
        backendNodeId,
      })),
    )
    .filter(({ cells }) => cells.some(Boolean));
  return {
    id: ids.allocateId('R'),
    kind: 'table',
    label: `the halves of ${table.id} as one list`,
    signature: `${table.signature} halves`,
    nodeIndex: table.nodeIndex,
    sourceTableId: table.id,
    fields: table.fields.filter((_, index) => columnGroups[0]?.includes(index)),
    records,
  };
}
