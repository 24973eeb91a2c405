import { matchesExample } from '../locators/example-values.ts';
import { getLocatorRank, getTransformRank, hasExplicitLabel } from '../locators/fit-field.ts';
import type { Locator, Scalar, ValueFormat } from '../locators/locator.ts';
import { getPageScope, type PageIndex } from '../locators/page-index.ts';
import { proposeLocators } from '../locators/propose-locators.ts';
import { isRewording } from './compare-values.ts';
import { createPageCache } from './example-pages.ts';
import { getLocatorKey } from './read-candidate.ts';

export interface ValueExample {
  page: PageIndex;
  url: string;
  /** Distinct. Empty if the page has no such value. */
  members: Scalar[];
}

/** One reworded example is tolerated per this many hits. */
export const HITS_PER_REWORDING = 2;
const MAX_PROPOSALS_PER_FAMILY = 80;
const MAX_TRIM_PROPOSING_EXAMPLES = 4;

const cacheProposals = createPageCache<Map<string, Locator>>();

/** Returns the locators for `example` by key, without those whose transform is less reliable than necessary. */
export function proposeCandidates(
  { page, members }: ValueExample,
  { type, isArray }: ValueFormat,
): Map<string, Locator> {
  return cacheProposals(page, JSON.stringify([members, type, isArray]), () => {
    const [first] = members;
    const locators = first === undefined ? [] : proposeLocators(getPageScope(page), isArray ? members : first, type);
    const minRank = locators.reduce((min, { transform }) => Math.min(min, getTransformRank(transform)), Infinity);
    const safeLocators = locators.filter(({ transform }) => getTransformRank(transform) <= minRank + 1);
    const ranked = safeLocators
      .map((locator) => ({ locator, rank: getLocatorRank(locator) }))
      .sort((a, b) => a.rank - b.rank);
    const families = Map.groupBy(ranked, ({ locator }) => locator.selector.family).values();
    const proposals = [...families].flatMap((members) =>
      members.slice(0, MAX_PROPOSALS_PER_FAMILY * (isArray ? 2 : 1)),
    );
    return new Map(proposals.map(({ locator }) => [getLocatorKey(locator), locator]));
  });
}

/**
 * Trims are most of the proposals. One that fits most examples was already proposed by the first few, so those of the
 * example at `position` are skipped if it comes later.
 */
export function isWorthTesting(locator: Locator, position: number): boolean {
  return position < MAX_TRIM_PROPOSING_EXAMPLES || locator.transform?.kind !== 'trim' || hasExplicitLabel(locator);
}

export function compareWithExample(
  texts: string[],
  { page, members }: ValueExample,
  { type }: ValueFormat,
): 'hit' | 'empty' | 'rewording' | 'contradiction' {
  if (texts.length === 0) return 'empty';
  const isMatch = (text: string, member: Scalar): boolean =>
    matchesExample(text, member, { type, locale: page.locale });
  if (texts.length !== members.length) return 'contradiction';
  const unmatched = members.filter(
    (member, index) => !isMatch(texts[index] ?? '', member) && !texts.some((text) => isMatch(text, member)),
  );
  if (unmatched.length === 0) return 'hit';
  return type === 'text' && unmatched.every((member) => texts.some((text) => isRewording(text, String(member))))
    ? 'rewording'
    : 'contradiction';
}

/** Returns the index of the member of `example` that `text` is, or -1. */
export function findMemberIndex(
  text: string,
  { page, members }: ValueExample,
  { type }: ValueFormat,
  { allowsRewording = false } = {},
): number {
  const index = members.findIndex((member) => matchesExample(text, member, { type, locale: page.locale }));
  if (index >= 0 || !allowsRewording || type !== 'text') return index;
  // A longer text that contains the member is its container.
  return members.findIndex((member) => text.length < 3 * String(member).length && isRewording(text, String(member)));
}
