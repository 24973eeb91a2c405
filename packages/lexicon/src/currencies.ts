import type { Terms } from './terms.ts';

/** Currency names and abbreviations that can precede an amount, besides upper-case ISO 4217 codes. */
export const CURRENCY_WORD_PATTERNS: Terms = {
  any: ['[Ee]uros?', 'eur', 'usd', 'gbp', 'chf', 'R', 'RM', 'Rp', 'S/', 'TL'],
  en: ['Rs', 'K[Ss]h', 'Tk'],
  de: ['S?Fr'],
  sv: ['[DN]?[Kk]r'],
  pl: ['zł'],
  cs: ['Kč'],
  hu: ['Ft'],
  ro: ['lei'],
  ru: ['руб'],
  uk: ['грн'],
};
