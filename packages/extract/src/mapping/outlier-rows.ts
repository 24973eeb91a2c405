import { RECOMMENDATION_HEADING_PATTERNS } from '@trawl/lexicon/recommendations';
import { buildAlternation } from '@trawl/lexicon/terms';
import type { Field } from '@trawl/reader/page-view';
import type { ConvertedRow } from './assemble-row.ts';
import type { OutputColumn } from './compile-mapping.ts';

const RECOMMENDATION_HEADING = new RegExp(`^${buildAlternation(RECOMMENDATION_HEADING_PATTERNS)}`, 'i');
/** With fewer summands, a row too often equals the sum by coincidence. */
const MIN_SUMMANDS = 4;
/** Relative tolerance, because rounded values do not sum exactly to their total. */
const SUM_TOLERANCE = 0.002;

export function isRecommendationHeading(heading: string): boolean {
  return RECOMMENDATION_HEADING.test(heading);
}

/** Returns the heading of a later section whose rows use the list's markup but are recommendations. */
export function findRecommendationHeading(convertedRows: ConvertedRow[], fields: Field[]): string | undefined {
  const sectionIndex = fields.findIndex(({ key }) => key === '@section');
  const sections = [...new Set(convertedRows.map(({ record }) => record.cells[sectionIndex]?.text ?? ''))];
  return sections.slice(1).find(isRecommendationHeading);
}

/** Returns the index of the first or last row if its `output` value is the sum of all other rows. */
export function findTotalRowIndex(convertedRows: ConvertedRow[], output: OutputColumn): number | undefined {
  const numbers = convertedRows.map(({ cells }) => {
    const conversion = cells.get(output)?.conversion;
    return conversion?.kind === 'value' && typeof conversion.value === 'number' ? conversion.value : 0;
  });
  if (numbers.filter(Boolean).length <= MIN_SUMMANDS) return undefined;
  const half = numbers.reduce((a, b) => a + b) / 2;
  return [0, numbers.length - 1].find(
    (index) => Math.abs((numbers[index] ?? 0) - half) < Math.abs(half) * SUM_TOLERANCE,
  );
}
