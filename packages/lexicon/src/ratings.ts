import type { Terms } from './terms.ts';

/** Words that identify a text as a rating. */
export const RATING_WORDS: Terms = { en: ['rating', 'stars'] };
