import { sumBy } from '../dom/dom-node.ts';
import type { Cell } from '../model/page-model.ts';
import { parseAmount } from '../records/footer-rows.ts';
import { isQualifiedTotalLabel, isTotalLabel } from '../records/record-set.ts';

type Row = (Cell | null)[];

/** With fewer rows, a sum is too likely to be a coincidence. */
const MIN_SUMMED_ROWS = 3;
const SUM_TOLERANCE = 0.005;

/**
 * Returns `table` without its subtotals and trailing totals, followed by a table of those rows if there are any.
 * The second table has other field names, so that it is not reported as another part of the list.
 */
export function splitTotalRows<Table extends { header: string[]; rows: Row[] }>(table: Table): Table[] {
  const getLabel = (row: Row): string | undefined => row.find(Boolean)?.text;
  const lastUnlabelledIndex = table.rows.findLastIndex((row) => !isTotalLabel(getLabel(row)));
  const lastRecordIndex = lastUnlabelledIndex - Number(isSumRow(table.rows, lastUnlabelledIndex));
  const { records = [], totals = [] } = Object.groupBy(table.rows, (row, index) =>
    index > lastRecordIndex || isQualifiedTotalLabel(getLabel(row)) ? 'totals' : 'records',
  );
  if (records.length === 0 || totals.length === 0) return [table];
  const width = totals.reduce((maxLength, row) => Math.max(maxLength, row.length), 0);
  const header = Array.from({ length: width }, (_, index) =>
    totals.some((row) => row[index]) ? `totals / ${table.header[index] || `column ${index + 1}`}` : '',
  );
  return [
    { ...table, rows: records },
    { ...table, header, rows: totals },
  ];
}

/** Returns true if the row at `rowIndex` has no label, or one such as "Total due", and only sums of the rows above. */
function isSumRow(rows: Row[], rowIndex: number): boolean {
  const row = rows[rowIndex] ?? [];
  const getAmount = (cell: Cell | null | undefined): number =>
    typeof cell?.value === 'number' ? cell.value : parseAmount(cell?.text);
  const label = row.find((cell) => cell && Number.isNaN(getAmount(cell)))?.text;
  const labelColumn = rows[0]?.findIndex(Boolean) ?? 0;
  if (rowIndex < MIN_SUMMED_ROWS || (label ? !isTotalLabel(label.split(' ')[0]) : row[labelColumn])) return false;
  const rowsAbove = rows.slice(0, rowIndex);
  const columnIndexes = [...row.keys()].filter((index) => getAmount(row[index]));
  const isSum = (index: number): boolean =>
    Math.abs(sumBy(rowsAbove, (cells) => getAmount(cells[index]) || 0) - getAmount(row[index])) < SUM_TOLERANCE;
  return columnIndexes.length > 0 && columnIndexes.every(isSum);
}
