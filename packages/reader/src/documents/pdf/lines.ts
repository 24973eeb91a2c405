import type { TextItem } from './text-items.ts';

export interface Span {
  left: number;
  right: number;
}

interface Cell extends Span {
  text: string;
}

interface Line extends Pick<TextItem, 'y' | 'size' | 'rotation' | 'isAnnotation'> {
  cells: Cell[];
}

/** At least `lines` consecutive lines are prose if a third of them have a cell that reaches one of the other thresholds. */
const PROSE_THRESHOLDS = { chars: 45, words: 5, ideographs: 12, lines: 3 };

/** Returns the lines of a page, each as an array of cell texts. */
export function buildLines(textItems: TextItem[]): string[][] {
  const blocks: Cell[][][] = [];
  for (const { cells } of mergeColumnLines(groupByBaseline(textItems))) {
    const block = blocks.at(-1);
    if (block && cells.length > 1 && block[0]?.length !== 1) block.push(cells);
    else blocks.push([cells]);
  }
  return blocks.flatMap(alignColumns);
}

function hasSameBaseline(a: Omit<Line, 'cells'>, b: Omit<Line, 'cells'>): boolean {
  return a.rotation === b.rotation && Math.abs(a.y - b.y) <= Math.max(a.size, b.size) * 0.6;
}

function getGap(a: TextItem, b: TextItem): number {
  return Math.max(b.x - a.x - a.width, a.x - b.x - b.width);
}

/** Returns true if `item` repeats `previousItem` at almost the same position, which simulates bold text or a shadow. */
export function isOverprint(previousItem: TextItem, { text, x, y, width, size }: TextItem): boolean {
  const isAligned = Math.abs(x - previousItem.x) < Math.min(size * 0.15, width / 2);
  return text === previousItem.text && isAligned && Math.abs(y - previousItem.y) < size * 0.6;
}

/** Appends `item` to `text`, which ends with `previousItem`. A superscript number is marked, so that it extends no number. */
export function joinItemText(text: string, previousItem: TextItem, item: TextItem, hasSpace: boolean): string {
  const size = Math.max(item.size, previousItem.size);
  const isSuperscript = item.size < size * 0.85 && item.y - previousItem.y > size * 0.2;
  if (isSuperscript && /\d$/.test(text) && /^\d/.test(item.text)) return `${text}^${item.text}`;
  return `${text}${hasSpace || getGap(previousItem, item) > size * 0.15 ? ' ' : ''}${item.text}`;
}

/** Groups text items into lines by baseline. A horizontal gap larger than the font size starts a new cell. */
function groupByBaseline(textItems: TextItem[]): Line[] {
  const lines: Line[] = [];
  let previousItem: TextItem | undefined;
  let hasPendingSpace = false;
  for (const textItem of textItems) {
    if (!textItem.text.trim()) {
      hasPendingSpace = true;
      continue;
    }
    const { text, x, y, width, rotation, isAnnotation } = textItem;
    const nextCell = { text, left: x, right: x + width };
    const cell = lines.at(-1)?.cells.at(-1);
    const size = Math.max(textItem.size, previousItem?.size ?? 0);
    const gap = previousItem ? getGap(previousItem, textItem) : 0;
    if (!cell || !previousItem || isAnnotation || !hasSameBaseline(textItem, previousItem))
      lines.push({ cells: [nextCell], y, size: textItem.size, rotation, isAnnotation });
    else if (isOverprint(previousItem, textItem)) continue;
    else if (gap > size) lines.at(-1)?.cells.push(nextCell);
    else {
      cell.text = joinItemText(cell.text, previousItem, textItem, hasPendingSpace);
      extendSpan(cell, nextCell);
    }
    previousItem = textItem;
    hasPendingSpace = false;
  }
  return lines;
}

/**
 * Merges each line into an earlier line with the same baseline, because a table may be rendered column by column, and
 * form values after all labels. Prose columns keep their content stream order.
 */
function mergeColumnLines(lines: Line[]): Line[] {
  const columns: Line[][] = [];
  for (const line of lines) {
    const column = columns.at(-1);
    if (column && line.y < (column.at(-1)?.y ?? 0)) column.push(line);
    else columns.push([line]);
  }
  const mergedLines: Line[] = [];
  const mergeableLines: Line[] = [];
  for (const column of columns) {
    const isProse = column.length >= PROSE_THRESHOLDS.lines && column.filter(isProseLine).length * 3 >= column.length;
    for (const line of column) {
      const targetLine = line.isAnnotation
        ? mergedLines.find((earlierLine) => hasSameBaseline(earlierLine, line))
        : mergeableLines.findLast(
            (earlierLine) => !isProse && hasSameBaseline(earlierLine, line) && hasNoOverlap(earlierLine, line),
          );
      if (targetLine) targetLine.cells = [...targetLine.cells, ...line.cells].sort((a, b) => a.left - b.left);
      else {
        mergedLines.splice(line.isAnnotation ? findInsertionIndex(mergedLines, line) : mergedLines.length, 0, line);
        if (!isProse || line.cells.at(-1)?.text.endsWith(':')) mergeableLines.push(line);
      }
    }
  }
  return mergedLines;
}

/** Returns the index after the nearest line above `y`, because a form field is often below its label. */
function findInsertionIndex(lines: Line[], { y }: Line): number {
  const above = lines
    .filter((line) => line.y > y)
    .sort((a, b) => b.y - a.y)
    .at(-1);
  return above ? lines.indexOf(above) + 1 : lines.length;
}

function isProseLine({ cells }: Line): boolean {
  const countMatches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return cells.some(
    ({ text }) =>
      text.length >= PROSE_THRESHOLDS.chars ||
      countMatches(text, /\p{L}+/gu) >= PROSE_THRESHOLDS.words ||
      countMatches(text, /[\p{Ideographic}\p{sc=Hiragana}]/gu) >= PROSE_THRESHOLDS.ideographs,
  );
}

function hasNoOverlap(targetLine: Line, { cells, size }: Line): boolean {
  return cells.every((cell) =>
    targetLine.cells.every(
      (targetCell) => Math.max(cell.left - targetCell.right, targetCell.left - cell.right) > -size,
    ),
  );
}

/** A PDF has no item for an empty cell, so the cells of a short row are aligned with the columns of the complete rows. */
function alignColumns(rows: Cell[][]): string[][] {
  const longestRow = rows.reduce((longest, row) => (row.length > longest.length ? row : longest));
  const columns = longestRow.map(({ left, right }) => ({ left, right }));
  const isFull = (row: Cell[]): boolean => row.length === columns.length;
  for (const row of rows.filter(isFull))
    row.forEach((cell, columnIndex) => extendSpan(columns[columnIndex] as Span, cell));

  return rows.map((row) => {
    let alignedCount = 0;
    const texts = columns.map((column) => {
      const cell = row[alignedCount];
      if (!cell || cell.left >= column.right || column.left >= cell.right) return '';
      alignedCount += 1;
      return cell.text;
    });
    return alignedCount === row.length ? texts : row.map(({ text }) => text);
  });
}

function extendSpan(span: Span, { left, right }: Span): void {
  span.left = Math.min(span.left, left);
  span.right = Math.max(span.right, right);
}
