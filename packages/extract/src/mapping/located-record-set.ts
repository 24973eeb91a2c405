import { TEXT_TAG } from '@trawl/reader/dom/dom-node';
import type { RecordModel } from '@trawl/reader/model/page-model';
import type { Cell, Field, PageRecord, PageView, RecordSet } from '@trawl/reader/page-view';
import { indexPage } from '../locators/build-page-index.ts';
import type { Column, ListLocator, LocatedRow } from '../locators/list-locator.ts';
import { getNodeUrl } from '../locators/node-text.ts';
import { findOmittedSetTexts, findOmittedTexts } from '../locators/omitted-records.ts';
import { getPageScope, listScopeNodes, type Scope } from '../locators/page-index.ts';
import { readTreeRows } from '../locators/read-rows.ts';
import { assignMembers } from '../locators/record-members.ts';
import {
  findLocatedSet,
  hasLocatedFields,
  readRecordSetRows,
  type RecordSetLocator,
} from '../locators/record-set-locator.ts';
import { getCellTexts } from '../pagination/record-accumulator.ts';
import { SPONSORED_LABEL } from '../pagination/unseen-rows.ts';
import { parseLocale } from '../values/locale.ts';
import { createLocatedCell, createMembersCell } from './nested-arrays.ts';

/** A view in which the rows of a list locator are an ordinary record set, with one field per column. */
export interface LocatedView {
  view: PageView;
  /** Undefined if the page has no such rows. */
  set: RecordSet | undefined;
  /** See `LocatedList`. */
  omittedTexts: string[];
}

type ColumnFormat = Pick<Column<unknown>, 'name' | 'isArray'>;

const LOCATED_SET_ID = 'examples';
const LINK_FIELD_NAMES = ['link', 'link_2', 'link_3'];

export function locateRecordSet(locator: ListLocator, view: PageView): LocatedView {
  return locator.kind === 'tree' ? locateInTree(locator, view) : locateInRecordSets(locator, view);
}

/** Returns one column per name. Templates of different markup have columns of the same name. */
export function listColumns(locator: ListLocator): Column<unknown>[] {
  const columns = locator.kind === 'tree' ? locator.templates.flatMap((template) => template.columns) : locator.columns;
  return columns.filter(({ name }, index) => columns.findIndex((column) => column.name === name) === index);
}

/** Sets with the same fields are converted too, because pagination merges batches that are in separate containers. */
function locateInRecordSets(locator: RecordSetLocator, view: PageView): LocatedView {
  const source = findLocatedSet(locator, view);
  const located: LocatedView = { view, set: undefined, omittedTexts: [] };
  const recordSets = view.recordSets.map((set) => {
    if (set !== source && !hasLocatedFields(locator, set)) return set;
    const rows = readRecordSetRows(locator, set, parseLocale(view.lang));
    const extendedSet = extendRecordSet(set, locator.columns, rows.rows, ({ source: record }) => [
      record,
      record.cells,
    ]);
    if (set === source)
      Object.assign(located, {
        set: extendedSet,
        omittedTexts: set.nodeIndex === undefined ? [] : findOmittedSetTexts(rows, indexPage(view)),
      });
    return extendedSet;
  });
  return { ...located, view: { ...view, recordSets } };
}

function locateInTree(
  { templates, nestedLists = [] }: Extract<ListLocator, { kind: 'tree' }>,
  view: PageView,
): LocatedView {
  const page = indexPage(view);
  const located = readTreeRows(templates, getPageScope(page));
  if (located.rows.length === 0) return { view, set: undefined, omittedTexts: [] };

  const assignments = nestedLists.map((list) =>
    assignMembers(readTreeRows(list.templates, getPageScope(page)).rows, located.rows, list.followsRecord),
  );
  const recordsByNode = new Map(
    view.recordSets.flatMap((set) => set.records.map((record) => [record.nodeIndexes?.[0], { set, record }] as const)),
  );
  const backendNodeIds = new Map(view.targets.map(({ nodeIndex, backendNodeId }) => [nodeIndex, backendNodeId]));
  const coveredRecordCounts = new Map<RecordSet, number>();

  /** The packed tree has no browser ids, so they are taken from a detected record or a link of the row. */
  function describeRow({ source }: LocatedRow<Scope>, rowIndex: number): [RecordModel, (Cell | null)[]] {
    const nodes = listScopeNodes(source);
    const domNodes = nodes.flatMap((node) => node.domNodes);
    const enclosingNode = domNodes[0]?.closest(({ index }) => recordsByNode.has(index));
    const matches = [...new Set([enclosingNode, ...domNodes])].flatMap(
      (node) => (node && recordsByNode.get(node.index)) ?? [],
    );
    for (const { set } of matches) coveredRecordCounts.set(set, (coveredRecordCounts.get(set) ?? 0) + 1);
    const detected = enclosingNode === domNodes[0] ? matches[0]?.record : undefined;
    const urls = [...new Set(nodes.flatMap((node) => (node.tag === 'a' ? (getNodeUrl(node) ?? []) : [])))];
    const label = domNodes.find(({ tag, text }) => tag === TEXT_TAG && SPONSORED_LABEL.test(text.trim()));
    const record = {
      cells: [],
      nodeIndexes: source.nodes.flatMap((node) => node.domNodes.map(({ index }) => index)),
      backendNodeId: detected?.backendNodeId ?? domNodes.map(({ index }) => backendNodeIds.get(index)).find(Boolean),
      offset: detected?.offset,
    };
    const linkCells = LINK_FIELD_NAMES.map((_, index) => createLocatedCell(urls.slice(index, index + 1), false));
    const memberCells = assignments.map(({ membersByRow }) => createMembersCell(membersByRow[rowIndex] ?? []));
    return [record, [...memberCells, ...linkCells, label ? { text: label.text.trim() } : null]];
  }

  const fields = [
    ...nestedLists.map(({ name }) => ({ name, key: `example:${name}` })),
    ...[...LINK_FIELD_NAMES, 'sponsored'].map((name) => ({ name, key: name })),
  ];
  const emptySet: RecordSet = {
    id: LOCATED_SET_ID,
    kind: 'cards',
    label: '',
    signature: LOCATED_SET_ID,
    sampled: false,
    fields,
    records: [],
  };
  const set = extendRecordSet(emptySet, listColumns({ kind: 'tree', templates }), located.rows, describeRow);
  const isCovered = (other: RecordSet): boolean => (coveredRecordCounts.get(other) ?? 0) * 2 >= other.records.length;
  const coveredSets = view.recordSets.filter(isCovered);
  set.nodeIndex = set.records[0]?.nodeIndexes?.[0];
  set.hiddenRowCount = coveredSets.find(({ hiddenRowCount }) => hiddenRowCount)?.hiddenRowCount;
  const memberNodes = assignments.flatMap(({ membersByRow }) =>
    membersByRow.flat().flatMap(({ source }) => source.nodes),
  );
  const unassignedTexts = assignments.flatMap(({ unassignedMembers }) =>
    unassignedMembers.flatMap((member) => createMembersCell([member])?.text ?? []),
  );
  return {
    view: { ...view, recordSets: [set, ...view.recordSets.filter((other) => !isCovered(other))] },
    set,
    omittedTexts: [...findOmittedTexts(located, templates, page, memberNodes), ...unassignedTexts],
  };
}

/** Returns `set` with `rows` as its records, and a field for each of `columns` before its own fields. */
function extendRecordSet<Source>(
  set: RecordSet,
  columns: ColumnFormat[],
  rows: LocatedRow<Source>[],
  describeRow: (row: LocatedRow<Source>, rowIndex: number) => [record: RecordModel, ownCells: (Cell | null)[]],
): RecordSet {
  const columnFields = columns.map(({ name }): Field => ({ name, key: `example:${name}` }));
  const ownFields = set.fields.map(({ name, key }) => ({
    key,
    name: columns.some((column) => column.name === name) ? `${name}_page` : name,
  }));
  const records = rows.map((row, rowIndex): PageRecord => {
    const [record, ownCells] = describeRow(row, rowIndex);
    const cells = [...columns.map(({ name, isArray }) => createLocatedCell(row.texts.get(name), isArray)), ...ownCells];
    return { text: getCellTexts(cells).join(' '), ...record, cells };
  });
  return { ...set, fields: [...columnFields, ...ownFields], records };
}
