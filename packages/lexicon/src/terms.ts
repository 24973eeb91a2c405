/**
 * The terms of one concept, keyed by BCP 47 language. The key `any` is for symbols and language-neutral terms.
 * Constants named `*_WORDS` contain literal lower-case text, and `*_PATTERNS` regular expression sources.
 */
export type Terms = Readonly<Record<string, readonly string[]>>;

/** Returns the distinct terms of all languages, in declaration order. */
export function listTerms(...concepts: Terms[]): string[] {
  return [...new Set(concepts.flatMap((terms) => Object.values(terms).flat()))];
}

/** Returns the source of a non-capturing group that matches any of the terms. Terms are not escaped. */
export function buildAlternation(...concepts: Terms[]): string {
  return `(?:${listTerms(...concepts).join('|')})`;
}

/** Returns a case-insensitive pattern that matches any of `terms` unless a letter is adjacent to it. */
export function buildWordPattern(terms: Terms): RegExp {
  return new RegExp(String.raw`(?<!\p{L})${buildAlternation(terms)}(?!\p{L})`, 'iu');
}
