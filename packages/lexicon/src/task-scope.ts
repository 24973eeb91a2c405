import type { Terms } from './terms.ts';

/** Words of a task that ask for a complete list. */
export const COMPLETE_LIST_PATTERNS: Terms = {
  en: ['all', 'every', 'each', 'complete', 'entire', 'whole', 'full', 'list'],
  de: ['alle', 'jede[nrs]?'],
  fr: ['tous', 'toutes', 'chaque'],
  es: ['tod[oa]s', 'cada'],
};

/** Words of a task that restrict a list to one page or to its start. */
export const PAGE_SCOPE_PATTERNS: Terms = {
  en: [
    String.raw`(?:this|that|the|one|current|front|home|start) ?page|page \d+`,
    'shown|displayed|visible|top|first|latest|newest',
  ],
  de: ['(?:dieser|der) seite|ersten|angezeigten'],
  fr: ['(?:cette|la) page|premi(?:ers|ères?)|affichée?s'],
  es: ['(?:esta|la) página|primer(?:a|[oa]s)|mostrad[oa]s'],
};

/** Words of a task that select some rows of a list. */
export const SELECTION_PATTERNS: Terms = {
  en: [
    'top|first|last|next|few|some|only|sample|examples?|recent|upcoming|current(?:ly)?|today|open|active|available',
    String.raw`(?!interest|request|forest|harvest|contest|manifest)\p{L}{3,}est|best|worst|most|least`,
    'that|which|whose|who|where|without|except|excluding|matching|containing|starting|beginning|mentioning|in stock|on sale',
    'than|over|under|above|below|before|after|since|until|between|within|up to',
  ],
  de: ['nur|ersten|letzten|über|unter|ohne|seit|deren'],
  fr: ['seulement|premi(?:ers|ères)|plus|moins|sans|dont|qui'],
  es: ['s[oó]lo|primer[oa]s|más|menos|sin|que'],
  any: ['[<>≤≥]'],
};

/** Counts that a task spells out, besides `CARDINAL_WORDS`. */
export const ROUND_COUNT_WORDS: Readonly<Record<number, Terms>> = {
  12: { en: ['dozen'] },
  15: { en: ['fifteen'] },
  20: { en: ['twenty'] },
  25: { en: ['twenty-five'] },
  30: { en: ['thirty'] },
  40: { en: ['forty'] },
  50: { en: ['fifty'] },
  100: { en: ['hundred'] },
};
