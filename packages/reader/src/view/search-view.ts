import type { PageView } from '../page-view.ts';
import { PART_TOKENS, splitIntoParts } from './view-parts.ts';

const CONTEXT_CHARS = 200;
const LINES_AFTER = 2;

export interface Match {
  /** The id of the fold or record set that contains the match; undefined for the view's main text. */
  id?: string;
  /** The 1-based index into the result of `splitIntoParts` for `id`. */
  part: number;
  /** The match with its context. A record is prefixed with its number. */
  text: string;
}

export interface SearchResult {
  /** The number of matching lines, of which `matches` contains the top `limit`. */
  total: number;
  matches: Match[];
}

interface Hit {
  id: string | undefined;
  isSet: boolean;
  part: number;
  lines: string[];
  line: number;
  /** Indexes of the query words that the line contains. */
  words: number[];
  exact: boolean;
}

/**
 * Searches a view, including folds and sampled record sets, ignoring case and diacritics.
 * Returns the lines that contain all of `query`, or if there are none, lines ranked by the rarity of their query words.
 */
export function searchView(
  view: PageView,
  query: string,
  { limit = 20, maxTokens = PART_TOKENS }: { limit?: number; maxTokens?: number } = {},
): SearchResult {
  const phrase = normalizeForSearch(query).trim();
  const words = [...new Set(phrase.split(/[\s,;|"]+/).filter(Boolean))];
  const hits = findHits(view, phrase, words, maxTokens);
  const exact = hits.filter((hit) => hit.exact);
  const allWordHits = hits.filter((hit) => !hit.exact && hit.words.length === words.length);
  const rankedHits = (exact.length + allWordHits.length > 0 ? [...exact, ...allWordHits] : sortByRarity(hits)).filter(
    createOverlapFilter(),
  );
  const isHidden = (id: string | undefined): boolean =>
    view.folds.some((fold) => fold.id === id && fold.kind === 'hidden');
  const matches = rankedHits.slice(0, limit).map((hit) => ({
    ...(hit.id !== undefined && { id: hit.id }),
    part: hit.part,
    text:
      (isHidden(hit.id) ? '[hidden] ' : '') + buildExcerpt(hit, hit.exact ? phrase : (words[hit.words[0] ?? 0] ?? '')),
  }));
  return { total: rankedHits.length, matches };
}

function findHits(view: PageView, phrase: string, words: string[], maxTokens: number): Hit[] {
  // Records are reported once, from their record set, and skipped in the main text.
  const rows = new Set(
    view.recordSets
      .flatMap(({ records, sampled }) => (sampled ? records.slice(0, 3).concat(records.slice(-1)) : records))
      .flatMap(({ text }) => text.split('\n')),
  );
  const hits: Hit[] = [];
  for (const id of [undefined, ...[...view.recordSets, ...view.folds].map((source) => source.id)]) {
    const isSet = view.recordSets.some((set) => set.id === id);
    splitIntoParts(view, { id, maxTokens })?.forEach((text, index) => {
      const lines = text.split('\n');
      normalizeForSearch(text)
        .split('\n')
        .forEach((normalizedLine, line) => {
          const matchedWords = words.flatMap((word, index) => (normalizedLine.includes(word) ? [index] : []));
          const isDuplicate = isSet ? line === 0 : rows.has(lines[line] ?? '');
          if (matchedWords.length > 0 && !isDuplicate)
            hits.push({
              id,
              isSet,
              part: index + 1,
              lines,
              line,
              words: matchedWords,
              exact: containsPhrase(normalizedLine, phrase),
            });
        });
    });
  }
  return hits;
}

/** "Item 12" is not an exact match in "Item 123". */
function containsPhrase(line: string, phrase: string): boolean {
  for (let index = line.indexOf(phrase); index >= 0; index = line.indexOf(phrase, index + 1)) {
    if (!/\d/.test(line.charAt(index - 1) + line.charAt(index + phrase.length))) return true;
  }
  return false;
}

/** Returns a stateful filter that drops a hit already contained in the previous hit's excerpt. */
function createOverlapFilter(): (hit: Hit) => boolean {
  let previousHit: Hit | undefined;
  return (hit) => {
    const spannedLines =
      previousHit?.lines === hit.lines &&
      !hit.isSet &&
      hit.line > previousHit.line &&
      hit.line <= previousHit.line + LINES_AFTER
        ? hit.lines.slice(previousHit.line, hit.line + 1)
        : undefined;
    if (spannedLines && spannedLines.join('\n').length <= CONTEXT_CHARS) return false;
    previousHit = hit;
    return true;
  };
}

function sortByRarity(hits: Hit[]): Hit[] {
  const counts = new Map<number, number>();
  for (const hit of hits) for (const word of hit.words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const getRarityScore = (hit: Hit): number => hit.words.reduce((sum, word) => sum + 1 / (counts.get(word) ?? 1), 0);
  return hits.toSorted((a, b) => getRarityScore(b) - getRarityScore(a));
}

/** Includes adjacent lines except for records, since a label and its value are often on separate lines. */
function buildExcerpt({ isSet, lines, line }: Hit, searchTerm: string): string {
  const matchedLine = lines[line] ?? '';

  if (isSet && matchedLine.length <= CONTEXT_CHARS * 5) return matchedLine;
  const previousLine = lines.slice(Math.max(0, line - 1), line).join('');
  const text = [previousLine, ...lines.slice(line, line + LINES_AFTER + 1)].join('\n');
  const index = previousLine.length + 1 + findOriginalOffset(matchedLine, searchTerm);
  const start = Math.max(0, index - CONTEXT_CHARS);
  const end = index + searchTerm.length + CONTEXT_CHARS;
  return `${start > 0 ? '…' : ''}${text.slice(start, end).trim().toWellFormed()}${end < text.length ? '…' : ''}`;
}

/** Returns the offset of `searchTerm` in `line`, whose length can change under normalization. */
function findOriginalOffset(line: string, searchTerm: string): number {
  let remainingLength = normalizeForSearch(line).indexOf(searchTerm);
  let offset = 0;
  for (const character of line) {
    if (remainingLength <= 0) break;
    remainingLength -= normalizeForSearch(character).length;
    offset += character.length;
  }
  return offset;
}

function normalizeForSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}
