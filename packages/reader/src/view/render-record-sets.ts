import type { DomNode } from '../dom/dom-node.ts';
import type { PageRecordSets } from '../model/build-record-sets.ts';
import type { RecordModel } from '../model/page-model.ts';
import type { RecordSet } from '../page-view.ts';
import { getSimpleCellText } from '../records/cells.ts';
import { hasGapBetween } from '../records/record-sections.ts';
import { collectNonCellNodes, type GridRow } from '../records/table-grid.ts';
import type { Table } from '../records/tables.ts';
import { escapeCell, escapeText } from './notation.ts';
import type { PageRenderer, RenderContext } from './page-renderer.ts';
import { HEADING_PREFIX, joinRecordLines, removeRepeatedLinks, removeSpacerCells } from './record-lines.ts';
import {
  createRecordSetView,
  isLongSecondaryList,
  renderRecordSet,
  renderSetHeader,
  renderSetReference,
} from './record-set-view.ts';

/** Only this many top-ranked sets include an example value per field. */
const SETS_WITH_EXAMPLES = 3;

const MAX_REPEATED_CELL_CHARS = 60;

/** Renders each set and registers its text with `renderer` as the replacement for its nodes. */
export function renderRecordSets({ detected, stacked }: PageRecordSets, renderer: PageRenderer): RecordSet[] {
  let mainSet: RecordSet | undefined;
  const recordSets = detected.flatMap(({ source: { records, tables, placement }, model }, rank) => {
    const container = records[0]?.[0]?.parent;
    const context: RenderContext = {
      inRecord: true,
      inFold: container?.isInBoilerplate,
      isOffScreen: container?.isOffScreen,
      isRepeatRender: placement === 'overlapping',
    };
    const renderRow = createRowRenderer(renderer, context);
    const renderRecords = (): string[] =>
      tables.length > 0
        ? tables.flatMap((table) => renderTableRecords(table, renderRow))
        : records.map((nodes, index) => joinRecordLines(renderer.renderNodes(nodes, context), model?.records[index]));
    const set = model && createRecordSetView(model, renderRecords());
    if (set) set.sampled ||= placement === 'inline' && isLongSecondaryList(set, mainSet);
    if (rank === 0) mainSet = set;
    const examples = rank < SETS_WITH_EXAMPLES;
    if (tables.length > 0) prerenderTables(tables, set, renderer, renderRow, examples);
    else if (set && placement === 'overlapping') renderer.trailingLines.push(renderSetReference(set));
    else if (set) prerenderRecords(records, set, renderer, examples && set.fields.length > 1);
    return set ?? [];
  });
  const stackedSets = stacked.map((model) => createRecordSetView(model, model.records.map(renderPlainCells)));
  renderer.trailingLines.push(...stackedSets.map(renderSetReference));
  return [...recordSets, ...stackedSets];
}

function renderPlainCells({ cells }: RecordModel): string {
  return cells.map((cell) => escapeCell(escapeText(cell?.text ?? '')).replaceAll('\n', ' · ')).join(' | ');
}

function prerenderRecords(records: DomNode[][], set: RecordSet, renderer: PageRenderer, examples: boolean): void {
  records.forEach((nodes, index) => {
    const continuationMarker = hasGapBetween(records[index - 1], nodes) ? `[${set.id} continued]\n` : '';
    const openingMarker = index === 0 ? `${renderSetHeader(set, { examples })}\n` : continuationMarker;
    const closingMarker =
      index === records.length - 1 || hasGapBetween(nodes, records[index + 1]) ? `\n[/${set.id}]` : '';
    const fullText = `${openingMarker}${set.records[index]?.text}${closingMarker}`;
    const text = set.sampled ? (index === 0 ? renderRecordSet(set, { examples: true }) : '') : fullText;
    nodes.forEach((node, nodeIndex) => renderer.prerenderedTexts.set(node, nodeIndex === 0 ? text : ''));
  });
}

type RowRenderer = (row: GridRow, width: number) => string;

function createRowRenderer(renderer: PageRenderer, context: RenderContext): RowRenderer {
  const spanningCellTexts = new Map<DomNode, string>();
  function renderCell(cell: DomNode, row: DomNode): string {
    const simpleText = getSimpleCellText(cell);
    if (simpleText !== undefined) return simpleText;
    const cachedText = spanningCellTexts.get(cell);
    if (cachedText !== undefined && cell.parent !== row && cachedText.length > MAX_REPEATED_CELL_CHARS * 3)
      return '(as above)';
    const text =
      cachedText ??
      escapeCell(renderer.renderNodes([cell], context))
        .replace(HEADING_PREFIX, '')
        .replaceAll('\n', ' · ');
    if (cell.attributes) spanningCellTexts.set(cell, text);
    return text;
  }
  return ({ node, cells }, width) => {
    const texts = Array.from({ length: width }, (_, index) => {
      const cell = cells[index];
      if (!cell) return '';
      return cell === cells[index - 1] && cell.textLength > MAX_REPEATED_CELL_CHARS ? '(same)' : renderCell(cell, node);
    });
    return `${removeRepeatedLinks(texts.join(' | '))}${renderer.renderRowMarkers(node)}`;
  };
}

function renderTableRecords({ rows, grid, details }: Table, renderRow: RowRenderer): string[] {
  return rows.map((row) => {
    const detailRow = details.get(row);
    return renderRow(row, grid.width) + (detailRow ? `\n${renderRow(detailRow, 1)}` : '');
  });
}

function prerenderTables(
  tables: Table[],
  set: RecordSet | undefined,
  renderer: PageRenderer,
  renderRow: RowRenderer,
  examples: boolean,
): void {
  let recordIndex = 0;
  tables.forEach(({ node, continuation, grid, rows, details }, index) => {
    function renderNonRecordRow(row: GridRow): string {
      const text = renderRow(row, row.cells.every((cell) => cell === row.cells[0]) ? 1 : grid.width);
      if (!/[^ |]/.test(text)) return '';
      return set ? text : removeSpacerCells(text, grid.head.length + grid.body.length === 1);
    }
    const caption = renderer.renderNodes(
      node.children.filter(({ tag }) => tag === 'caption'),
      {},
    );
    // The field names duplicate the header row, so it is rendered only if it has links, controls or a title.
    const head = grid.head
      .map(renderNonRecordRow)
      .filter((text) => !set || index > 0 || /\[[BLST]\d/.test(text) || (grid.width > 1 && !text.includes(' | ')));
    const recordRows = new Set(rows);
    const detailRows = new Set(set ? details.values() : []);
    const bodyRows = grid.body.filter((row) => !detailRows.has(row));
    let body: string[];
    if (set?.sampled) {
      body = [
        index === 0 ? renderRecordSet(set, { examples: true }) : `(rows of ${set.id})`,
        ...bodyRows.filter((row) => !recordRows.has(row)).map(renderNonRecordRow),
      ];
    } else {
      body = bodyRows.map((row) =>
        set && recordRows.has(row) ? (set.records[recordIndex++]?.text ?? '') : renderNonRecordRow(row),
      );
      if (set && index === 0) body.unshift(renderSetHeader(set, { examples }));
      if (set && index === tables.length - 1) body.push(`[/${set.id}]`);
    }
    const text = [caption, ...head, ...body, renderer.renderNodes(collectNonCellNodes(node), {})]
      .filter(Boolean)
      .join('\n');
    renderer.prerenderedTexts.set(node, node.visibility ? `[collapsed]${text}[/collapsed]` : text);
    if (continuation) renderer.prerenderedTexts.set(continuation, '');
  });
}
