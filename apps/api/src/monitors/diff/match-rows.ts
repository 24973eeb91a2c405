import type { Json } from '@trawl/contract/json';
import { getProperty, isEmptyValue, listPropertyNames, toCanonicalText } from './values.ts';

/** Bounds the comparisons of rows that have no unique key. Past it, they are reported as removed and added. */
const MAX_COMPARED_PAIRS = 250_000;

export interface Row {
  index: number;
  value: Json;
  /** Empty if the row has none of the key's properties. */
  keyText: string;
}

export interface RowMatches {
  /** The previous row of each current row that has one. */
  matches: Map<Row, Row>;
  removedRows: Row[];
}

/** Returns a positive score if the rows may be the same. */
export type ScorePair = (previous: Row, current: Row) => number;

export function createRows(values: Json[], key: string[]): Row[] {
  return values.map((value, index) => {
    const keyTexts = key.map((name) => toCanonicalText(getProperty(value, name)));
    return { index, value, keyText: keyTexts.some(Boolean) ? keyTexts.join(',') : '' };
  });
}

/** Pairs rows by key, then by equality, then by similarity. `isReworded` pairs the rest. Ignores empty rows. */
export function matchRows(
  allPreviousRows: Row[],
  allCurrentRows: Row[],
  isReworded: (previous: Row, current: Row) => boolean,
): RowMatches {
  const hasValue = ({ value }: Row): boolean => !isEmptyValue(value);
  const [previousRows, currentRows] = [allPreviousRows.filter(hasValue), allCurrentRows.filter(hasValue)];
  const matches = new Map<Row, Row>();
  const matchedRows = new Set<Row>();
  const isUnmatched = (row: Row): boolean => !matchedRows.has(row);
  const scoreSimilarity = createSimilarityScorer();

  function addMatch(previous: Row, current: Row): void {
    matches.set(current, previous);
    matchedRows.add(previous).add(current);
  }

  function matchEqualRows(previousGroup: Row[], currentGroup: Row[]): void {
    const rowsByText = Map.groupBy(previousGroup.toReversed(), ({ value }) => toCanonicalText(value));
    for (const current of currentGroup) {
      const previous = rowsByText.get(toCanonicalText(current.value))?.pop();
      if (previous) addMatch(previous, current);
    }
  }

  function matchBestPairs(previousGroup: Row[], currentGroup: Row[], scorePair: ScorePair): void {
    const [previousRest, currentRest] = [previousGroup.filter(isUnmatched), currentGroup.filter(isUnmatched)];
    if (previousRest.length * currentRest.length > MAX_COMPARED_PAIRS) return;
    const pairs = previousRest.flatMap((previous) =>
      currentRest
        .map((current) => ({ previous, current, score: scorePair(previous, current) }))
        .filter(({ score }) => score > 0),
    );
    for (const { previous, current } of pairs.sort((a, b) => b.score - a.score))
      if (isUnmatched(previous) && isUnmatched(current)) addMatch(previous, current);
  }

  const previousGroups = Map.groupBy(previousRows, ({ keyText }) => keyText);
  for (const [keyText, currentGroup] of Map.groupBy(currentRows, (row) => row.keyText)) {
    const previousGroup = previousGroups.get(keyText) ?? [];
    if (keyText && previousGroup.length === 1 && currentGroup.length === 1)
      addMatch(previousGroup[0]!, currentGroup[0]!);
    else if (previousGroup.length > 0) {
      matchEqualRows(previousGroup, currentGroup);
      if (keyText)
        matchBestPairs(previousGroup, currentGroup, (previous, current) => 1 + scoreSimilarity(previous, current));
    }
  }
  matchBestPairs(previousRows, currentRows, (previous, current) =>
    previous.keyText && current.keyText ? 0 : scoreSimilarity(previous, current),
  );
  matchBestPairs(previousRows, currentRows, (previous, current) => Number(isReworded(previous, current)));
  return { matches, removedRows: previousRows.filter(isUnmatched) };
}

/** Scores the share of equal properties, or 0 unless it is most of them, or half including the first. */
export function createSimilarityScorer(): ScorePair {
  const textsByRow = new Map<Row, Map<string, string>>();
  function getTexts(row: Row): Map<string, string> {
    let texts = textsByRow.get(row);
    if (!texts) {
      const entries = listPropertyNames([row.value]).map(
        (name) => [name, toCanonicalText(getProperty(row.value, name))] as const,
      );
      textsByRow.set(row, (texts = new Map(entries.filter(([, text]) => text))));
    }
    return texts;
  }
  return (previous, current) => {
    const [previousTexts, currentTexts] = [getTexts(previous), getTexts(current)];
    const equalities = [...previousTexts].map(([name, text]) => currentTexts.get(name) === text);
    const share = equalities.filter(Boolean).length / Math.max(previousTexts.size, currentTexts.size);
    return share > 0.5 || (share === 0.5 && equalities[0]) ? share : 0;
  };
}
