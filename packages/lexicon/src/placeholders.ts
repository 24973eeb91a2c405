import type { Terms } from './terms.ts';

/** Phrases that a page shows in place of a value that it does not have yet. */
export const PLACEHOLDER_PHRASE_PATTERNS: Terms = {
  en: [
    '(?:currently )?not (?:yet )?(?:available|specified|listed|provided|known)',
    'no (?:data|information)(?: available)?',
    'to be (?:announced|confirmed|determined)',
    'unavailable|coming soon|tbc|placeholder|on request|lorem ipsum.*',
  ],
  de: ['nicht verfügbar|keine angabe|auf anfrage'],
  fr: ['non (?:disponible|renseigné)|sur demande'],
  es: ['no disponible|próximamente'],
};
