import { type ColumnStrategy, readColumnValue, scoreTexts } from './column-locators.ts';
import { getLocatorRank, hasExplicitLabel } from './fit-field.ts';
import type { Column, GroupSource, LocatedRow, RecordTemplate } from './list-locator.ts';
import type { Locator } from './locator.ts';
import { type IndexedNode, isInScope, type Scope } from './page-index.ts';
import {
  buildRecordScopes,
  findByPaths,
  findByTagPath,
  findRenestedNodes,
  isAnchorNode,
  isHeaderRow,
  matchesMarkers,
} from './record-scopes.ts';
import { readValueTexts } from './value-locators.ts';

export interface LocatedRows<Source> {
  rows: LocatedRow<Source>[];
  /** Records that have some of the values but were not accepted as rows. */
  rejectedRows: LocatedRow<Source>[];
}

export const NODE_STRATEGY: ColumnStrategy<Locator, Scope> = {
  read: readValueTexts,
  getRank: getLocatorRank,
  isConclusive: hasExplicitLabel,
};

/** A record with the markers of the examples is a row from this score, and a sibling without them from the second. */
export const MIN_ROW_SCORE = 0.25;
const MIN_UNMARKED_ROW_SCORE = 0.55;

/**
 * Returns the rows of all `templates` in document order. Where records overlap, the earlier template's is kept. If it
 * displaces several rows of one template, it is probably a group of items, so all but the first count as rejected.
 */
export function readTreeRows(templates: RecordTemplate[], scope: Scope): LocatedRows<Scope> {
  const ownerIds = new Uint32Array(scope.page.nodes.length);
  let lastOwnerId = 0;
  const getOwnerIds = ({ source: { nodes } }: LocatedRow<Scope>): Uint32Array =>
    ownerIds.subarray(nodes[0]?.index, nodes.at(-1)?.endIndex);
  const claimNodes = (row: LocatedRow<Scope>): boolean =>
    !getOwnerIds(row).some(Boolean) && Boolean(getOwnerIds(row).fill(++lastOwnerId));
  const results = templates.map((template) => readTemplateRows(template, scope));
  const rows = results.flatMap((result) => result.rows.filter(claimNodes));
  const displacedRows = results.flatMap((result) =>
    [...Map.groupBy(result.rows, (row) => getOwnerIds(row).find(Boolean)).values()].flatMap((group) => group.slice(1)),
  );
  return {
    rows: rows.sort((a, b) => (a.source.nodes[0]?.index ?? 0) - (b.source.nodes[0]?.index ?? 0)),
    rejectedRows: [...displacedRows, ...results.flatMap((result) => result.rejectedRows.filter(claimNodes))],
  };
}

export function readTemplateRows(
  { path, run, columns, includesBoilerplate }: RecordTemplate,
  scope: Scope,
): LocatedRows<Scope> {
  const pathNodes = findByTagPath(path, scope);
  const renestedNodes = new Set(
    findRenestedNodes(
      pathNodes.filter((node) => matchesMarkers(node, path)),
      scope,
    ),
  );
  const nodes = [...pathNodes, ...renestedNodes]
    .sort((a, b) => a.index - b.index)
    .filter((node) => !isHeaderRow(node))
    .filter(
      (node) =>
        (includesBoilerplate || !node.domNodes[0]?.isInBoilerplate) && (!run || isAnchorNode(node, run.anchor, scope)),
    );
  const markedNodes = new Set(nodes.filter((node) => !renestedNodes.has(node) && matchesMarkers(node, path)));
  const markedParents = new Set([...markedNodes].map(({ parent }) => parent));
  const groupReaders = columns.map((column) => column.group && createGroupReader(column, column.group, scope));
  const located: LocatedRows<Scope> = { rows: [], rejectedRows: [] };

  for (const [node, record] of buildRecordScopes(nodes, scope, run)) {
    const row = readRow(
      columns.filter(({ group }) => !group),
      record,
      NODE_STRATEGY,
    );
    // A later page may use other class names throughout.
    const isNearList = markedNodes.size === 0 || renestedNodes.has(node) || markedParents.has(node.parent);
    if (markedNodes.has(node) ? row.score >= MIN_ROW_SCORE : isNearList && row.score >= MIN_UNMARKED_ROW_SCORE) {
      for (const [index, { name }] of columns.entries()) {
        const readGroupValue = groupReaders[index];
        if (readGroupValue) row.texts.set(name, readGroupValue(record));
      }
      located.rows.push(row);
    } else if (row.score >= (markedParents.has(node.parent) ? Number.MIN_VALUE : MIN_UNMARKED_ROW_SCORE))
      located.rejectedRows.push(row);
  }
  return rejectHeaderRow(located);
}

/** A header or title has the markup of a row, but no number, date or link, and its texts do not resemble the examples. */
export function rejectHeaderRow<Source>({ rows, rejectedRows }: LocatedRows<Source>): LocatedRows<Source> {
  const [first, ...laterRows] = rows;
  return first?.hasOnlyText && first.score < MIN_UNMARKED_ROW_SCORE
    ? { rows: laterRows, rejectedRows: [first, ...rejectedRows] }
    : { rows, rejectedRows };
}

/** Reads `columns` from one record, and scores it by the columns that all examples have. */
export function readRow<Member extends Pick<Locator, 'source'>, Source>(
  columns: Column<Member>[],
  source: Source,
  strategy: ColumnStrategy<Member, Source>,
): LocatedRow<Source> {
  const texts = new Map<string, string[]>();
  const emptyColumnNames = new Set<string>();
  let [scoreSum, scoredCount] = [0, 0];
  for (const column of columns) {
    const valueTexts = readColumnValue(column, source, strategy);
    texts.set(column.name, valueTexts.length > 0 ? valueTexts : readUnconvertibleText(column, source, strategy));
    if (valueTexts.length === 0) emptyColumnNames.add(column.name);
    if (valueTexts.length === 0 && !column.isExpected) continue;
    scoreSum += scoreTexts(valueTexts, column, column.sampleTexts);
    scoredCount++;
  }

  const typedColumns = columns.filter(
    ({ type, isExpected, locators }) => isExpected && (type !== 'text' || locators[0]?.source === 'url'),
  );
  const hasOnlyText = typedColumns.length > 0 && typedColumns.every(({ name }) => emptyColumnNames.has(name));
  return { source, texts, score: scoreSum / Math.max(1, scoredCount), hasOnlyText };
}

/** Returns a text such as "Free" in the position of a number, so that it is reported instead of becoming null. */
function readUnconvertibleText<Member, Source>(
  column: Column<Member>,
  source: Source,
  { read }: ColumnStrategy<Member, Source>,
): string[] {
  const [primary] = column.locators;
  if (!primary || column.type === 'text' || !column.isExpected) return [];
  return read({ ...primary, transform: undefined }, source, { ...column, type: 'text' });
}

/** Returns a reader of the value that each record inherits. It must be called for records in document order. */
export function createGroupReader(
  column: Column,
  { paths, isExclusive }: GroupSource,
  scope: Scope,
): (record: Scope) => string[] {
  const { page } = scope;
  const readGroupNode = (node: IndexedNode): string[] =>
    isExclusive
      ? (readRow([column], { page, nodes: [node] }, NODE_STRATEGY).texts.get(column.name) ?? [])
      : readColumnValue(column, { page, nodes: [node] }, NODE_STRATEGY);
  const groups = findByPaths(paths, scope)
    .map((node) => ({ node, texts: readGroupNode(node) }))
    .filter(({ texts }) => isExclusive || texts.length > 0);
  let groupCount = 0;
  return ({ nodes }) => {
    while ((groups[groupCount]?.node.index ?? Infinity) < (nodes.at(-1)?.endIndex ?? 0)) groupCount++;
    const group = groups[groupCount - 1];
    const container = group?.node.parent;
    return container && nodes[0] && isInScope(nodes[0], { page, nodes: [container] }) ? group.texts : [];
  };
}
