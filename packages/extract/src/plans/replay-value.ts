import type { Json } from '@trawl/contract/json';
import { convertTexts } from '../locators/example-values.ts';
import { hasExplicitLabel } from '../locators/fit-field.ts';
import type { Locator } from '../locators/locator.ts';
import type { IndexedNode, PageIndex } from '../locators/page-index.ts';
import { findNodesAfterLabel } from '../locators/read-locator.ts';
import { checkValue, hasSimilarText } from './check-value.ts';
import { getComparisonKey } from './compare-values.ts';
import type { ValuePlan } from './plan.ts';
import { isDirectLocator, isMarkerOrMetadata } from './read-candidate.ts';
import { type Match, readValueLocators } from './read-value-locators.ts';

/** `reason` completes a sentence whose subject is the field, and contains no page text. */
export type Rejection = { kind: 'rejected'; reason: string };

export type ValueReplay =
  | { kind: 'found'; texts: string[]; members: Json[]; nodes: IndexedNode[] }
  | { kind: 'absent' }
  | Rejection;

export function createRejection(reason: string): Rejection {
  return { kind: 'rejected', reason };
}

/** Returns the value if every locator that finds one agrees on it, and it passes the checks. */
export function replayValue(plan: ValuePlan, page: PageIndex, staticTexts: Set<string>): ValueReplay {
  const locatorResults = readValueLocators(plan, page);
  if (locatorResults.some(({ hasUnknownMember }) => hasUnknownMember))
    return createRejection('may have another member');
  const matches = [omitCoincidences, omitShiftedPositions, omitPositionsFromEnd, omitFailedTrims].reduce(
    (remainingMatches, omitMatches) => omitMatches(remainingMatches, plan),
    locatorResults.filter(({ texts }) => texts.length > 0),
  );
  const [bestMatch] = matches;
  if (!bestMatch) {
    const hasUnreadText = locatorResults.some(
      ({ locator, nodes, isAmbiguous }) =>
        isAmbiguous || (hasExplicitLabel(locator) && nodes.some((node) => node.keyEnd > node.keyStart)),
    );
    const hasLabel = plan.presenceLabels.some((label) => hasTextAfterLabel(page, label));
    return plan.allowsAbsence && !hasUnreadText && !hasLabel && !hasSimilarText(plan, page)
      ? { kind: 'absent' }
      : createRejection('was not found');
  }
  const convert = (texts: string[]): (Json | undefined)[] =>
    convertTexts(texts, plan, page.locale).map((conversion) =>
      conversion.kind === 'value' ? conversion.value : undefined,
    );
  const getKey = (texts: string[]): string =>
    JSON.stringify(plan.type === 'text' ? texts.map(getComparisonKey) : convert(texts));
  const distinctTexts: string[][] = [];
  for (const { texts } of matches)
    if (!distinctTexts.some((others) => areTextsEqual(texts, others))) distinctTexts.push(texts);
  if (distinctTexts.length > 1 && new Set(distinctTexts.map(getKey)).size > 1)
    return createRejection('has locators that disagree');

  const confirmedLocators = matches.filter(({ isConfirmed }) => isConfirmed).map(({ locator }) => locator);
  if (confirmedLocators.length === 0) return createRejection('has no confirmed locator');
  const hasLabel = matches.some(({ locator }) => hasExplicitLabel(locator));
  if (plan.requiresLabel && !hasLabel) return createRejection('lacks its label');
  if (
    !(plan.requiresLabel || confirmedLocators.some(isSelfIdentifying)) &&
    new Set(confirmedLocators.map(({ selector }) => selector.family)).size < plan.minFamilyCount
  )
    return createRejection('was found by one kind of locator only');

  if (plan.isArray && !plan.dropsDuplicates && matches.every(({ hasDuplicates }) => hasDuplicates))
    return createRejection('has a repeated member');

  const { nodes, excludedNodes } = matches.find((match) => match.nodes.length > 0) ?? bestMatch;
  // A text of the layout can take a removed value's position, but not its marker or metadata.
  const isMarked = confirmedLocators.some(isMarkerOrMetadata);
  const reason = checkValue(plan, { ...bestMatch, nodes, excludedNodes }, page, isMarked ? undefined : staticTexts);
  if (reason) return createRejection(reason);
  const members = convert(
    plan.keepsLineBreaks ? bestMatch.texts : bestMatch.texts.map((text) => text.replace(/\s+/g, ' ')),
  );
  return members.every((member) => member !== undefined)
    ? { kind: 'found', texts: bestMatch.texts, members, nodes }
    : createRejection('is ambiguous');
}

function areTextsEqual(texts: string[], others: string[]): boolean {
  return texts.length === others.length && texts.every((text, index) => text === others[index]);
}

/** An explicit label, or an attribute such as `id` or `itemprop` on the value's own element, needs no second family. */
function isSelfIdentifying(locator: Locator): boolean {
  const { selector } = locator;
  const hasAttribute = selector.family === 'attributes' && /=\D+$/.test(selector.steps[0]?.marker ?? '');
  return hasExplicitLabel(locator) || (hasAttribute && isDirectLocator(locator));
}

export function hasTextAfterLabel(page: PageIndex, label: string): boolean {
  return findNodesAfterLabel(page, label).some(({ keyStart, keyEnd }) => keyEnd > keyStart);
}

/** Any later sibling shifts a position that counts from the end, so it cannot contradict a scalar's own label or marker. */
function omitPositionsFromEnd(matches: Match[], { isArray }: ValuePlan): Match[] {
  const directMatch = matches.find(({ locator, isConfirmed }) => isConfirmed && isDirectLocator(locator));
  if (isArray || !directMatch) return matches;
  const isFromEnd = ({ selector }: Locator): boolean =>
    selector.family === 'position' && selector.steps.some(({ position = 0 }) => position < 0);
  return matches.filter(({ locator, texts }) => texts[0] === directMatch.texts[0] || !isFromEnd(locator));
}

/** An optional row shifts the positions after it, so they cannot contradict an explicit label with an unrelated text. */
function omitShiftedPositions(matches: Match[], { requiresLabel, isArray }: ValuePlan): Match[] {
  if (!requiresLabel) return matches;
  const labelledTexts = matches.filter(({ locator }) => hasExplicitLabel(locator)).flatMap(({ texts }) => texts);
  if (labelledTexts.length === 0) return matches;
  const isPositional = (locator: Locator): boolean =>
    locator.selector.family === 'label'
      ? !hasExplicitLabel(locator) && !(isArray && isDirectLocator(locator))
      : !isMarkerOrMetadata(locator);
  return matches.filter(
    ({ locator, texts }) => !isPositional(locator) || texts.some((text) => labelledTexts.includes(text)),
  );
}

/** A delimiter can occur inside a value, so trimmed texts cannot contradict untrimmed texts from two families. */
function omitFailedTrims(matches: Match[]): Match[] {
  if (!matches.some(({ locator }) => locator.transform?.kind === 'trim')) return matches;
  const wholeMatches = matches.filter(({ locator, isConfirmed }) => isConfirmed && !locator.transform);
  if (new Set(wholeMatches.map(({ locator }) => locator.selector.family)).size < 2) return matches;
  const wholeText = wholeMatches[0]?.texts[0] ?? '';
  const overlaps = ([text = '']: string[]): boolean =>
    text !== wholeText && (text.startsWith(`${wholeText}\n`) || wholeText.includes(text));
  return matches.filter(({ locator, texts }) => locator.transform?.kind !== 'trim' || !overlaps(texts));
}

/** A trim that has fitted a single example may have found its value in unrelated text. */
function omitCoincidences(matches: Match[]): Match[] {
  if (!matches.some(({ isConfirmed }) => isConfirmed)) return matches;
  return matches.filter(({ locator, isConfirmed }) => isConfirmed || locator.transform?.kind !== 'trim');
}
