/** A row as captured in one snapshot of a document. */
export interface RowSnapshot {
  /** Excludes URLs, because lazy images get theirs only after scrolling. */
  text: string;
  backendNodeId?: number;
  offset?: number;
}

/** A distance above this multiple of the largest row spacing indicates skipped rows. */
const GAP_SPACING_FACTOR = 1.9;
/** Rounding, and a border that only the first rendered row has, move a row by up to this many pixels. */
const OFFSET_TOLERANCE = 3;

/**
 * Maps each row of `batch` to the same row in `previousBatch`, if present. No single property identifies a row:
 * texts may be equal, elements are recycled, and offsets shift as images load.
 */
export function matchRowsAcrossSnapshots<T extends RowSnapshot>(
  batch: T[],
  previousBatch: T[],
  trigger: 'scroll' | 'click',
): Map<T, T> {
  const pairs = new Map<T, T>();
  const unpaired = new Set(previousBatch.toReversed());
  function pairByProperties(...properties: (keyof RowSnapshot)[]): void {
    const getMatchKey = (snapshot: T): string => properties.map((property) => snapshot[property]).join(' ');
    const unpairedByKey = Map.groupBy(unpaired, getMatchKey);
    for (const current of batch) {
      const previous =
        pairs.has(current) || properties.some((property) => current[property] === undefined)
          ? undefined
          : unpairedByKey.get(getMatchKey(current))?.pop();
      if (!previous) continue;
      pairs.set(current, previous);
      unpaired.delete(previous);
    }
  }

  if (trigger === 'scroll') alignOffsets(batch, previousBatch);
  const hasDistinctTexts = new Set(previousBatch.map(({ text }) => text)).size === previousBatch.length;
  const hasWindowMoved =
    Math.abs(getMinOffset(batch) - getMinOffset(previousBatch)) >=
    getRowSpacings(previousBatch).reduce((a, b) => Math.min(a, b), Infinity);
  if (startsWithRows(batch, previousBatch) && (trigger === 'click' || hasDistinctTexts || !hasWindowMoved)) {
    return new Map(previousBatch.map((previous, index) => [batch[index] ?? previous, previous]));
  }

  const isSingleLine = previousBatch.length > 1 && getRowSpacings(previousBatch).length === 0;
  const hasGrown = batch.length > previousBatch.length;
  const previousByNode = new Map(previousBatch.map((previous) => [previous.backendNodeId, previous]));
  const hasRecycledNodes = batch.some(({ backendNodeId, text, offset }) => {
    const previous = previousByNode.get(backendNodeId);
    return previous && previous.text !== text && previous.offset !== offset;
  });
  // If a click did not increase the row count, it replaced the rows, so equal text at an equal offset is a new row.
  if (trigger === 'scroll' || hasGrown) pairByProperties('offset', 'text');
  if (!hasRecycledNodes && (hasGrown || (trigger === 'scroll' && pairs.size === 0)))
    pairByProperties('backendNodeId', 'text');
  if (trigger === 'scroll' && hasDistinctTexts && pairs.size === 0) pairByProperties('text');
  // A row whose text changed at the same offset, such as a live price or a filled placeholder, is the same row.
  else if ((trigger === 'scroll' || pairs.size > 0) && !isSingleLine) pairByProperties('offset');
  return pairs;
}

/**
 * Shifts the offsets of `batch` into the coordinates of `previousBatch`. Offsets in a container with a scripted
 * scrollbar change with every scroll, which shows in the rows that have a unique text in both snapshots.
 */
function alignOffsets(batch: RowSnapshot[], previousBatch: RowSnapshot[]): void {
  const [currentByText, previousByText] = [batch, previousBatch].map((rows) => Map.groupBy(rows, ({ text }) => text));
  const offsetDeltas = batch.flatMap(({ text, offset }) => {
    const previous = previousByText?.get(text) ?? [];
    const isUnique = previous.length === 1 && currentByText?.get(text)?.length === 1;
    return isUnique ? (offset ?? NaN) - (previous[0]?.offset ?? NaN) : [];
  });
  const [firstShift = 0] = offsetDeltas;
  const isUniform =
    previousByText?.size === previousBatch.length &&
    offsetDeltas.every((shift) => Math.abs(shift - firstShift) <= OFFSET_TOLERANCE);
  for (const row of batch) {
    if (row.offset === undefined) continue;
    const offset = row.offset - (isUniform && Math.abs(firstShift) > OFFSET_TOLERANCE ? firstShift : 0);
    const previous = previousByText?.get(row.text)?.[0];
    row.offset = Math.abs((previous?.offset ?? Infinity) - offset) <= OFFSET_TOLERANCE ? previous?.offset : offset;
  }
}

/**
 * Returns the number of rows at the start of `batch` that also end `previousBatch`, as when a click moves a carousel.
 * One equal row may be a coincidence, unless it is the same element.
 */
export function countOverlappingRows(batch: RowSnapshot[], previousBatch: RowSnapshot[]): number {
  const startIndex = previousBatch.findIndex(({ text }) => text === batch[0]?.text);
  const overlap = startIndex < 0 ? [] : previousBatch.slice(startIndex);
  const isSameElement =
    startIndex > 0 && batch[0]?.backendNodeId !== undefined && batch[0].backendNodeId === overlap[0]?.backendNodeId;
  const isDistinctive =
    isSameElement ||
    (overlap.length > 1 && new Set(previousBatch.map(({ text }) => text)).size === previousBatch.length);
  return isDistinctive && startsWithRows(batch, overlap) ? overlap.length : 0;
}

export function startsWithRows(batch: RowSnapshot[], previousBatch: RowSnapshot[]): boolean {
  return previousBatch.every(({ text }, index) => batch[index]?.text === text);
}

/** Returns true unless the offsets of two disjoint snapshots show that no row is between them. */
export function hasGapBetween(before: RowSnapshot[], after: RowSnapshot[]): boolean {
  const maxSpacing = getRowSpacings(before).reduce((a, b) => Math.max(a, b), 0);
  const maxOffset = before.reduce((max, { offset = 0 }) => Math.max(max, offset), 0);
  const distance = getMinOffset(after) - maxOffset;
  return maxSpacing > 0 && (distance <= 0 || distance > maxSpacing * GAP_SPACING_FACTOR);
}

export function compareByOffset(a: Pick<RowSnapshot, 'offset'>, b: Pick<RowSnapshot, 'offset'>): number {
  return (a.offset ?? 0) - (b.offset ?? 0);
}

function getMinOffset(snapshots: RowSnapshot[]): number {
  return snapshots.reduce((min, { offset = 0 }) => Math.min(min, offset), Infinity);
}

/** Returns the distances between consecutive distinct offsets, in pixels. */
function getRowSpacings(snapshots: RowSnapshot[]): number[] {
  const offsets = [...new Set(snapshots.map(({ offset = 0 }) => offset))].sort((a, b) => a - b);
  return offsets.slice(1).map((offset, index) => offset - (offsets[index] ?? 0));
}
