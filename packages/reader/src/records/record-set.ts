import { TOTAL_LABEL_PATTERNS, TOTAL_QUALIFIER_WORDS } from '@trawl/lexicon/table-labels';
import { buildAlternation } from '@trawl/lexicon/terms';
import { sumBy } from '../dom/dom-node.ts';
import type { IdRegistry } from '../ids.ts';
import type { Cell, RecordSetModel } from '../model/page-model.ts';

const TOTAL_LABEL = new RegExp(String.raw`^${buildAlternation(TOTAL_LABEL_PATTERNS)}(?: \([^()]*\))? ?:?$`, 'i');
const QUALIFIED_TOTAL = new RegExp(`^${buildAlternation(TOTAL_QUALIFIER_WORDS)}`, 'i');

export interface Column {
  key: string;
  /** Not yet unique in its set. */
  name: string;
  cells: (Cell | null)[];
}

export interface RecordSetSource extends Pick<RecordSetModel, 'kind' | 'label' | 'signature' | 'isThread'> {
  columns: Column[];
  recordCount: number;
}

export function createRecordSet({ columns, recordCount, ...set }: RecordSetSource, ids: IdRegistry): RecordSetModel {
  const names = deduplicateNames(
    columns.map(({ name }) =>
      name
        .replace(/[\s|[\]]+/g, ' ')
        .trim()
        .slice(0, 80)
        .toWellFormed(),
    ),
  );
  const keys = deduplicateNames(columns.map(({ key }) => key));
  const records = Array.from({ length: recordCount }, (_, index) => ({
    cells: columns.map(({ cells }) => cells[index] ?? null),
  }));
  const fields = names.map((name, index) => ({ name, key: keys[index] ?? name }));
  return { id: ids.allocateId('R'), ...set, fields, records };
}

function deduplicateNames(names: string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    let uniqueName = name;
    while (counts.has(uniqueName)) {
      counts.set(name, (counts.get(name) ?? 0) + 1);
      uniqueName = `${name}_${counts.get(name)}`;
    }
    counts.set(uniqueName, 1);
    return uniqueName;
  });
}

/** Returns true if `text` is the label of a total or subtotal row. */
export function isTotalLabel(text = ''): boolean {
  return TOTAL_LABEL.test(text);
}

/** Returns true for a label such as "Subtotal", which unlike "Total" cannot be the name of a category. */
export function isQualifiedTotalLabel(text = ''): boolean {
  return isTotalLabel(text) && QUALIFIED_TOTAL.test(text);
}

/** Returns true if most of the text is in columns that at least 40% of the records fill. */
export function isDense(columns: Column[], recordCount: number): boolean {
  const weights = columns.map(({ cells }) => ({
    filledCount: cells.filter(Boolean).length,
    size: sumBy(cells, (cell) => (cell && cell.text !== cell.url ? cell.text.length : Number(cell !== null))),
  }));
  const commonColumns = weights.filter(({ filledCount }) => filledCount >= Math.max(2, recordCount * 0.4));
  return sumBy(commonColumns, ({ size }) => size) >= sumBy(weights, ({ size }) => size) * (recordCount > 2 ? 0.6 : 0.8);
}
