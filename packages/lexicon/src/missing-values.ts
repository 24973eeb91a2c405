import type { Terms } from './terms.ts';

/** Cell texts that mark a missing value. */
export const MISSING_VALUE_PATTERNS: Terms = {
  any: [String.raw`[\s\p{Pd}.?*]*`],
  en: ['n/?a', String.raw`n\.a\.`, 'null', 'none', 'unknown', 'tb[ad]'],
};
