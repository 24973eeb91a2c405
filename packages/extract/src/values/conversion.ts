import type { Json } from '@trawl/contract/json';

/** The result of converting one text: a value, `absent` if it contains none, or ambiguous with a `reason`. */
export type Conversion =
  | { kind: 'value'; value: Json }
  | { kind: 'absent' }
  | { kind: 'ambiguous'; reason: string; suggestedFix: string };

export const ABSENT: Conversion = { kind: 'absent' };

export function createValueConversion(value: Json): Conversion {
  return { kind: 'value', value };
}

/** `suggestedFix` names the mapping option that resolves the ambiguity. */
export function createAmbiguousConversion(reason: string, suggestedFix: string): Conversion {
  return { kind: 'ambiguous', reason, suggestedFix };
}
