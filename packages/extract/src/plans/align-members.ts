import { getLocatorRank } from '../locators/fit-field.ts';
import type { Locator, ValueFormat } from '../locators/locator.ts';
import { createPageCache } from './example-pages.ts';
import { readCandidate } from './read-candidate.ts';
import {
  findMemberIndex,
  HITS_PER_REWORDING,
  isWorthTesting,
  proposeCandidates,
  type ValueExample,
} from './value-examples.ts';

/** For each example, the index of the member that one locator finds, or `NO_TEXT`. */
type MemberIndexes = number[];

export interface ArrayPart {
  /** The array's examples, each with this part's member or none. */
  examples: ValueExample[];
  /** True if an example without this part had a member that no part covers. */
  isRequired: boolean;
}

interface Alignment {
  indexes: MemberIndexes;
  /** `indexes` without the members that only paraphrase the locator's text. */
  exactIndexes: MemberIndexes;
  isTrimmed: boolean;
}

interface MemberMatch {
  index: number;
  isExact: boolean;
}

const MAX_PARTS = 5;
const NO_TEXT = -2;

const cacheMatches = createPageCache<Map<string, MemberMatch>>();

/**
 * Splits an array whose members are in unrelated elements, such as a street and a city, into parts with one locator
 * each. A part's index can differ between examples, because an earlier part may be absent or have the same value.
 * Returns no parts if they would replay some example without one of its members.
 */
export function alignMembers(examples: ValueExample[], { type }: ValueFormat): ArrayPart[] {
  if (examples.some(({ members }) => members.length > MAX_PARTS)) return [];
  const alignments = listAlignments(examples, { type, isArray: false });
  const uncoveredIndexes = examples.map(({ members }) => new Set(members.keys()));
  const countUncovered = (indexes: MemberIndexes): number =>
    indexes.filter((index, position) => uncoveredIndexes[position]?.has(index)).length;
  // A trim can cut a member from another text by chance, so it is the last resort and must fit most examples.
  const minTrimmedCount = Math.max(2, examples.filter(({ members }) => members.length > 0).length / 2);
  const parts: MemberIndexes[] = [];
  while (parts.length < MAX_PARTS) {
    const [part] = alignments
      .filter(({ exactIndexes, isTrimmed }) => countUncovered(exactIndexes) >= (isTrimmed ? minTrimmedCount : 1))
      .sort(
        (a, b) =>
          Number(a.isTrimmed) - Number(b.isTrimmed) || countUncovered(b.exactIndexes) - countUncovered(a.exactIndexes),
      );
    if (!part) break;
    for (const [position, index] of part.indexes.entries()) uncoveredIndexes[position]?.delete(index);
    parts.push(part.indexes);
  }

  const uncoveredPositions = [...examples.keys()].filter((position) => uncoveredIndexes[position]?.size);
  if (uncoveredPositions.some((position) => parts.every((indexes) => indexes[position] !== NO_TEXT))) return [];
  return parts.sort(compareParts).map((indexes) => ({
    examples: examples.map((example, position) => ({
      ...example,
      members: example.members.filter((_, index) => index === indexes[position]),
    })),
    isRequired: uncoveredPositions.some((position) => indexes[position] === NO_TEXT),
  }));
}

/** Returns the alignments of the locators that find a member or nothing in each example, most general first. */
function listAlignments(examples: ValueExample[], format: ValueFormat): Alignment[] {
  const candidates = new Map<string, Locator>();
  for (const [position, example] of examples.filter(({ members }) => members.length > 0).entries())
    for (const member of example.members)
      for (const [key, locator] of proposeCandidates({ ...example, members: [member] }, format))
        if (isWorthTesting(locator, position)) candidates.set(key, locator);
  const matchers = examples.map((example) => createMemberMatcher(example, format));
  const alignments = [...candidates].flatMap(([key, locator]) => {
    if (matchers.some((matchMember) => matchMember(key, locator).index === -1)) return [];
    const matches = matchers.map((matchMember) => matchMember(key, locator));
    const hitCount = matches.filter(({ isExact }) => isExact).length;
    const rewordingCount = matches.filter(({ index }) => index >= 0).length - hitCount;
    if (rewordingCount * HITS_PER_REWORDING > hitCount) return [];
    return {
      indexes: matches.map(({ index }) => index),
      exactIndexes: matches.map(({ index, isExact }) => (isExact ? index : NO_TEXT)),
      isTrimmed: locator.transform !== undefined,
      hitCount,
      rank: getLocatorRank(locator),
    };
  });
  return alignments.sort((a, b) => b.hitCount - a.hitCount || a.rank - b.rank);
}

function createMemberMatcher(
  example: ValueExample,
  format: ValueFormat,
): (key: string, locator: Locator) => MemberMatch {
  const matchesByKey = cacheMatches(example.page, JSON.stringify([example.members, format.type]), () => new Map());
  function matchText(text: string | undefined, { transform }: Locator): MemberMatch {
    if (text === undefined) return { index: NO_TEXT, isExact: false };
    const index = findMemberIndex(text, example, format);
    // A part of a text shares words with a member too easily to count as its paraphrase.
    if (index >= 0 || transform) return { index, isExact: index >= 0 };
    return { index: findMemberIndex(text, example, format, { allowsRewording: true }), isExact: false };
  }
  return (key, locator) => {
    const match = matchesByKey.get(key) ?? matchText(readCandidate(locator, example.page, format).texts[0], locator);
    matchesByKey.set(key, match);
    return match;
  };
}

function compareParts(part: MemberIndexes, other: MemberIndexes): number {
  return part.reduce((sum, index, position) => {
    const otherIndex = other[position] ?? NO_TEXT;
    return index === NO_TEXT || otherIndex === NO_TEXT ? sum : sum + Math.sign(index - otherIndex);
  }, 0);
}
