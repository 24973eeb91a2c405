import { type DomNode, findLowerBound, TEXT_TAG } from '../dom/dom-node.ts';
import type { Cell } from '../model/page-model.ts';
import { createCell } from './cells.ts';
import { getGapLength } from './record-sections.ts';
import type { Column } from './record-set.ts';
import { getShallowSignature, getSimpleSelector } from './similarity.ts';

export const GROUP_COLUMN_KEY = '@group';
const MAX_LABEL_CHARS = 120;
/** A shorter gap between two records is a separator, such as a comma. */
const MIN_GAP_CHARS = 3;
const MAX_PRECEDING_LINES = 3;
const MAX_CONTAINER_DEPTH = 8;
const MIN_LABELLED_SHARE = 0.7;

interface LabelCandidate {
  node: DomNode;
  /** "bold", or the selector of the element that contains the text. The labels of one list share it. */
  style: string;
}

/** Consecutive records with no text between them. */
interface RecordGroup {
  startIndex: number;
  /** In order of preference. */
  candidates: LabelCandidate[];
}

/**
 * Returns for each record the label of its group, if that is not a heading: a bold line before each sub-list, or the
 * first line of each group's container. Returns undefined if there are no such labels, or `sectionTitles` has them.
 */
export function findGroupLabels(
  records: DomNode[][],
  sectionTitles: string[],
  template: { groupLabelStyle?: string | undefined },
): (Cell | null)[] | undefined {
  if (records[0]?.[0]?.isInBoilerplate) return undefined;
  const startIndexes = [...records.keys()].filter(
    (index) => index === 0 || getGapLength(records[index - 1], records[index]) >= MIN_GAP_CHARS,
  );
  const titleCount = new Set(startIndexes.map((index) => sectionTitles[index])).size;
  if (!template.groupLabelStyle && titleCount >= startIndexes.length * MIN_LABELLED_SHARE) return undefined;
  const groups = startIndexes.map((startIndex, groupIndex) => ({
    startIndex,
    candidates: findCandidates(records, startIndex, startIndexes[groupIndex + 1]),
  }));
  // Persisted in the template, since a later page may contain a single group.
  const style = (template.groupLabelStyle ??= selectLabelStyle(groups));
  if (!style) return undefined;
  const groupsByStart = new Map(groups.map((group) => [group.startIndex, group]));
  let label: Cell | null = null;
  return records.map(([node], index) => {
    const group = groupsByStart.get(index);
    const labelCell = group && createLabelCell(group, style);
    // Unlabelled text between siblings, such as an advertisement, does not end the group.
    if (labelCell || (group && node?.parent !== records[index - 1]?.[0]?.parent)) label = labelCell ?? null;
    return label;
  });
}

export function addGroupColumn(columns: Column[], cells: Column['cells'] | undefined): Column[] {
  return cells ? [...columns, { key: GROUP_COLUMN_KEY, name: 'group', cells }] : columns;
}

/** Returns the first of `columns` with each empty cell set to the value above, if it is filled only where it changes. */
export function fillDownFirstColumn(
  [first, second]: Column[],
  template: { hasSparseFirstColumn?: boolean },
): Column['cells'] | undefined {
  if (!first || !second) return undefined;
  const filledCount = first.cells.filter(Boolean).length;
  template.hasSparseFirstColumn ||=
    Boolean(first.cells[0]) &&
    filledCount > 1 &&
    filledCount <= first.cells.length * 0.8 &&
    second.cells.every(Boolean);
  let label: Cell | null = null;
  return template.hasSparseFirstColumn ? first.cells.map((cell) => (label = cell ?? label)) : undefined;
}

function createLabelCell({ candidates }: RecordGroup, style: string): Cell | null {
  const candidate = candidates.find((other) => other.style === style);
  const cell = candidate ? createCell([candidate.node]) : null;
  return cell && { ...cell, text: cell.text.replace(/\s+/g, ' ').replace(/ ?[:：]$/, '') };
}

/** Returns the style of the first group's candidate that gives the most distinct labels, if enough groups have it. */
function selectLabelStyle(groups: RecordGroup[]): string | undefined {
  const scored = [...new Set(groups[0]?.candidates.map(({ style }) => style))].map((style) => {
    const texts = groups.flatMap((group) => createLabelCell(group, style)?.text ?? []);
    return { style, labelledCount: texts.length, distinctCount: new Set(texts).size };
  });
  return scored
    .filter(({ labelledCount }) => labelledCount >= groups.length * MIN_LABELLED_SHARE)
    .filter(({ labelledCount, distinctCount }) => distinctCount >= Math.max(2, labelledCount / 2))
    .sort((a, b) => b.distinctCount - a.distinctCount)[0]?.style;
}

function findCandidates(records: DomNode[][], startIndex: number, endIndex = records.length): LabelCandidate[] {
  const [first, previous, next] = [records[startIndex]?.[0], records[startIndex - 1]?.at(-1), records[endIndex]?.[0]];
  if (!first) return [];
  const hasRecord = (node: DomNode): boolean => node.contains(first) || node.contains(previous);
  const getLine = (node: DomNode): DomNode =>
    node.isBlock || !node.parent || hasRecord(node.parent) ? node : getLine(node.parent);
  const isBeforeGroup = (text: DomNode | undefined): text is DomNode =>
    text !== undefined && text.index < first.index && text.index > (previous?.index ?? -1) && !previous?.contains(text);

  const texts: DomNode[] = [];
  let container = first.parent;
  for (let depth = 0; container && depth < MAX_CONTAINER_DEPTH; depth++, container = container.parent) {
    if (container.contains(previous) || container.contains(next)) break;
    const text = container.findDescendant(isWord);
    if (isBeforeGroup(text)) texts.unshift(text);
  }
  // With one group, no adjacent group bounds the container, so the innermost is preferred.
  if (!previous && !next) texts.reverse();
  const precedingTexts: DomNode[] = [];
  let text = findPreviousText(first);
  for (; isBeforeGroup(text) && precedingTexts.length < MAX_PRECEDING_LINES; text = findPreviousText(getLine(text))) {
    const line = getLine(text);
    precedingTexts.push(line.findDescendant(isWord) ?? line);
  }
  return [...texts, ...precedingTexts]
    .map((word) => {
      const node = getLine(word);
      const isBold = word.closest(
        (ancestor) => ancestor.tag === 'b' || ancestor.tag === 'strong' || ancestor === first.parent,
      );
      const style = isBold && isBold !== first.parent ? 'bold' : getSimpleSelector(getShallowSignature(node));
      return { node, style };
    })
    .filter(({ node }) => node.textLength <= MAX_LABEL_CHARS && !node.closest(({ isHeading }) => isHeading));
}

function isWord(node: DomNode): boolean {
  return node.tag === TEXT_TAG && node.leafCount > 0;
}

function findPreviousText(node: DomNode): DomNode | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  for (let index = findLowerBound(parent.children, node.index) - 1; index >= 0; index--) {
    const text = findLastText(parent.children[index]);
    if (text) return text;
  }
  return findPreviousText(parent);
}

function findLastText(node: DomNode | undefined): DomNode | undefined {
  if (!node?.hasContent || node.textLength === 0) return undefined;
  return isWord(node)
    ? node
    : findLastText(node.children.findLast((child) => child.hasContent && child.textLength > 0));
}
