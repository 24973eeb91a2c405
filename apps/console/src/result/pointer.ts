import { parsePointer } from '@trawl/contract/pointer';

/** Formats a JSON Pointer in property-access notation, such as `books[3].title`. */
export function formatPointer(pointer: string): string {
  return parsePointer(pointer)
    .map((key, depth) => (/^\d+$/.test(key) && depth > 0 ? `[${key}]` : `${depth > 0 ? '.' : ''}${key}`))
    .join('');
}

/** Adds `pointer` and its ancestors, except the root, to `pointers`. */
export function addWithAncestors(pointers: Set<string>, pointer: string): void {
  for (
    let current = pointer;
    current !== '' && !pointers.has(current);
    current = current.slice(0, current.lastIndexOf('/'))
  )
    pointers.add(current);
}
