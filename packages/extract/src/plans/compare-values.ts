import { isJsonObject, type Json } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import { tokenizeText } from '../evidence/words.ts';
import type { Scalar } from '../locators/locator.ts';
import { getMatchKey } from '../locators/words.ts';

const EDGE_PUNCTUATION = /^[\s|:,;>·•]{1,8}|[\s|:,;.·•]{1,8}$/g;
const NUMERAL_MARK = /(?<![\p{L}\p{N}])[-−](?=\d)|\d[.,]\d|\p{Sc}|(?<=[\p{L}\p{N}])[+#]+(?![\p{L}\p{N}])/gu;

/** Ignores case, spacing and punctuation, but not signs, decimal marks, currency symbols and suffixes as in "C++". */
export function getComparisonKey(text: string): string {
  return `${getMatchKey(text)} ${text.match(NUMERAL_MARK)?.join(' ') ?? ''}`;
}

/** Returns 2 if the texts differ only in whitespace, 1 if also in separators at their ends, and otherwise 0. */
export function getLiteralScore(text: string, example: string): number {
  const removeWhitespace = (value: string): string => value.replace(/\s+/g, '');
  if (removeWhitespace(text) === removeWhitespace(example)) return 2;
  return Number(
    removeWhitespace(text.replace(EDGE_PUNCTUATION, '')) === removeWhitespace(example.replace(EDGE_PUNCTUATION, '')),
  );
}

/** Members that differ only in case or in separators at their ends count as one. */
export function listDistinctMembers(members: Scalar[]): Scalar[] {
  const getKey = (member: Scalar): string => String(member).replace(EDGE_PUNCTUATION, '').toLowerCase();
  return [...Map.groupBy(members, getKey).values()].flatMap((group) => group.slice(0, 1));
}

/** Returns true if `example` may paraphrase `text`: they share half of the shorter one's tokens, numbers included. */
export function isRewording(text: string, example: string): boolean {
  const [shorter = [], longer = []] = [text, example].map(tokenizeText).sort((a, b) => a.length - b.length);
  const longerTokens = new Set(longer);
  const missingTokens = shorter.filter((token) => !longerTokens.has(token));
  return (
    shorter.length > 0 && missingTokens.length * 2 <= shorter.length && !missingTokens.some((token) => /\d/.test(token))
  );
}

/** Returns the pointers at which two results differ. A missing property equals null, and an array counts as one value. */
export function findDifferences(actual: Json | undefined, expected: Json | undefined, pointer = ''): string[] {
  if (!isJsonObject(actual) || !isJsonObject(expected))
    return serializeValue(actual) === serializeValue(expected) ? [] : [pointer];
  return Object.keys({ ...actual, ...expected }).flatMap((key) =>
    findDifferences(actual[key], expected[key], appendPointerKey(pointer, key)),
  );
}

function serializeValue(value: Json | undefined): string {
  if (value === undefined || value === null || value === '') return '';
  if (typeof value === 'string') return getComparisonKey(value);
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) {
    const members = value.map(serializeValue);
    return (value.some(isJsonObject) ? members : [...new Set(members)].sort()).join('\n');
  }
  const entries = Object.entries(value).map(([key, member]) => [key, serializeValue(member)]);
  return JSON.stringify(entries.filter(([, member]) => member !== '').sort(([a = ''], [b = '']) => a.localeCompare(b)));
}
