import { hash } from 'node:crypto';
import type { PageSources } from '@trawl/contract/page-sources';
import { tokenizeText } from '@trawl/extract/evidence/words';
import { NEGATION_WORDS } from '@trawl/lexicon/negations';
import { listTerms } from '@trawl/lexicon/terms';
import type { PageView } from '@trawl/reader/page-view';
import { stripNotation } from '@trawl/reader/view/notation';

const LINE_HASH_CHARS = 8;
const MAX_TRACED_TEXTS = 500;
const MAX_LINES_PER_TEXT = 20;
/** A short word, which is usually a function word, does not make a further line a source. */
const SHORT_WORD = /^[a-z]{1,3}$/;
const NEGATIONS = new Set(listTerms(NEGATION_WORDS));

/** Returns the lines of everything that the model can read from `view`. */
export function listViewLines({ title, text, folds, recordSets }: PageView): string[] {
  const unlistedRecords = recordSets.flatMap(({ sampled, records }) => (sampled ? records : []));
  return [{ text: title }, { text }, ...folds, ...unlistedRecords]
    .flatMap((part) => stripNotation(part.text).split('\n'))
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Finds the lines from which each of `texts`, which are given by JSON Pointer, takes its words. */
export function traceSourceLines(texts: [pointer: string, text: string][], lines: string[]): PageSources {
  const lineHashes = lines.map((line) => hash('sha1', line, 'base64url').slice(0, LINE_HASH_CHARS));
  const lineTokens = lines.map((line) => new Set(tokenizeText(line)));
  const occurrences = lineTokens.flatMap((tokens, index) => [...tokens].map((token) => ({ token, index })));
  const occurrencesByToken = Map.groupBy(occurrences, ({ token }) => token);

  /** Returns the index of the shortest of the lines that contain the most of `tokens`. */
  function findBestLine(tokens: string[]): number | undefined {
    const counts = new Map<number, number>();
    for (const token of tokens)
      for (const { index } of occurrencesByToken.get(token) ?? []) counts.set(index, (counts.get(index) ?? 0) + 1);
    let [bestIndex, bestScore]: [number | undefined, number] = [undefined, 0];
    for (const [index, count] of counts) {
      const score = count + 1 / (1 + lines[index]!.length);
      if (score > bestScore) [bestIndex, bestScore] = [index, score];
    }
    return bestIndex;
  }

  function coverText(text: string): string[] {
    const sourceHashes: string[] = [];
    let tokens = [...new Set(tokenizeText(text))];
    // "Out of stock" shares its source with "In stock", so a negated text has a source only in a line with all its words.
    const isNegated = tokens.some((token) => NEGATIONS.has(token));
    for (
      let index = findBestLine(tokens);
      index !== undefined && sourceHashes.length < MAX_LINES_PER_TEXT;
      index = findBestLine(tokens)
    ) {
      const coveredTokens = lineTokens[index]!;
      if (isNegated && !tokens.every((token) => coveredTokens.has(token))) return [];
      sourceHashes.push(lineHashes[index]!);
      tokens = tokens.filter((token) => !coveredTokens.has(token) && !SHORT_WORD.test(token));
    }
    return sourceHashes;
  }

  const entries = texts.slice(0, MAX_TRACED_TEXTS).map(([pointer, text]) => [pointer, coverText(text)] as const);
  return { lineHashes, sourceLines: Object.fromEntries(entries) };
}
