import { type DomNode, sumBy, TEXT_TAG } from '../dom/dom-node.ts';
import type { IdRegistry } from '../ids.ts';
import { stackColumnGroups } from '../records/column-groups.ts';
import type { DetectedSet } from '../records/detected-set.ts';
import { countHiddenRows } from '../records/hidden-rows.ts';
import { createRecordSet } from '../records/record-set.ts';
import type { RecordSetModel } from './page-model.ts';

/** A longer record is a block of text with its own lines and headings, not a row. */
const MAX_ROW_CHARS = 700;

export interface PageRecordSets {
  /** Every detected set, with its model unless it is a plain or empty table. */
  detected: { source: DetectedSet; model: RecordSetModel | undefined }[];
  /** The alternative interpretation of each table that has side-by-side column groups. */
  stacked: RecordSetModel[];
}

export function buildRecordSets(sources: DetectedSet[], ids: IdRegistry): PageRecordSets {
  const getScrollOffset = createScrollOffsetReader();

  function buildModel(source: DetectedSet): RecordSetModel | undefined {
    const { kind, label, signature, columns, isThread, records, tables, placement } = source;
    if (placement === 'plain' || records.length === 0) return undefined;
    const model = createRecordSet({ kind, label, signature, columns, isThread, recordCount: records.length }, ids);
    model.nodeIndex = (tables[0]?.node ?? records[0]?.[0])?.index;
    model.records = model.records.map(({ cells }, index) => {
      const nodes = records[index] ?? [];
      const node = nodes.find(({ tag }) => tag !== TEXT_TAG && tag !== 'br');
      const nodeIndexes = nodes.map((member) => member.index);
      return { cells, nodeIndexes, backendNodeId: node?.backendNodeId, offset: node && getScrollOffset(node) };
    });
    const hiddenRowCount = placement === 'inline' ? countHiddenRows(records) : 0;
    if (hiddenRowCount > 0) model.hiddenRowCount = hiddenRowCount;
    return model;
  }

  const detected = sources.map((source) => ({ source, model: buildModel(source) }));
  const stacked = detected.flatMap(({ source: { tables }, model }) => {
    const [table] = tables;
    const headerCells = table?.grid.head.at(-1)?.cells ?? [];
    // A header cell that spans all columns also repeats, but is not a column group.
    if (!model || !table || headerCells[0] === headerCells.at(-1)) return [];
    return stackColumnGroups(model, table.headers, ids) ?? [];
  });
  return { detected, stacked };
}

/** Sets `rowNumber` on every table row and on the nodes of every short list record. */
export function assignRowNumbers(sources: DetectedSet[]): void {
  let rowCount = 0;
  for (const { records, tables, placement } of sources) {
    for (const { grid } of tables) for (const { node } of [...grid.head, ...grid.body]) node.rowNumber = ++rowCount;
    for (const nodes of tables.length === 0 && placement === 'inline' ? records : []) {
      if (sumBy(nodes, ({ textLength }) => textLength) > MAX_ROW_CHARS) continue;
      rowCount++;
      for (const node of nodes) node.rowNumber = rowCount;
    }
  }
}

/** Offsets are relative to the scroll container's content, or to the page, and so are stable in a virtualized list. */
function createScrollOffsetReader(): (node: DomNode) => number | undefined {
  const origins = new Map<DomNode, number>();
  function getScrollOrigin(node: DomNode | undefined): number {
    if (!node || node.tag === 'html') return 0;
    const isScrollContainer = node.style?.overflow === 'auto' || node.style?.overflow === 'scroll';
    const getMinTop = (top: number, child: DomNode): number => Math.min(top, child.box?.[1] ?? Infinity);
    const origin =
      origins.get(node) ??
      (isScrollContainer ? node.children.reduce(getMinTop, Infinity) : getScrollOrigin(node.parent));
    origins.set(node, origin);
    return Number.isFinite(origin) ? origin : 0;
  }
  return ({ box, parent }) => box && Math.round(box[1] - getScrollOrigin(parent));
}
