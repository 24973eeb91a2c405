import { inferFormat } from '../locators/example-values.ts';
import { hasExplicitLabel } from '../locators/fit-field.ts';
import type { Locator, ValueFormat } from '../locators/locator.ts';
import { findCommonAncestor } from '../locators/page-index.ts';
import { toSampleText } from '../locators/words.ts';
import { fitCandidates, type FittedCandidate } from './fit-candidates.ts';
import type { ValuePlan } from './plan.ts';
import { isDirectLocator, isMarkerOrMetadata, type LocatorResult, readCandidate } from './read-candidate.ts';
import { hasTextAfterLabel } from './replay-value.ts';
import { isUsualLabel, selectCandidates } from './select-candidates.ts';
import { findExtremum, findNextSiblingText, findPeerTexts, getSurroundings } from './value-context.ts';
import type { ValueExample } from './value-examples.ts';

export interface ValueOptions extends ValueFormat {
  /** The words of the field's name. */
  keywords: string[];
  /** See `isSelectiveTask`. */
  isSelective: boolean;
  /** True if an answer has the same member twice. */
  hasDuplicates: boolean;
  /** The number of examples that confirm a locator. */
  minExampleCount: number;
  /** Returns how many of `examples` are about different records, or have different values. */
  countVariants: (examples: ValueExample[]) => number;
}

export interface InducedValue {
  plan: ValuePlan;
  /** The examples that a confirmed locator reproduces. */
  coveredExamples: Set<ValueExample>;
  /** The top-ranked locator's match in each example that some locator reproduces. */
  locatorResults: ExampleResult[];
}

type ExampleResult = LocatorResult & { example: ValueExample };

const MIN_ABSENCE_COUNT = 2;
const MAX_SAMPLE_TEXTS = 40;
const MAX_UNPREDICTED_EXAMPLES = 2;
/** A value with peers requires distinct examples: fewer if a label, marker or metadata identifies it. */
const MIN_VARIANTS = { identified: 2, positional: 3 };

export function induceValue(examples: ValueExample[], options: ValueOptions): InducedValue {
  const { type, isArray } = options;
  const candidates = selectCandidates(fitCandidates(examples, options), options);
  const locatorResults = examples.flatMap((example) => readExample(example, candidates, options) ?? []);
  const absentExamples = examples.filter(({ members }) => members.length === 0);
  const valueCount = examples.length - absentExamples.length;
  const generalCandidates = candidates.filter(({ hits }) => hits.size === locatorResults.length);
  /** A label in another block, such as "Customers who bought: NAME", is optional. */
  const isOwnLabel = (locator: Locator): boolean =>
    locatorResults.every(({ nodes: [node], example }) => {
      const [labelled] = readCandidate(locator, example.page, options).nodes;
      return !locator.transform || !node || !labelled || [node, labelled].includes(findCommonAncestor(node, labelled));
    });
  const labels = candidates
    .filter((candidate) => isUsualLabel(candidate, locatorResults.length))
    .flatMap(({ locator }) => ('label' in locator.selector && isOwnLabel(locator) ? locator.selector.label : []));
  const isNamedByLabel = labels.some((label) => options.keywords.some((keyword) => label.includes(keyword)));
  const peerTexts = locatorResults.map(({ nodes: [node], texts, example }) =>
    node && !isNamedByLabel
      ? findPeerTexts(node, texts[0] ?? '', example.page, { ignoresClasses: options.isSelective }).filter(
          (text) => !isArray || options.isSelective || !texts.includes(text),
        )
      : [],
  );
  const isIdentified =
    isArray || labels.length > 0 || generalCandidates.some(({ locator }) => isMarkerOrMetadata(locator));
  const hasPeers = peerTexts.some(({ length }) => length > 0);
  const minVariantCount = !hasPeers
    ? 0
    : options.isSelective
      ? Infinity
      : MIN_VARIANTS[isIdentified ? 'identified' : 'positional'];

  function isConfirmed({ locator, hits, literalScore, isCrossCheck }: FittedCandidate): boolean {
    // A delimiter that fits only a minority of the examples is a word of their values.
    const isRareTrim = locator.transform?.kind === 'trim' && !hasExplicitLabel(locator) && hits.size * 2 < valueCount;
    if (isCrossCheck || isRareTrim) return false;
    const variantCount = options.countVariants(locatorResults.map(({ example }) => example));
    // A low `literalScore` means that the model reformats the text, which a replay would not do.
    return hits.size >= options.minExampleCount && variantCount >= minVariantCount && literalScore * 2 > hits.size;
  }

  const confirmedCandidates = new Set(candidates.filter(isConfirmed));
  const pairs = locatorResults.flatMap(({ texts, example }) =>
    example.members.map((member, index) => ({ text: texts[index] ?? '', example: member })),
  );
  const plan: ValuePlan = {
    type,
    isArray,
    ...(type !== 'text' && inferFormat(pairs, { type, locale: examples[0]?.page.locale ?? null })),
    locators: candidates.map((candidate) => ({
      locator: candidate.locator,
      isConfirmed: confirmedCandidates.has(candidate),
    })),
    sampleTexts: [...new Set(locatorResults.flatMap(({ texts }) => texts.map(toSampleText)))].slice(-MAX_SAMPLE_TEXTS),
    nextTexts: isArray
      ? []
      : [
          ...new Set(
            locatorResults.flatMap(({ nodes: [node] }) => (node && findNextSiblingText(node)) ?? []).map(toSampleText),
          ),
        ],
    requiresLabel: labels.length > 0,
    minFamilyCount: Math.min(2, new Set(generalCandidates.map(({ locator }) => locator.selector.family)).size),
    allowsAbsence: absentExamples.length >= MIN_ABSENCE_COUNT,
    presenceLabels: findPresenceLabels(generalCandidates, absentExamples),
    dropsDuplicates: !options.hasDuplicates && locatorResults.some(({ hasDuplicates }) => hasDuplicates),
    keepsLineBreaks:
      pairs.some(({ example }) => String(example).includes('\n')) || !pairs.some(({ text }) => text.includes('\n')),
    extremum:
      (isArray && !options.isSelective) || isNamedByLabel ? undefined : findCommonExtremum(locatorResults, peerTexts),
    surroundings: isArray ? summarizeSurroundings(locatorResults) : undefined,
  };
  return { plan, locatorResults, coveredExamples: new Set([...confirmedCandidates].flatMap(({ hits }) => [...hits])) };
}

function readExample(
  example: ValueExample,
  candidates: FittedCandidate[],
  format: ValueFormat,
): ExampleResult | undefined {
  const locatorResults = candidates
    .filter(({ hits }) => hits.has(example))
    .map(({ locator }) => readCandidate(locator, example.page, format));
  const [firstResult] = locatorResults;
  if (!firstResult) return undefined;
  const { nodes, excludedNodes } = locatorResults.find((result) => result.nodes.length > 0) ?? firstResult;
  return { ...firstResult, nodes, excludedNodes, example };
}

function findPresenceLabels(candidates: FittedCandidate[], absentExamples: ValueExample[]): string[] {
  const labels = candidates.flatMap(({ locator, locator: { selector } }) =>
    selector.family === 'label' && selector.relation === 'sibling' && isDirectLocator(locator) ? selector.label : [],
  );
  return [...new Set(labels)].filter((label) => !absentExamples.some(({ page }) => hasTextAfterLabel(page, label)));
}

function findCommonExtremum(locatorResults: ExampleResult[], peerTexts: string[][]): ValuePlan['extremum'] {
  const extrema = new Set(
    locatorResults.map(({ texts: [text = ''], example }, index) =>
      findExtremum(text, peerTexts[index] ?? [], example.page),
    ),
  );
  const [extremum] = extrema;
  return extrema.size === 1 && extremum !== 'none' ? extremum : undefined;
}

export function summarizeSurroundings(locatorResults: ExampleResult[]): ValuePlan['surroundings'] {
  const surroundings = locatorResults.flatMap((result) => getSurroundings(result, result.example.page) ?? []);
  const wordCounts = Map.groupBy(
    surroundings.flatMap(({ words }) => words),
    (word) => word,
  );
  // The container's words are not compared if it also contains other values, which differ on each page.
  const predictableCount = surroundings.filter(({ words }) =>
    words.every((word) => (wordCounts.get(word)?.length ?? 0) > 1),
  ).length;
  return {
    words:
      predictableCount * 2 > surroundings.length && surroundings.length - predictableCount <= MAX_UNPREDICTED_EXAMPLES
        ? [...wordCounts.keys()]
        : undefined,
    nextSiblings: [...new Set(surroundings.map(({ nextSibling }) => nextSibling))],
    hasFixedSibling: surroundings.every(({ siblingSimilarity }) => siblingSimilarity !== undefined),
  };
}
