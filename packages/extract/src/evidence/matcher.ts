import type { Occurrence } from './contacts.ts';
import type { PageText } from './page-text.ts';
import type { Span } from './quote.ts';

/** The page that is being searched. Its `text` has ASCII digits. */
export interface SearchedPage extends PageText {
  locale: Intl.Locale | null;
  /** Returns `compute(page)`, calling it once per page. */
  memoize<Value>(compute: (page: SearchedPage) => Value): Value;
}

/** Verifies one spelling of a value in an excerpt around each offset of its search keys. */
export interface ExcerptMatcher {
  /** Alternative sets of word keys. An occurrence has every key of one set. */
  wordKeys?: number[][];
  numberKey?: number;
  /** The number of characters that an excerpt has on each side of the key. */
  radius: number;
  /** Ends the excerpt at tabs and line breaks, so that equal cells are verified once. */
  isCellLocal?: boolean;
  findSpans(excerpt: string, page: SearchedPage): Span[];
}

/** Finds a spelling that has no search key, such as a currency symbol or the target of a link. */
export interface PageMatcher {
  /** Returns the occurrences in document order. */
  findOccurrences(page: SearchedPage): Occurrence[];
}

/** Matches at the first of `parts`, if all of them occur on the page. */
export interface CompositeMatcher {
  parts: ExcerptMatcher[];
}

export type Matcher = ExcerptMatcher | PageMatcher | CompositeMatcher;

/** `pattern` must be global. */
export function findPatternSpans(pattern: RegExp, text: string): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));
}
