import type { Terms } from './terms.ts';

/** Words beside an amount that suggest it replaces the regular price. */
export const SALE_WORDS: Terms = {
  en: ['sale', 'now', 'deal', 'special', 'discounted', 'reduced', 'clearance', 'promo'],
  de: ['angebot', 'sonderpreis', 'aktionspreis', 'jetzt', 'reduziert'],
  fr: ['promotion', 'soldé', 'soldes', 'maintenant'],
  es: ['oferta', 'ahora', 'rebajado'],
  pt: ['promoção', 'agora'],
  it: ['offerta', 'scontato'],
};
