import { type Fragment, getExtent, getOverlap, groupIntoLines, type TextLine } from './fragments.ts';
import type { Span } from './lines.ts';
import { isJustifiedProse } from './prose.ts';
import { type Ruling, RULING_TOLERANCE } from './rulings.ts';

interface Box extends Span {
  bottom: number;
  top: number;
}

/** The greatest height, in points, of a row that spans all columns without ending the table. */
const MAX_SPANNING_ROW_HEIGHT = 36;
/** Lines of several cells within this many font sizes below a grid show that only the table's header is ruled. */
const MAX_BODY_DISTANCE = 3.5;

/** Returns the lines of each grid of intersecting rulings. Fragments in `prose` never extend a grid. */
export function findRuledRegions(fragments: Fragment[], rulings: Ruling[], prose: Set<Fragment>): TextLine[][] {
  const boxes = groupConnectedRulings(rulings)
    .flatMap(findGridBoxes)
    .sort((a, b) => a.right - a.left - (b.right - b.left));
  const fragmentsByBox = Map.groupBy(fragments, (fragment) => boxes.find((box) => containsFragment(box, fragment)));
  const outerFragments = (fragmentsByBox.get(undefined) ?? []).filter((fragment) => !prose.has(fragment));
  const outerLines = groupIntoLines(outerFragments).filter((line) => !isJustifiedProse(line));
  return boxes.flatMap((box) => {
    const lines = groupIntoLines(fragmentsByBox.get(box) ?? []);
    const multiCellLines = lines.filter((line) => line.fragments.length > 1);
    return multiCellLines.length > 0 && !isPartOfLargerTable(box, multiCellLines, outerLines) ? [lines] : [];
  });
}

function containsFragment(box: Box, { left, right, y, size }: Fragment): boolean {
  const [centerX, centerY] = [(left + right) / 2, y + size * 0.3];
  return centerX > box.left && centerX < box.right && centerY > box.bottom && centerY < box.top;
}

/** Returns true if the rows of a grid continue below it, or have labels to its left. */
function isPartOfLargerTable(box: Box, lines: TextLine[], outerLines: TextLine[]): boolean {
  const linesBelow = outerLines.filter(
    ({ y, size, fragments }) => y < box.bottom && y > box.bottom - size * MAX_BODY_DISTANCE && isRowOf(box, fragments),
  );
  const labelledLines = lines.filter(({ y }) =>
    outerLines.some((line) => Math.abs(line.y - y) < 1.5 && (line.fragments[0]?.right ?? Infinity) < box.left),
  );
  return linesBelow.length > 0 || labelledLines.length > lines.length * 0.7;
}

/** Returns true if `fragments` are several cells that extend across most of the width of `box`. */
function isRowOf(box: Box, fragments: Fragment[]): boolean {
  const cells = fragments.filter((fragment) => getOverlap(fragment, box) > 0);
  return cells.length > 2 && getOverlap(getExtent(cells), box) > (box.right - box.left) * 0.6;
}

function groupConnectedRulings(rulings: Ruling[]): Ruling[][] {
  const spansPosition = ({ start, end }: Ruling, { position }: Ruling): boolean =>
    position > start - RULING_TOLERANCE * 2 && position < end + RULING_TOLERANCE * 2;
  const unvisited = new Set(rulings);
  const groups: Ruling[][] = [];
  for (const first of unvisited) {
    const group = [first];
    unvisited.delete(first);
    for (const ruling of group) {
      for (const other of unvisited) {
        if (
          other.isHorizontal === ruling.isHorizontal ||
          !spansPosition(ruling, other) ||
          !spansPosition(other, ruling)
        )
          continue;
        unvisited.delete(other);
        group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** Returns the parts of a group that have inner vertical rulings, which excludes a framed title or note. */
function findGridBoxes(group: Ruling[]): Box[] {
  const horizontals = group.filter(({ isHorizontal }) => isHorizontal);
  const left = Math.min(...horizontals.map(({ start }) => start));
  const right = Math.max(...horizontals.map(({ end }) => end));
  const margin = RULING_TOLERANCE * 4;
  const innerVerticals = group.filter(
    ({ isHorizontal, position }) => !isHorizontal && position > left + margin && position < right - margin,
  );
  const boxes: Box[] = [];
  for (const { start, end } of innerVerticals.sort((a, b) => a.start - b.start)) {
    const box = boxes.at(-1);
    if (box && start < box.top + MAX_SPANNING_ROW_HEIGHT) box.top = Math.max(box.top, end);
    else boxes.push({ left, right, bottom: start, top: end });
  }
  return boxes;
}
