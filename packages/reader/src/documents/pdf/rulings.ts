import { getResolvedPDFJS } from 'unpdf';
import type { PdfPage } from './text-items.ts';

/** A horizontal or vertical line segment, in page coordinates. `y` increases upward. */
export interface Ruling {
  isHorizontal: boolean;
  /** The `y` of a horizontal ruling, or the `x` of a vertical one. */
  position: number;
  start: number;
  end: number;
}

type Matrix = [number, number, number, number, number, number];
type Point = [x: number, y: number];

/** A thicker filled rectangle is a background, not a line. In points. */
const MAX_THICKNESS = 3.5;
/** Segments this close to each other, in points, belong to one line. */
export const RULING_TOLERANCE = 2.5;
/** A page with more merged segments is a map or a technical drawing. */
const MAX_RULINGS = 2000;
/** The path commands of pdf.js, indexed by opcode: move, line, cubic curve, quadratic curve and close. */
const PATH_ARGUMENT_COUNTS = [2, 2, 6, 4, 0];
const PATH_OPCODE = { move: 0, line: 1, close: 4 };

/** Returns the stroked straight lines and thin filled rectangles of `page`. */
export async function extractRulings(page: PdfPage): Promise<Ruling[]> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const savedMatrices: Matrix[] = [];
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  const rulings: Ruling[] = [];
  fnArray.forEach((operator, index) => {
    const args = argsArray[index] as unknown[];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) savedMatrices.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = savedMatrices.pop() ?? matrix;
    if (operator === OPS.transform) matrix = multiplyMatrices(matrix, args as Matrix);
    if (operator === OPS.paintFormXObjectBegin && args[0]) matrix = multiplyMatrices(matrix, args[0] as Matrix);
    if (operator !== OPS.constructPath) return;
    const [paintOperator, [path]] = args as [number, [ArrayLike<number> | null]];
    if (!path || paintOperator === OPS.endPath) return;
    const isFill = paintOperator === OPS.fill || paintOperator === OPS.eoFill;
    for (const points of parsePolylines(path, matrix)) {
      const segments = isFill ? [points] : points.slice(1).map((_, start) => points.slice(start, start + 2));
      for (const segment of segments) rulings.push(...convertToRulings(segment));
    }
  });
  const mergedRulings = mergeRulings(rulings);
  return mergedRulings.length > MAX_RULINGS ? [] : mergedRulings;
}

function transformPoint([a, b, c, d, e, f]: Matrix, x = 0, y = 0): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

function multiplyMatrices(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const linearPart: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...transformPoint(linearPart, a, b), ...transformPoint(linearPart, c, d), ...transformPoint(outer, e, f)];
}

/** Returns the runs of straight segments in `path`. */
function parsePolylines(path: ArrayLike<number>, matrix: Matrix): Point[][] {
  const polylines: Point[][] = [];
  let subpathStart: Point = [0, 0];
  for (let offset = 0; offset < path.length; offset++) {
    const opcode = path[offset] ?? 0;
    offset += PATH_ARGUMENT_COUNTS[opcode] ?? 0;
    const point = opcode === PATH_OPCODE.close ? subpathStart : transformPoint(matrix, path[offset - 1], path[offset]);
    if (opcode === PATH_OPCODE.move) subpathStart = point;
    if (opcode === PATH_OPCODE.line || opcode === PATH_OPCODE.close) polylines.at(-1)?.push(point);
    else polylines.push([point]);
  }
  return polylines;
}

/** Returns one ruling if the bounding box of `points` is thin, and none otherwise. */
function convertToRulings(points: Point[]): Ruling[] {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right, bottom, top] = [Math.min(left, x), Math.max(right, x), Math.min(bottom, y), Math.max(top, y)];
  }
  const [width, height] = [right - left, top - bottom];
  if (Math.min(width, height) > MAX_THICKNESS || width === height) return [];
  return width > height
    ? [{ isHorizontal: true, position: (bottom + top) / 2, start: left, end: right }]
    : [{ isHorizontal: false, position: (left + right) / 2, start: bottom, end: top }];
}

/** Joins collinear segments, since borders are often drawn per cell, and gives them a common `position`. */
function mergeRulings(rulings: Ruling[]): Ruling[] {
  const collinearGroups: Ruling[][] = [];
  for (const ruling of rulings.toSorted((a, b) => +a.isHorizontal - +b.isHorizontal || a.position - b.position)) {
    const first = collinearGroups.at(-1)?.[0];
    if (first?.isHorizontal === ruling.isHorizontal && ruling.position - first.position <= RULING_TOLERANCE) {
      collinearGroups.at(-1)?.push({ ...ruling, position: first.position });
    } else collinearGroups.push([ruling]);
  }
  return collinearGroups.flatMap((group) => {
    const merged: Ruling[] = [];
    for (const ruling of group.sort((a, b) => a.start - b.start)) {
      const previous = merged.at(-1);
      if (previous && ruling.start <= previous.end + RULING_TOLERANCE)
        previous.end = Math.max(previous.end, ruling.end);
      else merged.push(ruling);
    }
    return merged.filter(({ start, end }) => end - start > MAX_THICKNESS * 2);
  });
}

/** Converts `ruling` to the coordinates of text items with the given `rotation`. */
export function rotateRuling(ruling: Ruling, rotation: number): Ruling {
  if (rotation === 0) return ruling;
  // One step maps (x, y) to (y, -x).
  const { isHorizontal, position, start, end } = ruling;
  const rotated = isHorizontal
    ? { isHorizontal: false, position, start: -end, end: -start }
    : { isHorizontal: true, position: -position, start, end };
  return rotateRuling(rotated, rotation - 1);
}
