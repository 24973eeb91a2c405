import type { Terms } from './terms.ts';

/** The cardinal numbers from 2 upward, in order. "One" is omitted because it is usually a pronoun. */
export const CARDINAL_WORDS: Terms = {
  en: ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'],
};

/** Words that multiply a preceding cardinal, as in "two hundred". */
export const CARDINAL_MULTIPLIER_WORDS: Terms = { en: ['hundred', 'thousand', 'million', 'billion'] };

/** Common scale words that `Intl.NumberFormat` does not produce, keyed by power of ten. */
export const SCALE_WORDS_BY_EXPONENT: Readonly<Record<number, Terms>> = {
  2: { en: ['hundred'], zh: ['百'] },
  3: { de: ['tsd', 'teur', 't€'], zh: ['千'] },
  4: { zh: ['万', '萬'] },
  5: { en: ['lakh', 'lakhs', 'lac', 'lacs'] },
  6: { en: ['millions', 'mln', 'mill'], de: ['mio'] },
  7: { en: ['crore', 'crores'] },
  8: { zh: ['億', '亿'] },
  9: { en: ['billions', 'bln'], de: ['mrd'] },
};

/** The scale in a label such as "Revenue (millions)". */
export const LABEL_SCALE_PATTERNS: Terms = {
  en: ['thousand', '[mb]illion', String.raw`\b[mb]n\b`],
  de: [String.raw`\b(?:mio|mrd)\b`],
  any: [String.raw`\b000s?\b`, String.raw`\p{Sc} ?[kmb]\b`],
};

export const PERCENT_PATTERNS: Terms = { en: ['per ?cent'], de: ['prozent'], any: ['[%٪％]'] };

/** Words that may precede a number without turning it into a free-text note. */
export const APPROXIMATION_PATTERNS: Terms = { en: ['[Aa]bout', '[Aa]pprox', 'circa'] };
