import { normalizeDigits, parseLocale } from '../values/locale.ts';
import type { Occurrence } from './contacts.ts';
import type { ExcerptMatcher, Matcher, SearchedPage } from './matcher.ts';
import { hasOffsetNear, iterateByDistance } from './offsets.ts';
import type { PageText } from './page-text.ts';
import type { Span } from './quote.ts';
import { createKeyScanner, type KeyScanner, type SearchKeys } from './search-keys.ts';
import { createValueMatchers } from './value-matchers.ts';

export type Scalar = string | number;

/** Locates the values of one search on one page. */
export interface ValueLocator {
  /** Returns an estimate of how often `value` occurs, without verifying any. It is very large if `value` has no keyed candidate. */
  countCandidates(value: Scalar): number;
  /** Returns the occurrence of `value` that is nearest to `offset`, preferring one that follows it. */
  findNearest(value: Scalar, offset: number): Occurrence | undefined;
}

/**
 * These limits keep the time linear on a page with many near matches, such as 12 in thousands of timestamps. A lookup
 * stops after `perLookup` rejected excerpts, or after `whenExhausted` once the page has had `perPage` in all.
 */
const MAX_REJECTIONS = { perLookup: 200, perPage: 1000, whenExhausted: 4 };
/** The number of a value's rarest keys that must be near each other before an excerpt is verified. */
const MAX_COMPARED_KEYS = 6;
/** An excerpt is extended by up to this many characters to the next whitespace, so that no URL is truncated. */
const MAX_TOKEN_CHARS = 300;

/** Compiles `values` once. The returned function reads a page in one pass, and indexes only the keys of `values`. */
export function createValueSearch(values: Iterable<Scalar>): (page: PageText) => ValueLocator {
  const matchersByValue = new Map(Array.from(new Set(values), (value) => [value, createValueMatchers(value)]));
  const keys: SearchKeys = { wordKeys: new Set(), numberKeys: new Set() };
  for (const matcher of [...matchersByValue.values()].flat().flatMap((item) => ('parts' in item ? item.parts : item))) {
    if (!('findSpans' in matcher)) continue;
    for (const key of matcher.wordKeys?.flat() ?? []) keys.wordKeys.add(key);
    if (matcher.numberKey !== undefined) keys.numberKeys.add(matcher.numberKey);
  }
  const scanKeys = createKeyScanner(keys);
  return (page) => createValueLocator(createSearchedPage(page), matchersByValue, scanKeys);
}

function createSearchedPage(pageText: PageText): SearchedPage {
  const results = new Map<unknown, unknown>();
  const page: SearchedPage = {
    ...pageText,
    text: normalizeDigits(pageText.text),
    locale: parseLocale(pageText.lang),
    memoize: <Value>(compute: (page: SearchedPage) => Value) =>
      getOrCompute(results, compute, () => compute(page)) as Value,
  };
  return page;
}

function createValueLocator(
  page: SearchedPage,
  matchersByValue: Map<Scalar, Matcher[]>,
  scanKeys: KeyScanner,
): ValueLocator {
  const offsetsByKey = scanKeys(page.text);
  const candidatesByKeys = new Map<string, number[]>();
  const candidatesByMatcher = new Map<Matcher, number[]>();
  const spansByMatcher = new Map<Matcher, Map<string, Span[]>>();
  const occurrencesByMatcher = new Map<Matcher, Occurrence[]>();
  let pageRejectionCount = 0;

  function findCandidates({ wordKeys = [], numberKey, radius }: ExcerptMatcher): number[] {
    const offsetLists = (numberKey === undefined ? wordKeys : [[numberKey]]).map((keySet) => {
      const lists = keySet.map((key) => offsetsByKey.get(key) ?? []).sort((a, b) => a.length - b.length);
      const [rarestKeyOffsets = [], ...others] = lists.slice(0, MAX_COMPARED_KEYS);
      if (others.length === 0) return rarestKeyOffsets;
      return rarestKeyOffsets.filter((offset) => others.every((offsets) => hasOffsetNear(offsets, offset, radius)));
    });
    return offsetLists.length > 1 ? offsetLists.flat().sort((a, b) => a - b) : (offsetLists[0] ?? []);
  }

  // Many matchers have equal keys, such as those of the times of one day.
  const getCandidates = (matcher: ExcerptMatcher): number[] =>
    getOrCompute(candidatesByMatcher, matcher, () =>
      getOrCompute(candidatesByKeys, `${matcher.radius} ${matcher.numberKey} ${matcher.wordKeys?.join(';')}`, () =>
        findCandidates(matcher),
      ),
    );

  function findInExcerpts(matcher: ExcerptMatcher, anchor: number): Span | undefined {
    const candidates = getCandidates(matcher);
    if (candidates.length === 0) return undefined;
    const spansByExcerpt = getOrCompute(spansByMatcher, matcher, () => new Map<string, Span[]>());
    const initialSize = spansByExcerpt.size;
    const { perLookup, perPage, whenExhausted } = MAX_REJECTIONS;
    const maxSize = initialSize + (pageRejectionCount < perPage ? perLookup : whenExhausted);
    let result: Span | undefined;
    for (const offset of iterateByDistance(candidates, anchor, (candidate) => candidate)) {
      const { start, end } = getExcerptSpan(page.text, offset, matcher);
      const excerpt = page.text.slice(start, end);
      const spans = getOrCompute(spansByExcerpt, excerpt, () => matcher.findSpans(excerpt, page));
      // A span that does not contain `offset` may be at an edge of the excerpt, without its context.
      const span = spans.find((match) => start + match.start <= offset && offset < start + match.end);
      if (span) result = { start: start + span.start, end: start + span.end };
      if (span || spansByExcerpt.size >= maxSize) break;
    }
    pageRejectionCount += Math.max(spansByExcerpt.size - initialSize - 1, 0);
    return result;
  }

  function findMatch(matcher: Matcher, anchor: number): Occurrence | undefined {
    if ('findSpans' in matcher) return findInExcerpts(matcher, anchor);
    if ('parts' in matcher) {
      const [first] = matcher.parts;
      return first && matcher.parts.every((part) => findInExcerpts(part, anchor))
        ? findInExcerpts(first, anchor)
        : undefined;
    }
    const occurrences = getOrCompute(occurrencesByMatcher, matcher, () => matcher.findOccurrences(page));
    const [nearestOccurrence] = iterateByDistance(occurrences, anchor, (item) =>
      'start' in item ? item.start : Infinity,
    );
    return nearestOccurrence;
  }

  return {
    countCandidates: (value) =>
      (matchersByValue.get(value) ?? [])
        .values()
        .map((matcher) => ('findSpans' in matcher ? getCandidates(matcher).length : 0))
        .find((count) => count > 0) ?? Number.MAX_SAFE_INTEGER,
    findNearest: (value, offset) =>
      (matchersByValue.get(value) ?? [])
        .values()
        .map((matcher) => findMatch(matcher, offset))
        .find(Boolean),
  };
}

function getOrCompute<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
}

function getExcerptSpan(text: string, offset: number, { radius, isCellLocal }: ExcerptMatcher): Span {
  function findEdge(step: 1 | -1): number {
    let edge = offset;
    for (let distance = 0; distance < radius + MAX_TOKEN_CHARS; distance++, edge += step) {
      const char = text[edge];
      const isCellEdge = char === '\t' || char === '\n';
      if (char === undefined || (distance >= radius ? isCellEdge || char === ' ' : isCellLocal && isCellEdge)) break;
    }
    return edge;
  }
  return { start: findEdge(-1) + 1, end: findEdge(1) };
}
