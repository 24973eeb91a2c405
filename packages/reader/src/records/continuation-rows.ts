import type { DomNode } from '../dom/dom-node.ts';

const MIN_RECORDS = 3;
const MIN_CONTINUED_SHARE = 0.8;

/** Groups table `rows` into records if most rows that start one are followed by rows with a single, indented value. */
export function groupContinuationRows(rows: DomNode[]): DomNode[][] {
  const records: DomNode[][] = [];
  for (const row of rows) {
    const cells = row.children.filter(({ tag }) => tag === 'td');
    const isContinuation = cells[0]?.hasContent === false && cells.filter(({ hasContent }) => hasContent).length === 1;
    if (isContinuation) records.at(-1)?.push(row);
    else if (row.hasContent) records.push([row]);
  }
  const continuedCount = records.filter((record) => record.length > 1).length;
  return continuedCount >= Math.max(MIN_RECORDS, records.length * MIN_CONTINUED_SHARE) ? records : [];
}
