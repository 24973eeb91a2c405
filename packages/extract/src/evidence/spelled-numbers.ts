import { CARDINAL_MULTIPLIER_WORDS, CARDINAL_WORDS } from '@trawl/lexicon/number-words';
import { buildAlternation } from '@trawl/lexicon/terms';
import { HOUR_PATTERNS, MINUTE_PATTERNS } from '@trawl/lexicon/time-units';
import { parseDuration } from '../values/durations.ts';
import { findNumerals } from '../values/numerals.ts';
import { FRACTION } from './compound-tokens.ts';
import type { SearchedPage } from './matcher.ts';
import { addToMultimap } from './multimap.ts';
import type { Span } from './quote.ts';

type NumberParser = [pattern: RegExp, parseMatch: (match: RegExpExecArray) => unknown];

const FRACTION_CHARACTER = /(?:\d{1,3} ?)?[¼-¾⅐-⅞]/g;
const ISO_DURATION = /\bP[\dYMD]*T[\d.HMS]+\b/g;
const HOURS_AND_MINUTES = new RegExp(
  String.raw`(?<![\d.,])(\d{1,2}) ?${buildAlternation(HOUR_PATTERNS)}(?:,? ?(?:and )?(\d{1,2}) ?${buildAlternation(MINUTE_PATTERNS)})?\b`,
  'gi',
);
/** Rules out `HOURS_AND_MINUTES`, which is slow on a text with many digits. */
const HOUR_UNIT = new RegExp(
  String.raw`${buildAlternation(HOUR_PATTERNS)}(?<=\d ?${buildAlternation(HOUR_PATTERNS)})`,
  'i',
);
const CARDINAL = new RegExp(
  String.raw`(?<!-)\b${buildAlternation(CARDINAL_WORDS)}\b(?! ${buildAlternation(CARDINAL_MULTIPLIER_WORDS)})`,
  'gi',
);
const VALUE_BY_CARDINAL = new Map(
  Object.values(CARDINAL_WORDS).flatMap((words) => words.map((word, index) => [word, index + 2])),
);

/** Indexes "1 1/2" and "1½". */
export function indexFractions({ text }: SearchedPage): Map<number, Span[]> {
  const parsers: NumberParser[] = [
    [FRACTION, ([, integer = 0, numerator, denominator]) => Number(integer) + Number(numerator) / Number(denominator)],
    [FRACTION_CHARACTER, ([fraction]) => findNumerals(fraction, null)[0]?.candidates['.']],
  ];
  return indexMatches(text, /[/⁄¼-¾⅐-⅞]/.test(text) ? parsers : []);
}

/** Indexes "three", and the minutes of "1 hr 30 min" and "PT1H30M". */
export function indexCardinalsAndDurations({ text }: SearchedPage): Map<number, Span[]> {
  function parseMinutes([duration]: RegExpExecArray): unknown {
    const minutes = parseDuration(duration, () => ['minute']);
    return minutes?.kind === 'value' && minutes.value;
  }
  const hourParser: NumberParser = [
    HOURS_AND_MINUTES,
    ([, hours, minutes = 0]) => Number(hours) * 60 + Number(minutes),
  ];
  return indexMatches(text, [
    ...(HOUR_UNIT.test(text) ? [hourParser] : []),
    [CARDINAL, ([word]) => VALUE_BY_CARDINAL.get(word.toLowerCase())],
    [ISO_DURATION, parseMinutes],
  ]);
}

function indexMatches(text: string, parsers: NumberParser[]): Map<number, Span[]> {
  const index = new Map<number, Span[]>();
  for (const [pattern, parseMatch] of parsers) {
    for (const match of text.matchAll(pattern)) {
      const value = parseMatch(match);
      if (typeof value === 'number')
        addToMultimap(index, value, { start: match.index, end: match.index + match[0].length });
    }
  }
  for (const spans of index.values()) spans.sort((a, b) => a.start - b.start);
  return index;
}
