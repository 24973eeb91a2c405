import { type DomNode, TEXT_TAG } from './dom-node.ts';

/** Moves each row below its predecessor, because record offsets and line breaks derive from these boxes. */
export function stackRows(rows: DomNode[]): void {
  let bottom = -Infinity;
  for (const row of rows) {
    if (!row.box) continue;
    const [, top, , height] = row.box;
    if (top < bottom) shiftBoxes(row, bottom - top);
    bottom = Math.max(top, bottom) + height;
  }
}

/** The elements between a row and its texts keep their shared boxes, which saves memory. */
function shiftBoxes(node: DomNode, pixels: number): void {
  const { box, tag } = node;
  if (box && (tag === 'tr' || tag === TEXT_TAG)) node.box = [box[0], box[1] + pixels, box[2], box[3]];
  for (const child of node.children) shiftBoxes(child, pixels);
}
