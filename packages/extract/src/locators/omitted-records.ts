import { TEXT_TAG } from '@trawl/reader/dom/dom-node';
import type { RecordModel } from '@trawl/reader/model/page-model';
import { sampleEvenly } from './column-locators.ts';
import { findTokens } from './example-values.ts';
import type { LocatedRow, RecordTemplate } from './list-locator.ts';
import { getNodeText, getNodeUrl } from './node-text.ts';
import {
  findCommonAncestor,
  getAncestry,
  getPageScope,
  type IndexedNode,
  LINE_TAG,
  listScopeNodes,
  type PageIndex,
  type Scope,
} from './page-index.ts';
import type { LocatedRows } from './read-rows.ts';
import { findByTagPath } from './record-scopes.ts';
import { findSameMarkupRecords } from './same-markup-records.ts';
import { getMatchKey } from './words.ts';

/** A block among the rows can be a record with other markup if it has this share of a typical row's text. */
const MIN_BLOCK_TEXT_RATIO = 0.5;
/** A feature is typical of a list if this share of its rows has it. */
const MIN_FEATURE_RATIO = 0.8;
/** An item in other markup may lack one typical feature, such as the price of a sold-out product. */
const MAX_MISSING_FEATURES = 1;
const MAX_SAMPLE_ROWS = 30;

const RECORD_FEATURES: ((record: Scope) => boolean)[] = [
  (record) => listScopeNodes(record).some((node) => node.tag === 'a' && getNodeUrl(node) !== undefined),
  (record) => listScopeNodes(record).some(({ tag }) => tag === 'img'),
  (record) => listScopeNodes(record).filter(({ tag }) => tag === TEXT_TAG).length > 1,
  (record) => /\p{N}/u.test(getScopeText(record)),
  (record) => /\p{Sc}/u.test(getScopeText(record)),
  (record) => findTokens(getScopeText(record), 'date', record.page.locale).length > 0,
];

/** Returns the texts of the blocks that may be records, are not among `located.rows` and contain none of `memberNodes`. */
export function findOmittedTexts(
  located: LocatedRows<Scope>,
  templates: RecordTemplate[],
  page: PageIndex,
  memberNodes: IndexedNode[] = [],
): string[] {
  const memberAncestors = new Set(memberNodes.flatMap(getAncestry));
  const nearbyRecords = findNearbyRecords(located, templates, page).filter(
    ({ nodes }) => !nodes.some((node) => memberAncestors.has(node)),
  );
  const rows = located.rows.map(({ source }) => source);
  const knownRecords = [...nearbyRecords, ...located.rejectedRows.map(({ source }) => source)];
  return [...nearbyRecords, ...findSameMarkupRecords(rows, knownRecords, page)].map(getScopeText);
}

/** Does the same for the rows of a detected record set, except for other lists, which are record sets of their own. */
export function findOmittedSetTexts({ rows, rejectedRows }: LocatedRows<RecordModel>, page: PageIndex): string[] {
  const findScope = createRecordScopeFinder(page);
  const toScopeRow = (row: LocatedRow<RecordModel>): LocatedRow<Scope> => ({ ...row, source: findScope(row.source) });
  const located = { rows: rows.map(toScopeRow), rejectedRows: rejectedRows.map(toScopeRow) };
  // A group heading is outside the rows, but is one of their cells.
  const cellKeys = new Set(rows.flatMap(({ source }) => source.cells.map((cell) => getMatchKey(cell?.text ?? ''))));
  return findNearbyRecords(located, [], page)
    .map(getScopeText)
    .filter((text) => !cellKeys.has(getMatchKey(text)));
}

/** Returns a function that finds the indexed nodes of a detected record. */
export function createRecordScopeFinder(page: PageIndex): (record: RecordModel) => Scope {
  const nodesByDomIndex = new Map(
    page.nodes.filter(({ tag }) => tag !== LINE_TAG).map((node) => [node.domNodes[0]?.index, node]),
  );
  return ({ nodeIndexes = [] }) => ({ page, nodes: nodeIndexes.flatMap((index) => nodesByDomIndex.get(index) ?? []) });
}

/** Returns the rejected records, and the blocks between and beside the rows, that resemble a row. */
function findNearbyRecords(
  { rows, rejectedRows }: LocatedRows<Scope>,
  templates: RecordTemplate[],
  page: PageIndex,
): Scope[] {
  const rowNodes = rows.flatMap(({ source }) => source.nodes);
  const [first, last] = [rowNodes[0], rowNodes.at(-1)];
  if (!first || !last) return [];
  const groupNodes = templates.flatMap(({ columns }) =>
    columns.flatMap(({ group }) => (group?.paths ?? []).flatMap((path) => findByTagPath(path, getPageScope(page)))),
  );
  const accountedNodes = new Set([...rowNodes, ...groupNodes, ...rejectedRows.flatMap(({ source }) => source.nodes)]);
  const containers = new Set<IndexedNode>();
  for (let node of rowNodes) while (node.parent && !containers.has(node.parent)) containers.add((node = node.parent));

  const rowTags = new Set(rowNodes.map(({ tag }) => tag));
  const rowParents = new Set(rowNodes.map(({ parent }) => parent));
  const isPossibleRecord = (node: IndexedNode): boolean =>
    !node.children.some(({ tag }) => tag === 'th') &&
    ((node.index > first.index && node.index < last.index) || (rowParents.has(node.parent) && rowTags.has(node.tag)));
  const findBlocks = (node: IndexedNode): IndexedNode[] =>
    containers.has(node)
      ? node.children.flatMap(findBlocks)
      : !accountedNodes.has(node) && isPossibleRecord(node)
        ? [node]
        : [];
  const listRoot = first === last ? (first.parent ?? first) : findCommonAncestor(first, last);
  return selectRowLikeBlocks(
    [...rejectedRows.map(({ source }) => source), ...findBlocks(listRoot).map((node) => ({ page, nodes: [node] }))],
    rows.map(({ source }) => source),
  );
}

/** Removes headings and notes: blocks that are short, lack typical features of `rows`, or repeat one text. */
function selectRowLikeBlocks(blocks: Scope[], rows: Scope[]): Scope[] {
  const medianLength = rows.map((row) => getScopeKey(row).length).toSorted((a, b) => a - b)[rows.length >> 1] ?? 0;
  const longBlocks = blocks.filter((block) => getScopeText(block).length > medianLength * MIN_BLOCK_TEXT_RATIO);
  if (longBlocks.length === 0) return [];
  const sampleRows = sampleEvenly(rows, MAX_SAMPLE_ROWS);
  const typicalFeatures = RECORD_FEATURES.filter(
    (hasFeature) => sampleRows.filter(hasFeature).length >= sampleRows.length * MIN_FEATURE_RATIO,
  );
  const blocksByKey = Map.groupBy(longBlocks, getScopeKey);
  return longBlocks.filter((block) => {
    const isRepeated = (blocksByKey.get(getScopeKey(block))?.length ?? 0) > 1;
    const missingCount = typicalFeatures.filter((hasFeature) => !hasFeature(block)).length;
    return missingCount <= (isRepeated ? 0 : MAX_MISSING_FEATURES);
  });
}

export function getScopeText({ nodes }: Scope): string {
  return nodes.map(getNodeText).join(' ');
}

function getScopeKey({ page, nodes }: Scope): string {
  return page.key.slice(nodes[0]?.keyStart ?? 0, nodes.at(-1)?.keyEnd ?? 0);
}
