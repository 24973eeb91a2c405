import { LOADING_WORDS } from '@trawl/lexicon/loading';
import { PLACEHOLDER_PHRASE_PATTERNS } from '@trawl/lexicon/placeholders';
import { buildAlternation } from '@trawl/lexicon/terms';
import { getNodeText } from '../locators/node-text.ts';
import type { IndexedNode, PageIndex } from '../locators/page-index.ts';
import { getMatchKey, getShape, getShapeSimilarity, toSampleText } from '../locators/words.ts';
import { isPlaceholder } from '../mapping/convert-column.ts';
import { getNodeKey, hashText, listTextNodes } from './page-blocks.ts';
import type { ValuePlan } from './plan.ts';
import type { LocatorResult } from './read-candidate.ts';
import { findExtremum, findPeerTexts, getSurroundings } from './value-context.ts';

const MIN_SHAPE_SIMILARITY = 0.4;
const NEXT_TEXT_MARGIN = 0.1;
const MAX_SHORTENING = 3;
/** A shape this long with a number, such as that of "13 City / 16 Hwy", identifies a field. */
const MIN_DISTINCTIVE_SHAPE_CHARS = 7;
const UNRENDERED_TEXT = new RegExp(
  String.raw`\{\{|\$\{|<%|%[sd]\b|\[object |\b(?:undefined|NaN)\b|^${buildAlternation(LOADING_WORDS)}[\s.…]*$|^${buildAlternation(PLACEHOLDER_PHRASE_PATTERNS)}\W*$`,
  'iu',
);

/** Returns why the match may not be the value, or undefined if they pass every check. */
export function checkValue(
  plan: ValuePlan,
  match: LocatorResult,
  page: PageIndex,
  staticTexts: Set<string> | undefined,
): string | undefined {
  const { texts, nodes } = match;
  const newTexts = texts.filter((text) => !plan.sampleTexts.includes(toSampleText(text)));
  const label = findCommonLabel(plan.sampleTexts);
  if (newTexts.some((text) => !text.startsWith(label))) return 'lacks its label';
  const unlabelledTexts = newTexts.map((text) => text.slice(label.length).trim());
  if (unlabelledTexts.some((text) => text === '' || isPlaceholder(text) || UNRENDERED_TEXT.test(text)))
    return 'is a placeholder';
  if (newTexts.some((text) => !resemblesSamples(text, plan, page))) return 'does not resemble the examples';
  if (staticTexts && newTexts.some((text) => isLayoutText(getMatchKey(text), page, staticTexts)))
    return 'is a text of the layout';
  if (!plan.requiresLabel && newTexts.some((text) => resemblesNextText(text, plan)))
    return 'resembles the text that follows it in the examples';
  const isStruck = (node: IndexedNode): boolean => isStruckThrough(node, page);
  if (plan.isArray ? nodes.some(isStruck) : nodes.length > 0 && nodes.every(isStruck)) return 'is struck through';

  const [node, text = ''] = [nodes[0], texts[0]];
  const extremum = plan.extremum && node && findExtremum(text, findPeerTexts(node, text, page), page);
  if (extremum && extremum !== plan.extremum) return `is no longer the ${plan.extremum}imum of similar values`;

  const surroundings = plan.surroundings && getSurroundings(match, page);
  if (!surroundings || !plan.surroundings) return undefined;
  const { words, nextSiblings, hasFixedSibling } = plan.surroundings;
  const isKnown =
    nextSiblings.includes(surroundings.nextSibling) &&
    (words
      ? surroundings.words.every((word) => words.includes(word))
      : hasFixedSibling || (surroundings.siblingSimilarity ?? 0) < MIN_SHAPE_SIMILARITY);
  return isKnown ? undefined : 'may have another member';
}

/** Returns the text up to a colon that several different samples all start with, as in "Publisher: NAME", or ''. */
function findCommonLabel(sampleTexts: string[]): string {
  const label = /^[\p{L} .]{0,30}[:：]/u.exec(sampleTexts[0] ?? '')?.[0] ?? '';
  return sampleTexts.length > 1 && sampleTexts.every((text) => text.startsWith(`${label} `)) ? label : '';
}

function isStruckThrough(node: IndexedNode, page: PageIndex): boolean {
  const textNodes = listTextNodes(page, node).flatMap(({ domNodes }) => domNodes);
  return textNodes.length > 0 && textNodes.every((textNode) => textNode.closest(({ isStruck }) => isStruck));
}

/** A value may equal an entry of a menu, but then the page has that text twice. */
function isLayoutText(key: string, page: PageIndex, staticTexts: Set<string>): boolean {
  if (!staticTexts.has(hashText(key))) return false;
  return listTextNodes(page).filter((node) => getNodeKey(page, node) === key).length < 2;
}

/** If a value is removed, the text after it takes its position. */
function resemblesNextText(text: string, { sampleTexts, nextTexts }: ValuePlan): boolean {
  return getShapeSimilarity(text, nextTexts) > getShapeSimilarity(text, sampleTexts) + NEXT_TEXT_MARGIN;
}

/** A feature that all samples have, or that none has, must be the same in `text`. */
function resemblesSamples(text: string, { type, sampleTexts }: ValuePlan, { model }: PageIndex): boolean {
  const sample = toSampleText(text);
  const isQuantity = sampleTexts.every(
    (other) => /\d/.test(other) && other.replace(/\P{L}/gu, '').length * 2 <= other.length,
  );
  const features: ((value: string) => string | boolean)[] = [(value) => /[:：]$/.test(value)];
  if (isQuantity)
    features.push(
      (value) => /[1-9]/.test(value),
      (value) => value.match(/\p{Sc}/gu)?.join('') ?? '',
      (value) => /\p{L}/u.test(value),
    );
  if (type === 'text' && !isQuantity) features.push((value) => /\p{L}/u.test(value) || value.length <= 4);
  if (isQuantity) features.push((value) => value.includes('\n'));
  const minLength = Math.min(...sampleTexts.map(({ length }) => length));
  // A short remnant of a removed value, unlike a short name, is not in the page's title.
  const isInTitle = /\p{L}{2}/u.test(text) && model.title.includes(text);
  if (type === 'text' && !isQuantity && !isInTitle)
    features.push((value) => value.length * MAX_SHORTENING >= minLength);
  // The conversion drops the words around a number, such as a unit or "from".
  if (type === 'number') features.push((value) => value.toLowerCase().replace(/s\b|[^\p{L}%]/gu, ''));
  return (
    features.every((getFeature) => sampleTexts.some((other) => getFeature(other) === getFeature(sample))) &&
    getShapeSimilarity(text, sampleTexts) >= (isQuantity ? MIN_SHAPE_SIMILARITY : MIN_SHAPE_SIMILARITY / 2)
  );
}

/** Returns true if a text of `page` has the shape of the examples, which suggests that a missing value has moved. */
export function hasSimilarText({ sampleTexts }: ValuePlan, page: PageIndex): boolean {
  const getPattern = (text: string): string => text.replace(/\d+/g, '9');
  const isDistinctive = (text: string): boolean =>
    /\d/.test(text) && getShape(text).length >= MIN_DISTINCTIVE_SHAPE_CHARS;
  const patterns = new Set(sampleTexts.filter(isDistinctive).map(getPattern));
  return (
    patterns.size > 0 &&
    listTextNodes(page).some((node) => /\d/.test(getNodeKey(page, node)) && patterns.has(getPattern(getNodeText(node))))
  );
}
