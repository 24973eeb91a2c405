import { sumBy } from '../../dom/dom-node.ts';
import type { TableLayout } from './layout.ts';

/** Above one half, so that a table of descending years and one value is not a chart. */
const MIN_TICK_RATIO = 0.55;
const MAX_FILL_RATIO = 0.8;

/** Returns true if `layout` is sparse, and most of its text is the tick labels of vertical axes. */
export function isChart({ columns, lines }: TableLayout): boolean {
  const textsByColumn = columns.map((_, index) => lines.flatMap(({ texts }) => texts[index] || []));
  const textCount = sumBy(textsByColumn, ({ length }) => length);
  return (
    textCount < columns.length * lines.length * MAX_FILL_RATIO &&
    sumBy(textsByColumn, countTickLabels) > textCount * MIN_TICK_RATIO
  );
}

/** Counts the numbers in `texts` that belong to a sequence of at least three that decreases in equal steps. */
function countTickLabels(texts: string[]): number {
  // Tick labels have equally many decimals, so their digits alone preserve equal steps.
  const values = texts
    .filter((text) => /^\P{L}*\d\P{L}*$/u.test(text))
    .map((text) => Number(text.replace(/\D/g, '')) * (/^[-−–]/.test(text) ? -1 : 1));
  const isMiddleTick = (index: number): boolean => {
    const { [index - 1]: previousValue = NaN, [index]: value = NaN, [index + 1]: nextValue = NaN } = values;
    return previousValue > value && previousValue - value === value - nextValue;
  };
  return values.filter((_, index) => [index - 1, index, index + 1].some(isMiddleTick)).length;
}
