import { type DomNode, sumBy } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';
import type { ListTemplate, TemplateCache, TableTemplate } from '../template-cache.ts';
import { createSlot } from './align-slots.ts';
import { createCell } from './cells.ts';
import { buildColumns } from './columns.ts';
import { addGroupColumn, fillDownFirstColumn, findGroupLabels } from './group-labels.ts';
import { findHeadlines, buildHeadlineColumns } from './headlines.ts';
import type { RepeatedGroup } from './record-candidates.ts';
import { findParentSections, getSectionTitles, addSectionColumn } from './record-sections.ts';
import { type Column, isDense, type RecordSetSource } from './record-set.ts';
import { hashText, getSelectorPath, getSimpleSelector, getSignature } from './similarity.ts';
import { isFullWidthRow } from './table-grid.ts';
import { type Table, buildTableColumns } from './tables.ts';

/** Looping carousels clone their first and last slides. */
const CLONED_SLIDE = /(?:slick-|owl-item )cloned|slide-{1,2}(?:clone|duplicate)(?![\w-])/;

const MIN_UNIFORM_RECORDS = 10;
const MAX_UNIFORM_RECORD_CHARS = 1000;

/** A list or table with aligned fields, before it gets an id. */
export interface DetectedSet extends Omit<RecordSetSource, 'recordCount'> {
  records: DomNode[][];
  /** Tables with the same header form one set. Empty for a list. */
  tables: Table[];
  /**
   * An `inline` set owns its nodes; an `overlapping` set reuses nodes of other sets or of the surrounding text.
   * A `plain` table is too small to get an id.
   */
  placement: 'inline' | 'overlapping' | 'plain';
  /** Adds the set's template to the cache. Undefined if it is already cached. */
  cacheTemplate?: () => void;
}

/** Builds a set from a repeated group. Returns undefined if the records share too few fields. */
export function buildListSet(
  { records: allRecords, selectorPath, cachedTemplate, wrapper, leadingKeys = [] }: RepeatedGroup,
  { lists }: TemplateCache,
  headings: DomNode[],
): DetectedSet | undefined {
  const records = allRecords.filter(([node]) => !CLONED_SLIDE.test(node?.classAndId ?? ''));
  if (records.length === 0) return undefined;
  // A run of inline nodes includes its line breaks and separators, which are rendered but are not fields.
  const fieldNodes = records.map((nodes) => (nodes.length > 1 ? nodes.filter(({ hasContent }) => hasContent) : nodes));
  const longest = fieldNodes.reduce((a, b) => (b.length > a.length ? b : a));
  const elementSignatures = (wrapper ? [wrapper] : longest).map(getSignature);
  const list: ListTemplate = cachedTemplate ?? {
    signature: createSignature(`${selectorPath} ${elementSignatures.slice(0, 1).map(getSimpleSelector).join()}`),
    elementSignatures,
    leadingKeys,
    rootSlot: createSlot(''),
  };
  let columns = buildColumns(fieldNodes, list.rootSlot);
  if (!cachedTemplate && !isDense(columns, records.length) && isUniformList(records)) {
    list.rootSlot = createSlot('');
    columns = buildColumns(fieldNodes, list.rootSlot, { mergesSparseFields: true });
  }
  if (columns.length === 0 || (!cachedTemplate && !isDense(columns, records.length))) return undefined;
  const titles = getSectionTitles(records, headings);
  return {
    kind: columns.length > 1 ? 'cards' : 'list',
    label: titles[0] ?? '',
    signature: list.signature,
    columns: addGroupColumn(
      addSectionColumn(columns, titles, list),
      findGroupLabels(records, titles, list) ?? findParentSections(records, headings, list),
    ),
    isThread: longest.some((node) =>
      /comment|repl(y|ies)|message|answer/i.test(`${node.classAndId} ${node.parent?.classAndId}`),
    ),
    records,
    tables: [],
    placement: 'inline',
    cacheTemplate: cachedTemplate
      ? undefined
      : () => lists.set(selectorPath, [...(lists.get(selectorPath) ?? []), list]),
  };
}

/** At least `MIN_UNIFORM_RECORDS` short siblings with one class are records even if their contents vary. */
function isUniformList(records: DomNode[][]): boolean {
  const nodes = records.flat();
  const [first] = nodes;
  return (
    first !== undefined &&
    records.length >= MIN_UNIFORM_RECORDS * new Set(nodes.map(({ parent }) => parent)).size &&
    (first.tag === 'article' || getSignature(first).classes.length > 0) &&
    sumBy(nodes, ({ textLength }) => textLength) <= records.length * MAX_UNIFORM_RECORD_CHARS
  );
}

export function buildTableSet(tables: Table[], templates: TemplateCache, headings: DomNode[]): DetectedSet {
  const [{ node, headers }] = tables as [Table];
  const rows = tables.flatMap((table) => table.rows);
  const cacheKey = headers.some(Boolean) ? headers.join('|') : `${getSelectorPath(node)} ${headers.length}`;
  const cachedTemplate = templates.tables.get(cacheKey);
  const template: TableTemplate = cachedTemplate ?? { slotsByColumn: new Map() };
  const tableNodes = tables.map((table) => [table.node]);
  const titles = getSectionTitles(tableNodes, headings);
  const labels = tables.map(
    (table, index) => getText(...table.node.children.filter(({ tag }) => tag === 'caption')) || titles[index] || '',
  );
  const sections = tables.flatMap((table, index) => getRowSections(table, labels[index] ?? ''));
  const groupLabels =
    findGroupLabels(tableNodes, labels, template) ?? findParentSections(tableNodes, headings, template);
  const columns = [...buildTableColumns(headers, rows, template.slotsByColumn), ...buildDetailColumns(tables)];
  return {
    kind: 'table',
    label: labels[0] ?? '',
    signature: createSignature(cacheKey),
    columns: addGroupColumn(
      addSectionColumn(columns, sections, template),
      groupLabels
        ? tables.flatMap((table, index) => table.rows.map(() => groupLabels[index] ?? null))
        : fillDownFirstColumn(columns, template),
    ),
    records: rows.map((row) => [row.node]),
    tables,
    placement: 'inline',
    cacheTemplate: cachedTemplate ? undefined : () => templates.tables.set(cacheKey, template),
  };
}

/** Returns for each record the preceding full-width title row, or `label` if there is none. */
function getRowSections({ grid, rows, details }: Table, label: string): string[] {
  const sections: string[] = [];
  let section = label;
  for (const row of grid.body) {
    if (row === rows[sections.length]) sections.push(section);
    else if (details.size === 0 && isFullWidthRow(row, grid.width) && row.node.textLength < 100)
      section = getText(row.node);
  }
  return sections;
}

function buildDetailColumns(tables: Table[]): Column[] {
  if (tables.every(({ details }) => details.size === 0)) return [];
  const cells = tables.flatMap(({ rows, details }) =>
    rows.map((row) =>
      createCell(
        details
          .get(row)
          ?.cells.slice(0, 1)
          .flatMap((cell) => cell ?? []) ?? [],
      ),
    ),
  );
  return [{ key: '@details', name: 'details', cells }];
}

export function buildHeadlineSet(headings: DomNode[], main: DetectedSet | undefined): DetectedSet | undefined {
  const headlines = findHeadlines(headings, main?.records ?? []);
  if (headlines.length === 0) return undefined;
  const records = headlines.map(({ card }) => [card]);
  const columns = addSectionColumn(buildHeadlineColumns(headlines), getSectionTitles(records, headings));
  return {
    kind: 'cards',
    label: 'every linked headline',
    signature: 'headlines',
    columns,
    records,
    tables: [],
    placement: 'overlapping',
  };
}

function createSignature(key: string): string {
  return hashText(key).toString(36);
}
