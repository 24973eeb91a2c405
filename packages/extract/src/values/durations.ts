import { listTerms } from '@trawl/lexicon/terms';
import { TIME_UNIT_WORDS } from '@trawl/lexicon/time-units';
import { type Conversion, createValueConversion, createAmbiguousConversion } from './conversion.ts';

const ISO_DURATION = /^P(?=.*\d)(?:0Y)?(?:0M)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/;
/** In the order of the groups of `ISO_DURATION`. */
const UNITS = [
  { words: listTerms(TIME_UNIT_WORDS.day), seconds: 86_400 },
  { words: listTerms(TIME_UNIT_WORDS.hour), seconds: 3600 },
  { words: listTerms(TIME_UNIT_WORDS.minute), seconds: 60 },
  { words: listTerms(TIME_UNIT_WORDS.second), seconds: 1 },
];

export function isIsoDuration(text: string): boolean {
  return ISO_DURATION.test(text);
}

/** Parses an ISO 8601 duration such as `PT1H30M` into the last unit in `getFieldWords()`. Undefined for other text. */
export function parseDuration(text: string, getFieldWords: () => string[]): Conversion | undefined {
  const [match, ...amounts] = ISO_DURATION.exec(text) ?? [];
  if (match === undefined) return undefined;
  const targetUnitSeconds = getFieldWords()
    .map((word) => UNITS.find(({ words }) => words.includes(word))?.seconds)
    .findLast(Boolean);
  if (!targetUnitSeconds)
    return createAmbiguousConversion('is a duration, and the name of the field gives no unit', 'use ask');
  const seconds = UNITS.reduce((sum, unit, index) => sum + unit.seconds * Number(amounts[index] ?? 0), 0);
  return createValueConversion(seconds / targetUnitSeconds);
}
