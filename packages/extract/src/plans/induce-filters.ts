import { getLocatorRank } from '../locators/fit-field.ts';
import type { Locator, ValueFormat } from '../locators/locator.ts';
import { getNodeText } from '../locators/node-text.ts';
import type { IndexedNode } from '../locators/page-index.ts';
import { generalizeSelector } from '../locators/propose-selectors.ts';
import { createPageCache } from './example-pages.ts';
import { getMemberContext, isSimilarPattern, type MemberFilter, type ValueLocator } from './member-filter.ts';
import { getLocatorKey, readCandidate } from './read-candidate.ts';
import { findMemberIndex, proposeCandidates, type ValueExample } from './value-examples.ts';

export interface FilterOptions extends ValueFormat {
  /** The words of the field's name. */
  keywords: string[];
}

const MAX_MATCHED_NODES = 40;
const MAX_LOCATORS_PER_FAMILY = 8;
const MAX_GENERALIZED_LEVELS = 4;
const MAX_ACCEPTED_CONTEXTS = 3;
/** If members have no note, and this many different notes were rejected, any note marks a non-member. */
const MIN_REJECTED_NOTES = 3;
/** A pattern with several numbers, such as that of a phone number, identifies a kind of value. */
const NUMERIC_PATTERN = /^\P{L}*9\P{L}+9\P{L}*$/u;

const cacheSupersets = createPageCache<Locator[]>();

/** Returns the locators that match the members among other nodes, each with a filter of one of `kinds` that separates them. */
export function proposeFilteredLocators(
  examples: ValueExample[],
  kinds: MemberFilter['kind'][],
  options: FilterOptions,
): ValueLocator[] {
  const locators = examples.flatMap((example) => listSupersetLocators(example, options));
  return [...new Map(locators.map((locator) => [getLocatorKey(locator), locator])).values()].flatMap((locator) => {
    const nodes = examples.flatMap((example) => labelNodes(locator, example, options));
    return kinds.flatMap((kind) => {
      const filter = induceFilter(kind, nodes, options.keywords);
      return filter ? { ...locator, filter } : [];
    });
  });
}

/** Returns the locators that match every member of `example` and further texts, those with the fewest first. */
function listSupersetLocators(example: ValueExample, format: ValueFormat): Locator[] {
  const { page, members } = example;
  return cacheSupersets(page, JSON.stringify([members, format.type]), () => {
    const isNumeric = members.length > 1 && members.every((member) => /^\P{L}+$/u.test(String(member)));
    const supersets = [...proposeCandidates(example, format).values()]
      .filter(({ transform, source, omittedChildren }) => !transform && !source && !omittedChildren)
      .flatMap((locator) => (isNumeric ? generalizeLocator(locator) : locator))
      .flatMap((locator) => {
        const { texts, nodes } = readCandidate(locator, page, format);
        if (texts.length <= members.length || nodes.length === 0 || nodes.length > MAX_MATCHED_NODES) return [];
        const indexes = new Set(texts.map((text) => findMemberIndex(text, example, format)));
        return members.every((_, index) => indexes.has(index)) ? { locator, textCount: texts.length } : [];
      })
      .sort((a, b) => a.textCount - b.textCount || getLocatorRank(a.locator) - getLocatorRank(b.locator))
      .map(({ locator }) => locator);
    const distinctLocators = new Map(supersets.map((locator) => [getLocatorKey(locator), locator])).values();
    return [...Map.groupBy(distinctLocators, ({ selector }) => selector.family).values()].flatMap((family) =>
      family.slice(0, MAX_LOCATORS_PER_FAMILY),
    );
  });
}

/** Drops the position of one more step, for members that are spread over several cells or blocks. */
function generalizeLocator(locator: Locator): Locator[] {
  if (!('steps' in locator.selector)) return [];
  return generalizeSelector(locator.selector)
    .slice(-MAX_GENERALIZED_LEVELS - 1)
    .map((selector) => ({ ...locator, selector }));
}

/** A repetition of a member is neither a member nor omitted, so it is left out. */
function labelNodes(
  locator: Locator,
  example: ValueExample,
  format: ValueFormat,
): { node: IndexedNode; isMember: boolean }[] {
  const nodes = readCandidate(locator, example.page, format).nodes.filter(({ keyStart, keyEnd }) => keyEnd > keyStart);
  const exactIndexes = nodes.map((node) => findMemberIndex(getNodeText(node), example, format));
  const indexes = nodes.map((node, position) => {
    if (exactIndexes[position] !== -1) return exactIndexes[position];
    const index = findMemberIndex(getNodeText(node), example, format, { allowsRewording: true });
    return exactIndexes.includes(index) ? -1 : index;
  });
  return nodes.flatMap((node, position) => {
    const index = indexes[position];
    return index === -1 || indexes.indexOf(index) === position ? { node, isMember: index !== -1 } : [];
  });
}

function induceFilter(
  kind: MemberFilter['kind'],
  nodes: ReturnType<typeof labelNodes>,
  keywords: string[],
): MemberFilter | undefined {
  const listContexts = (isMember: boolean): string[] => [
    ...new Set(nodes.flatMap((entry) => (entry.isMember === isMember ? getMemberContext(kind, entry.node) : []))),
  ];
  const accepted = listContexts(true);
  if (accepted.length > MAX_ACCEPTED_CONTEXTS) return undefined;
  if (kind === 'pattern' && !accepted.every((pattern) => NUMERIC_PATTERN.test(pattern))) return undefined;
  const rejected = listContexts(false).filter((context) => kind !== 'pattern' || isSimilarPattern(context, accepted));
  if (rejected.some((context) => accepted.includes(context))) return undefined;

  const stems = keywords.map((keyword) => keyword.replace(/s$/, ''));
  const namesField = (note: string): boolean => stems.some((stem) => note.includes(stem));
  const rejectsNewNotes =
    kind === 'note' &&
    (accepted.every(namesField) || (accepted.every((note) => note === '') && rejected.length >= MIN_REJECTED_NOTES));
  return { kind, accepted, rejected, ...(rejectsNewNotes && { keywords: stems }) };
}
