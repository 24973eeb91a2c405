import { memoizeByObject } from '@trawl/reader/memoize';
import type { ValueContext } from './example-values.ts';
import type { Locator, Scalar, Selector, ValueType } from './locator.ts';
import { getMetadata } from './metadata.ts';
import { isClassMarker } from './node-paths.ts';
import { readSource } from './node-text.ts';
import { findOccurrences, type Occurrence } from './occurrences.ts';
import {
  getAncestry,
  type IndexedNode,
  isInScope,
  LINE_TAG,
  listScopeNodes,
  type PageIndex,
  type Scope,
} from './page-index.ts';
import { generalizeSelector, proposeSelectors } from './propose-selectors.ts';
import { readSections } from './read-locator.ts';
import { proposeTransforms } from './text-transforms.ts';
import { getMatchKey, parseAbbreviation } from './words.ts';

const MAX_OCCURRENCES = 6;
const MAX_TRANSFORMS = 24;
const MAX_WRAPPER_LEVELS = 4;

/** Returns the locators that may find `example` in `scope`. The caller tests them against all examples. */
export function proposeLocators(scope: Scope, example: Scalar | Scalar[], type: ValueType): Locator[] {
  const context = { type, locale: scope.page.locale };
  const locators = scope.nodes[0] === scope.page.root ? proposePageLocators(scope, example, context) : [];
  if (!Array.isArray(example)) return [...locators, ...proposeNodeLocators(scope, example, example, context)];
  const [firstMember] = example;
  if (firstMember === undefined) return locators;
  const memberLocators = proposeNodeLocators(scope, firstMember, firstMember, context).flatMap((locator) =>
    'steps' in locator.selector
      ? generalizeSelector(locator.selector).map((selector) => ({ ...locator, selector }))
      : [],
  );
  return [...locators, ...memberLocators, ...proposeNodeLocators(scope, example.join(' '), example, context)];
}

/** Returns the page's sections and metadata, each with the match key of its first text. */
const listPageSources = memoizeByObject((page: PageIndex) => {
  const labels = new Set(page.model.sections.map(({ heading }) => getMatchKey(heading)));
  const sources: [Selector, string[]][] = [
    ...Array.from(labels, (label): [Selector, string[]] => [
      { family: 'label', relation: 'section', label, isExplicit: false },
      readSections(page, label),
    ]),
    ...Array.from(getMetadata(page), ([path, texts]): [Selector, string[]] => [{ family: 'metadata', path }, texts]),
  ];
  return sources.map(([selector, texts]) => ({ selector, texts, key: getMatchKey(texts[0] ?? '') }));
});

/** Proposes sections and metadata. */
function proposePageLocators({ page }: Scope, example: Scalar | Scalar[], context: ValueContext): Locator[] {
  const firstText = context.type === 'text' ? String([example].flat()[0] ?? '') : '';
  const requiredKey = parseAbbreviation(firstText)?.head ?? getMatchKey(firstText);
  return listPageSources(page).flatMap(({ selector, key, texts: [text = '', ...laterTexts] }) => {
    if (!key.includes(requiredKey)) return [];
    const firstValue = Array.isArray(example) && laterTexts.length > 0 ? (example[0] ?? '') : example;
    const transforms = proposeTransforms(text, firstValue, context);
    // A section that merely contains the value is mostly about something else.
    const isAllowed = (kind: string | undefined): boolean =>
      selector.family === 'metadata' || !kind || kind === 'split';
    return transforms.filter((transform) => isAllowed(transform?.kind)).map((transform) => ({ selector, transform }));
  });
}

/** Proposes locators for the nodes that contain `searchValue` and whose text can be transformed into `example`. */
function proposeNodeLocators(
  scope: Scope,
  searchValue: Scalar,
  example: Scalar | Scalar[],
  context: ValueContext,
): Locator[] {
  const occurrences = findOccurrences(scope, searchValue, Array.isArray(example) ? 'text' : context.type)
    .filter(({ node }) => isInScope(node, scope))
    .sort((a, b) => Number(b.isExact) - Number(a.isExact))
    .slice(0, MAX_OCCURRENCES);
  return occurrences
    .flatMap((occurrence) => addWrappers(occurrence, scope))
    .flatMap(({ node, source, omittedChildren }) => {
      const transforms = proposeTransforms(readSource(node, { source, omittedChildren }), example, context).slice(
        0,
        MAX_TRANSFORMS,
      );
      const selectors = transforms.length > 0 ? proposeSelectors(node, scope) : [];
      // A prefix that the example itself includes is part of the value, which other records may word differently.
      const isOverfitted = ({ selector, transform }: Locator): boolean =>
        selector.family === 'label' &&
        selector.relation === 'prefix' &&
        context.type === 'text' &&
        (transform ?? source ?? omittedChildren) === undefined &&
        hasUniqueMarker(node, scope);
      const locators = transforms
        .flatMap((transform) =>
          selectors.map((selector): Locator => ({ selector, source, omittedChildren, transform })),
        )
        .filter((locator) => !isOverfitted(locator));
      if (source !== 'url' || scope.nodes[0] === scope.page.root) return locators;
      return [
        ...locators,
        { selector: { family: 'position', isRooted: false, steps: [{ tag: node.tag }] }, source, takesFirst: true },
      ];
    });
}

/** Returns true if an element with the text of `node` has a marker that no other node of the record `scope` has. */
function hasUniqueMarker(node: IndexedNode, scope: Scope): boolean {
  if (scope.nodes[0] === scope.page.root) return false;
  const nodes = listScopeNodes(scope);
  const isUnique = (marker: string): boolean => nodes.filter(({ markers }) => markers.includes(marker)).length === 1;
  return [...getAncestry(node), ...listScopeNodes({ ...scope, nodes: [node] })]
    .filter((other) => other.keyStart === node.keyStart && other.keyEnd === node.keyEnd && isInScope(other, scope))
    .some(({ markers }) => markers.some((marker) => isClassMarker(marker) && isUnique(marker)));
}

/**
 * Adds the ancestors that have the same text, and the enclosing line, outermost first. In other records they also
 * contain the value if inline markup, such as a highlighted search term, splits it.
 */
function addWrappers(occurrence: Occurrence, scope: Scope): Occurrence[] {
  const { node, source, omittedChildren } = occurrence;
  if (source !== undefined) return [occurrence];
  const hasSameText = ({ keyStart, keyEnd }: IndexedNode): boolean =>
    keyStart === node.keyStart && keyEnd === node.keyEnd;
  const wrappers: Occurrence[] = [{ node, isExact: occurrence.isExact }];
  let outermost = node;
  while (
    outermost.parent &&
    isInScope(outermost.parent, scope) &&
    hasSameText(outermost.parent) &&
    wrappers.length <= MAX_WRAPPER_LEVELS
  ) {
    outermost = outermost.parent;
    wrappers.unshift({ node: outermost, isExact: occurrence.isExact });
  }
  if (omittedChildren) wrappers.unshift(occurrence);
  const { parent, childIndex } = outermost;
  if (parent && isInScope(parent, scope) && (node.children.length === 0 || parent.tag === LINE_TAG)) {
    const trailing = parent.children.length - 1 - childIndex;
    const isAtEdge = outermost === node && (childIndex === 0 || trailing === 0);
    if (isAtEdge) wrappers.unshift({ node: parent, isExact: false, omittedChildren: [childIndex, trailing] });
    wrappers.push({ node: parent, isExact: false });
  }
  return wrappers;
}
