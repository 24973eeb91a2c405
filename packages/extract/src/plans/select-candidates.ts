import { getLocatorRank, getTransformRank, hasExplicitLabel } from '../locators/fit-field.ts';
import type { ValueFormat } from '../locators/locator.ts';
import type { FittedCandidate } from './fit-candidates.ts';
import { isDirectLocator, readCandidate } from './read-candidate.ts';
import { HITS_PER_REWORDING, type ValueExample } from './value-examples.ts';

const MAX_LOCATORS_PER_FAMILY = 24;
const MAX_SPLITS_PER_SEPARATOR = 2;
const MAX_LABEL_CHECKS = 24;
const MAX_CHECKS_PER_LABEL = 3;
const USUAL_LABEL_SHARE = 0.7;
/** One example whose value is not on its page is tolerated per this many hits. */
const HITS_PER_UNLOCATED_VALUE = 4;

/** Returns the candidates to keep, in rank order. A few outliers are tolerated as model paraphrases. */
export function selectCandidates(fittedCandidates: FittedCandidate[], format: ValueFormat): FittedCandidate[] {
  const toleratedCandidates = fittedCandidates.filter(
    ({ hits, rewordingCount, contradictionCount }) =>
      rewordingCount * HITS_PER_REWORDING + contradictionCount * HITS_PER_UNLOCATED_VALUE <= hits.size,
  );
  // An example that the most general locator reproduces is not an outlier, and excludes lower-ranked locators that
  // contradict it.
  const [generalHits = new Set<ValueExample>()] = toleratedCandidates
    .map(({ hits }) => hits)
    .sort((a, b) => b.size - a.size);
  const consistentCandidates = toleratedCandidates.filter(
    ({ locator, hits, rewordingCount }) =>
      rewordingCount === 0 ||
      hits.size === generalHits.size ||
      [...generalHits.difference(hits)].every(({ page }) => readCandidate(locator, page, format).texts.length === 0),
  );
  const selected = selectSafest(removeDominated(consistentCandidates));
  return [
    ...selected,
    ...findCrossChecks(toleratedCandidates, selected),
    ...findLabelChecks(consistentCandidates, selected, format),
  ];
}

/**
 * Returns the label locators that only some examples have: a variant of the usual label, such as its plural, and for
 * an array any label that has repeated a member, where a different text would be another member.
 */
function findLabelChecks(
  candidates: FittedCandidate[],
  selected: FittedCandidate[],
  { isArray }: ValueFormat,
): FittedCandidate[] {
  const labelledCandidates = selected.filter(({ locator }) => hasExplicitLabel(locator));
  const isVariant = ({ locator, hits }: FittedCandidate): boolean =>
    hasExplicitLabel(locator) && labelledCandidates.every((other) => hits.isDisjointFrom(other.hits));
  const isRepetition = ({ locator, hits }: FittedCandidate): boolean =>
    isArray && hits.size > 1 && isDirectLocator(locator) && !locator.transform;
  const checks = candidates.filter(
    (candidate) =>
      candidate.locator.selector.family === 'label' &&
      !selected.includes(candidate) &&
      ((labelledCandidates.length > 0 && isVariant(candidate)) || isRepetition(candidate)),
  );
  const checksByLabel = Map.groupBy(checks, ({ locator: { selector } }) => 'label' in selector && selector.label);
  return [...checksByLabel.values()]
    .sort((a, b) => Number(b.some(isVariant)) - Number(a.some(isVariant)))
    .flatMap((group) => selectSafest(group).slice(0, MAX_CHECKS_PER_LABEL))
    .slice(0, MAX_LABEL_CHECKS)
    .map((candidate) => ({ ...candidate, isCrossCheck: true }));
}

/** A trim that only one example requires may be overfitted to a paraphrase, so the untrimmed text must match too. */
function findCrossChecks(candidates: FittedCandidate[], selected: FittedCandidate[]): FittedCandidate[] {
  const [bestCandidate] = selected;
  if (!bestCandidate || selected.some(({ locator }) => !locator.transform)) return [];
  const untrimmed = candidates.filter(
    ({ locator, hits, rewordingCount }) =>
      !locator.transform && rewordingCount === 1 && hits.size + 1 >= bestCandidate.hits.size,
  );
  return selectSafest(untrimmed).map((candidate) => ({ ...candidate, isCrossCheck: true }));
}

/** Returns true for an explicit label that most of the `valueCount` examples with a value had, once or repeatedly. */
export function isUsualLabel({ locator, hits, ambiguousCount }: FittedCandidate, valueCount: number): boolean {
  return hasExplicitLabel(locator) && hits.size + ambiguousCount >= USUAL_LABEL_SHARE * valueCount;
}

/** A locator whose matched examples are a strict subset of another's is overfitted, unless it is a label locator. */
function removeDominated(candidates: FittedCandidate[]): FittedCandidate[] {
  const maximalHits: Set<ValueExample>[] = [];
  return candidates
    .toSorted((a, b) => b.hits.size - a.hits.size)
    .filter((candidate) => {
      const { hits } = candidate;
      const superset = maximalHits.find((other) => hits.isSubsetOf(other));
      if (!superset) maximalHits.push(hits);
      return !superset || superset.size === hits.size || isUsualLabel(candidate, superset.size);
    });
}

function selectSafest(candidates: FittedCandidate[]): FittedCandidate[] {
  const sorted = candidates.toSorted(
    (a, b) =>
      b.hits.size - a.hits.size ||
      b.literalScore - a.literalScore ||
      Number('filter' in b.locator) - Number('filter' in a.locator) ||
      getLocatorRank(a.locator) - getLocatorRank(b.locator),
  );
  const selected: FittedCandidate[] = [];
  for (const candidate of sorted) {
    const { locator, hits } = candidate;
    const equivalents = selected.filter((other) => hits.isSubsetOf(other.hits));
    const familyMembers = equivalents.filter((other) => other.locator.selector.family === locator.selector.family);
    const hasSaferTransform = familyMembers.some(
      (other) =>
        getTransformRank(other.locator.transform) <
        getTransformRank(locator.transform) - Number(hasExplicitLabel(locator)),
    );
    // If two locator families match the value as an entire text, substring locators only add conflicts.
    const wholeTextFamilies = new Set(
      equivalents.flatMap((other) => (other.locator.transform ? [] : other.locator.selector.family)),
    );
    const isRedundant =
      hasSaferTransform ||
      isRedundantSplit(candidate, familyMembers) ||
      (wholeTextFamilies.size > 1 && getTransformRank(locator.transform) > 0 && !hasExplicitLabel(locator));
    if (!isRedundant && familyMembers.length < MAX_LOCATORS_PER_FAMILY) selected.push(candidate);
  }
  return selected;
}

/** Every separator fits an array of one member. Such a split detects a second member, except at a space. */
function isRedundantSplit({ locator: { transform } }: FittedCandidate, equivalents: FittedCandidate[]): boolean {
  if (transform?.kind !== 'split') return false;
  const otherTransforms = equivalents.map(({ locator }) => locator.transform);
  if (transform.separator === ' ' && otherTransforms.some((other) => other?.kind !== 'trim')) return true;
  const sameSplits = otherTransforms.filter(
    (other) => other?.kind === 'split' && other.separator === transform.separator,
  );
  return sameSplits.length >= MAX_SPLITS_PER_SEPARATOR;
}
