import type { Locator, ValueFormat } from '../locators/locator.ts';
import { getLiteralScore } from './compare-values.ts';
import { createPageCache } from './example-pages.ts';
import { type FilterOptions, proposeFilteredLocators } from './induce-filters.ts';
import type { ValueLocator } from './member-filter.ts';
import { getLocatorKey, readCandidate } from './read-candidate.ts';
import { compareWithExample, isWorthTesting, proposeCandidates, type ValueExample } from './value-examples.ts';

export interface FittedCandidate {
  locator: ValueLocator;
  /** The examples that the locator reproduces. */
  hits: Set<ValueExample>;
  /** The sum of `getLiteralScore` over `hits`. */
  literalScore: number;
  /** The number of examples that paraphrase the locator's match, and the number that contradict it. */
  rewordingCount: number;
  contradictionCount: number;
  /** The number of examples with a value in which it matches several different texts. */
  ambiguousCount: number;
  /** If true, the locator can reject a value but not supply one. */
  isCrossCheck?: boolean;
}

const MIN_PROPOSING_EXAMPLES = 2;

interface Comparison {
  outcome: ReturnType<typeof compareWithExample>;
  textCount: number;
  isAmbiguous: boolean;
  literalScore: number;
}

/** Compares the locator whose key is `key` with one example. */
interface Comparer {
  example: ValueExample;
  /** True if the example's value is not on its page. */
  isUnlocated: boolean;
  compare(key: string, locator: Locator): Comparison;
}

const cacheComparisons = createPageCache<Map<string, Comparison>>();

/** Returns the locators that reproduce some of `examples`, and contradict none whose value is on its page. */
export function fitCandidates(examples: ValueExample[], format: FilterOptions): FittedCandidate[] {
  const comparers = examples.map((example) => createComparer(example, format));
  const valueExamples = examples.filter(({ members }) => members.length > 0);
  const fittedCandidates: FittedCandidate[] = [];
  const testedKeys = new Set<string>();
  let isCovered = false;
  function testLocator(key: string, locator: Locator): void {
    const candidate = testedKeys.has(key) ? undefined : fitCandidate(key, locator, comparers);
    testedKeys.add(key);
    if (candidate) fittedCandidates.push(candidate);
    if (candidate?.hits.size === valueExamples.length && locator.transform?.kind !== 'trim') isCovered = true;
  }

  for (const [index, example] of valueExamples.entries()) {
    // Once a locator reproduces every example, those that the first examples did not propose are dominated.
    const needsOnlyLabels: boolean = isCovered && index >= MIN_PROPOSING_EXAMPLES;
    for (const [key, locator] of proposeCandidates(example, format))
      if (needsOnlyLabels ? locator.selector.family === 'label' : isWorthTesting(locator, index))
        testLocator(key, locator);
  }
  // Notes are always compared, because a position reproduces the examples by chance if each omitted node came last.
  if (format.isArray)
    for (const locator of proposeFilteredLocators(
      examples,
      isCovered ? ['note'] : ['note', 'markup', 'pattern'],
      format,
    ))
      testLocator(getLocatorKey(locator), locator);
  return fittedCandidates;
}

/** Results are memoized by locator, for later refinements, and by texts, which many locators share. */
function createComparer(example: ValueExample, format: ValueFormat): Comparer {
  const { page, members } = example;
  const comparisons = cacheComparisons(page, JSON.stringify([members, format.type, format.isArray]), () => new Map());
  function compareTexts(texts: string[], isAmbiguous: boolean): Comparison {
    const outcome = compareWithExample(texts, example, format);
    const isText = outcome === 'hit' && format.type === 'text' && members.length > 0;
    return {
      outcome,
      textCount: texts.length,
      isAmbiguous,
      literalScore: isText ? getLiteralScore(texts.toSorted().join(), members.map(String).sort().join()) : 2,
    };
  }
  return {
    example,
    isUnlocated: members.length > 0 && proposeCandidates(example, format).size === 0,
    compare(key, locator) {
      const cachedComparison = comparisons.get(key);
      if (cachedComparison) return cachedComparison;
      const { texts, isAmbiguous } = readCandidate(locator, page, format);
      const textsKey = `\0${isAmbiguous}${texts.join('\0')}`;
      const comparison = comparisons.get(textsKey) ?? compareTexts(texts, isAmbiguous);
      comparisons.set(key, comparison).set(textsKey, comparison);
      return comparison;
    },
  };
}

function fitCandidate(key: string, locator: Locator, comparers: Comparer[]): FittedCandidate | undefined {
  const fittedCandidate: FittedCandidate = {
    locator,
    hits: new Set(),
    literalScore: 0,
    rewordingCount: 0,
    contradictionCount: 0,
    ambiguousCount: 0,
  };
  for (const comparer of comparers) {
    const { example, isUnlocated } = comparer;
    const { outcome, textCount, isAmbiguous, literalScore } = comparer.compare(key, locator);
    if (outcome === 'contradiction' && !(isUnlocated && textCount === example.members.length)) return undefined;
    if (outcome === 'contradiction') fittedCandidate.contradictionCount++;
    if (outcome === 'rewording') fittedCandidate.rewordingCount++;
    if (isAmbiguous && example.members.length > 0) fittedCandidate.ambiguousCount++;
    if (outcome !== 'hit') continue;
    fittedCandidate.hits.add(example);
    fittedCandidate.literalScore += literalScore;
  }
  return fittedCandidate.hits.size > 0 ? fittedCandidate : undefined;
}
