import { type DomNode, sumBy, sumTextLength, type DomTree } from '../dom/dom-node.ts';
import type { TemplateCache } from '../template-cache.ts';
import { containsPre } from './cells.ts';
import { buildHeadlineSet, buildListSet, type DetectedSet, buildTableSet } from './detected-set.ts';
import { GROUP_COLUMN_KEY } from './group-labels.ts';
import { findLabelTables } from './label-cycles.ts';
import type { RecordCandidates, RepeatedGroup } from './record-candidates.ts';
import { hasGapBetween } from './record-sections.ts';
import { findRecordCandidates, findSubLists } from './repeated-groups.ts';
import { getSelectorPath } from './similarity.ts';
import { readTables, type Table } from './tables.ts';

/** A shorter menu is cheap for the model to copy and needs no record set. */
const MIN_MENU_RECORDS = 25;
/** A shorter secondary set justifies the tokens of its header line only if it has headers or multiple fields. */
const MIN_PLAIN_RECORDS = 12;
const MAX_SCORED_COLUMNS = 4;

/** Detects tables and lists, sorted by likelihood of being the main list, and adds their templates to `templates`. */
export function detectRecordSets({ root, elements }: DomTree, templates: TemplateCache): DetectedSet[] {
  const headings = elements.filter(
    (node) => (node.isHeading || node.role === 'heading') && node.textLength > 0 && !node.isHidden,
  );
  const tableNodes: DomNode[] = [];
  const lists: DetectedSet[] = [];
  const nestedSets: DetectedSet[] = [];
  /** The highest-scoring list among those that are kept only if they rank first. */
  let fallbackList: { set: DetectedSet; score: number; repeatedGroup: RepeatedGroup } | undefined;
  const deferredGroups: RepeatedGroup[] = [];

  function updateFallback(repeatedGroup: RepeatedGroup, set: DetectedSet | undefined): void {
    const score = set ? scoreSet(set) : 0;
    if (set && score > (fallbackList?.score ?? 0)) fallbackList = { set, score, repeatedGroup };
  }

  function addNestedSets(repeatedGroup: RepeatedGroup): void {
    for (const nestedGroup of findSubLists(repeatedGroup)) {
      const set = buildListSet(nestedGroup, templates, headings);
      if (set) nestedSets.push({ ...set, label: 'items within records', placement: 'overlapping' });
    }
  }

  function acceptCandidates({ repeatedGroups, tables }: RecordCandidates): void {
    for (const table of tables) tableNodes.push(table);
    for (const repeatedGroup of repeatedGroups) {
      if (isOnlyFallback(repeatedGroup)) {
        deferredGroups.push(repeatedGroup);
        continue;
      }
      const set = isMenu(repeatedGroup) ? undefined : buildListSet(repeatedGroup, templates, headings);
      const isProse = set !== undefined && isProseContent(set);
      if (set && (repeatedGroup.cachedTemplate || (!isProse && isSignificantSet(set)))) {
        lists.push(set);
        addNestedSets(repeatedGroup);
        continue;
      }
      const previousCount = lists.length + tableNodes.length;
      if (!set || isProse || repeatedGroup.nested.tables.length > 0) acceptCandidates(repeatedGroup.nested);
      if (previousCount === lists.length + tableNodes.length) updateFallback(repeatedGroup, set);
    }
  }
  const labelTables = findLabelTables(elements, templates.tableLabels);
  acceptCandidates(findRecordCandidates([root], { lists: templates.lists, labelTables }));

  const tablesByHeader = Map.groupBy(readTables(tableNodes), getTableGroupKey);
  const tables = [...tablesByHeader.values()].map((group) => buildTableSet(group, templates, headings));
  const scored = [...lists, ...tables].map((set) => ({ set, score: scoreSet(set) }));
  // Aligning a group's fields is expensive, so it is skipped if the group could not rank first with any fields.
  const topScore = scored.reduce((maximum, { score }) => Math.max(maximum, score), 0);
  for (const group of deferredGroups) {
    if (scoreRecords(group.records, MAX_SCORED_COLUMNS) > topScore && !isMenu(group))
      updateFallback(group, buildListSet(group, templates, headings));
  }
  const ranked = [...scored, ...(fallbackList ? [fallbackList] : [])].sort((a, b) => b.score - a.score);
  const sets = ranked.flatMap(({ set }, rank): DetectedSet[] => {
    const isMain = rank === 0 && set.records.length > 1;
    if (set.tables.length === 0) return isMain || set !== fallbackList?.set ? [set] : [];
    const hasHeader = set.tables[0]?.headers.some(Boolean);
    const isListed =
      isMain ||
      !set.cacheTemplate ||
      (set.columns.length > 1 && (hasHeader || set.records.length >= MIN_PLAIN_RECORDS));
    return [isListed ? set : { ...set, placement: 'plain' }];
  });
  if (fallbackList && sets[0] === fallbackList.set) addNestedSets(fallbackList.repeatedGroup);
  const headlines = buildHeadlineSet(headings, sets[0]);
  const allSets = [...sets.toSpliced(1, 0, ...(headlines ? [headlines] : [])), ...nestedSets];
  for (const set of allSets) if (set.placement !== 'plain') set.cacheTemplate?.();
  return allSets;
}

/** Tables form one set if they have the same header or, without one, the same position and kind of rows. */
function getTableGroupKey(table: Table): string | Table {
  const { node, headers, rows } = table;
  if (node.isInBoilerplate) return table;
  if (headers.some(Boolean)) return headers.join('|');
  const hasLinkRows = rows.every((row) => row.node.linkCount > 0);
  return hasLinkRows ? `${getSelectorPath(node)} ${node.getAttribute('class')} ${headers.length}` : table;
}

function isMenu({ records, cachedTemplate }: RepeatedGroup): boolean {
  if (cachedTemplate) return false;
  if (records.every((nodes) => nodes.every(({ boilerplateLabel }) => boilerplateLabel))) return true;
  const isBoilerplate = ({ tag, boilerplateLabel }: DomNode): boolean =>
    boilerplateLabel !== undefined || tag === 'nav' || tag === 'header' || tag === 'footer';
  return records.length < MIN_MENU_RECORDS && records[0]?.[0]?.parent?.closest(isBoilerplate) !== undefined;
}

/** The notes, bullets and sections of an article are also similar, but are non-contiguous or contain code. */
function isProseContent({ records }: DetectedSet): boolean {
  const codeRecords = records.filter((nodes) => nodes.some(containsPre));
  const gaps = records.filter((record, index) => hasGapBetween(record, records[index + 1]));
  return gaps.length > records.length / 5 || codeRecords.length > records.length / 3;
}

function isSignificantSet({ records, columns }: DetectedSet): boolean {
  return records.length >= MIN_PLAIN_RECORDS || (countOwnColumns(columns) > 1 && hasSignificantText(records));
}

function hasSignificantText(records: DomNode[][]): boolean {
  return records.length >= 3 && sumTextLength(records) >= (records.length > 5 ? 100 : 400);
}

/** Returns true for a group without nested candidates that is too small for a set unless it ranks first. */
function isOnlyFallback({ records, cachedTemplate, nested }: RepeatedGroup): boolean {
  if (cachedTemplate || nested.repeatedGroups.length + nested.tables.length > 0) return false;
  return records.length < MIN_PLAIN_RECORDS && !hasSignificantText(records);
}

function countOwnColumns(columns: DetectedSet['columns']): number {
  return columns.filter(({ key }) => key !== GROUP_COLUMN_KEY).length;
}

function scoreSet({ records, columns }: DetectedSet): number {
  return scoreRecords(records, countOwnColumns(columns));
}

/** Scores by text length, field count and record count, with a penalty for boilerplate and off-screen content. */
function scoreRecords(records: DomNode[][], columnCount: number): number {
  const getTextLength = (nodes: DomNode[]): number => sumBy(nodes, ({ textLength }) => textLength);
  const size = sumBy(records, (nodes) => Math.min(400, getTextLength(nodes) + 1));
  const container = records[0]?.[0]?.parent;
  const penalty = container?.isInBoilerplate ? 100 : container?.isOffScreen ? 4 : 1;
  return (size * Math.min(columnCount, MAX_SCORED_COLUMNS) * Math.min(records.length, 8)) / penalty;
}
