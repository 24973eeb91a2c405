import type { Terms } from './terms.ts';

/** Labels that identify a pagination control even on an element that is not a link or a button. */
export const PAGINATION_ACTION_PATTERNS: Terms = {
  en: ['(?:next|prev(?:ious)?|(?:load|show) more)(?: (?:page|results))?'],
};

/** The label of a search box. */
export const SEARCH_WORDS: Terms = { en: ['search'] };
