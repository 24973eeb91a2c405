import type { Terms } from './terms.ts';

/** Words that negate the following word, as in "not in stock" and "non-smoking". */
export const NEGATION_PREFIX_WORDS: Terms = { en: ['not', 'non'] };

/** Words that reverse a statement from any position in it, as in "sold out". */
export const NEGATION_WORDS: Terms = {
  en: ['no', 'not', 'non', 'none', 'never', 'without', 'out', 'cannot', 'unavailable'],
  de: ['nicht', 'kein', 'keine', 'ohne'],
  fr: ['pas', 'sans', 'aucun', 'aucune'],
};

/** Suffixes that negate the preceding word, as in "can't". */
export const NEGATION_SUFFIX_PATTERNS: Terms = { en: ["['’]t"] };

/** Words between a negation and the word that it negates, as in "no longer available". */
export const NEGATION_INFIX_WORDS: Terms = { en: ['longer', 'currently', 'yet', 'of'], de: ['mehr'], fr: ['encore'] };
