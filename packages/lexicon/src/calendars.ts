import type { Terms } from './terms.ts';

/** The names of eras that count Gregorian years, keyed by the Gregorian year before the era's first. */
export const ERA_PATTERNS_BY_OFFSET: Readonly<Record<number, Terms>> = {
  1867: { ja: ['明治'] },
  1911: { ja: ['大正'], zh: ['民[國国]'] },
  1925: { ja: ['昭和', String.raw`\bS`] },
  1988: { ja: ['平成', String.raw`\bH`] },
  2018: { ja: ['令和', String.raw`\bR`] },
};

/** Marks a year of the Buddhist era. */
export const BUDDHIST_ERA_PATTERNS: Terms = { th: [String.raw`พ\.? ?ศ\.?`], en: [String.raw`B\.?E\b\.?`] };

/** Marks a year of the Hijri, Hebrew, Ethiopian or Vikram Samvat calendar. */
export const UNCONVERTED_ERA_PATTERNS: Terms = {
  en: [String.raw`\bA\.?H\b`, String.raw`(?<=\d{4} ?)(?:H|B\.?S|E\.?C)\b`, '[Hh]ijri'],
  ar: ['هـ', 'هجري'],
  fa: [String.raw`ه\.? ?ق`, 'قمری'],
  he: ['תש.?["״].'],
  am: [String.raw`ዓ[./]ም`],
  ne: [String.raw`वि\.? ?सं`],
};
