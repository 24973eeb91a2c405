import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { isContentImage } from '../dom/element-urls.ts';
import type { Cell } from '../model/page-model.ts';
import { alignItems, type Slot } from './align-slots.ts';
import { createCell, createImageCell, createLinkCell } from './cells.ts';
import { inferFieldName } from './field-names.ts';
import { type LabelledItem, assignLabels } from './labels.ts';
import { type Column, isDense } from './record-set.ts';
import { hasPositionalFields, mergeSimilarItems, getContentChildren, getFieldGranularity } from './sub-items.ts';

const MAX_FIELDS = 40;
/** Each candidate allocates one cell per record, even if it is sparse. */
const MAX_CANDIDATES = 300;

/** One record's item in a slot. */
interface SlotItem extends LabelledItem {
  record: number;
}

interface ColumnCandidate extends Column {
  slot: Slot;
  kind: 'text' | 'link' | 'image';
  /** True for a substring of another field. Kept only if enough records have it. */
  isSubfield: boolean;
}

/**
 * Aligns `records` with `template` and returns one column per field. With `mergesSparseFields`, an element whose
 * children vary between records, such as a free-form description, is one field.
 */
export function buildColumns(records: DomNode[][], template: Slot, { mergesSparseFields = false } = {}): Column[] {
  const candidates: ColumnCandidate[] = [];

  function addCandidate(
    slot: Slot,
    kind: ColumnCandidate['kind'],
    members: SlotItem[],
    isSubfield: boolean,
    buildCell: (member: SlotItem) => Cell | null,
  ): void {
    if (candidates.length >= MAX_CANDIDATES && !slot.emittedKinds.has(kind)) return;
    const cells = Array<Cell | null>(records.length).fill(null);
    for (const member of members) cells[member.record] = buildCell(member);
    const sample = members.find(({ record }) => cells[record]);
    const [node] = sample?.nodes ?? [];
    if (!sample || !node) return;
    const name = inferFieldName(
      kind,
      node,
      sample.label,
      cells[sample.record]?.text ?? '',
      records[sample.record] ?? [],
    );
    candidates.push({
      key: kind === 'text' ? slot.key || '.' : `${slot.key}@${kind}`,
      name,
      cells,
      slot,
      kind,
      isSubfield,
    });
  }

  function visitSlot(slot: Slot, members: SlotItem[], isSubfield: boolean): void {
    const firstNodes = members.flatMap(({ nodes }) => nodes.slice(0, 1));
    if (firstNodes.some(isContentImage))
      return addCandidate(slot, 'image', members, false, ({ nodes }) => createImageCell(nodes));
    const isRun = members.some(({ nodes }) => nodes.length > 1);
    const hasPositions = isRun && (slot.positions.length > 0 || hasPositionalFields(members));
    const granularity = isRun ? 'value' : getFieldGranularity(firstNodes, slot === template);
    const emitsText =
      slot.emittedKinds.has('text') ||
      (granularity !== 'container' && !(hasPositions && firstNodes.some(({ leafCount }) => leafCount > 1)));
    if (emitsText) addCandidate(slot, 'text', members, isSubfield, createTextCell);
    const firstChildIndex = candidates.length;
    if (hasPositions || slot.positions.length > 0) {
      alignChildren(
        slot.positions,
        `${slot.key}:`,
        members,
        members.map(({ nodes }) => nodes),
        false,
        false,
      );
    }
    if (
      granularity !== 'value' ||
      slot.children.some(({ emittedKinds, children }) => emittedKinds.size + children.length > 0)
    ) {
      alignChildren(
        slot.children,
        `${slot.key}/`,
        members,
        firstNodes.map(getContentChildren),
        isSubfield || emitsText,
        true,
      );
    }
    if (mergesSparseFields && slot !== template && !isDense(candidates.slice(firstChildIndex), members.length)) {
      candidates.length = firstChildIndex;
      if (!emitsText) addCandidate(slot, 'text', members, isSubfield, createTextCell);
    }
    if (firstNodes.some(({ tag }) => tag === 'a'))
      addCandidate(slot, 'link', members, false, ({ nodes }) => createLinkCell(nodes[0]));
  }

  function alignChildren(
    slots: Slot[],
    prefix: string,
    members: SlotItem[],
    rows: DomNode[][],
    isSubfield: boolean,
    shouldMergeRuns: boolean,
  ): void {
    const labelled = assignLabels(rows, new Set(slots.map(({ label }) => label)));
    const items = shouldMergeRuns ? labelled.map((row) => mergeSimilarItems(row, prefix.length > 1)) : labelled;
    const itemsBySlot = new Map<Slot, SlotItem[]>();
    // Aligns the most common layout first, so that an atypical first record does not determine the template.
    const [mostCommonRows] = [...Map.groupBy(items, (row) => row.length).values()].sort((a, b) => b.length - a.length);
    for (const row of mostCommonRows?.slice(0, 3) ?? []) alignItems(row, slots, prefix);
    members.forEach((member, rowIndex) => {
      const row = items[rowIndex] ?? [];
      alignItems(row, slots, prefix).forEach((slot, itemIndex) => {
        const item = row[itemIndex];
        if (!slot || !item) return;
        const slotItems = itemsBySlot.get(slot) ?? [];
        itemsBySlot.set(slot, slotItems);
        const inheritsLabel = item.label === undefined && row.length === 1;
        slotItems.push(inheritsLabel ? { ...member, nodes: item.nodes } : { ...item, record: member.record });
      });
    });
    for (const slot of slots) if (itemsBySlot.has(slot)) visitSlot(slot, itemsBySlot.get(slot) ?? [], isSubfield);
  }

  const members = records.map((nodes, record) => ({ record, nodes }));
  if (template.positions.length > 0 || records.some((nodes) => nodes.length > 1))
    alignChildren(template.positions, '', members, records, false, true);
  else visitSlot(template, members, false);
  return selectColumns(candidates, records.length);
}

function createTextCell({ nodes, label, isLabelSeparate }: SlotItem): Cell | null {
  return createCell(nodes, isLabelSeparate ? undefined : label);
}

/** Drops duplicate and constant-label columns, and the sparsest columns beyond `MAX_FIELDS`. */
function selectColumns(candidates: ColumnCandidate[], recordCount: number): Column[] {
  const filledCounts = new Map(candidates.map((candidate) => [candidate, candidate.cells.filter(Boolean).length]));
  const getFilledCount = (candidate: ColumnCandidate): number => filledCounts.get(candidate) ?? 0;
  const wasEmitted = ({ slot, kind }: ColumnCandidate): boolean => slot.emittedKinds.has(kind);
  const selected: ColumnCandidate[] = [];
  const compareCandidates = (a: ColumnCandidate, b: ColumnCandidate): number =>
    Number(wasEmitted(b)) - Number(wasEmitted(a)) ||
    Number(a.kind === 'link') - Number(b.kind === 'link') ||
    getFilledCount(b) - getFilledCount(a);
  for (const candidate of candidates.toSorted(compareCandidates)) {
    const isNew = (): boolean =>
      !isNoise(candidate, getFilledCount(candidate), recordCount) &&
      !selected.some((other) => isDuplicateColumn(candidate, other));
    if (wasEmitted(candidate) || (selected.length < MAX_FIELDS && isNew())) selected.push(candidate);
  }
  for (const { slot, kind } of selected) slot.emittedKinds.add(kind);
  return candidates.filter((candidate) => selected.includes(candidate));
}

function isNoise(
  { cells, slot, isSubfield, name }: ColumnCandidate,
  filledCount: number,
  recordCount: number,
): boolean {
  if (slot.isStruck) return false;
  const first = cells.find(Boolean);
  const isConstant =
    filledCount > 3 && cells.every((cell) => !cell || (cell.text === first?.text && cell.url === first.url));
  // A constant link or button ("Add to cart") is noise; a constant value ("In stock") may differ on a later page.
  const isStaticText =
    slot.signature.tag === TEXT_TAG ||
    slot.signature.tag === 'a' ||
    slot.signature.tag === 'button' ||
    name === 'button';
  if (
    isConstant &&
    (isSubfield || isStaticText) &&
    (filledCount > recordCount * 0.9 || slot.signature.tag === TEXT_TAG)
  )
    return true;
  return isSubfield && filledCount < recordCount * (slot.signature.classes.length > 0 || slot.label ? 0.2 : 0.7);
}

function isDuplicateColumn({ cells, kind }: ColumnCandidate, other: ColumnCandidate): boolean {
  return cells.every((cell, rowIndex) => {
    const otherCell = other.cells[rowIndex];
    if (!cell || !otherCell) return !cell;
    return (kind !== 'text' || cell.text === otherCell.text) && (!cell.url || cell.url === otherCell.url);
  });
}
