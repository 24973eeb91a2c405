import type { Terms } from './terms.ts';

/** The label of a total or subtotal row. */
export const TOTAL_LABEL_PATTERNS: Terms = {
  en: ['(?:grand |sub-?)?totale?s?', 'sum'],
  nl: ['totaal'],
  de: ['(?:zwischen|gesamt)?summe', '(?:ins)?gesamt'],
  pl: ['razem'],
  ru: ['итого', 'всего'],
  ja: ['[合小総][計计]'],
};

/** Prefixes that distinguish a total's label from a category named "Total". */
export const TOTAL_QUALIFIER_WORDS: Terms = { en: ['sub', 'grand'], de: ['zwischen'], ja: ['小'] };

/** The first word of a note below a table. */
export const TABLE_NOTE_PATTERNS: Terms = { en: ['source', 'notes?', 'exported', 'generated'] };

/** Units after which a superscript is an exponent and not a footnote marker. */
export const LENGTH_UNIT_PATTERNS: Terms = { en: ['met(?:er|re)s?', 'miles?', 'f[eo]{2}t', 'inch(?:es)?'] };

/** Marks the part of a table that continues from the previous page. */
export const TABLE_CONTINUATION_PATTERNS: Terms = {
  en: ['continued', String.raw`\bcont(?:['’]?d\b|\.)`],
  de: ['fortsetzung'],
  fr: [String.raw`\(suite\)`],
  es: ['continuación'],
  ja: ['続き'],
};

/** The word before the number of a caption. */
export const CAPTION_LABEL_WORDS: Terms = {
  en: ['table', 'figure', 'exhibit', 'chart'],
  de: ['tabelle', 'abbildung'],
  fr: ['tableau'],
  es: ['tabla', 'cuadro'],
  ja: ['表', '図'],
};
