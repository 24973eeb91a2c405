import { type DomNode, sumTextLength } from '../dom/dom-node.ts';
import type { TemplateCache } from '../template-cache.ts';
import { groupContinuationRows } from './continuation-rows.ts';
import { findLabelCycles, getLabelledRows } from './label-cycles.ts';
import { getFirstText } from './labels.ts';
import { type BreakCount, findLineRuns, getRunLayout } from './line-runs.ts';
import type { RecordCandidates, RepeatedGroup } from './record-candidates.ts';
import { getSelectorPath } from './similarity.ts';

type Lists = TemplateCache['lists'];

/** Records that have no element of their own, and are delimited by line breaks, a repeating label or indentation. */
interface Sequence extends Pick<RepeatedGroup, 'records' | 'selectorPath'> {
  /** False for runs of inline nodes. */
  areBlocks: boolean;
}

/** Adds the sequences among the children of `parents` to `candidates`. The candidates that one overlaps become nested. */
export function addSiblingSequences(parents: DomNode[], candidates: RecordCandidates, lists: Lists): RecordCandidates {
  const sequences = parents.flatMap((parent) =>
    parent.leafCount < 1 || parent.children.length < 2 || parent.tag === 'pre' || parent.isOpaque
      ? []
      : (findLabelSequence(parent, lists) ?? findRowSequence(parent) ?? selectLineSequence(parent, lists) ?? []),
  );
  let result = candidates;
  for (const [selectorPath, members] of Map.groupBy(sequences, (sequence) => sequence.selectorPath)) {
    const records = members.flatMap((sequence) => sequence.records);
    const nodes = new Set(records.flat());
    const isInside = (node: DomNode): boolean => node.closest((ancestor) => nodes.has(ancestor)) !== undefined;
    const groups = Map.groupBy(result.repeatedGroups, (group) => group.records.flat().some(isInside));
    const tables = Map.groupBy(result.tables, isInside);
    const nested = { repeatedGroups: groups.get(true) ?? [], tables: tables.get(true) ?? [] };
    const cachedTemplate = lists.get(selectorPath)?.[0];
    const isPreferred = (group: RepeatedGroup): boolean =>
      group.cachedTemplate !== undefined ||
      (sumTextLength(group.records) >= sumTextLength(records) * 0.9 &&
        (members[0]?.areBlocks
          ? group.records.length === records.length
          : group.records.length > records.length * 1.5));
    if (!cachedTemplate && nested.repeatedGroups.some(isPreferred)) continue;
    const group = { records, wrapper: undefined, selectorPath, cachedTemplate, nested };
    result = { repeatedGroups: [...(groups.get(false) ?? []), group], tables: tables.get(false) ?? [] };
  }
  return result;
}

function findLabelSequence(parent: DomNode, lists: Lists): Sequence | undefined {
  const labelledRows = getLabelledRows(parent.children);
  const labels = [...new Set(labelledRows.labels.filter(Boolean))];
  if (labels.length < 2) return undefined;
  const selectorPath = `${getSelectorPath(parent)} ${labels[0]}`;
  const slots = lists.get(selectorPath)?.[0]?.rootSlot.positions;
  const records = findLabelCycles(labelledRows, slots && { hasTitleRow: slots[0]?.label === undefined });
  return records.length > 0 ? { records, selectorPath, areBlocks: true } : undefined;
}

function findRowSequence(parent: DomNode): Sequence | undefined {
  const records = parent.tag === 'tbody' ? groupContinuationRows(parent.children) : [];
  return records.length > 0 ? { records, selectorPath: `${getSelectorPath(parent)} rows`, areBlocks: true } : undefined;
}

/** Blank lines separate records, unless the lines between them are records with distinct links. */
function selectLineSequence(parent: DomNode, lists: Lists): Sequence | undefined {
  if (!parent.children.some(({ tag }) => tag === 'br' || tag === 'hr')) return undefined;
  const [blocks, lines] = [findLineSequence(parent, 2, lists), findLineSequence(parent, 1, lists)];
  if (!blocks || !lines || lists.has(blocks.selectorPath)) return blocks ?? lines;
  const linkedLines = lines.records.filter((nodes) => nodes.some(({ linkCount }) => linkCount > 0));
  const distinctCount = new Set(linkedLines.map(([node]) => node && getFirstText(node))).size;
  return distinctCount >= lines.records.length * 0.8 ? lines : blocks;
}

function findLineSequence(parent: DomNode, breakCount: BreakCount, lists: Lists): Sequence | undefined {
  const selectorPath = `${getSelectorPath(parent)}${' br'.repeat(breakCount)}`;
  const signatures = lists.get(selectorPath)?.[0]?.elementSignatures;
  const records = findLineRuns(parent, breakCount, signatures && getRunLayout(signatures));
  return records.length > 0 ? { records, selectorPath, areBlocks: false } : undefined;
}
