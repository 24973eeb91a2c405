import { type DomNode, findLowerBound, TEXT_TAG, sumBy } from '../dom/dom-node.ts';
import type { ListTemplate } from '../template-cache.ts';
import { hasSharedParent, type SiblingPositions } from './group-siblings.ts';
import { getFirstText } from './labels.ts';
import { findLeadingKeys, moveLeadingNodes } from './leading-nodes.ts';
import { isRecordParagraph } from './record-paragraphs.ts';
import { areStructurallySimilar, getSimpleSelector, getSignature } from './similarity.ts';

const MAX_RECORD_ELEMENTS = 8;

/** Returns records that span siblings, such as `dt` and `dd`, if most members of `group` start one. */
export function findSiblingRuns(
  group: DomNode[],
  positions: SiblingPositions,
  cachedTemplate: ListTemplate | undefined,
  consumedGroups: Set<DomNode[]>,
): { records: DomNode[][]; groups: DomNode[][]; leadingKeys: string[] } | undefined {
  if (cachedTemplate ? cachedTemplate.elementSignatures.length === 1 : group.length < 3 || !hasSharedParent(group))
    return undefined;
  const runs = group.map((firstNode) => {
    const { siblings = [], siblingIndex = 0 } = positions.get(firstNode) ?? {};
    const next = siblings.slice(siblingIndex + 1, siblingIndex + 1 + MAX_RECORD_ELEMENTS);
    const end = next.findIndex((node) => positions.get(node)?.group === group || isSectionBoundary(node, firstNode));
    return [firstNode, ...(end < 0 ? next : next.slice(0, end))];
  });
  const lengths = runs.slice(0, -1).map((run) => run.length);
  if (lengths.filter((length) => length > MAX_RECORD_ELEMENTS).length > runs.length / 10) return undefined;
  const followersByGroup = Map.groupBy(
    runs.flatMap((run) => run.slice(1)),
    (node) => positions.get(node)?.group,
  );
  // A card is a complete record, so an element that follows only some cards is an advertisement.
  const minShare = group.every(
    (firstNode) => firstNode.leafCount > 1 && firstNode.tag !== 'tr' && firstNode.tag !== 'dt' && !firstNode.isHeading,
  )
    ? 0.8
    : 0.4;
  const followers = [...followersByGroup].flatMap(([other, nodes]) => {
    const [sample] = nodes;
    if (!other || !sample || consumedGroups.has(other)) return [];
    if (cachedTemplate)
      return cachedTemplate.elementSignatures.some((signature) => signature.tag === sample.tag) ? [other] : [];
    return nodes.length >= Math.max(2, runs.length * minShare) && nodes.length >= other.length * 0.6 ? [other] : [];
  });
  const areLabels = group.every(({ leafCount, linkCount }) => leafCount === 1 && linkCount === 0);
  // Several cards or list items after each heading are a separate list with sections.
  const isSeparateList = (other: DomNode[]): boolean =>
    (other.length > group.length &&
      other.every((node) => isRecordParagraph(node) || (areLabels && isLinkedCard(node)))) ||
    (other.length > group.length * 1.3 &&
      (sumBy(other, ({ leafCount }) => leafCount) > other.length * (other[0]?.tag === 'p' ? 2.5 : 1.8) ||
        other[0]?.tag === 'li'));
  const hasLooseText =
    group[0]?.isBlock === false &&
    (followersByGroup.get(undefined)?.length ?? 0) >= runs.length * 0.8 &&
    group.every(isOnOwnLine);
  if ((followers.length === 0 && !hasLooseText) || (!cachedTemplate && followers.some(isSeparateList)))
    return undefined;
  if (runs.some((run) => run.some((node) => node.tag === 'table' && !positions.has(node)))) return undefined;
  const isRecordPart = (node: DomNode): boolean =>
    node.tag === TEXT_TAG ? hasLooseText : followers.includes(positions.get(node)?.group ?? []);
  const trimmedRuns = runs.map((run, runIndex) => {
    const isClosed = run[0]?.parent === runs[runIndex + 1]?.[0]?.parent && run.length <= MAX_RECORD_ELEMENTS;
    const outlierIndex = run.findIndex((node, nodeIndex) => nodeIndex > 0 && !isRecordPart(node));
    return isClosed || outlierIndex < 0 ? run : run.slice(0, outlierIndex);
  });
  const leadingKeys = cachedTemplate?.leadingKeys ?? findLeadingKeys(trimmedRuns);
  const movedRuns = moveLeadingNodes(trimmedRuns, leadingKeys);
  const records = hasLooseText ? movedRuns.map(addLineBreaks) : movedRuns;
  const groups = new Set(records.flat().map((node) => positions.get(node)?.group));
  return {
    records,
    leadingKeys,
    groups: [...groups].flatMap((nodes) => (nodes && !consumedGroups.has(nodes) ? [nodes] : [])),
  };
}

function isLinkedCard(node: DomNode): boolean {
  return node.leafCount > 1 && node.linkCount > 0 && node.tag !== 'p' && getSignature(node).classes.length > 0;
}

/** Adds the `br` elements between the nodes of an inline `run`, so that its lines are rendered separately. */
function addLineBreaks(run: DomNode[]): DomNode[] {
  const [first, last] = [run[0], run.at(-1)];
  const siblings = first?.parent?.children ?? [];
  if (!first || !last || first.parent !== last.parent) return run;
  const range = siblings.slice(findLowerBound(siblings, first.index), findLowerBound(siblings, last.index));
  return [...run, ...range.filter(({ tag }) => tag === 'br')].sort((a, b) => a.index - b.index);
}

function isSectionBoundary(node: DomNode, firstNode: DomNode): boolean {
  return (
    node.isHeading &&
    (!firstNode.isHeading || node.tag <= firstNode.tag) &&
    firstNode.tag !== 'img' &&
    firstNode.tag !== 'a'
  );
}

export function isOnOwnLine(node: DomNode, index: number, group: DomNode[]): boolean {
  return (
    index === 0 || ((node.box?.[1] ?? 0) > (group[index - 1]?.box?.[1] ?? 0) && node.box?.[0] === group[0]?.box?.[0])
  );
}

/** Groups the cells of a CSS grid into rows if it is a table, detected by having both numeric and text columns. */
export function findCssGridRows(cells: DomNode[]): DomNode[][] | undefined {
  const [first] = cells;
  if (
    first?.parent?.style?.display !== 'grid' ||
    cells.some(({ leafCount, parent }) => leafCount > 1 || parent !== first.parent)
  )
    return undefined;
  const positions = [...Map.groupBy(cells, ({ box }) => box?.[1]).values()];
  const isNumeric = (column: number): boolean =>
    positions.slice(1).every((row) => /^\P{L}*\d\P{L}*$/u.test(getFirstText(row[column] ?? first) ?? ''));
  return positions.length > 2 && new Set(positions[0]?.map((_, column) => isNumeric(column))).size > 1
    ? positions
    : undefined;
}

/** Splits nested replies out of each comment into separate records. */
export function splitReplies(records: DomNode[][]): DomNode[][] {
  const firstNode = records[0]?.[0];
  if (!firstNode || getSignature(firstNode).classes.length === 0 || firstNode.leafCount < 2) return records;
  const signature = getSignature(firstNode);
  const isReply = (node: DomNode): boolean =>
    node.tag === signature.tag &&
    node.leafCount > 1 &&
    getSimpleSelector(getSignature(node)) === getSimpleSelector(signature) &&
    areStructurallySimilar(signature, getSignature(node));
  const findReplies = (node: DomNode): DomNode[] =>
    isReply(node) ? [node] : node.children.filter((child) => child.hasContent).flatMap(findReplies);
  const splitRecords: DomNode[][] = [];
  function addComment(comment: DomNode): void {
    const replies = comment.children.map((child) => (child.hasContent ? findReplies(child) : []));
    const end = replies.findIndex((childReplies) => childReplies.length > 0);
    const commentNodes = (end < 0 ? comment.children : comment.children.slice(0, end)).filter(
      (node) => node.hasContent,
    );
    splitRecords.push(commentNodes.length > 0 ? commentNodes : [comment]);
    if (commentNodes.length > 0) replies.flat().forEach(addComment);
  }
  if (records.some((nodes) => nodes.length > 1) || !/comment|repl|thread|post|message/i.test(firstNode.classAndId))
    return records;
  if (!records.flat().some(({ children }) => children.some((child) => findReplies(child).length > 0))) return records;
  records.flat().forEach(addComment);
  return splitRecords;
}
