import type { Terms } from './terms.ts';

/** States that the page's product is no longer sold. */
export const UNAVAILABLE_PATTERNS: Terms = {
  en: [
    'no longer (?:available|sold|for sale|exists)',
    'discontinued',
    '(?:product|item|page) (?:was )?not found',
    'has been (?:removed|replaced)',
  ],
  de: ['nicht mehr (?:verfügbar|erhältlich|lieferbar)'],
  fr: ["n[’']est plus disponible"],
  es: ['ya no está disponible'],
  it: ['non è più disponibile'],
  nl: ['niet meer (?:leverbaar|beschikbaar)'],
};

/** States that a price is zero. Free delivery is not such a statement. */
export const FREE_OF_CHARGE_PATTERNS: Terms = {
  en: [
    String.raw`(?<![\p{L}-]|feel |toll )free(?![\p{L}-]| (?:\S+ )?(?:ship|deliver|return|quote|trial|call|estimate))`,
  ],
  de: ['kostenlos(?!e)'],
  fr: [String.raw`gratuit(?!\p{L})`],
  es: ['(?<!envío )gratis'],
  ja: ['(?<!送料)無料'],
};

/** States, at the start of a line or after "there are", that the requested list is empty. */
export const EMPTY_LIST_PATTERNS: Terms = {
  en: [
    String.raw`(?:no|0) (?:(?:matching|open|current|upcoming|search) )?(?:results?|matches|products|items|jobs|positions|openings|vacancies|events|listings)(?= found| were| match| for| available| at | right now|[.!]|$)`,
    'nothing (?:was )?found',
    "(?:your search )?did(?: not|n[’']t) match",
  ],
  de: ['keine (?:ergebnisse|treffer|offenen stellen)'],
  fr: ['aucun résultat'],
  es: ['no se (?:han )?encontra(?:do|ron) resultados'],
};

/** Prefixes of headings that introduce a promoted list beside the page's own content. */
export const PROMOTED_LIST_PATTERNS: Terms = {
  en: [
    '(?:most )?popular',
    'trending',
    'best ?sell',
    'featured',
    'sponsored',
    'more from',
    'from (?:our|the) blog',
    'most (?:read|viewed)',
    'other ',
  ],
  de: ['beliebte', 'meistgelesen'],
};

/** The label of a row that aggregates the other rows of a table, besides "Total". */
export const AGGREGATE_LABEL_PATTERNS: Terms = {
  en: ['world(?:wide| total)?', 'global', 'overall', 'average', 'all (?:countries|regions|states|categories)'],
  de: ['welt(?:weit)?', 'durchschnitt'],
  fr: ['monde', 'ensemble'],
  es: ['mundo'],
  ru: ['(?:весь )?мир'],
  ja: ['世界', '全国'],
};
