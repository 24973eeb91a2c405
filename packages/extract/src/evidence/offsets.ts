/** Returns the index of the first of `items`, which are sorted by offset, that is at or after `offset`. */
export function findFirstIndex<Item>(items: Item[], offset: number, getOffset: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (getOffset(items[middle] as Item) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Returns true if the ascending `offsets` include one within `radius` of `center`. */
export function hasOffsetNear(offsets: number[], center: number, radius: number): boolean {
  return (offsets[findFirstIndex(offsets, center - radius, (offset) => offset)] ?? Infinity) <= center + radius;
}

/** Yields `items`, which are sorted by offset, in order of their distance from `anchor`. */
export function* iterateByDistance<Item>(
  items: Item[],
  anchor: number,
  getOffset: (item: Item) => number,
): Generator<Item> {
  let next = findFirstIndex(items, anchor, getOffset);
  for (let previous = next - 1; previous >= 0 || next < items.length;) {
    // A record's values usually follow its name, so a preceding item comes first only if it is three times closer.
    const prefersPrevious =
      previous >= 0 &&
      (next >= items.length ||
        (anchor - getOffset(items[previous] as Item)) * 3 < getOffset(items[next] as Item) - anchor);
    yield items[prefersPrevious ? previous-- : next++] as Item;
  }
}
