import type { Terms } from './terms.ts';

/** The preposition between a count and its total, as in "20 of 300". */
export const OF_TOTAL_PATTERNS: Terms = {
  en: ['(?:out )?of'],
  de: ['von'],
  fr: ['sur'],
  es: ['de'],
  it: ['di'],
  nl: ['van'],
  sv: ['av'],
  da: ['af'],
  pl: ['z'],
  ru: ['из'],
};

/** Nouns that follow a list's total, as in "300 results". */
export const RESULT_WORDS: Terms = {
  en: ['results', 'products', 'items', 'matches', 'jobs', 'listings', 'entries', 'records', 'rows'],
  de: ['ergebnisse', 'treffer', 'artikel', 'produkte'],
  fr: ['résultats', 'produits'],
  es: ['resultados', 'productos'],
  it: ['risultati'],
  nl: ['resultaten'],
  pl: ['wyników'],
  tr: ['sonuç'],
  ru: ['результатов'],
  ja: ['件'],
  zh: ['条(?:记录)?', '筆'],
  ko: ['건'],
};

/** Text before a total, including the separating space if the language has one. */
export const COUNT_PREFIX_PATTERNS: Terms = {
  en: ['about ', 'found ', 'total:? '],
  ja: ['全'],
  zh: ['共 ?'],
  ko: ['총 ?'],
};

/** Text after a total and its noun, as in "300 results found". */
export const COUNT_SUFFIX_PATTERNS: Terms = { en: ['found', 'for .*'], de: ['gefunden'], fr: ['trouvés'] };
