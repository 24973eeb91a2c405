import { CARDINAL_WORDS } from '@trawl/lexicon/number-words';
import {
  COMPLETE_LIST_PATTERNS,
  PAGE_SCOPE_PATTERNS,
  ROUND_COUNT_WORDS,
  SELECTION_PATTERNS,
} from '@trawl/lexicon/task-scope';
import { buildWordPattern, listTerms } from '@trawl/lexicon/terms';
import { splitName } from '../structured-data/property-names.ts';
import type { CoverageRequest } from './omission.ts';

const COMPLETE_LIST = buildWordPattern(COMPLETE_LIST_PATTERNS);
const PAGE_SCOPE = buildWordPattern(PAGE_SCOPE_PATTERNS);
const SELECTION = buildWordPattern(SELECTION_PATTERNS);

export function statesCount(description: string, count: number): boolean {
  const words =
    description
      .toLowerCase()
      .replace(/(?<=\d)[,.](?=\d{3})/g, '')
      .match(/[\p{L}-]+|\d+/gu) ?? [];
  const spellings = [
    String(count),
    ...Object.values(CARDINAL_WORDS).map((cardinals) => cardinals[count - 2]),
    ...listTerms(ROUND_COUNT_WORDS[count] ?? {}),
  ];
  return words.some((word) => spellings.includes(word));
}

/** Returns true if `description` asks for a complete list, and does not restrict it to one page or to its start. */
export function asksForEveryPage(description: string): boolean {
  return COMPLETE_LIST.test(description) && !PAGE_SCOPE.test(description);
}

export function asksForEveryRow({ description, propertyNames }: CoverageRequest): boolean {
  const names = propertyNames.map((name) => (/^(?:first|last)[_ ]?name$/i.test(name) ? '' : splitName(name).join(' ')));
  // A number is a bound or a year, unless it is part of a URL or a name.
  return (
    COMPLETE_LIST.test(description) &&
    !SELECTION.test([description, ...names].join(' ')) &&
    !/(?:^|\s)\p{Sc}?\d/u.test(description)
  );
}
