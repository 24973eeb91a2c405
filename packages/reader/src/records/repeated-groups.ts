import { isPaginationOrBreadcrumb } from '../dom/boilerplate.ts';
import { type DomNode, sumBy, sumTextLength, TEXT_TAG } from '../dom/dom-node.ts';
import { isCellGrid } from './cell-grids.ts';
import { groupChildren, hasSharedParent, type SiblingPositions } from './group-siblings.ts';
import { getFirstText } from './labels.ts';
import type { DetectionContext, RecordCandidates, RepeatedGroup } from './record-candidates.ts';
import { trimToRecordParagraphs } from './record-paragraphs.ts';
import { findCssGridRows, isOnOwnLine, findSiblingRuns, splitReplies } from './sibling-runs.ts';
import { addSiblingSequences } from './sibling-sequences.ts';
import { areStructurallySimilar, getSelectorPath, getSignature } from './similarity.ts';

const MAX_RECORD_CHARS = 6000;
/** Records with at least this mean `leafCount` have multiple fields; others are plain items. */
const MIN_MULTI_FIELD_LEAVES = 1.8;
/** A container with at least this many links on average, and little other text, is a group of records. */
const MIN_ARCHIVE_LINKS = 6;
const MIN_TITLED_CONTAINERS = 10;

/**
 * Traverses the tree one group of similar elements at a time. The children of all `parents` are grouped together, so
 * cards in several row wrappers or sections form one list.
 */
export function findRecordCandidates(parents: DomNode[], context: DetectionContext): RecordCandidates {
  const { lists, labelTables } = context;
  const candidates: RecordCandidates = { repeatedGroups: [], tables: [] };
  if (parents.every(hasOnlyText)) return candidates;
  const { groups, positions } = groupChildren(parents, candidates.tables, labelTables);
  const consumedGroups = new Set<DomNode[]>();
  // Where headings and paragraphs alternate, the heading starts the record.
  const getStartPriority = (group: DomNode[]): number => Number(group[0]?.isHeading || group[0]?.tag === 'dt');
  for (const group of groups.toSorted((a, b) => getStartPriority(b) - getStartPriority(a))) {
    const [first] = group;
    if (consumedGroups.has(group) || !first) continue;
    const cachedTemplates = lists.size > 0 ? lists.get(getSelectorPath(first)) : undefined;
    const cachedTemplate = cachedTemplates?.find(({ elementSignatures, leadingKeys }) => {
      const signature = elementSignatures[leadingKeys.length];
      return signature && areStructurallySimilar(signature, getSignature(first));
    });
    // Most groups are one wrapper element, which is no list unless an earlier page says so.
    if (group.length === 1 && !cachedTemplate) {
      consumedGroups.add(group);
      appendCandidates(candidates, findRecordCandidates(group, context));
      continue;
    }
    const runs = findSiblingRuns(group, positions, cachedTemplate, consumedGroups);
    const members = runs ? runs.groups : [group];
    const nested = members
      .map((nodes) => findRecordCandidates(nodes, context))
      .reduce(appendCandidates, { repeatedGroups: [], tables: [] });
    const paragraphs = trimToRecordParagraphs(group, cachedTemplate !== undefined);
    const startNodes = new Set(paragraphs);
    const records = (runs?.records ?? findCssGridRows(group) ?? group.map((node) => [node])).filter(
      (nodes) => !paragraphs || nodes.some((node) => startNodes.has(node)),
    );
    for (const member of members) consumedGroups.add(member);
    const isList =
      cachedTemplate !== undefined ||
      ((paragraphs !== undefined || isListCandidate(records, positions)) && !isWrapper(records, nested));
    if (isList) {
      const splitRecords = splitReplies(records);
      candidates.repeatedGroups.push({
        records: splitRecords,
        wrapper: splitRecords === records ? undefined : first,
        leadingKeys: runs?.leadingKeys,
        selectorPath: getSelectorPath(first),
        cachedTemplate,
        nested,
      });
    } else appendCandidates(candidates, nested);
  }
  return addSiblingSequences(parents, candidates, lists);
}

function hasOnlyText({ children }: DomNode): boolean {
  return children.every(({ tag }) => tag === TEXT_TAG);
}

function appendCandidates(
  candidates: RecordCandidates,
  { repeatedGroups, tables }: RecordCandidates,
): RecordCandidates {
  for (const repeatedGroup of repeatedGroups) candidates.repeatedGroups.push(repeatedGroup);
  for (const table of tables) candidates.tables.push(table);
  return candidates;
}

function getMeanPerRecord(records: DomNode[][], getValue: (node: DomNode) => number): number {
  return sumBy(records, (nodes) => sumBy(nodes, getValue)) / records.length;
}

function isListCandidate(records: DomNode[][], rows: SiblingPositions): boolean {
  const firstNodes = records.flatMap((nodes) => nodes.slice(0, 1));
  const [first] = firstNodes;
  if (!first || !hasSharedParent(firstNodes) || (first.tag === 'td' && !isCellGrid(firstNodes))) return false;
  const meanTextLength = getMeanPerRecord(records, (node) => node.textLength);
  const meanLeafCount = getMeanPerRecord(records, (node) => node.leafCount);
  const isNamed = getSignature(first).classes.length > 0 || first.tag === 'li' || first.tag === 'article';
  if (meanTextLength > MAX_RECORD_CHARS || (first.tag === 'p' && meanTextLength > (meanLeafCount < 1.5 ? 80 : 200)))
    return false;
  const isTitle =
    first.isHeading || first.findDescendant((nested) => nested.isHeading && nested.textLength > first.textLength / 2);
  if (isTitle && first.linkCount === 0 && meanLeafCount < MIN_MULTI_FIELD_LEAVES) return false;
  if (first.parent?.closest((node) => node.textLength < 400 && isPaginationOrBreadcrumb(node))) return false;
  // Excludes inline links and emphasis within sentences.
  if (!first.isBlock && rows.get(first)?.isWithinText && !(records[0]?.at(1) && firstNodes.every(isOnOwnLine)))
    return false;
  if (meanLeafCount >= MIN_MULTI_FIELD_LEAVES)
    return records.length >= 3 || (first.parent === firstNodes[1]?.parent && isNamed && first.tag !== 'section');
  if (first.tag === 'li') return records.length >= 3;
  return first.linkCount > 0 || (isNamed && meanTextLength < 200)
    ? records.length >= 4
    : records.length >= 10 && meanTextLength <= 80;
}

/** Returns true for repeated containers, such as grid rows or sections, whose descendants are the actual records. */
function isWrapper(records: DomNode[][], nested: RecordCandidates): boolean {
  const size = getMeanPerRecord(records, (node) => node.textLength) * records.length;
  if (sumBy(nested.tables, (table) => table.textLength) > size / (records.length > 5 ? 2 : 5)) return true;
  if (nested.repeatedGroups.some(({ cachedTemplate }) => cachedTemplate)) return true;
  const nestedLists = getNestedLists(records, nested);
  const nestedRecords = nestedLists.filter(hasMultipleFields).flatMap((repeatedGroup) => repeatedGroup.records);
  const hasHeading = (node: DomNode): boolean =>
    node.isHeading || node.findDescendant(({ isHeading }) => isHeading) !== undefined;
  // Many containers with a title and few untitled items each, such as meetings with documents, are records themselves.
  const hasFewItems =
    records.length >= MIN_TITLED_CONTAINERS &&
    nestedRecords.length < records.length * 3 &&
    !nestedRecords.flat().some(hasHeading);
  if (getTextShare(nestedRecords, records) >= (hasFewItems ? 0.9 : 0.7)) return true;
  const items = nestedLists.flatMap((repeatedGroup) => repeatedGroup.records).flat();
  const remainingLeafCount =
    getMeanPerRecord(records, (node) => node.leafCount) - sumBy(items, (node) => node.leafCount) / records.length;
  const isLinkArchive =
    items.length >= records.length * MIN_ARCHIVE_LINKS && sumBy(items, (node) => node.linkTextLength) >= size * 0.8;
  if (items.length === 0 || (remainingLeafCount > 1.5 && !isLinkArchive)) return false;
  // Empty items are counted, since they are the empty cells of a row.
  const counts = new Set(
    [...new Set(items.map(({ parent }) => parent))].map(
      (parent) => parent?.children.filter(({ tag }) => tag === items[0]?.tag).length,
    ),
  );
  const areAllLinks = items.every((node) => node.linkCount > 0);
  // An element with a title and tags is a record, as is a row of cells.
  if (items.some((node) => /tag|chip|badge/i.test(`${node.classAndId} ${node.parent?.classAndId}`))) return false;
  return (
    (areAllLinks || isLinkArchive || (items[0]?.tag === 'li' && counts.size > 1)) &&
    (remainingLeafCount < 0.5 || items.length >= records.length * 4)
  );
}

function getNestedLists(records: DomNode[][], nested: RecordCandidates): RepeatedGroup[] {
  return nested.repeatedGroups.filter(({ records: items }) => items.length > records.length && areDistinct(items));
}

function hasMultipleFields({ records }: RepeatedGroup): boolean {
  return getMeanPerRecord(records, (node) => node.leafCount) >= MIN_MULTI_FIELD_LEAVES;
}

function getTextShare(items: DomNode[][], records: DomNode[][]): number {
  return sumTextLength(items) / sumTextLength(records);
}

/** Returns nested lists with at least 30% of the records' text, such as dishes within courses. A job may need either. */
export function findSubLists({ records, nested }: RepeatedGroup): RepeatedGroup[] {
  return getNestedLists(records, nested).filter(
    (repeatedGroup) => hasMultipleFields(repeatedGroup) && getTextShare(repeatedGroup.records, records) >= 0.3,
  );
}

/** Returns false if most rows start with the same few labels, which indicates fields and not records. */
function areDistinct(records: DomNode[][]): boolean {
  const sample = records.slice(0, 200);
  const texts = sample.map(([node]) => (node && node.leafCount <= 2 ? getFirstText(node) : undefined) ?? node);
  return new Set(texts).size > sample.length / 2;
}
