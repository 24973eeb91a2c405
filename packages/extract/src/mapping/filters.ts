import type { Json } from '@trawl/contract/json';
import type { Conversion } from '../values/conversion.ts';
import { normalizeText } from '../values/locale.ts';
import type { Filter } from './mapping.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** An ambiguous value matches every filter, so that its row is reported as failed instead of silently dropped. */
export function matchesFilter(conversion: Conversion, { op, value }: Filter): boolean {
  if (conversion.kind === 'ambiguous') return true;
  const actualValues = conversion.kind === 'value' ? [conversion.value].flat() : [null];
  const hasMatch = actualValues.some((actual) =>
    [value].flat().some((expected) => evaluateOperator(actual, op, expected)),
  );
  return op === '!=' || op === 'lacks' ? !hasMatch : hasMatch;
}

function evaluateOperator(actual: Json, op: Filter['op'], expected: Json): boolean {
  if (op === '=' || op === '!=') return toComparableText(actual) === toComparableText(expected);
  if (actual === null) return false;
  if (op === 'has' || op === 'lacks') return toComparableText(actual).includes(toComparableText(expected));
  const order = compareValues(actual, expected);
  return (order === 0 && op.endsWith('=')) || (op.startsWith('<') ? order < 0 : order > 0);
}

function toComparableText(value: Json): string {
  return value === null ? '' : normalizeText(typeof value === 'string' ? value : JSON.stringify(value));
}

export function compareValues(a: Json, b: Json): number {
  return typeof a === 'number' && typeof b === 'number'
    ? a - b
    : collator.compare(toComparableText(a), toComparableText(b));
}
