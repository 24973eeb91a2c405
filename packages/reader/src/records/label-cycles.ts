import { type DomNode, sumBy } from '../dom/dom-node.ts';
import type { TemplateCache } from '../template-cache.ts';
import { getRowLabel } from './labels.ts';

const MIN_RECORDS = 3;
const MIN_LABELLED_SHARE = 0.6;
/** Longer labelled rows are the turns of an interview or a transcript. */
const MAX_MEAN_ROW_CHARS = 300;
const SAMPLED_ROWS = 60;

/** The children of an element, with the label of each: "Price" for `Price: 5`, a `dt` or a two-cell table row. */
export interface LabelledRows {
  rows: DomNode[];
  labels: (string | undefined)[];
}

export function getLabelledRows(children: DomNode[]): LabelledRows {
  const rows = children.filter(({ hasContent, isBlock }) => hasContent && isBlock);
  let term: string | undefined;
  const labels = rows.map((row) => (term = row.tag === 'dd' ? term : getRowLabel(row)));
  return { rows, labels };
}

/**
 * Splits rows whose labels repeat (Name, Date, Name, Date) into one record per cycle, each with its title row if any.
 * `cached` describes the list on an earlier page; with it, one record suffices.
 */
export function findLabelCycles({ rows, labels }: LabelledRows, cached?: { hasTitleRow: boolean }): DomNode[][] {
  const startIndexes = findCycleStarts(labels);
  const [firstStart = 0] = startIndexes;
  const endIndex = labels.findLastIndex(Boolean) + 1;
  const labelledRows = rows.filter((_, index) => labels[index]);
  const textLength = sumBy(labelledRows, (row) => row.textLength);
  if (
    startIndexes.length < (cached ? 1 : MIN_RECORDS) ||
    startIndexes.some((index) => labels[index] !== labels[firstStart]) ||
    labelledRows.length < (endIndex - firstStart) * MIN_LABELLED_SHARE ||
    textLength > labelledRows.length * MAX_MEAN_ROW_CHARS
  )
    return [];
  const isAfterTitle = (index: number): boolean =>
    index > 0 && !labels[index - 1] && rows[index - 1]?.tag === rows[firstStart - 1]?.tag;
  const hasTitleRow = cached?.hasTitleRow ?? startIndexes.every(isAfterTitle);
  const boundaries = startIndexes.map((index) => (hasTitleRow && isAfterTitle(index) ? index - 1 : index));
  const records = boundaries.map((start, index) => rows.slice(start, boundaries[index + 1] ?? endIndex));
  // The last record has as many unlabelled trailing rows as the one before it, if their tags match.
  const previousEnd = boundaries.at(-1) ?? 0;
  const trailingRows = rows.slice(labels.slice(0, previousEnd).findLastIndex(Boolean) + 1, previousEnd);
  for (const [offset, { tag }] of records.length > 1 ? trailingRows.entries() : []) {
    const row = rows[endIndex + offset];
    if (row?.tag !== tag || row.isHeading) break;
    records.at(-1)?.push(row);
  }
  return records;
}

/** A cycle starts at the first label, and at each label that the current cycle already has. */
function findCycleStarts(labels: LabelledRows['labels']): number[] {
  const startIndexes: number[] = [];
  const seenLabels = new Set<string>();
  let previousLabel: string | undefined;
  labels.forEach((label, index) => {
    if (!label || label === previousLabel) return;
    if (seenLabels.has(label)) seenLabels.clear();
    if (seenLabels.size === 0) startIndexes.push(index);
    seenLabels.add((previousLabel = label));
  });
  return startIndexes;
}

/**
 * Returns the two-column tables whose labels are field names: those that repeat their labels, or share them with other
 * tables. Their labels are added to `cache`, so that a single such table is recognized on a later page.
 */
export function findLabelTables(elements: DomNode[], cache: TemplateCache['tableLabels']): Set<DomNode> {
  const candidates = elements.flatMap((table) => {
    const body = table.tag === 'table' ? table.children.find(({ tag }) => tag === 'tbody') : undefined;
    if (!body || table.isHidden) return [];
    const labelledRows = getLabelledRows(body.children.slice(0, SAMPLED_ROWS));
    const labels = labelledRows.labels.filter(Boolean);
    const hasColumnHeaders = [...table.children, ...body.children.slice(0, 2)].some(
      (row) => row.tag === 'thead' || row.children.filter(({ tag }) => tag === 'th').length > 1,
    );
    if (hasColumnHeaders || labels.length < Math.max(2, labelledRows.rows.length * MIN_LABELLED_SHARE)) return [];
    const key = `${URL.parse(table.frame.url)?.host} ${labels.slice(0, 2).join('|')}`;
    return labels[0] === labels[1] ? [] : { table, key, hasCycles: findLabelCycles(labelledRows).length > 0 };
  });
  for (const [key, tables] of Map.groupBy(candidates, (candidate) => candidate.key)) {
    if (tables.length >= MIN_RECORDS || tables.some(({ hasCycles }) => hasCycles)) cache.add(key);
  }
  return new Set(candidates.filter(({ key }) => cache.has(key)).map(({ table }) => table));
}
